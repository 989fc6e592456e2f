import { readCsv } from "./csv.js";
import { isZip } from "./format.js";
import type { Table, TableRequest } from "./table.js";
import { readWorkbook } from "./xlsx/workbook.js";

/** Importing this loads the workbook reader: where text will do, import `readCsv`. */
export function readTable(source: string | Uint8Array, request: TableRequest): Table {
  return isZip(source) ? readWorkbook(source, request) : readCsv(source, request);
}
