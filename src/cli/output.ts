import picocolors from "picocolors";
import { printable, terminalSafe } from "../core/text.js";
import { wrap } from "./width.js";

const BUFFER_LENGTH = 64 * 1024;

export type Colours = ReturnType<typeof picocolors.createColors>;

/** For standard output: they do nothing unless it is a terminal that wants colour. */
export const colours: Colours = picocolors.createColors(
  process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb",
);

/** How many columns a line may fill. Piped output is the same whatever the window. */
export function outputWidth(): number {
  return (process.stdout.isTTY && process.stdout.columns) || 100;
}

/** A line broken between words to fit a terminal, its later parts `hanging` this far in. */
export function flow(line: string, stream: NodeJS.WriteStream, hanging: number = 0): string {
  const columns = (stream.isTTY && stream.columns) || Infinity;
  if (line.length <= columns) {
    return line;
  }
  const parts = wrap(line.slice(hanging), columns - hanging);
  return line.slice(0, hanging) + parts.join(`\n${" ".repeat(hanging)}`);
}

// A reader that has seen enough, such as `head`, closes the pipe: that is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") {
    notice(`Cannot write the output: ${error.message}.`);
    process.exitCode = 2;
  }
  process.exit();
});
process.stderr.on("error", () => {});

/** Writes text as it is, and waits until the reader has taken it. */
export function write(text: string): Promise<void> {
  return new Promise((resolve) => {
    process.stdout.write(text, (error) => {
      if (!error) {
        resolve();
      }
    });
  });
}

/** Writes pieces in large batches, and asks for no more of them than the reader keeps up with. */
export async function writeAll(pieces: Iterable<string>, after: string = ""): Promise<void> {
  let buffer = "";
  for (const piece of pieces) {
    buffer += piece + after;
    if (buffer.length >= BUFFER_LENGTH) {
      await write(buffer);
      buffer = "";
    }
  }
  await write(buffer);
}

export function printLines(lines: Iterable<string>): Promise<void> {
  return writeAll(lines, "\n");
}

/**
 * Prints a result with one field on a line. A field may be any iterable, such as a generator or a
 * typed array, and is then streamed as a list.
 */
export function printJson(result: object): Promise<void> {
  return writeAll(jsonPieces(result));
}

/** Progress, notices and errors go to standard error, so that results can be piped. */
export function notice(line: string): void {
  process.stderr.write(`${line}\n`);
}

export function notices(lines: readonly string[]): void {
  for (const line of lines) {
    notice(flow(printable(line), process.stderr));
  }
}

/** Says how to repeat a run that rolled dice. JSON has a field for it. */
export function noticeSeed(seed: string | null, { json }: { readonly json?: boolean }): void {
  if (seed !== null && !json) {
    notice(`To repeat this run: --seed ${shellWord(seed)}`);
  }
}

/** An argument as it must be typed, so that a pasted command does only what it shows. */
export function shellWord(text: string): string {
  const word = printable(text);
  if (/^[\p{L}\p{N}_.=/@+-]+$/u.test(word)) {
    return word;
  }
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

function* jsonPieces(result: object): Generator<string> {
  let separator = "";
  yield "{";
  for (const [key, value] of Object.entries(result)) {
    if (value !== undefined) {
      yield `${separator}\n  ${JSON.stringify(key)}: `;
      yield* isList(value) ? listPieces(value) : [jsonOf(value)];
      separator = ",";
    }
  }
  yield "\n}\n";
}

/** Numbers and words share a line; each object has its own. */
function* listPieces(items: Iterable<unknown>): Generator<string> {
  let separator = "";
  let tall = false;
  yield "[";
  for (const item of items) {
    tall = typeof item === "object" && item !== null;
    yield `${separator}${tall ? "\n    " : ""}${jsonOf(item)}`;
    separator = ",";
  }
  yield tall ? "\n  ]" : "]";
}

function jsonOf(value: unknown): string {
  const json = JSON.stringify(value);
  return typeof value === "number" ? json : terminalSafe(json);
}

function isList(value: unknown): value is Iterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}
