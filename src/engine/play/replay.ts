import type { Ending, FighterState, FightResult } from "../../core/events.js";
import type { Game } from "../../rules/model.js";
import { compileScripts } from "../compile/scripts.js";
import { type Match, membersOf } from "../lineup.js";
import { Outcome } from "../outcome.js";
import { cellOf, FightState } from "../runtime/fight-state.js";
import { Recorder } from "../runtime/recorder.js";
import type { Bout } from "./bout.js";
import { Referee } from "./referee.js";
import { Ring } from "./ring.js";
import { Snapshot } from "./snapshot.js";

/** A longer log keeps its start, and this share as much again of its end. */
const MOST_EVENTS = 200_000;
const TAIL_SHARE = 0.05;

const ENDINGS: readonly Ending[] = ["win", "win", "draw", "cap", "endless", "unfinished"];

export type Fight = FightResult & { readonly notices: readonly string[] };

/** Plays the fight once without a log, to learn how long it is, and then again with one. */
export function replay(game: Game, match: Match, seed: string): Fight {
  const { bout } = Ring.forMatch(game, match, seed);
  const outcome = bout.play();
  const loop = outcome === Outcome.endless ? firstLoop(bout) : null;
  const rounds = loop?.to ?? bout.rounds;
  const { program, names } = bout;
  const recorder = new Recorder(program, names);
  const referee = new Referee(
    program,
    new FightState(program, bout.stage.constants, recorder.roller),
  );
  const classes = membersOf(match).map((member) => game.rulebook.classes[member.class]);

  const stateOf = (fighter: number, start: boolean): FighterState => {
    const fields = [
      ...game.rulebook.stats.keys(),
      ...classes[fighter].vars.map(({ field }) => field),
    ];
    return Object.fromEntries(
      fields.map((field) => [
        game.rulebook.fields[field].name,
        program.codec.decodeField(
          referee.stage.cells[cellOf(program.plan, fighter, field, start)],
          field,
          names,
        ),
      ]),
    );
  };

  bout.open(referee, 0);
  const outAtStart = [...names.keys()].filter((fighter) => !referee.standing[fighter]);
  recorder.events.push(...outAtStart.map((fighter) => ({ type: "out" as const, fighter })));
  record(referee, recorder, rounds, () => names.map((_, fighter) => stateOf(fighter, false)));

  return {
    format: 1,
    winner: outcome === Outcome.first ? 1 : outcome === Outcome.second ? 2 : null,
    ending: ENDINGS[outcome],
    turns: referee.stage.turns,
    rounds,
    health: game.rulebook.fields[game.rulebook.health].name,
    fighters: names.map((name, fighter) => ({
      name,
      class: classes[fighter].name,
      side: fighter < program.plan.firstCount ? 1 : 2,
      start: stateOf(fighter, true),
      state: stateOf(fighter, false),
      standing: referee.standing[fighter] === 1,
    })),
    events: recorder.events,
    seed: bout.rolled ? seed : null,
    loop,
    notices: bout.stage.notices(),
  };
}

function record(
  referee: Referee,
  recorder: Recorder,
  rounds: number,
  states: () => FighterState[],
): void {
  const { stage, program } = referee;
  const logged = compileScripts(program.plan, "logged");
  const recordUpTo = (room: number, resumeAt: (kept: number) => number): void => {
    let kept = stage.round;
    let length = recorder.events.length;
    recorder.room = room;
    referee.scripts = logged;
    referee.log = recorder;
    while (stage.round < rounds && recorder.room >= 0) {
      kept = stage.round;
      length = recorder.events.length;
      recorder.add({ type: "round", round: stage.round + 1 });
      referee.playRound();
    }
    if (recorder.room < 0) {
      recorder.events.length = length;
      referee.scripts = program.scripts;
      referee.log = null;
      while (stage.round < resumeAt(kept)) {
        referee.playRound();
        recorder.roller.takeFaces();
      }
      const standing = Array.from(referee.standing, Boolean);
      recorder.events.push({
        type: "skip",
        rounds: stage.round - kept,
        states: states(),
        standing,
      });
    }
  };
  recordUpTo(MOST_EVENTS, (kept) => rounds - Math.ceil(kept * TAIL_SHARE));
  recordUpTo(MOST_EVENTS, () => rounds);
}

/** The earliest rounds that repeat: two runs of the fight, a loop apart, meet where it starts. */
function firstLoop(bout: Bout): { from: number; to: number } {
  const { program, loopLength } = bout;
  const [behind, ahead] = [0, loopLength].map((lead) => {
    const referee = new Referee(program, new FightState(program, bout.stage.constants));
    bout.open(referee, 0);
    while (referee.stage.round < lead) {
      referee.playRound();
    }
    return referee;
  });
  const snapshot = new Snapshot(program.plan);
  for (snapshot.take(behind.stage); !snapshot.repeatsIn(ahead.stage); snapshot.take(behind.stage)) {
    behind.playRound();
    ahead.playRound();
  }
  return { from: behind.stage.round + 1, to: ahead.stage.round };
}
