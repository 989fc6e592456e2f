import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { EncodingError, encodingNamed, startsWith } from "./encoding.js";
import { badFile } from "./table.js";

export const SAVE_AS = "Save or export it as xlsx or CSV.";

export const DOWNLOAD_FIRST =
  "whowins makes no network requests. In Google Sheets, choose File > Download > Microsoft Excel " +
  "(.xlsx), and then give whowins that file.";

/** The container of Office's older files, which also wraps a workbook that has a password. */
const COMPOUND_FILE: readonly number[] = [0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1];

/** By how each starts. A file's name proves nothing. */
const OTHER_FORMATS: readonly (readonly [RegExp, string])[] = [
  [/^%PDF-/, "is a PDF"],
  [/^\{\\rtf/, "is a word processor's file"],
  [/^\s*<(?:\?xml|!doctype|html|table)/i, "is a web page or XML"],
  [/^\s*(?:\{\s*["}]|\[\s*(?:null\s*,\s*)*(?:\{\s*"|\[\s*["\d]|"|\]\s*$))/, "is JSON"],
];

/** An xlsx or ods workbook is a zip archive, as are some other things that its reader will name. */
export function isZip(source: string | Uint8Array): boolean {
  return typeof source !== "string" && startsWith(source, [0x50, 0x4b, 0x03, 0x04]);
}

export function isWebAddress(text: string): boolean {
  return /^\s*(?:https?:[/\\]|docs\.google\.com\/)\S*\s*$/i.test(text);
}

export function refuseOtherFormats(
  source: string | Uint8Array,
  file: string,
  encoding: string = "utf-8",
): void {
  if (typeof source !== "string" && startsWith(source, COMPOUND_FILE)) {
    throw badFile(
      file,
      legacyHookDecode(source, "utf-16le").includes("EncryptedPackage")
        ? "is a workbook with a password. Save a copy without one."
        : `is an old Excel file (.xls), which whowins cannot read. ${SAVE_AS}`,
    );
  }
  const start =
    typeof source === "string"
      ? source.slice(0, 1024)
      : legacyHookDecode(source.subarray(0, 1024), encodingNamed(encoding));
  // Google Drive shows a sheet on disk as a small .gsheet file that holds only its id.
  if (isWebAddress(start) || /^\{.*"doc_id"/.test(start)) {
    throw badFile(file, `is a link, not a table. ${DOWNLOAD_FIRST}`);
  }
  const format = OTHER_FORMATS.find(([signature]) => signature.test(start));
  if (format) {
    throw badFile(file, `${format[1]}, which whowins cannot read. ${SAVE_AS}`);
  }
  const controls = start.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (controls > 8 && controls > start.length / 20) {
    const { message } = badFile(
      file,
      `is neither text nor a workbook. ${SAVE_AS} If it is UTF-16 with no byte order mark, name its encoding: utf-16le or utf-16be.`,
    );
    throw new EncodingError("roster", message);
  }
}
