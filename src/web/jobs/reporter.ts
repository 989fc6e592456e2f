import type { OnPractice } from "../../analysis/runner/task.js";

/** What a job is given besides its input. */
export interface Reporter<Value> {
  readonly onProgress: (done: number) => void;
  readonly onPractice: OnPractice;
  /** Sends an answer that is not final, with the line that says so. */
  readonly onDraft: (draft: Value, note: string) => void;
}
