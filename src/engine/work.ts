/**
 * A long computation that now and then yields the share of it that is done, so that
 * whoever drives it can show progress or stop.
 */
export type Work<Result> = Generator<number, Result, void>;

/** In the units of `Simulator.effort`: a few milliseconds. */
export const EFFORT_BETWEEN_YIELDS = 500_000;

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) {
      return step.value;
    }
  }
}

/** The work as one stage of a longer one, whose progress fills this part of the whole. */
export function* within<Result>(work: Work<Result>, from: number, to: number): Work<Result> {
  for (;;) {
    const step = work.next();
    if (step.done) {
      return step.value;
    }
    yield from + step.value * (to - from);
  }
}
