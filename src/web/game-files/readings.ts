import { ifReadable } from "../../core/attempt.js";
import { decodeFile } from "../../table/encoding.js";

/** What a file says in one encoding. Only its owner can tell which is right. */
export interface Reading {
  readonly encoding: string;
  readonly title: string;
  /** Its first few cells that are not plain ASCII. */
  readonly sample: string;
}

const ENCODINGS: Readonly<Record<string, string>> = {
  "windows-1252": "Western, as Excel's plain CSV",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1257": "Baltic",
  "windows-874": "Thai",
  gbk: "Simplified Chinese",
  big5: "Traditional Chinese",
  shift_jis: "Japanese",
  "euc-kr": "Korean",
  macintosh: "Western, from an old Mac",
  "utf-16le": "Unicode with no mark",
};
const LONGEST_SAMPLE = 40;

/** In each of the usual encodings in which the bytes are text at all. */
export function readingsOf(source: string | Uint8Array, file: string): Reading[] {
  return Object.entries(ENCODINGS).flatMap(([encoding, title]) => {
    const cells = ifReadable(() => decodeFile(source, file, encoding))?.split(/[,;|\t\r\n]/);
    const foreign = cells?.filter((cell) => /\P{ASCII}/u.test(cell)).slice(0, 3);
    const sample = (foreign?.length ? foreign : cells?.slice(0, 3))?.join(", ");
    return sample ? { encoding, title, sample: sample.slice(0, LONGEST_SAMPLE) } : [];
  });
}
