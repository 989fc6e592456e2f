import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { WhoWinsError } from "../core/error.js";
import { listed, printable } from "../core/text.js";
import { reasonFor } from "./files.js";

export interface FileToWrite {
  readonly path: string;
  readonly content: string | Uint8Array;
  /** What it must still hold, or null if it must not exist. By default, anything is replaced. */
  readonly was?: Uint8Array | null;
}

/** The system's ways of refusing to let a new file take an old one's place, or its owner. */
const CANNOT_SWAP: readonly (string | undefined)[] = ["EACCES", "EPERM", "EBUSY", "EINVAL"];

/** Writes all of the files or none. One that exists keeps its owner, permissions and links. */
export function writeFiles(files: readonly FileToWrite[]): void {
  const written: { readonly path: string; readonly old: Buffer | null }[] = [];
  // While anything listens, Ctrl-C waits for the event loop, and so for the end of this function.
  const wait = (): void => {};
  process.on("SIGINT", wait);
  try {
    for (const file of files) {
      try {
        written.push({ path: file.path, old: write(file) });
      } catch (error) {
        const kept = written.filter(({ path, old }) => !undo(path, old)).map(({ path }) => path);
        const state = kept.length > 0 ? `Only ${listed(kept, "and")}` : "Nothing";
        const problem = `Cannot write ${file.path}: ${whyNot(error)}. ${state} was written.`;
        throw new WhoWinsError("input", printable(problem));
      }
    }
  } finally {
    process.off("SIGINT", wait);
  }
}

/** Gives what the file held before, if it was one. */
function write({ path, content, was }: FileToWrite): Buffer | null {
  const stats = was === null ? undefined : fs.statSync(path, { throwIfNoEntry: false });
  const old = stats?.isFile() ? fs.readFileSync(path) : null;
  if (was && !old?.equals(was)) {
    throw new Error("it has changed since it was read");
  }
  if (old) {
    replace(path, Buffer.from(content), old);
  } else if (stats) {
    // A device or a pipe, such as /dev/stdout.
    fs.writeFileSync(path, content);
  } else {
    create(path, content);
  }
  return old;
}

/** Gives whether it succeeded. */
function undo(path: string, old: Buffer | null): boolean {
  try {
    if (old) {
      replace(path, old, fs.readFileSync(path));
    } else if (fs.statSync(path).isFile()) {
      fs.rmSync(path);
    }
    return true;
  } catch {
    return false;
  }
}

function create(path: string, content: string | Uint8Array, like?: fs.Stats): void {
  const file = fs.openSync(path, "wx");
  try {
    if (like) {
      fs.fchownSync(file, like.uid, like.gid);
      fs.fchmodSync(file, like.mode);
    }
    fs.writeFileSync(file, content);
    fs.fsyncSync(file);
  } catch (error) {
    fs.rmSync(path);
    throw error;
  } finally {
    fs.closeSync(file);
  }
}

/**
 * Renames a finished draft over the file, so that even a crash cannot leave it half written. Where
 * that would cut a hard link or change the owner, it writes into the file itself.
 */
function replace(path: string, bytes: Buffer, old: Buffer): void {
  const real = fs.realpathSync(path);
  const stats = fs.statSync(real);
  fs.accessSync(real, fs.constants.W_OK);
  if (stats.nlink === 1) {
    const draft = `${real}.${randomUUID().slice(0, 8)}.tmp`;
    try {
      create(draft, bytes, stats);
      fs.renameSync(draft, real);
      return;
    } catch (error) {
      fs.rmSync(draft, { force: true });
      if (!CANNOT_SWAP.includes((error as NodeJS.ErrnoException).code)) {
        throw error;
      }
    }
  }
  try {
    overwrite(real, bytes);
  } catch (error) {
    overwrite(real, old);
    throw error;
  }
}

/** The file is cut only afterwards, so the room that its old bytes need is never given up. */
function overwrite(path: string, bytes: Buffer): void {
  fs.writeFileSync(path, bytes, { flag: "r+", flush: true });
  fs.truncateSync(path, bytes.length);
}

function whyNot(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (code === "EFBIG" || code === "EDQUOT") {
    return "there is no room for it";
  }
  return code === "ENOENT" ? "its folder does not exist" : reasonFor(error);
}
