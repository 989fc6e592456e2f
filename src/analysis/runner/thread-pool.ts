import { type StartWorker, WorkerLink } from "../../core/workers.js";
import type { Game, Rulebook } from "../../rules/model.js";
import type { Backlog, Job } from "./task.js";

/** A job on its way to a pool thread, which keeps the last rulebook and game that it was sent. */
export interface PoolInput {
  readonly rulebook?: Rulebook;
  readonly game?: Omit<Game, "rulebook">;
  readonly input: unknown;
}

/** A thread's first job does nothing, and so ends as soon as the thread is ready. */
export const WARM_UP = "warm up";

/** Starting a thread and warming it up costs about this long, so shorter work is done alone. */
const START_DELAY_MS = 150;
/** Jobs sent ahead, so that a thread is not idle while the main thread is busy. */
const MOST_QUEUED = 3;

interface PoolThread {
  readonly link: WorkerLink;
  ready: boolean;
  game: Game | null;
}

/** Threads that take jobs beside the main one. They change the speed, never a result. */
export class ThreadPool {
  private readonly startThread: StartWorker;
  private readonly size: number;
  private readonly startAt: number;
  private threads: PoolThread[] = [];
  private backlog: Backlog | null = null;

  /** `count` includes the main one. Unless `eager`, the others start only once the work is long. */
  constructor(startThread: StartWorker, count: number, eager: boolean) {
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
      this.threads.push(this.start());
    }
    for (let held = 0; held < MOST_QUEUED; held++) {
      for (const thread of this.threads) {
        // Near the end no jobs are sent ahead, so that all threads finish together.
        if (thread.ready && thread.link.load === held && backlog.left > held * 2 * this.size) {
          void this.send(thread, backlog.claim());
        }
      }
    }
  }

  /** Stops sharing out the jobs, and ends any thread that is still doing one. */
  withdraw(): void {
    this.backlog = null;
    const busy = this.threads.filter(({ ready, link }) => ready && link.load > 0);
    for (const { link } of busy) {
      link.close();
    }
    this.threads = this.threads.filter((thread) => !busy.includes(thread));
  }

  private start(): PoolThread {
    const thread: PoolThread = { link: new WorkerLink(this.startThread), ready: false, game: null };
    // A thread that cannot start is never ready, and the others do its share.
    const offerMore = (): void => this.offerMore(thread);
    thread.link.call(WARM_UP, null).then(offerMore, offerMore);
    return thread;
  }

  private async send(thread: PoolThread, job: Job): Promise<void> {
    const { rulebook, ...game } = job.game;
    const sent: PoolInput = {
      rulebook: rulebook === thread.game?.rulebook ? undefined : rulebook,
      game: job.game === thread.game ? undefined : game,
      input: job.input,
    };
    thread.game = job.game;
    await thread.link.call(job.task, sent).then(
      (output) => job.settle({ output }),
      (error) => job.settle({ error }),
    );
    this.offerMore(thread);
  }

  private offerMore(thread: PoolThread): void {
    thread.ready = thread.link.isAlive;
    if (this.backlog) {
      this.offer(this.backlog);
    }
  }
}
