import { unguarded } from "../csv-syntax.js";
import { type Cell, checkCount, TABLE_LIMITS, type Tab } from "../table.js";
import type { Archive } from "../zip/archive.js";
import { type Attributes, isTrue, readXml, type Visitor } from "../zip/xml.js";
import { DATE, formulaError, storedNumber, UNCALCULATED } from "./stored-cells.js";
import { TabCollector } from "./tab-collector.js";

export const ODS_CONTENT = "content.xml";

/** A cell as the file stores it. A run of equal cells is stored once. */
interface OdsCell {
  readonly column: number;
  readonly repeats: number;
  readonly rowsSpanned: number;
  readonly columnsSpanned: number;
  readonly formula: string | null;
  readonly isError: boolean;
  /** Null where the value is the cell's text. */
  readonly value: Cell | null;
  readonly paragraphs: string[];
}

/** The sheets of an OpenDocument spreadsheet, which are all in one part of its archive. */
export function odsTabs(archive: Archive): Tab[] {
  const reader = new OdsReader(archive);
  readXml(archive, ODS_CONTENT, reader);
  const format = "Read as an OpenDocument spreadsheet.";
  return reader.tabs.map((tab) => ({ ...tab, notices: [format, ...tab.notices] }));
}

class OdsReader implements Visitor {
  readonly tabs: Tab[] = [];
  private readonly archive: Archive;
  private readonly hiddenStyles: Set<string | undefined> = new Set();
  private style: string | undefined;
  private collector: TabCollector;
  private sheet: { readonly name: string; readonly hidden: boolean } = { name: "", hidden: false };
  private row: number = 0;
  private rowRepeats: number = 1;
  private column: number = 0;
  private cells: OdsCell[] = [];
  /** The open tags. */
  private readonly path: string[] = [];
  /** How many of them are a comment or a picture, whose text and tables are no part of the sheet. */
  private skipped: number = 0;
  private paragraph: string | null = null;

  constructor(archive: Archive) {
    this.archive = archive;
    this.collector = new TabCollector(archive.file);
  }

  open(tag: string, attribute: Attributes, text: string): void {
    const parent = this.path.at(-1) ?? "";
    this.path.push(tag);
    const foreign =
      tag === "table" ? parent !== "spreadsheet" : parent.endsWith("table-cell") && tag !== "p";
    if (this.skipped > 0 || foreign) {
      this.skipped++;
    } else if (this.paragraph !== null) {
      this.paragraph += text + (["s", "tab", "line-break"].includes(tag) ? " " : "");
    } else if (tag === "p") {
      this.paragraph = parent.endsWith("table-cell") ? "" : null;
    } else if (tag.endsWith("table-cell")) {
      this.openCell(attribute);
    } else if (tag === "table-row") {
      this.rowRepeats = this.count(attribute("number-rows-repeated"));
      this.column = 0;
      if (isHidden(attribute)) {
        this.collector.hiddenRows.push([this.row, this.row + this.rowRepeats - 1]);
      }
    } else if (tag === "table-column") {
      const first = this.column;
      this.column += this.count(attribute("number-columns-repeated"));
      if (isHidden(attribute)) {
        this.collector.hiddenColumns.push([first, this.column - 1]);
      }
    } else if (tag === "table") {
      const name = attribute("name") ?? "";
      this.sheet = { name, hidden: this.hiddenStyles.has(attribute("style-name") ?? "") };
      this.collector = new TabCollector(this.archive.file, this.collector.cells);
      this.row = 0;
      this.column = 0;
    } else if (tag === "style") {
      this.style = attribute("name");
    } else if (tag === "table-properties" && attribute("display") === "false") {
      this.hiddenStyles.add(this.style);
    }
  }

  close(tag: string, text: string): void {
    this.path.pop();
    if (this.skipped > 0) {
      this.skipped--;
    } else if (this.paragraph !== null) {
      this.paragraph += text;
      if (tag === "p") {
        this.cells.at(-1)?.paragraphs.push(this.paragraph);
        this.paragraph = null;
      }
    } else if (tag === "table-row") {
      for (const cell of this.cells.splice(0)) {
        this.place(cell);
      }
      this.row += this.rowRepeats;
    } else if (tag === "table") {
      this.tabs.push(this.collector.finish(this.sheet.name, this.sheet.hidden, "unknown"));
      checkCount(this.archive.file, "sheets", this.tabs.length);
    }
  }

  private openCell(attribute: Attributes): void {
    const repeats = this.count(attribute("number-columns-repeated"));
    this.cells.push({
      column: this.column,
      repeats,
      rowsSpanned: this.count(attribute("number-rows-spanned")),
      columnsSpanned: this.count(attribute("number-columns-spanned")),
      formula: attribute("formula") ?? null,
      isError: attribute("calcext:value-type") === "error",
      value: typedValue(attribute),
      paragraphs: [],
    });
    this.column += repeats;
    // Blank cells may be padded to the sheet's edge, but not without end.
    checkCount(this.archive.file, "columns", this.cells.length);
  }

  private place(cell: OdsCell): void {
    const text = unguarded(cell.paragraphs.join("\n"));
    // A formula that gives "" has an empty paragraph, and one that was never calculated has none.
    const isUncalculated = cell.formula !== null && cell.paragraphs.length === 0;
    const value = cell.isError
      ? formulaError(text)
      : (cell.value ?? (isUncalculated ? UNCALCULATED : text));
    if (value === "") {
      this.collector.put({ row: this.row, column: cell.column }, value, cell.formula);
      return;
    }
    for (let row = this.row; row < this.row + this.rowRepeats; row++) {
      for (let column = cell.column; column < cell.column + cell.repeats; column++) {
        this.collector.put({ row, column }, value, cell.formula);
      }
    }
    if (cell.rowsSpanned > 1 || cell.columnsSpanned > 1) {
      this.collector.merge(
        { row: this.row, column: cell.column },
        { row: this.row + cell.rowsSpanned - 1, column: cell.column + cell.columnsSpanned - 1 },
      );
    }
  }

  private count(text: string | undefined): number {
    const count = Number(text ?? 1);
    if (!Number.isInteger(count) || count < 1) {
      throw this.archive.damaged();
    }
    return Math.min(count, TABLE_LIMITS.rows + 1);
  }
}

function isHidden(attribute: Attributes): boolean {
  return (attribute("visibility") ?? "visible") !== "visible";
}

function typedValue(attribute: Attributes): Cell | null {
  switch (attribute("office:value-type") ?? attribute("value-type")) {
    case "float":
    case "percentage":
    case "currency":
      return attribute("value") ? storedNumber(attribute("value") ?? "") : UNCALCULATED;
    case "date":
    case "time":
      return DATE;
    case "boolean":
      return isTrue(attribute("boolean-value")) ? "TRUE" : "FALSE";
    default:
      return attribute("string-value") ?? null;
  }
}
