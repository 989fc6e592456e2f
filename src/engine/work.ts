/**
 * A long computation that pauses now and then, yielding the share of it that is done, so that
 * whoever drives it can show progress or stop.
 */
export type Work<Result> = Generator<number, Result, void>;
