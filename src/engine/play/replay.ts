import type { Ending, FightResult } from "../../core/events.js";
import type { Match } from "../lineup.js";
import { endingIn, Outcome, winnerOf } from "../outcome.js";
import { viewersOf } from "../plan/secrets.js";
import { FightState } from "../runtime/fight-state.js";
import { Recorder } from "../runtime/recorder.js";
import { finish } from "../work.js";
import { noticesOf } from "./notices.js";
import type { Simulator } from "./simulator.js";
import { Snapshot } from "./snapshot.js";

/** A longer log keeps its start, and this share as much again of its end. */
const MOST_EVENTS = 200_000;
const TAIL_SHARE = 0.05;

const ENDINGS: readonly Ending[] = ["win", "win", "draw", "cap", "endless", "unfinished"];

export type Fight = FightResult & { readonly notices: readonly string[] };

/** Thrown in place of a pick, to stop a fight there. Its replay is then of an unfinished fight. */
export class AwaitingPick {}

/** Plays the fight once without a log, to learn how long it is, and then again with one. */
export function replay(simulator: Simulator, match: Match, seed: string): Fight {
  const outcome = upToPick(() => finish(simulator.playInFull())) ?? Outcome.unresolved;
  const loop = outcome === Outcome.endless ? firstLoop(simulator) : null;
  const rounds = loop?.to ?? simulator.rounds;
  const { lineup, names } = simulator;
  const { rulebook, plan } = lineup;
  const recorder = new Recorder(lineup, simulator.state, names, viewersOf(plan, match.plays));
  const { state, cast } = recorder;

  const goesOn = simulator.setUp(state, 0);
  cast.noteArrivals();
  for (const [fighter, seat] of plan.listed.entries()) {
    if (state.isPresent(seat) && !state.stands(seat)) {
      recorder.events.push({ type: "out", fighter });
    }
  }
  if (goesOn) {
    upToPick(() => record(simulator, recorder, rounds));
  }
  const records = cast.records();
  const endedBy = endingIn(rulebook.endings, state.fightField("ending"))?.name;

  return {
    format: 1,
    winner: winnerOf(outcome),
    ending: ENDINGS[outcome],
    ...(endedBy !== undefined && { endedBy }),
    turns: state.turns,
    rounds,
    health: rulebook.fields[rulebook.health].name,
    fighters: records.slice(0, plan.listed.length),
    ...(rulebook.summonSlots > 0 && { summons: records.slice(plan.listed.length) }),
    events: recorder.events,
    seed: simulator.rolled ? seed : null,
    loop,
    notices: noticesOf(rulebook, match.plays, simulator.state.metChoice()),
  };
}

function upToPick<Result>(play: () => Result): Result | null {
  try {
    return play();
  } catch (error) {
    if (error instanceof AwaitingPick) {
      return null;
    }
    throw error;
  }
}

function record({ lineup }: Simulator, recorder: Recorder, rounds: number): void {
  const { state, cast } = recorder;
  const { logged } = lineup;
  const recordUpTo = (room: number, resumeAt: (kept: number) => number): void => {
    let kept = state.round;
    let length = recorder.events.length;
    recorder.room = room;
    while (state.round < rounds && recorder.room >= 0) {
      kept = state.round;
      length = recorder.events.length;
      recorder.add({ type: "round", round: state.round + 1 });
      logged.playRound(state, recorder);
    }
    if (recorder.room < 0) {
      recorder.events.length = length;
      while (state.round < resumeAt(kept)) {
        lineup.roundByRound.playRound(state);
        recorder.roller.takeFaces();
      }
      cast.noteArrivals();
      recorder.events.push({
        type: "skip",
        rounds: state.round - kept,
        states: cast.map((seat) => cast.stateOf(seat)),
        standing: cast.map((seat) => state.stands(seat)),
        ...(state.plan.presenceField !== null && {
          present: cast.map((seat) => state.isPresent(seat)),
        }),
      });
    }
  };
  recorder.room = MOST_EVENTS;
  logged.enter(state, recorder);
  recordUpTo(MOST_EVENTS, (kept) => rounds - Math.ceil(kept * TAIL_SHARE));
  recordUpTo(MOST_EVENTS, () => rounds);
}

/** The earliest rounds that repeat: two runs of the fight, a loop apart, meet where it starts. */
function firstLoop(simulator: Simulator): { from: number; to: number } {
  const { plan, roundByRound } = simulator.lineup;
  const [behind, ahead] = [0, simulator.loopLength].map((lead) => {
    const state = new FightState(plan, simulator.state);
    simulator.setUp(state, 0);
    roundByRound.enter(state);
    while (state.round < lead) {
      roundByRound.playRound(state);
    }
    return state;
  });
  const snapshot = new Snapshot(plan);
  for (snapshot.take(behind); !snapshot.repeatsIn(ahead); snapshot.take(behind)) {
    roundByRound.playRound(behind);
    roundByRound.playRound(ahead);
  }
  return { from: behind.round + 1, to: ahead.round };
}
