import { fold } from "../core/names.js";
import { cellsWithin } from "./csv-syntax.js";
import { plainMarkdown } from "./markdown-cell.js";
import { checkCount, type Row, TABLE_LIMITS } from "./table.js";
import type { LazyTab } from "./tabs.js";

interface MarkdownLine {
  readonly kind: "text" | "header" | "ruler" | "row";
  readonly text: string;
  /** As in `rowBounds`. The bars at the ends of a line bound no cell outside them. */
  readonly bounds: readonly number[];
}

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

/** The line of dashes below a table's header. */
export function isRuler(line: string): boolean {
  return /^[-|+:\s]+$/.test(line) && line.includes("-") && /[|+]/.test(line);
}

/** For each line, the offsets of its cells' boundaries, or none if it is no part of a table. */
export function* markdownBounds(text: string): Generator<readonly number[]> {
  for (const { bounds } of markdownLines(text, "")) {
    yield bounds;
  }
}

/** The tables in a text, each named after the title above it. A row's index is its line's. */
export function markdownTabs(text: string, file: string): LazyTab[] {
  const groups = new Map<string, TableGroup>();
  let group: TableGroup | undefined;
  let title = "";
  let index = 0;
  let cells = 0;
  for (const line of MAY_HOLD_RULER.test(text) ? markdownLines(text, file) : []) {
    checkCount(file, "rows", ++index);
    if (line.kind === "text") {
      title = TITLE.test(line.text) ? titleIn(line.text) : title;
    } else if (line.kind !== "ruler") {
      const row = cellsWithin(text, line.bounds).map(plainMarkdown);
      cells += row.length;
      checkCount(file, "cells", cells);
      if (line.kind === "header") {
        const key = fold(row.join("|"));
        const isFree = title !== "" && ![...groups.values()].some(({ name }) => name === title);
        const name = isFree ? title : `Table ${groups.size + 1}`;
        group = groups.get(key) ?? { name, rows: [], lines: [] };
        checkCount(file, "sheets", groups.set(key, group).size);
      }
      group?.rows.push(row);
      group?.lines.push(index - 1);
    }
  }
  return [...groups.values()].map(tabOf);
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

/**
 * A table starts at a line with a ruler below it, and takes each line with a bar that follows. After
 * a gap it takes only those that have as many cells as its header, since prose may hold a bar too.
 */
function* markdownLines(text: string, file: string): Generator<MarkdownLine> {
  let width = 0;
  let inTable = false;
  let outerBars = true;
  const lines = /([^\r\n]*)(?:\r\n?|\n)?(?=([^\r\n]*))/g;
  for (const { 1: line, 2: next, index } of text.matchAll(lines)) {
    const ruler = isRuler(line);
    const header: boolean = !inTable && !ruler && line.includes("|") && isRuler(next);
    outerBars = header ? /^\s*[|+]/.test(next) : outerBars;
    const barred: boolean = (header || width > 0) && (ruler || line.includes("|"));
    const bounds: number[] = barred ? lineBounds(line, index, outerBars, file) : [];
    // Text before the header's first bar, such as a list's bullet, would shift every heading along.
    if (header && outerBars && !/^\s*\|/.test(line) && bounds.length > boundsOfRuler(next)) {
      bounds.shift();
    }
    width = header ? bounds.length : width;
    inTable = barred && (inTable || (!ruler && bounds.length === width));
    const kind = header ? "header" : ruler ? "ruler" : "row";
    yield inTable ? { kind, text: line, bounds } : { kind: "text", text: line, bounds: [] };
  }
}

function boundsOfRuler(ruler: string): number {
  return ruler.split(/[|+]/).filter((cell) => cell.includes("-")).length + 1;
}

function lineBounds(line: string, start: number, outerBars: boolean, file: string): number[] {
  const bars: number[] = [];
  for (const { 0: mark, index } of line.matchAll(/\\.|\|/g)) {
    if (mark === "|") {
      checkCount(file, "columns", bars.push(index) - 1);
    }
  }
  const closed = bars.length > 0 && line.slice(bars[bars.length - 1] + 1).trim() === "";
  // In a table without outer bars, a line that starts with one starts with a blank cell.
  const opened = bars.length > 0 && line.slice(0, bars[0]).trim() === "" && (outerBars || closed);
  const last = closed && (opened || outerBars) ? [] : [line.length];
  return [...(opened ? [] : [-1]), ...bars, ...last].map((at) => start + at);
}
