import { decodeFile } from "../encoding.js";
import { refuseOtherFormats } from "../format.js";
import {
  checkFileSize,
  type Row,
  type Table,
  type TableFile,
  type TableRequest,
  topOf,
} from "../table.js";
import { chooseTab } from "../tabs.js";
import { readCsv } from "./csv.js";
import { markdownTabs } from "./markdown.js";
import { isRuler } from "./markdown-lines.js";

/** A file of CSV or Markdown, with any separator and line ends. */
export function textFile(source: string | Uint8Array, file: string, encoding?: string): TableFile {
  checkFileSize(file, source.length);
  refuseOtherFormats(source, file, encoding);
  const text = decodeFile(source, file, encoding);
  const tabs = markdownTabs(text, file);

  function table(request: TableRequest): Table {
    const { fit } = request;
    const csv = readCsv(text, { file, fit });
    // A CSV file may hold a Markdown table too, in one of its cells.
    const mayBeCsv = csv.fit > 0 && csv.separator !== "|";
    const fits = tabs.some((tab) => fit(topOf(tab.top())) > 0);
    if (tabs.length > 0 && !(mayBeCsv && (!fits || csv.rows.some(holdsTable)))) {
      const several = tabs.length > 1;
      const chosen = chooseTab(tabs, file, several ? request : { fit });
      const sheet = several ? chosen.sheet : null;
      const notices = ["Read as a Markdown table."];
      return { ...chosen, separator: "|", markdown: true, sheet, notices };
    }
    return {
      file,
      rows: csv.rows,
      hiddenRows: [],
      hiddenColumns: [],
      separator: csv.separator,
      markdown: false,
      sheet: null,
      rivals: [],
      notices: csv.separator === "|" ? ['Read with "|" between the cells.'] : [],
    };
  }

  return { name: file, tabNames: [], table };
}

function holdsTable(cells: Row): boolean {
  return cells.some(
    (cell) =>
      typeof cell === "string" &&
      cell
        .split(/[\r\n]/)
        .slice(1)
        .some(isRuler),
  );
}
