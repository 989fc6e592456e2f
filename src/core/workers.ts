// The one protocol between a thread and a worker: for the command's question, for the threads that
// share its jobs, and for the page. A worker does named jobs in the order that they were asked for.

import { type ErrorCode, type Problem, WhoWinsError } from "./error.js";

/** `heard` answers each piece of news, so that a job can wait for a slow reader. */
export type Request = { readonly job: string; readonly input: unknown } | "heard";

/** Any news of a job comes first, and then one of the other three ends it. */
export type Reply =
  | { readonly kind: "news"; readonly news: unknown }
  | { readonly kind: "done"; readonly output: unknown }
  /** A `WhoWinsError` in parts, since a message cannot carry its class. */
  | { readonly kind: "refused"; readonly code: ErrorCode; readonly problems: readonly Problem[] }
  | { readonly kind: "crashed"; readonly error: unknown };

export interface WorkerPort {
  postMessage(request: Request): void;
  terminate(): unknown;
}

/** Starts a worker that runs `serve`, and passes on its replies, or the error that it dies of. */
export type StartWorker = (
  onReply: (reply: Reply) => void,
  onDeath: (error: unknown) => void,
) => WorkerPort;

/** Sends news of the job under way, and resolves once it has been dealt with. */
export type Tell<News> = (news: News) => Promise<void>;

/** All that a worker does: it passes each request to the function that this returns. */
export function serve<Input, News>(
  run: (job: string, input: Input, tell: Tell<News>) => unknown,
  reply: (reply: Reply) => void,
): (request: Request) => Promise<void> {
  const unheard: (() => void)[] = [];
  const tell: Tell<News> = (news) => {
    reply({ kind: "news", news });
    return new Promise((resolve) => unheard.push(resolve));
  };
  return async (request) => {
    if (request === "heard") {
      return unheard.shift()?.();
    }
    try {
      reply({ kind: "done", output: await run(request.job, request.input as Input, tell) });
    } catch (error) {
      reply(
        error instanceof WhoWinsError
          ? { kind: "refused", code: error.code, problems: error.problems }
          : { kind: "crashed", error },
      );
    }
  };
}

interface Call<News> {
  readonly onNews?: (news: News) => unknown;
  resolve(output: unknown): void;
  reject(error: unknown): void;
}

/** The other end of `serve`. A job that awaits anything must end before the next is asked for. */
export class WorkerLink<News = never> {
  private readonly port: WorkerPort;
  private readonly calls: Call<News>[] = [];
  private death: { readonly error: unknown } | null = null;

  constructor(start: StartWorker) {
    this.port = start(
      (reply) => this.receive(reply),
      (error) => this.die(error),
    );
  }

  /** How many jobs it has been asked for, and has not ended. */
  get load(): number {
    return this.calls.length;
  }

  get isAlive(): boolean {
    return this.death === null;
  }

  call<Output>(job: string, input: unknown, onNews?: (news: News) => unknown): Promise<Output> {
    return new Promise((resolve, reject) => {
      if (this.death) {
        throw this.death.error;
      }
      this.port.postMessage({ job, input });
      this.calls.push({ onNews, resolve, reject });
    });
  }

  /** Ends the worker. Nothing more is heard of its jobs, whose promises never settle. */
  close(): void {
    this.calls.length = 0;
    this.port.terminate();
  }

  private async receive(reply: Reply): Promise<void> {
    const call = reply.kind === "news" ? this.calls[0] : this.calls.shift();
    switch (reply.kind) {
      case "news":
        await call?.onNews?.(reply.news as News);
        return this.port.postMessage("heard");
      case "done":
        return call?.resolve(reply.output);
      case "refused":
        return call?.reject(new WhoWinsError(reply.code, reply.problems));
      case "crashed":
        return call?.reject(reply.error);
    }
  }

  private die(error: unknown): void {
    this.death = { error };
    for (const call of this.calls.splice(0)) {
      call.reject(error);
    }
    this.port.terminate();
  }
}
