import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { utf16fromString } from "@exodus/bytes/utf16.js";
import { type ErrorCode, WhoWinsError } from "../core/error.js";
import { printable, quote } from "../core/text.js";

// Nothing is detected, since detectors go by the statistics of prose and get short tables of names
// wrong. The platform's own TextDecoder differs between Node and browsers for the older encodings.

const MULTI_BYTE = /^(?:big5|euc-|gb|iso-2022|shift_jis)/;
const LEADING_MARKS = /^\ufeff*/;

const TABLE_CURES =
  'Save the file as UTF-8 (in Excel, "CSV UTF-8"), or name its encoding: `encoding: windows-1252` ' +
  "under its roster or sheet in the rulebook, or --encoding windows-1252. That is Excel's plain " +
  "CSV in Western Europe and the Americas. Elsewhere it is windows-1250 (Central Europe), " +
  "windows-1251 (Cyrillic), gbk or big5 (Chinese), shift_jis (Japanese) or euc-kr (Korean).";

/** Bytes that are not text in the encoding that they were read with. Naming another may cure it. */
export class EncodingError extends WhoWinsError {}

/** The Encoding Standard's name for any of its labels: "latin2" gives "iso-8859-2". */
export function encodingNamed(label: string): string {
  const name = normalizeEncoding(label);
  if (name === null || name === "replacement") {
    throw new WhoWinsError(
      "input",
      `There is no encoding ${quote(String(label))}. Name one such as utf-8, windows-1252, windows-1251, gbk or shift_jis.`,
    );
  }
  return name;
}

/** A file's text. A byte order mark decides, or else `encoding`, or else UTF-8. */
export function decodeFile(
  source: string | Uint8Array,
  file: string,
  encoding?: string,
  code: ErrorCode = "roster",
): string {
  const text = typeof source === "string" ? source : decoded(source, file, encoding, code);
  return text.replace(LEADING_MARKS, "");
}

/** The file with its text changed. Its encoding, and every byte outside the change, stay. */
export function editFile<Source extends string | Uint8Array>(
  source: Source,
  file: string,
  encoding: string | undefined,
  change: (text: string) => string,
): Source extends string ? string : Uint8Array;
export function editFile(
  source: string | Uint8Array,
  file: string,
  encoding: string | undefined,
  change: (text: string) => string,
): string | Uint8Array {
  const whole = typeof source === "string" ? source : decoded(source, file, encoding, "roster");
  const text = whole.replace(LEADING_MARKS, "");
  const edited = whole.slice(0, whole.length - text.length) + change(text);
  if (typeof source === "string") {
    return edited;
  }
  const name = encodingOf(source, encoding);
  // Some of the older encodings have two spellings of one letter, and write only one of them.
  const again = encoded(whole, name);
  const isExact = again?.length === source.length && startsWith(source, again);
  const bytes = isExact ? encoded(edited, name) : null;
  if (!bytes) {
    throw new WhoWinsError(
      "input",
      `${printable(file)} cannot take this edit in ${name}, so it is unchanged. Save it as UTF-8 first.`,
    );
  }
  return bytes;
}

export function startsWith(bytes: Uint8Array, start: Uint8Array | readonly number[]): boolean {
  return start.every((byte, at) => bytes[at] === byte);
}

function encodingOf(bytes: Uint8Array, label: string = "utf-8"): string {
  const named = encodingNamed(label);
  return getBOMEncoding(bytes) ?? named;
}

function decoded(
  bytes: Uint8Array,
  file: string,
  encoding: string | undefined,
  code: ErrorCode,
): string {
  const name = encodingOf(bytes, encoding);
  try {
    return new TextDecoder(name, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    const text = new TextDecoder(name).decode(bytes);
    const at = text.indexOf("\ufffd");
    const before = text.slice(0, at).split(/\r\n?|\n/);
    const start = before[before.length - 1];
    const source = start + text.slice(at, at + 100).split(/[\r\n]/, 1)[0];
    const problem = `This is not ${name.replace("utf", "UTF")} text`;
    const message = getBOMEncoding(bytes)
      ? `${problem}, though the file starts with the mark of it. Type this again, and save the file as UTF-8.`
      : `${problem}. ${code === "roster" ? TABLE_CURES : "Save the file as UTF-8."}`;
    const position = { file, line: before.length, column: start.length + 1, source };
    throw new EncodingError(code, [{ message, position }]);
  }
}

/** Null if the encoding lacks one of the letters. */
function encoded(text: string, name: string): Uint8Array | null {
  try {
    if (name.startsWith("utf-16")) {
      return utf16fromString(text, name === "utf-16le" ? "uint8-le" : "uint8-be") as Uint8Array;
    }
    if (name === "utf-8") {
      return new TextEncoder().encode(text);
    }
    return (MULTI_BYTE.test(name) ? createMultibyteEncoder : createSinglebyteEncoder)(name)(text);
  } catch {
    return null;
  }
}
