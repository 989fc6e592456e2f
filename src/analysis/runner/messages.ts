import type { ErrorCode, Problem } from "../../core/error.js";
import type { Game, Rulebook } from "../../rules/model.js";

/** A job on its way to a pool thread, which keeps the last rulebook and game that it was sent. */
export interface PoolJobMessage {
  readonly rulebook?: Rulebook;
  readonly game?: Omit<Game, "rulebook">;
  readonly task: string;
  readonly input: unknown;
}

/** A thread says once that it is ready, and then answers each job in turn. */
export type ThreadReply =
  | { readonly kind: "ready" }
  | { readonly kind: "done"; readonly output: unknown }
  /** A `WhoWinsError` in parts, since a message cannot carry its class. */
  | { readonly kind: "refused"; readonly code: ErrorCode; readonly problems: readonly Problem[] }
  | { readonly kind: "crashed"; readonly error: unknown };

export interface ThreadPort {
  send(message: PoolJobMessage): void;
  close(): void;
}

/** Starts a thread that runs `serve`. If the thread dies, the reply is `crashed`. */
export type StartThread = (onReply: (reply: ThreadReply) => void) => ThreadPort;
