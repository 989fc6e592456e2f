/**
 * A long computation that pauses now and then, yielding the share of it that is done, so that
 * whoever drives it can show progress or stop.
 */
export type Work<Result> = Generator<number, Result, void>;

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) {
      return step.value;
    }
  }
}
