import { SAVE_AS } from "../format.js";
import { badFile, checkFileSize, type Tab } from "../table.js";
import { type LazyTab, readyTab } from "../tabs.js";
import { ODS_CONTENT, odsTabs } from "../workbook/ods.js";
import { xlsxTabs } from "../xlsx/workbook.js";
import { Archive } from "../zip/archive.js";

/** A part that gives each away. */
const OTHER_ARCHIVES: readonly (readonly [string, string])[] = [
  ["Index/Document.iwa", "a Numbers file"],
  ["Index.zip", "a Numbers file"],
  ["xl/workbook.bin", "a binary workbook (.xlsb)"],
  ["word/document.xml", "a Word document"],
];

/** The sheets of an xlsx or ods workbook. */
export function workbookTabs(bytes: Uint8Array, file: string): LazyTab[] {
  checkFileSize(file, bytes.length);
  const archive = new Archive(bytes, file);
  const other = OTHER_ARCHIVES.find(([path]) => archive.has(path))?.[1];
  if (other) {
    throw badFile(file, `is ${other}, which whowins cannot read. ${SAVE_AS}`);
  }
  const tabs = archive.has(ODS_CONTENT) ? odsTabs(archive).map(readyTab) : xlsxTabs(archive);
  if (tabs.length === 0) {
    throw badFile(file, `has no sheet of cells. ${SAVE_AS}`);
  }
  return tabs;
}

/** The sheets of a workbook, each read at once. */
export function readTabs(bytes: Uint8Array, file: string): Tab[] {
  return workbookTabs(bytes, file).map(({ read }) => read());
}
