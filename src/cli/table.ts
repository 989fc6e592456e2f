import { printable } from "../core/text.js";
import { colours, outputWidth } from "./output.js";
import { fit, widthOf, wrap } from "./width.js";

export interface TableColumn {
  readonly heading: string;
  /** Figures line up on the right, which is the default. Text is cut short if space runs out. */
  readonly text?: boolean;
  /** For a last column that is never cut: where space runs out, it goes on a line of its own. */
  readonly trailing?: boolean;
  readonly paint?: (cell: string, row: number) => string;
}

const INDENT = "  ";
const GAP = "  ";
const NARROWEST_TEXT = 8;
const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/** Aligned columns. There is a line of headings unless all are blank. */
export function* tableLines(
  columns: readonly TableColumn[],
  rows: readonly (readonly string[])[],
): Generator<string> {
  const headings = columns.map(({ heading }) => heading);
  const widths = headings.map((heading, column) =>
    rows.reduce((most, row) => Math.max(most, widthOf(printable(row[column]))), widthOf(heading)),
  );
  let excess = widths.reduce((sum, width) => sum + width + GAP.length, 0) - outputWidth();
  const last = columns[columns.length - 1];
  if (excess > 0 && last.trailing) {
    const lines = [...tableLines(columns.slice(0, -1), rows)];
    yield* lines.splice(0, lines.length - rows.length);
    for (const [row, cells] of rows.entries()) {
      const tail = printable(cells[columns.length - 1]);
      yield* [lines[row], ...(tail ? [INDENT + INDENT + (last.paint?.(tail, row) ?? tail)] : [])];
    }
    return;
  }
  for (; excess > 0; excess--) {
    const spare = widths.map((width, column) => (columns[column].text ? width : 0));
    const widest = spare.indexOf(Math.max(...spare));
    if (spare[widest] <= NARROWEST_TEXT) {
      break;
    }
    widths[widest]--;
  }
  const line = (cells: readonly string[], row: number): string => {
    const shown = columns.map(({ text, paint = String }, column) => {
      const cell = printable(cells[column]);
      const room = widths[column] - widthOf(cell);
      const kept = room < 0 ? fit(cell, widths[column]) : cell;
      const painted = row < 0 ? colours.dim(kept) : paint(kept, row);
      const padding = " ".repeat(Math.max(0, room));
      return text ? painted + padding : padding + painted;
    });
    return (INDENT + shown.join(GAP)).trimEnd();
  };
  if (headings.some(Boolean)) {
    yield line(headings, -1);
  }
  for (const [index, cells] of rows.entries()) {
    yield line(cells, index);
  }
}

export function barWidth(): number {
  return Math.max(8, Math.min(30, outputWidth() - 50));
}

/** A bar that fills this share of its columns. Whatever is above nothing shows. */
export function bar(share: number, columns: number): string {
  const eighths = Math.max(Number(share > 1e-9), Math.round(Math.min(1, share) * columns * 8));
  return "█".repeat(eighths >> 3) + EIGHTHS[eighths & 7];
}

/** Paragraphs, each beside its label. */
export function* labelledLines(
  items: readonly { topic: string; text: string }[],
): Generator<string> {
  const indent = Math.max(...items.map(({ topic }) => topic.length)) + GAP.length;
  const width = Math.min(100, outputWidth()) - indent - INDENT.length;
  for (const { topic, text } of items) {
    yield* wrap(printable(text), Math.max(20, width)).map(
      (line, index) => INDENT + colours.cyan((index === 0 ? topic : "").padEnd(indent)) + line,
    );
  }
}

/** Sentences, broken to fit the window. */
export function prose(
  text: string,
  paint: (line: string) => string = String,
  indent: number = 0,
): string[] {
  const lines = wrap(printable(text), Math.min(100, outputWidth()) - indent);
  return lines.map((line) => " ".repeat(indent) + paint(line));
}
