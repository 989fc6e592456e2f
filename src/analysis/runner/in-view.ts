import type { Work } from "../../engine/work.js";
import type { RunOptions } from "./runner.js";

export type Watchers = Pick<RunOptions, "onProgress" | "onPractice">;

const BETWEEN_PROGRESS = 0.01;

/** Does the work at a stretch, for an answer that is no promise, and tells of its progress on the way. */
export function finishInView<Result>(work: Work<Result>, { onProgress }: Watchers): Result {
  for (let told = 0; ; ) {
    const step = work.next();
    if (step.done) {
      return step.value;
    }
    if (step.value >= told + BETWEEN_PROGRESS) {
      told = step.value;
      onProgress?.(told);
    }
  }
}
