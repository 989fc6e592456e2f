import type { Outcome } from "../outcome.js";
import type { Simulator } from "../play/simulator.js";
import type { Work } from "../work.js";

/** Learns from the fights in which it has picked. `done` is the share of the drill that is over. */
export interface Student {
  learnFrom(outcome: Outcome, fight: number, done: number): void;
  /** Changes its weights by what the fights since the last step have shown. */
  step(done: number): void;
}

/** In the units of `Simulator.effort`. */
export const USUAL_EFFORT = 100_000_000;
/** How many steps the usual effort is cut into. */
const USUAL_STEPS = 1_500;
const FEWEST_FIGHTS_A_STEP = 4;
/** What every fight costs besides its picks and turns, so that a tiny game is soon done. */
const EFFORT_A_FIGHT = 500;

/** Plays fights for this much effort, and gives how many. `afterStep` may do work of its own. */
export function* drill(
  simulator: Simulator,
  students: readonly Student[],
  { effort, patience }: { readonly effort: number; readonly patience: number },
  afterStep?: (done: number, fights: number) => Work<void>,
): Work<number> {
  const steps = USUAL_STEPS * Math.sqrt(effort / USUAL_EFFORT);
  let fights = 0;
  for (let spent = 0; spent < effort; ) {
    const done = spent / effort;
    const stepEnd = spent + effort / steps;
    for (const from = fights; spent < stepEnd || fights < from + FEWEST_FIGHTS_A_STEP; fights++) {
      const outcome =
        simulator.playQuickly(fights, patience) ?? (yield* simulator.playInFull(fights, patience));
      spent += simulator.effort + EFFORT_A_FIGHT;
      for (const student of students) {
        student.learnFrom(outcome, fights, done);
      }
    }
    for (const student of students) {
      student.step(done);
    }
    yield* afterStep?.(done, fights) ?? [];
    yield done;
  }
  return fights;
}
