// A report's table in a terminal: each cell's note in a column of its own, and the bars last.
import { grouped } from "../../core/text.js";
import {
  type Cell,
  type Column,
  cellAt,
  type MatchLink,
  type Table,
} from "../../report/parts/table.js";
import { colours, outputWidth, shellWord } from "../output.js";
import { proseLines, type TableColumn, tableRows } from "../table.js";
import { widthOf } from "../width.js";

/** Of a long ranking, this many are shown from each end. */
const EACH_END = 15;
const LONGEST_RANKING = 40;
const BAR = { shortest: 12, longest: 30 };
const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

const PAINTS: Readonly<Record<NonNullable<Cell["tone"]>, (text: string) => string>> = {
  1: colours.cyan,
  2: colours.yellow,
  strong: colours.bold,
  old: String,
  new: colours.bold,
  met: colours.green,
  unmet: colours.red,
  undecided: colours.yellow,
};

/** A column with the texts of its cells. */
interface Filled extends TableColumn {
  readonly texts: readonly string[];
}

export function* tableBlockLines(table: Table, full: boolean): Generator<string> {
  const { rows: count, lead = count, isRanking, detail, group } = table;
  const isCut = !full && isRanking && count > LONGEST_RANKING;
  const rows = Array.from({ length: count }, (_, row) => row).filter((row) =>
    isCut ? row < EACH_END || row >= count - EACH_END : full || row < lead,
  );
  const hidden = colours.dim(`  … ${grouped(count - rows.length)} more, which --full shows`);
  const groups = table.columns.map((column) => {
    const cells = rows.map((row) => cellAt(column, row));
    return { column, cells, filled: fill(column, cells) };
  });
  const barred = groups.find(({ cells }) => cells.some(({ bar }) => bar !== undefined));
  const strips = rows.length > 0 ? stripsOf(groups.map(({ filled }) => filled)) : [];
  for (const [index, strip] of strips.entries()) {
    const room = Math.min(BAR.longest, outputWidth() - widthOfAll(strip) - 3);
    const hasBars = barred && index === 0 && room >= BAR.shortest;
    const columns = hasBars ? [...strip, barsOf(barred.column, barred.cells, room)] : strip;
    const [headings, ...body] = tableRows(
      columns,
      rows.map((_, at) => columns.map(({ texts }) => texts[at])),
    );
    yield* index > 0 ? ["", ...headings] : headings;
    for (const [at, lines] of body.entries()) {
      const isFirst = at === 0 || group?.(rows[at]) !== group?.(rows[at - 1]);
      yield* group && isFirst ? proseLines(group(rows[at]), colours.bold, 2) : [];
      const told = index === strips.length - 1 && detail?.(rows[at]);
      yield* [...lines, ...(told ? proseLines(told, colours.dim, 4) : [])];
      yield* isCut && at === EACH_END - 1 ? [hidden] : [];
    }
  }
  yield* !isCut && rows.length < count ? [hidden] : [];
}

function fill({ heading, text }: Column<number>, cells: readonly Cell[]): Filled[] {
  if (cells.some(({ link }) => link)) {
    const texts = cells.map(({ link }) => (link ? argumentsOf(link) : ""));
    return [{ heading, text, trailing: true, paint: colours.dim, texts }];
  }
  const paint = (shown: string, at: number): string => paintOf(cells[at])(shown);
  const notes = cells.map(({ note }) => note ?? "");
  return [
    { heading, text, paint, texts: cells.map((cell) => cell.text) },
    ...(notes.some(Boolean) ? [{ heading: "", text, paint: colours.dim, texts: notes }] : []),
  ];
}

/** Figures that are too wide for the window come in several tables, each with the first column. */
function stripsOf([labels, ...rest]: readonly Filled[][]): Filled[][] {
  const strips = [[...labels]];
  for (const group of rest) {
    const strip = strips[strips.length - 1];
    const isFull =
      strip.length > labels.length && widthOfAll([...strip, ...group], true) > outputWidth();
    if (isFull && !group[0].text) {
      strips.push([...labels, ...group]);
    } else {
      strip.push(...group);
    }
  }
  return strips;
}

/** With `isSqueezed`, as narrow as its texts can well be wrapped. */
function widthOfAll(columns: readonly Filled[], isSqueezed: boolean = false): number {
  return columns.reduce((sum, { heading, text, texts }) => {
    const width = texts.reduce((most, it) => Math.max(most, widthOf(it)), widthOf(heading));
    return sum + 2 + (isSqueezed && text ? Math.min(width, BAR.shortest) : width);
  }, 0);
}

function barsOf({ scale }: Column<number>, cells: readonly Cell[], room: number): Filled {
  const paint = (shown: string, at: number): string =>
    (typeof cells[at].tone === "number" ? paintOf(cells[at]) : colours.blue)(shown);
  const shares = cells.map(({ bar = 0 }) => Math.max(0, Math.min(1, bar)));
  if (!scale) {
    // Whatever is above nothing shows.
    const eighths = shares.map((it) => Math.max(Number(it > 1e-9), Math.round(it * room * 8)));
    const texts = eighths.map((it) => "█".repeat(it >> 3) + EIGHTHS[it & 7]);
    return { heading: "", text: true, paint, texts };
  }
  const [low, middle, high] = scale;
  const half = room >> 1;
  const line = [..."┆".padStart(half + 1).padEnd(2 * half + 1)];
  const start = low.padEnd(half - (middle.length >> 1)) + middle;
  return {
    heading: start + high.padStart(line.length - start.length),
    paint,
    texts: shares.map((share) => line.with(Math.round(share * 2 * half), "●").join("")),
  };
}

function paintOf({ tone }: Cell): (text: string) => string {
  return tone ? PAINTS[tone] : String;
}

function argumentsOf({ set, sides }: MatchLink): string {
  return set ? `--set ${shellWord(set)}` : (sides ?? []).map(shellWord).join(" ");
}
