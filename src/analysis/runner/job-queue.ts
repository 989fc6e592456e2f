import type { Game } from "../../rules/model.js";
import type { Backlog, Job, JobResult } from "./task.js";

/** Hands out jobs to any thread, and delivers their results in the order of the jobs. */
export class JobQueue<Input, Output> implements Backlog {
  settled: number = 0;
  private readonly task: string;
  private readonly game: Game;
  private readonly inputs: readonly Input[];
  private readonly take: (output: Output, index: number) => unknown;
  private readonly results: Map<number, JobResult<Output>> = new Map();
  private claimed: number = 0;
  private delivered: number = 0;
  private failed: boolean = false;
  private wake: (() => void) | null = null;

  constructor(
    task: string,
    game: Game,
    inputs: readonly Input[],
    take: (output: Output, index: number) => unknown,
  ) {
    this.task = task;
    this.game = game;
    this.inputs = inputs;
    this.take = take;
  }

  get left(): number {
    return this.failed ? 0 : this.inputs.length - this.claimed;
  }

  claim(): Job & { readonly input: Input } {
    const index = this.claimed++;
    const settle = (result: JobResult<unknown>): void => {
      this.results.set(index, result as JobResult<Output>);
      this.settled++;
      this.failed ||= "error" in result;
      this.wake?.();
    };
    return { task: this.task, game: this.game, input: this.inputs[index], settle };
  }

  onSettle(wake: () => void): void {
    this.wake = wake;
  }

  /** Passes on the results whose turn has come. True once all have been. */
  async deliver(): Promise<boolean> {
    for (;;) {
      const result = this.results.get(this.delivered);
      if (!result) {
        return this.delivered === this.inputs.length;
      }
      if ("error" in result) {
        throw result.error;
      }
      this.results.delete(this.delivered);
      await this.take(result.output, this.delivered++);
    }
  }
}
