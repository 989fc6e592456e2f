import { randomUUID } from "node:crypto";
import { constants, renameSync } from "node:fs";
import { access, open, readFile, realpath, rm, stat } from "node:fs/promises";
import { WhoWinsError } from "../core/error.js";
import { listed, printable } from "../core/text.js";
import { reasonFor } from "./files.js";

export interface Replacement {
  readonly path: string;
  /** What it held when it was read. */
  readonly was: Uint8Array;
  readonly bytes: Uint8Array;
}

interface Staged extends Replacement {
  /** Past any symbolic link, which a rename would otherwise replace. */
  readonly real: string;
  readonly draft: string;
}

/** Writes every file beside its place before it renames any, so that none is ever half written. */
export async function replaceFiles(replacements: readonly Replacement[]): Promise<void> {
  const staged: Staged[] = [];
  const done: string[] = [];
  const failure = (path: string, reason: string): WhoWinsError => {
    const state =
      done.length > 0 ? `Only ${listed(done, "and")} was written.` : "Nothing was written.";
    return new WhoWinsError("input", printable(`Cannot write ${path}: ${reason}. ${state}`));
  };
  // This takes a moment, and Ctrl-C in the middle of it would leave a draft behind.
  const holdOn = (): void => {};
  process.on("SIGINT", holdOn);
  let path = "";
  try {
    for (const replacement of replacements) {
      path = replacement.path;
      const real = await realpath(path);
      const file = { ...replacement, real, draft: `${real}.${randomUUID().slice(0, 8)}.tmp` };
      staged.push(file);
      await writeDraft(file);
    }
    for (const file of staged) {
      path = file.path;
      if (!(await readFile(file.real)).equals(file.was)) {
        throw failure(path, "it has changed since it was read");
      }
    }
    for (const file of staged) {
      path = file.path;
      renameSync(file.draft, file.real);
      done.push(path);
    }
  } catch (error) {
    await Promise.allSettled(staged.map(({ draft }) => rm(draft)));
    throw error instanceof WhoWinsError ? error : failure(path, reasonFor(error));
  } finally {
    process.off("SIGINT", holdOn);
  }
}

async function writeDraft({ real, draft, bytes }: Staged): Promise<void> {
  await access(real, constants.W_OK);
  const { mode } = await stat(real);
  const handle = await open(draft, "wx");
  try {
    await handle.chmod(mode);
    await handle.writeFile(bytes);
    await handle.sync();
  } finally {
    await handle.close();
  }
}
