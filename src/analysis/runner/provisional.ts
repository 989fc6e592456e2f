import { WhoWinsError } from "../../core/error.js";
import type { RunOptions } from "./runner.js";

export interface ProvisionalOptions<Answer> {
  /**
   * If the answer takes more than about a second, this is called with what is known so far, perhaps
   * several times. What it gets depends on the clock. The final answer never does.
   */
  readonly onProvisional?: (answer: Answer) => void;
}

/** Makes rough answers, each better than the last, until the signal stops it. */
export type Estimator<Answer> = (signal: AbortSignal) => AsyncIterable<Answer>;

const DELAY_MS = 600;
/** An estimate shares the thread with the real work, so it is given up after this long. */
const ESTIMATE_MS = 15_000;
const SAMPLE_SIZES: readonly number[] = [10, 50, 250, 2_000, 10_000];
/** A sample that takes this long is worth showing, since the next would keep the user waiting. */
const NOTICEABLE_MS = 30;
/** One that takes this long is the last, unless it is the first, which also compiles the rules. */
const SLOW_MS = 400;

/**
 * Does the work. If that is slow, it runs the estimator beside it and passes on the estimates.
 * The work may post partial answers of its own, which then take the place of the estimates.
 */
export async function withProvisional<Result, Answer>(
  { onProvisional }: ProvisionalOptions<Answer>,
  estimator: Estimator<Answer>,
  work: (post: (partial: Answer) => void) => Promise<Result>,
): Promise<Result> {
  if (!onProvisional) {
    return work(() => {});
  }
  const stopper = new AbortController();
  let posted: Answer | undefined;
  let begun: Promise<void> | undefined;

  const begin = async (): Promise<void> => {
    if (posted) {
      return onProvisional(posted);
    }
    const limit = setTimeout(() => stopper.abort(), ESTIMATE_MS);
    try {
      for await (const answer of estimator(stopper.signal)) {
        stopper.signal.throwIfAborted();
        onProvisional(answer);
      }
    } catch (error) {
      // Whether a fault counts is for the real work to say.
      if (error !== stopper.signal.reason && !(error instanceof WhoWinsError)) {
        throw error;
      }
    } finally {
      clearTimeout(limit);
    }
  };
  const delay = setTimeout(() => {
    begun = begin();
    // A failure is thrown when the work ends, and must not count as unhandled before that.
    begun.catch(() => {});
  }, DELAY_MS);

  try {
    return await work((partial) => {
      posted = partial;
      stopper.abort();
      if (begun) {
        onProvisional(partial);
      }
    });
  } finally {
    clearTimeout(delay);
    stopper.abort();
    await begun;
  }
}

/** Asks the question of ever larger samples. It stops if the answer turns out to have no dice. */
export async function* fromSamples<Answer extends { readonly seed: string | null }>(
  signal: AbortSignal,
  ask: (options: RunOptions & { method: "sampled"; samples: number }) => Promise<Answer>,
): AsyncGenerator<Answer> {
  for (const samples of SAMPLE_SIZES) {
    const started = performance.now();
    const answer = await ask({ method: "sampled", samples, signal });
    const took = performance.now() - started;
    if (answer.seed !== null && (took > NOTICEABLE_MS || samples === SAMPLE_SIZES.at(-1))) {
      yield answer;
    }
    if (took > SLOW_MS && samples > SAMPLE_SIZES[0]) {
      return;
    }
  }
}
