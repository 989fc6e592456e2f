import * as fs from "node:fs";
import { WhoWinsError } from "../../core/error.js";
import { listed, printable } from "../../core/text.js";
import { reasonFor } from "./read.js";

export interface FileToWrite {
  readonly path: string;
  readonly content: string | Uint8Array;
  /** What it must still hold, or null if it must not exist. By default, anything is replaced. */
  readonly was?: Uint8Array | null;
}

/** A file that has been opened for writing, and what it held: null if it is new. */
interface TouchedFile {
  readonly path: string;
  readonly old: Buffer | null;
}

const STOP_SIGNALS: readonly NodeJS.Signals[] = ["SIGINT", "SIGTERM", "SIGHUP"];

/**
 * Writes all of the files or none. One that exists is written in place, since a new file renamed
 * over it would lose its owner, its access list and its hard links.
 */
export function writeFiles(files: readonly FileToWrite[]): void {
  const touched: TouchedFile[] = [];
  // While anything listens, a signal waits for the event loop, and so for the end of this function.
  const wait = (): void => {};
  for (const signal of STOP_SIGNALS) {
    process.on(signal, wait);
  }
  try {
    for (const file of files) {
      try {
        write(file, touched);
      } catch (error) {
        const changed = touched.toReversed().flatMap((each) => (undo(each) ? [] : each.path));
        const state =
          changed.length > 0
            ? `${listed(changed, "and")} could not be put back, and may be damaged.`
            : "Nothing was written.";
        const problem = `Cannot write ${file.path}: ${whyNot(error)}. ${state}`;
        throw new WhoWinsError("input", printable(problem));
      }
    }
  } finally {
    for (const signal of STOP_SIGNALS) {
      process.off(signal, wait);
    }
  }
}

function write({ path, content, was }: FileToWrite, touched: TouchedFile[]): void {
  const stats = was === null ? undefined : fs.statSync(path, { throwIfNoEntry: false });
  const old = stats?.isFile() ? fs.readFileSync(path) : null;
  if (was && !old?.equals(was)) {
    throw new Error("it has changed since it was read");
  }
  if (stats && !old) {
    // A device or a pipe, such as /dev/stdout.
    fs.writeFileSync(path, content);
    return;
  }
  fs.closeSync(fs.openSync(path, old ? "r+" : "wx"));
  touched.push({ path, old });
  overwrite(path, Buffer.from(content));
}

/** Gives whether the file is as it was. */
function undo({ path, old }: TouchedFile): boolean {
  try {
    if (old) {
      // A limit that stopped the write would stop this one too, so it ends at the last changed byte.
      const now = fs.readFileSync(path);
      overwrite(path, old, old.findLastIndex((byte, at) => byte !== now[at]) + 1);
    } else {
      fs.rmSync(path);
    }
    return true;
  } catch {
    return false;
  }
}

/** The file is cut only afterwards, so the room that its old bytes need is never given up. */
function overwrite(path: string, bytes: Buffer, end: number = bytes.length): void {
  fs.writeFileSync(path, bytes.subarray(0, end), { flag: "r+", flush: true });
  fs.truncateSync(path, bytes.length);
}

function whyNot(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (code === "EFBIG" || code === "EDQUOT") {
    return "there is no room for it";
  }
  return code === "ENOENT" ? "its folder does not exist" : reasonFor(error);
}
