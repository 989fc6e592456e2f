import { createReadStream } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, dirname, isAbsolute, join } from "node:path";
import { WhoWinsError } from "../../core/error.js";
import { didYouMean } from "../../core/names.js";
import { printable } from "../../core/text.js";
import { DOWNLOAD_FIRST, isWebAddress, isZip } from "../../table/format.js";
import type { TableFile } from "../../table/table.js";
import { textFile } from "../../table/text/text-file.js";

const REASONS: ReadonlyMap<string | undefined, string> = new Map([
  ["ENOENT", "there is no such file"],
  ["ENOTDIR", "there is no such folder"],
  ["EISDIR", "it is a folder, not a file"],
  ["EACCES", "you do not have permission"],
  ["EPERM", "you do not have permission"],
  ["EBUSY", "another program has locked it"],
  ["EEXIST", "it already exists"],
  ["EROFS", "the disk is read-only"],
  ["ENOSPC", "the disk is full"],
  ["ENAMETOOLONG", "its name is too long"],
]);

/** Why the system refused, in words that can end a sentence. */
export function reasonFor(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return REASONS.get(code) ?? printable(message);
}

/**
 * Reads a file, or standard input where `path` is null, and stops as soon as it passes `limit`
 * bytes. `what` is its part in the command, such as "roster".
 */
export async function readInput(
  path: string | null,
  what: string,
  limit: number,
): Promise<Uint8Array> {
  const failure = `Cannot read the ${what} ${path === null ? "from standard input" : `"${printable(path)}"`}`;
  if (path !== null && isWebAddress(path)) {
    throw new WhoWinsError("input", `${failure}: it is a link, not a file. ${DOWNLOAD_FIRST}`);
  }
  const pieces: Buffer[] = [];
  let length = 0;
  try {
    for await (const piece of path === null ? process.stdin : createReadStream(path)) {
      pieces.push(piece);
      length += piece.length;
      if (length > limit) {
        break;
      }
    }
  } catch (error) {
    const missing = path !== null && (error as NodeJS.ErrnoException).code === "ENOENT";
    const hint = missing
      ? didYouMean(basename(path), await readdir(dirname(path)).catch(() => []))
      : "";
    throw new WhoWinsError("input", `${failure}: ${reasonFor(error)}.${hint}`);
  }
  if (length > limit) {
    const size = limit < 2 ** 20 ? `${limit / 2 ** 10} KB` : `${limit / 2 ** 20} MB`;
    throw new WhoWinsError("limit", `${failure}: it is larger than the limit of ${size}.`);
  }
  return Buffer.concat(pieces);
}

/** The workbook readers load only for a workbook, which keeps other commands quick to start. */
export async function openBytes(
  bytes: Uint8Array,
  name: string,
  encoding?: string,
): Promise<TableFile> {
  return isZip(bytes)
    ? (await import("../../table/open/open-file.js")).openFile(bytes, name)
    : textFile(bytes, name, encoding);
}

/** A path that is written in `file`, and so starts from that file's folder. */
export function besideFile(file: string, path: string): string {
  return isAbsolute(path) || isWebAddress(path)
    ? path
    : join(dirname(file), path.replaceAll("\\", "/"));
}
