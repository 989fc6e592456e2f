import { printable } from "./text.js";

/**
 * What was wrong: an argument or answer (`input`), one of the three kinds of file, the rules in
 * the middle of a fight (`fault`), or the size of the request (`limit`).
 */
export type ErrorCode = "input" | "rulebook" | "roster" | "goals" | "fault" | "limit";

/** A place in a file, counted from 1. In a spreadsheet, `line` is the row. */
export interface Position {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** The text of that line, where showing it helps. */
  readonly source?: string;
}

export interface Problem {
  readonly message: string;
  readonly position?: Position;
}

/** The only error that bad input causes. Its message lists every problem, ready to print. */
export class WhoWinsError extends Error {
  override readonly name: string = "WhoWinsError";
  readonly code: ErrorCode;
  readonly problems: readonly Problem[];

  constructor(code: ErrorCode, problems: string | readonly Problem[]) {
    const all = typeof problems === "string" ? [{ message: problems }] : problems;
    super(all.map(describeProblem).join("\n"));
    this.code = code;
    this.problems = all;
  }
}

const WIDEST_SOURCE = 100;

export function describeProblem({ message, position }: Problem): string {
  const text = message.split("\n").map(printable).join("\n");
  if (!position) {
    return text;
  }
  const { file, line, column, source } = position;
  const heading = `${printable(file)}:${line}:${column}: ${text}`;
  if (source === undefined) {
    return heading;
  }
  const from = source.length > WIDEST_SOURCE ? Math.max(0, column - WIDEST_SOURCE / 2) : 0;
  const shown = printable(source.slice(from, from + WIDEST_SOURCE));
  return `${heading}\n  ${shown}\n  ${" ".repeat(Math.max(0, column - 1 - from))}^`;
}
