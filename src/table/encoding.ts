import { windows1252fromString, windows1252toString } from "@exodus/bytes/single-byte.js";
import { utf16fromStringLoose, utf16toStringLoose } from "@exodus/bytes/utf16.js";
import { WhoWinsError } from "../core/error.js";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

/** A file's text, with all that `encodeText` needs to give back the same bytes. */
export interface DecodedText {
  readonly text: string;
  readonly encoding: Encoding;
  /** The bytes of the byte order mark, which is no part of the text. */
  readonly mark: readonly number[];
}

const MARKS: readonly (readonly [Encoding, readonly number[]])[] = [
  ["utf-8", [0xef, 0xbb, 0xbf]],
  ["utf-16le", [0xff, 0xfe]],
  ["utf-16be", [0xfe, 0xff]],
];

const BYTE_ORDERS = { "utf-16le": "uint8-le", "utf-16be": "uint8-be" } as const;

/**
 * Never fails: bytes that are neither UTF-8 nor UTF-16 are taken as Windows-1252. Libraries that
 * detect an encoding go by the statistics of prose, and get short tables of names wrong.
 */
export function decodeText(bytes: Uint8Array): DecodedText {
  const [declared, mark] = MARKS.find(([, start]) => startsWith(bytes, start)) ?? [null, []];
  const body = bytes.subarray(mark.length);
  const encoding = declared ?? unmarkedEncoding(body);
  if (encoding === "utf-16le" || encoding === "utf-16be") {
    const units = body.subarray(0, body.length - (body.length % 2));
    return { text: utf16toStringLoose(units, BYTE_ORDERS[encoding]), encoding, mark };
  }
  try {
    const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(body);
    return { text, encoding, mark };
  } catch {
    return { text: windows1252toString(body), encoding: "windows-1252", mark };
  }
}

/** The reverse of `decodeText`. */
export function encodeText({ text, encoding, mark }: DecodedText): Uint8Array {
  const body = encodeBody(text, encoding);
  const bytes = new Uint8Array(mark.length + body.length);
  bytes.set(mark);
  bytes.set(body, mark.length);
  return bytes;
}

export function startsWith(bytes: Uint8Array, start: readonly number[]): boolean {
  return start.every((byte, at) => bytes[at] === byte);
}

function encodeBody(text: string, encoding: Encoding): Uint8Array {
  if (encoding === "utf-8") {
    return new TextEncoder().encode(text);
  }
  if (encoding !== "windows-1252") {
    return utf16fromStringLoose(text, BYTE_ORDERS[encoding]) as Uint8Array;
  }
  try {
    return windows1252fromString(text);
  } catch {
    throw new WhoWinsError(
      "input",
      "The file is in Windows-1252, which lacks a letter of this edit. Save it as UTF-8 first.",
    );
  }
}

/** In UTF-16, each digit, separator and line end has a zero byte, always on the same side. */
function unmarkedEncoding(bytes: Uint8Array): Encoding {
  const sample = bytes.subarray(0, 4096);
  const zeros = [0, 0];
  sample.forEach((byte, at) => {
    zeros[at % 2] += byte === 0 ? 1 : 0;
  });
  if (Math.abs(zeros[0] - zeros[1]) * 20 <= sample.length) {
    return "utf-8";
  }
  return zeros[1] > zeros[0] ? "utf-16le" : "utf-16be";
}
