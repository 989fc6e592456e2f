import { WhoWinsError } from "../../core/error.js";
import type { Work } from "../../engine/work.js";
import type { Game } from "../../rules/model.js";
import { JobQueue } from "./job-queue.js";
import type { OnPractice, Task } from "./task.js";
import type { ThreadPool } from "./thread-pool.js";
import { TimeSlicer } from "./time-slicer.js";

export interface RunOptions {
  /** Stops the work promptly. The promise then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called now and then during long work with the share that is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
  /** Called now and then while `learned` play practises, with its score so far. */
  readonly onPractice?: OnPractice;
  /** @internal */
  readonly pool?: ThreadPool;
}

/** Drives work in slices, and shares jobs with a pool of threads if there is one. */
export class Runner {
  private readonly slicer: TimeSlicer;
  private readonly options: RunOptions;
  private readonly from: number;
  private readonly span: number;

  private constructor(slicer: TimeSlicer, options: RunOptions, from: number, span: number) {
    this.slicer = slicer;
    this.options = options;
    this.from = from;
    this.span = span;
  }

  static start(options: RunOptions): Runner {
    return new Runner(new TimeSlicer(options.signal, options.onProgress), options, 0, 1);
  }

  /** A runner for one stage of the work, whose progress fills this part of the whole. */
  part(from: number, to: number): Runner {
    const { slicer, options, span } = this;
    return new Runner(slicer, options, this.from + from * span, (to - from) * span);
  }

  /** One job at a time, for jobs that each may take much memory. */
  alone(): Runner {
    return new Runner(this.slicer, { ...this.options, pool: undefined }, this.from, this.span);
  }

  /** Does the work on this thread. */
  run<Result>(work: Work<Result>): Promise<Result> {
    return this.drive(work, (done) => done);
  }

  async map<Input, Output>(
    task: Task<Input, Output>,
    game: Game,
    inputs: readonly Input[],
  ): Promise<Output[]> {
    const outputs: Output[] = [];
    await this.each(task, game, inputs, (output) => outputs.push(output));
    return outputs;
  }

  /**
   * Does a job for each input. Outputs are taken, and an error thrown, in the order of the inputs,
   * whichever thread finishes first. A job of 5 to 50 ms shares out best. One call at a time.
   */
  async each<Input, Output>(
    task: Task<Input, Output>,
    game: Game,
    inputs: readonly Input[],
    take: (output: Output, index: number) => unknown,
  ): Promise<void> {
    const queue = new JobQueue(task.name, game, inputs, take);
    const shareOut = (done: number): number => {
      this.options.pool?.offer(queue);
      return (queue.settled + done) / inputs.length;
    };
    try {
      while (!(await queue.deliver())) {
        if (queue.left > 0) {
          const { input, settle } = queue.claim();
          shareOut(0);
          await this.drive(task.run(game, input, this.options.onPractice), shareOut).then(
            (output) => settle({ output }),
            (error) => (error instanceof WhoWinsError ? settle({ error }) : Promise.reject(error)),
          );
        } else {
          await this.slicer.idle((wake) => queue.onSettle(wake));
        }
        if (this.slicer.due) {
          await this.giveWay(shareOut(0));
        }
      }
    } finally {
      this.options.pool?.withdraw();
    }
  }

  private async drive<Result>(
    work: Work<Result>,
    onGivingWay: (done: number) => number,
  ): Promise<Result> {
    for (;;) {
      const step = work.next();
      if (step.done) {
        return step.value;
      }
      if (this.slicer.due) {
        await this.giveWay(onGivingWay(step.value));
      }
    }
  }

  private giveWay(done: number): Promise<void> {
    return this.slicer.giveWay(this.from + done * this.span);
  }
}
