import { fold } from "../../core/names.js";
import { cellsWithin } from "../csv-syntax.js";
import { badFile, type Cell, checkCount, type Row, TABLE_LIMITS } from "../table.js";
import type { LazyTab } from "../tabs.js";
import { plainMarkdown } from "./markdown-cell.js";
import { isRuler, markdownLines } from "./markdown-lines.js";

/** The tables that have the same headings, such as one for each level, are read as one. */
interface TableGroup {
  readonly name: string;
  readonly rows: Row[];
  /** The line of each row. */
  readonly lines: number[];
}

const MAY_HOLD_RULER = /-[:\s]{0,9}[|+]|[|+][:\s]{0,9}-/;
const TITLE = /^(?:#+\s|\*\*)/;
const NO_CELLS: Row = [];

const STRAY =
  "This line is written as a row, but Markdown shows it outside the table. " +
  "Move it into the table, or put <!-- and --> around it.";
const STRUCK_OUT = "It is struck out. Take away the ~~, or put <!-- and --> around the line.";

/** For each line, the offsets of its cells' boundaries, or none if it is no part of a table. */
export function markdownBounds(text: string): (readonly number[])[] {
  return markdownLines(text, "").map(({ bounds }) => bounds);
}

/** The tables in a text, each named after the title above it. A row's index is its line's. */
export function markdownTabs(text: string, file: string): LazyTab[] {
  const lines = MAY_HOLD_RULER.test(text) ? markdownLines(text, file) : [];
  const groups = new Map<string, TableGroup>();
  let group: TableGroup | undefined;
  let title = "";
  let cells = 0;
  for (const [index, line] of lines.entries()) {
    if (line.kind === "text") {
      title = TITLE.test(line.text) ? titleIn(line.text) : title;
    } else if (line.kind !== "ruler" && line.kind !== "hidden") {
      const texts = cellsWithin(text, line.bounds).map(plainMarkdown);
      cells += texts.length;
      checkCount(file, "cells", cells);
      if (line.kind === "header") {
        const key = fold(texts.join("|"));
        const isFree = title !== "" && ![...groups.values()].some(({ name }) => name === title);
        const name = isFree ? title : `Table ${groups.size + 1}`;
        group = groups.get(key) ?? { name, rows: [], lines: [] };
        checkCount(file, "sheets", groups.set(key, group).size);
      }
      group?.rows.push(texts.map((shown) => cellOf(shown, line.kind === "stray")));
      group?.lines.push(index);
    }
  }
  const commented = lines.findIndex(({ kind, text }) => kind === "hidden" && isRuler(text));
  if (groups.size === 0 && commented >= 0) {
    throw badFile(
      file,
      `has its only table inside a comment, at line ${commented}. Take away the <!-- and --> around it.`,
    );
  }
  return [...groups.values()].map(tabOf);
}

function cellOf(shown: string, isStray: boolean): Cell {
  const struck = /^(?:~~|<(?:s|del|strike)>)([^~<]+)(?:~~|<\/\w+>)$/.exec(shown)?.[1];
  if (struck) {
    return { shown: struck, problem: STRUCK_OUT };
  }
  return isStray && shown !== "" ? { shown, problem: STRAY } : shown;
}

function tabOf({ name, rows, lines }: TableGroup): LazyTab {
  return {
    name,
    hidden: false,
    top: () => rows.slice(0, TABLE_LIMITS.headerRows),
    read: () => {
      const byLine = new Array<Row>(lines[lines.length - 1] + 1).fill(NO_CELLS);
      lines.forEach((line, at) => {
        byLine[line] = rows[at];
      });
      return { name, hidden: false, rows: byLine, notices: [] };
    },
  };
}

function titleIn(line: string): string {
  return plainMarkdown(line.replace(/^#+/, "")).replace(/:$/, "");
}
