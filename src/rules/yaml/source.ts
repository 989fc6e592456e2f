import { type ErrorCode, type Position, WhoWinsError } from "../../core/error.js";
import { LIMITS } from "../limits.js";

/** A shared script repeats its problems for each class, and each costs a search for near names. */
const MOST_REPORTS = 200;
/** A thread is sent its own copy of the line for each position that holds one. */
const LONGEST_KEPT_LINE = 500;

const ABANDONED = new Error("A part of the file was given up outside attempt()");

/** Gives up the current `attempt`, whose problem has been reported already. */
export function abandon(): never {
  throw ABANDONED;
}

/** A file's text, and the problems found in it so far. Places in it are offsets into `text`. */
export class Source {
  readonly file: string;
  /** The file, and then each line given to `append`. */
  text: string;
  readonly #code: ErrorCode;
  readonly #lineStarts: number[] = [0];
  /** Where each appended line came from, by its number. */
  readonly #origins: Map<number, string> = new Map();
  readonly #offsets: WeakMap<Position, number> = new WeakMap();
  readonly #positions: Map<number, Position> = new Map();
  readonly #problems: Map<number, string> = new Map();
  #reports: number = 0;

  constructor(file: string, text: string, code: ErrorCode) {
    this.file = file;
    this.text = text;
    this.#code = code;
    for (const end of text.matchAll(/\r\n?|\n/g)) {
      this.#lineStarts.push(end.index + end[0].length);
    }
  }

  /** Adds a line that is checked with the file but was given elsewhere. Gives the place where it starts. */
  append(origin: string, line: string): number {
    const start = this.text.length + 1;
    this.text += `\n${line}`;
    this.#origins.set(this.#lineStarts.push(start), origin);
    return start;
  }

  /** The line that holds a place: its number, where it starts, and its text without the line end. */
  lineAt(at: number): { line: number; start: number; text: string } {
    const starts = this.#lineStarts;
    let low = 0;
    let high = starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle] <= at) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    const next = starts[low + 1];
    const end = next && next - (this.text.startsWith("\r\n", next - 2) ? 2 : 1);
    return { line: low + 1, start: starts[low], text: this.text.slice(starts[low], end) };
  }

  position(at: number): Position {
    let position = this.#positions.get(at);
    if (!position) {
      const { line, start, text } = this.lineAt(at);
      const shown = text.length <= LONGEST_KEPT_LINE ? { source: text } : {};
      const origin = this.#origins.get(line);
      const place = origin ? { file: origin, line: 1 } : { file: this.file, line };
      position = { ...place, column: at - start + 1, ...shown };
      this.#offsets.set(position, at);
      this.#positions.set(at, position);
    }
    return position;
  }

  offsetOf(position: Position): number {
    return this.#offsets.get(position) ?? this.#lineStarts[position.line - 1] + position.column - 1;
  }

  /** Notes a problem and carries on. Only the first at each place is kept. */
  report(at: number, message: string): void {
    if (!this.#problems.has(at)) {
      this.#problems.set(at, message);
    }
    if (this.#problems.size >= LIMITS.problems || ++this.#reports >= MOST_REPORTS) {
      throw this.#error();
    }
  }

  /** Notes a problem and gives up the current `attempt`. */
  refuse(at: number, message: string): never {
    this.report(at, message);
    return abandon();
  }

  /** Notes a problem and gives up the whole file. */
  stop(at: number, message: string): never {
    this.report(at, message);
    throw this.#error();
  }

  /** Reads one part of the file, giving null if it is refused, so that the rest is still read. */
  attempt<T>(read: () => T): T | null {
    try {
      return read();
    } catch (error) {
      if (error === ABANDONED) {
        return null;
      }
      throw error;
    }
  }

  /** Drops all that has been reported, before the file is checked again with more known. */
  forget(): void {
    this.#problems.clear();
    this.#reports = 0;
  }

  /** Gives what `read` makes if the file has no problem so far, and else throws them all. */
  complete<T>(read: () => T): T {
    const result = this.attempt(read);
    if (this.#problems.size > 0) {
      throw this.#error();
    }
    return result as T;
  }

  #error(): WhoWinsError {
    const problems = [...this.#problems]
      .sort(([a], [b]) => a - b)
      .map(([at, message]) => ({
        message,
        position: { ...this.position(at), source: this.lineAt(at).text },
      }));
    return new WhoWinsError(this.#code, problems);
  }
}
