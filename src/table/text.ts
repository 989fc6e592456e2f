import { readCsv } from "./csv.js";
import { decodeFile } from "./encoding.js";
import { refuseOtherFormats } from "./format.js";
import { markdownTabs } from "./markdown.js";
import { checkFileSize, type Table, type TableFile, type TableRequest, topOf } from "./table.js";
import { chooseTab } from "./tabs.js";

/** A file of CSV or Markdown, with any separator and line ends. */
export function textFile(source: string | Uint8Array, file: string, encoding?: string): TableFile {
  checkFileSize(file, source.length);
  refuseOtherFormats(source, file, encoding);
  const text = decodeFile(source, file, encoding);
  const tabs = markdownTabs(text, file);

  function table(request: TableRequest): Table {
    const csv = readCsv(text, { file, fit: request.fit });
    // A CSV file may hold a Markdown table too, in one of its cells.
    if (tabs.some((tab) => request.fit(topOf(tab.top())) >= csv.fit)) {
      const several = tabs.length > 1;
      const chosen = chooseTab(tabs, file, several ? request : { fit: request.fit });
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
