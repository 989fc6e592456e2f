import { WhoWinsError } from "../../core/error.js";
import type { Game } from "../../rules/model.js";
import type { StartThread, ThreadPort, ThreadReply } from "./messages.js";
import type { Backlog, Job } from "./task.js";

/** Starting a thread and warming it up costs about this long, so shorter work is done alone. */
const START_DELAY_MS = 150;
/** Jobs sent ahead, so that a thread is not idle while the main thread is busy. */
const MOST_QUEUED = 3;

interface PoolThread {
  readonly port: ThreadPort;
  readonly jobs: Job[];
  ready: boolean;
  game: Game | null;
}

/** Threads that take jobs beside the main one. They change the speed, never a result. */
export class ThreadPool {
  private readonly startThread: StartThread;
  private readonly size: number;
  private readonly startAt: number;
  private threads: PoolThread[] = [];
  private backlog: Backlog | null = null;

  /** `count` includes the main one. Unless `eager`, the others start only once the work is long. */
  constructor(startThread: StartThread, count: number, eager: boolean) {
    this.startThread = startThread;
    this.size = count - 1;
    this.startAt = eager ? 0 : performance.now() + START_DELAY_MS;
  }

  /** Gives idle threads their share of these jobs, now and as they finish others. */
  offer(backlog: Backlog): void {
    this.backlog = backlog;
    while (this.threads.length < Math.min(this.size, backlog.left)) {
      if (performance.now() < this.startAt) {
        break;
      }
      const port = this.startThread((reply) => this.receive(thread, reply));
      const thread: PoolThread = { port, jobs: [], ready: false, game: null };
      this.threads.push(thread);
    }
    for (let held = 0; held < MOST_QUEUED; held++) {
      for (const thread of this.threads) {
        // Near the end no jobs are sent ahead, so that all threads finish together.
        if (thread.ready && thread.jobs.length === held && backlog.left > held * 2 * this.size) {
          this.send(thread, backlog.claim());
        }
      }
    }
  }

  /** Stops sharing out the jobs, and ends any thread that is still doing one. */
  withdraw(): void {
    this.backlog = null;
    for (const { port } of this.threads.filter(({ jobs }) => jobs.length > 0)) {
      port.close();
    }
    this.threads = this.threads.filter(({ jobs }) => jobs.length === 0);
  }

  private send(thread: PoolThread, job: Job): void {
    const { rulebook, ...game } = job.game;
    thread.port.send({
      rulebook: rulebook === thread.game?.rulebook ? undefined : rulebook,
      game: job.game === thread.game ? undefined : game,
      task: job.task,
      input: job.input,
    });
    thread.game = job.game;
    thread.jobs.push(job);
  }

  private receive(thread: PoolThread, reply: ThreadReply): void {
    thread.ready = reply.kind !== "crashed";
    if (reply.kind === "done") {
      thread.jobs.shift()?.settle({ output: reply.output });
    } else if (reply.kind === "refused") {
      thread.jobs.shift()?.settle({ error: new WhoWinsError(reply.code, reply.problems) });
    } else if (reply.kind === "crashed") {
      for (const job of thread.jobs.splice(0)) {
        job.settle({ error: reply.error });
      }
    }
    if (this.backlog) {
      this.offer(this.backlog);
    }
  }
}
