import { readCsv } from "./csv.js";
import { decodeFile } from "./encoding.js";
import { refuseOtherFormats } from "./format.js";
import { readMarkdown } from "./markdown.js";
import { badFile, checkFileSize, type Table, type TableFile, type TableRequest, topOf } from "./table.js";
import { chooseTab } from "./tabs.js";

/** A file of CSV or Markdown, with any separator and line ends. */
export function textFile(source: string | Uint8Array, file: string, encoding?: string): TableFile {
  checkFileSize(file, source.length);
  refuseOtherFormats(source, file, encoding);
  const text = decodeFile(source, file, encoding);
  const markdown = readMarkdown(text, file);

  function table(request: TableRequest): Table {
    const { fit } = request;
    const { tabs = [], prose = "" } = markdown ?? {};
    // A CSV file may hold a Markdown table in one of its cells. Its own header is then in the prose.
    const around = readCsv(prose, { file, fit });
    const rival = around.separator === "|" && tabs.length > 0 ? 0 : around.fit;
    if (tabs.some((tab) => fit(topOf(tab.top())) >= rival)) {
      const several = tabs.length > 1;
      const chosen = chooseTab(tabs, file, several ? request : { fit });
      const sheet = several ? chosen.sheet : null;
      const notices = ["Read as a Markdown table."];
      return { ...chosen, separator: "|", markdown: true, sheet, notices };
    }
    const csv = readCsv(text, { file, fit });
    if (markdown && csv.fit > 0 && around.fit === 0 && text.includes("<!--")) {
      throw badFile(file, "has its table inside a comment. Take away the <!-- and --> around it.");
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
