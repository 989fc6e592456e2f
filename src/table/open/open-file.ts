import { WhoWinsError } from "../../core/error.js";
import { isZip } from "../format.js";
import type { TableFile, TableSource } from "../table.js";
import { readyTab, workbookFile } from "../tabs.js";
import { textFile } from "../text/text-file.js";
import { workbookTabs } from "./workbook-tabs.js";

/** Importing this loads the workbook readers: where text will do, import `textFile`. */
export function openFile(source: TableSource, name: string, encoding?: string): TableFile {
  if (typeof source === "string") {
    return textFile(source, name);
  }
  if (ArrayBuffer.isView(source)) {
    return isZip(source)
      ? workbookFile(workbookTabs(source, name), name)
      : textFile(source, name, encoding);
  }
  if (!Array.isArray(source) || source.length === 0 || !source.every((tab) => tab?.rows)) {
    throw new WhoWinsError("input", "A table is the text of a file, or its bytes in a Uint8Array.");
  }
  return workbookFile(source.map(readyTab), name);
}
