import { printable } from "../core/text.js";
import { colours, outputWidth } from "./output.js";
import { fit, widthOf, wrap } from "./width.js";

export interface TableColumn {
  readonly heading: string;
  /** Figures line up on the right, which is the default. Text is wrapped if space runs out. */
  readonly text?: boolean;
  /** For a last column that is never wrapped: where space runs out, it goes on a line of its own. */
  readonly trailing?: boolean;
  readonly paint?: (cell: string, row: number) => string;
}

const INDENT = "  ";
const GAP = "  ";
const NARROWEST_TEXT = 8;

/** Aligned columns. There is a line of headings unless all are blank. */
export function tableLines(
  columns: readonly TableColumn[],
  rows: readonly (readonly string[])[],
): string[] {
  return tableRows(columns, rows).flat();
}

/** The lines of the headings, and then those of each row. */
export function tableRows(
  columns: readonly TableColumn[],
  rows: readonly (readonly string[])[],
): string[][] {
  const headings = columns.map(({ heading }) => heading);
  const widths = headings.map((heading, column) =>
    rows.reduce((most, row) => Math.max(most, widthOf(printable(row[column]))), widthOf(heading)),
  );
  let excess = widths.reduce((sum, width) => sum + width + GAP.length, 0) - outputWidth();
  const { trailing, paint = String } = columns[columns.length - 1];
  if (excess > 0 && trailing) {
    return tableRows(columns.slice(0, -1), rows).map((lines, index) => {
      const tail = printable(rows[index - 1]?.[columns.length - 1] ?? "");
      return tail ? [...lines, INDENT + INDENT + paint(tail, index - 1)] : lines;
    });
  }
  for (; excess > 0; excess--) {
    const spare = widths.map((width, column) => (columns[column].text ? width : 0));
    const widest = spare.indexOf(Math.max(...spare));
    if (spare[widest] <= NARROWEST_TEXT) {
      break;
    }
    widths[widest]--;
  }
  const linesOf = (cells: readonly string[], row: number): string[] => {
    const wrapped = widths.map((width, column) => {
      const cell = printable(cells[column]);
      return widthOf(cell) > width ? wrap(cell, width) : [cell];
    });
    return Array.from({ length: Math.max(...wrapped.map(({ length }) => length)) }, (_, line) => {
      const shown = columns.map(({ text, paint = String }, column) => {
        const part = wrapped[column][line] ?? "";
        const room = widths[column] - widthOf(part);
        const kept = room < 0 ? fit(part, widths[column]) : part;
        const painted = kept && (row < 0 ? colours.dim(kept) : paint(kept, row));
        const padding = " ".repeat(Math.max(0, room));
        return text ? painted + padding : padding + painted;
      });
      return (INDENT + shown.join(GAP)).trimEnd();
    });
  };
  return [headings.some(Boolean) ? linesOf(headings, -1) : [], ...rows.map(linesOf)];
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
export function proseLines(
  text: string,
  paint: (line: string) => string = String,
  indent: number = 0,
): string[] {
  const lines = wrap(printable(text), Math.min(100, outputWidth()) - indent);
  return lines.map((line) => " ".repeat(indent) + paint(line));
}
