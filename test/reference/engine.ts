// What the comparisons need of the engine that the library does not tell.

import { bestPlayOf, playBy } from "../../src/analysis/assess/best-play.js";
import { parseMatch } from "../../src/analysis/match.js";
import { FighterTable } from "../../src/engine/play/fighter-table.js";
import { finish } from "../../src/engine/work.js";

function simulatorOf({ game, sides, play }) {
  return FighterTable.forMatch(game, parseMatch(game, ...sides, play), "luck").simulator;
}

/** A few fights would otherwise be played in the general form, which the replays have tested already. */
export function useFastForm(match) {
  simulatorOf(match).expectEffort(Infinity);
}

/** Plays the rolls and picks of a `path`, and gives each picker's mix at the choice that follows. */
function mixesAfter(simulator, best, path) {
  const { state, lineup } = simulator;
  const follower = playBy(best, simulator);
  const left = [...path];
  const parted = () => new Error(`The engine leaves the path ${JSON.stringify(path)}.`);
  const next = (type: string) => {
    if (typeof left[0] !== type) {
      throw parted();
    }
    return left.shift();
  };
  simulator.setUp(state, 0);
  const below = () => next("number");
  state.roller.random = { below, belowSmall: below, fraction: () => 1 - below(), startStream() {} };
  state.decide = (choice) => {
    // The engine offers yes before no.
    const isReversed = lineup.plan.choices[choice.step.site].kind === "yesOrNo";
    const { mixes } = follower.judge(choice, state);
    if (left.length === 0) {
      throw isReversed ? [mixes[0].toReversed()] : mixes;
    }
    return next("object").map((pick) => (isReversed ? 1 - pick : pick));
  };
  try {
    for (let goesOn = lineup.roundByRound.enter(state); goesOn && state.round < 1_000; ) {
      goesOn = lineup.roundByRound.playRound(state);
    }
  } catch (thrown) {
    if (Array.isArray(thrown)) {
      return thrown;
    }
    throw thrown;
  }
  throw parted();
}

/** The best play that the engine finds, to be asked about a position, or played. */
export function foundPlay(match) {
  const simulator = simulatorOf(match);
  const [asked, best] = [simulator.twin(), finish(bestPlayOf(simulator))];
  if (best) {
    playBy(best, simulator);
  }
  return {
    mixesAfter: (path) => mixesAfter(asked, best, path),
    scoreIn: (sample: number) => [1, 0][simulator.play(sample)] ?? 0.5,
  };
}
