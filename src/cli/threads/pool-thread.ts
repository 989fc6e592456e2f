// A thread of the pool. It loads every task, so none may import a file reader.

import { parentPort } from "node:worker_threads";
import { EXAMINE, SAMPLE } from "../../analysis/assess/assess.js";
import { EXPLOIT } from "../../analysis/assess/learned.js";
import type { Task } from "../../analysis/runner/task.js";
import { type PoolInput, WARM_UP } from "../../analysis/runner/thread-pool.js";
import { PLAY_PAIRINGS } from "../../analysis/tournament/pairings.js";
import { STUDY_ABILITY } from "../../analysis/why/abilities.js";
import { STUDY_STAT } from "../../analysis/why/breakpoint.js";
import { serve } from "../../core/workers.js";
import { finish } from "../../engine/work.js";
import type { Game } from "../../rules/model.js";

const TASKS: readonly Task<unknown, unknown>[] = [
  EXAMINE,
  SAMPLE,
  EXPLOIT,
  PLAY_PAIRINGS,
  STUDY_ABILITY,
  STUDY_STAT,
];

let game: Game;

function run(job: string, sent: PoolInput): unknown {
  if (job === WARM_UP) {
    return null;
  }
  // Compiled code is kept by rulebook, so the same rulebook must stay the same object.
  game = sent.game ? { ...sent.game, rulebook: sent.rulebook ?? game.rulebook } : game;
  const task = TASKS.find(({ name }) => name === job);
  if (!task) {
    throw new Error(`The task "${job}" is not in TASKS.`);
  }
  return finish(task.run(game, sent.input));
}

parentPort?.on(
  "message",
  serve(run, (reply) => parentPort?.postMessage(reply)),
);
