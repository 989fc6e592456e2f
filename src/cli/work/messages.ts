import type { advise } from "../../analysis/advise/advise.js";
import type { check } from "../../analysis/goals/check.js";
import type { MethodOptions } from "../../analysis/odds/method.js";
import type { odds } from "../../analysis/odds/odds.js";
import type { vary } from "../../analysis/odds/vary.js";
import type { GridRowReader } from "../../analysis/tournament/grid-totals.js";
import type { tournament } from "../../analysis/tournament/tournament.js";
import type { tune } from "../../analysis/tune/tune.js";
import type { why } from "../../analysis/why/why.js";
import type { ErrorCode, Problem } from "../../core/error.js";

/** The library's functions that the question thread can call. */
export interface LabQuestions {
  readonly odds: typeof odds;
  readonly vary: typeof vary;
  readonly why: typeof why;
  readonly advise: typeof advise;
  readonly tournament: typeof tournament;
  readonly check: typeof check;
  readonly tune: typeof tune;
}

export interface QuestionMessage {
  readonly name: keyof LabQuestions;
  /** All but the options. */
  readonly args: readonly unknown[];
  readonly options: MethodOptions;
  /** Undefined leaves it to the machine and the length of the work. */
  readonly threads: number | undefined;
  readonly wantsProvisional: boolean;
  readonly wantsRows: boolean;
}

/** The question, once, and then a receipt for each row that has been printed. */
export type ToQuestionThread = QuestionMessage | "rowRead";

export type FromQuestionThread =
  | { readonly kind: "progress"; readonly done: number }
  | { readonly kind: "provisional"; readonly answer: unknown }
  | { readonly kind: "row"; readonly row: Parameters<GridRowReader> }
  | { readonly kind: "done"; readonly result: unknown }
  | { readonly kind: "refused"; readonly code: ErrorCode; readonly problems: readonly Problem[] };
