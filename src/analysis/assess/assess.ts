import { hasLearnedPlay } from "../../core/play.js";
import { playByPolicy } from "../../engine/learn/learn.js";
import type { Policy } from "../../engine/learn/network/policy.js";
import type { Match } from "../../engine/lineup.js";
import { FighterTable } from "../../engine/play/fighter-table.js";
import { sample } from "../../engine/play/sample.js";
import type { Simulator } from "../../engine/play/simulator.js";
import { addTally, type Tally } from "../../engine/tally.js";
import { type SheetEdit, withCells } from "../../rules/game/sheet-cells.js";
import type { Game } from "../../rules/model.js";
import type { Runner } from "../runner/runner.js";
import type { Task } from "../runner/task.js";
import {
  type Batch,
  batchesDue,
  examine,
  type Finding,
  needsPatience,
  withPatience,
} from "./examine.js";
import type { Method } from "./method.js";

/** A match to assess. Edits of stats are in its members, and these constants and cells replace the game's. */
export interface Trial extends Match {
  readonly constants?: readonly number[];
  readonly cells?: readonly SheetEdit[];
}

interface Assignment {
  readonly trial: Trial;
  readonly method: Method;
  readonly policy?: Policy;
}

/** Solves that may each spend more than this share of the budget would not fit in memory together. */
export const PARALLEL_SHARE = 1 / 8;

export const EXAMINE: Task<Assignment, Finding> = {
  name: "examine",
  run: (game, assignment, onPractice) =>
    examine(simulatorFor(game, assignment), assignment.method, onPractice),
};

export const SAMPLE: Task<
  Assignment & Pick<Finding, "patience"> & { readonly batch: Batch },
  Tally
> = {
  name: "sample",
  run: (game, assignment) =>
    sample(simulatorFor(game, assignment), ...assignment.batch, Infinity, assignment.patience),
};

/** The odds of each trial: exact where the method allows, and otherwise sampled on all threads. */
export async function assess(
  runner: Runner,
  game: Game,
  trials: readonly Trial[],
  method: Method,
): Promise<Finding[]> {
  const isLearned = trials.every(({ plays }) => hasLearnedPlay(plays));
  const isQuick = isLearned ? method.learnt !== undefined : method.kind === "sampled";
  let done = isQuick ? 0.02 : isLearned ? 0.85 : 0.6;
  const examiner = method.share > PARALLEL_SHARE && !isLearned ? runner.alone() : runner;
  const assignments = trials.map((trial) => ({ trial, method }));
  const findings = await examiner.part(0, done).map(EXAMINE, game, assignments);
  for (;;) {
    const due = findings.flatMap((finding, index) =>
      batchesDue(finding, method).map((batch) => ({
        ...assignments[index],
        policy: finding.learnt?.policy,
        batch,
        patience: finding.patience,
        index,
      })),
    );
    if (due.length === 0) {
      return findings;
    }
    const next = done + (1 - done) * 0.98;
    await runner.part(done, next).each(SAMPLE, game, due, (tally, job) => {
      addTally(findings[due[job].index].tally, tally);
    });
    done = next;
    for (const [index, finding] of findings.entries()) {
      if (needsPatience(finding)) {
        const simulator = simulatorFor(game, {
          ...assignments[index],
          policy: finding.learnt?.policy,
        });
        findings[index] = await runner
          .part(done, done)
          .run(withPatience(simulator, method, finding));
      }
    }
  }
}

function simulatorFor(game: Game, { trial, method, policy }: Assignment): Simulator {
  const { constants = game.constants, cells = [] } = trial;
  const edited = { ...withCells(game, cells), constants };
  const { simulator } = FighterTable.forMatch(edited, trial, method.seed);
  if (policy) {
    playByPolicy(policy, simulator);
  }
  return simulator;
}
