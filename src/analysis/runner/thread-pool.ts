import { WhoWinsError } from "../../core/error.js";
import type { Game } from "../../rules/model.js";
import type { Hire, Port, Reply } from "./messages.js";
import type { Backlog, Job } from "./task.js";

/** Starting a thread and warming it up costs about this long, so shorter work is done alone. */
const PATIENCE_MS = 150;
/** Orders in hand, so that a helper is not idle while the main thread is busy. */
const MOST_IN_HAND = 3;

interface Helper {
  readonly port: Port;
  readonly jobs: Job[];
  ready: boolean;
  game: Game | null;
}

/** Helper threads that take jobs beside the main one. They change the speed, never a result. */
export class Crew {
  private readonly hire: Hire;
  private readonly size: number;
  private readonly hireAt: number;
  private helpers: Helper[] = [];
  private backlog: Backlog | null = null;

  /** `threads` counts the main one. Unless `eager`, helpers start only once the work is long. */
  constructor(hire: Hire, threads: number, eager: boolean) {
    this.hire = hire;
    this.size = threads - 1;
    this.hireAt = eager ? 0 : performance.now() + PATIENCE_MS;
  }

  /** Gives idle helpers their share of these jobs, now and as they finish others. */
  offer(backlog: Backlog): void {
    this.backlog = backlog;
    while (this.helpers.length < Math.min(this.size, backlog.left)) {
      if (performance.now() < this.hireAt) {
        break;
      }
      const port = this.hire((reply) => this.hear(helper, reply));
      const helper: Helper = { port, jobs: [], ready: false, game: null };
      this.helpers.push(helper);
    }
    for (let held = 0; held < MOST_IN_HAND; held++) {
      for (const helper of this.helpers) {
        // Toward the end nobody hoards, so that all finish together.
        if (helper.ready && helper.jobs.length === held && backlog.left > held * 2 * this.size) {
          this.send(helper, backlog.claim());
        }
      }
    }
  }

  /** Takes the offer back, and stops whoever is still at work on it. */
  withdraw(): void {
    this.backlog = null;
    this.dismiss(({ jobs }) => jobs.length > 0);
  }

  close(): void {
    this.dismiss(() => true);
  }

  private dismiss(leaves: (helper: Helper) => boolean): void {
    for (const { port } of this.helpers.filter(leaves)) {
      port.close();
    }
    this.helpers = this.helpers.filter((helper) => !leaves(helper));
  }

  private send(helper: Helper, job: Job): void {
    const { rulebook, ...game } = job.game;
    helper.port.send({
      rulebook: rulebook === helper.game?.rulebook ? undefined : rulebook,
      game: job.game === helper.game ? undefined : game,
      task: job.task,
      input: job.input,
    });
    helper.game = job.game;
    helper.jobs.push(job);
  }

  private hear(helper: Helper, reply: Reply): void {
    helper.ready = reply.kind !== "crashed";
    if (reply.kind === "done") {
      helper.jobs.shift()?.settle({ output: reply.output });
    } else if (reply.kind === "refused") {
      helper.jobs.shift()?.settle({ error: new WhoWinsError(reply.code, reply.problems) });
    } else if (reply.kind === "crashed") {
      for (const job of helper.jobs.splice(0)) {
        job.settle({ error: reply.error });
      }
    }
    if (this.backlog) {
      this.offer(this.backlog);
    }
  }
}
