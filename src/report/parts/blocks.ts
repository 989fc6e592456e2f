// An answer is a list of blocks. It says what to show and in what order, and the terminal and the
// page each know how to draw every kind. In any prose, what stands between backticks is code.
import type { PolicyTable } from "../../analysis/advise/choice/policy.js";
import { opening } from "./sides.js";

const LEAD = 5;

export type Block =
  | { readonly kind: "headline" | "heading" | "text" | "aside" | "caution"; readonly text: string }
  /** To be copied whole, so it is never broken over lines. */
  | { readonly kind: "code"; readonly text: string }
  | Table
  /** The page draws the charts. A terminal prints the table instead, or without one nothing. */
  | { readonly kind: "charts"; readonly charts: readonly Chart[]; readonly table: Table | null }
  /** What is shown only to a reader who asks for it. */
  | { readonly kind: "folded"; readonly title: string; readonly blocks: readonly Block[] };

export interface Table extends TableOptions {
  readonly kind: "table";
  /** What it is, for someone who cannot see it. */
  readonly title: string;
  readonly rows: number;
  readonly columns: readonly Column<number>[];
}

interface TableOptions<Row = number> {
  /** How many rows are shown until the reader asks for the rest. Default: all. */
  readonly lead?: number;
  /** If so, a terminal leaves out the middle of a long table until the reader asks for it. */
  readonly isRanking?: boolean;
  /** A quieter line under a row. */
  readonly detail?: (row: Row) => string | null;
  /** The sides of a match, which the page offers to open as odds or as a fight. */
  readonly sidesAt?: (row: Row) => readonly [first: string, second: string];
}

export interface Column<Row> {
  readonly heading: string;
  /** Figures line up on the right, which is the default. */
  readonly text?: boolean;
  /** Labels the ends and the middle of the cells' bars, which are then points on a scale. */
  readonly scale?: readonly [low: string, middle: string, high: string];
  readonly cell: (row: Row, index: number) => string | Cell;
}

export interface Cell {
  readonly text: string;
  /** Follows the text more quietly, as a sampled figure's error does. */
  readonly note?: string;
  /** A side, whose colour it takes; an end of an edit; or a goal's status. */
  readonly tone?: 1 | 2 | "strong" | "old" | "new" | "met" | "unmet" | "undecided";
  /** From 0 to 1: how far a bar beside it is filled. */
  readonly bar?: number;
  /** How far the last edit moved this chance. */
  readonly shift?: number;
  /** The page draws the cell as a button that opens it, and a terminal as what to type. */
  readonly link?: MatchLink;
}

/** Another match to look at: by its sides, or by a value to set in this one, or by either. */
export interface MatchLink {
  readonly sides: readonly [first: string, second: string] | null;
  /** As `--set` takes it. */
  readonly set: string | null;
}

export type Chart =
  | Split
  | Histogram
  | Amounts
  | Plot
  | Scatter
  | Grid
  | { kind: "policy"; policy: PolicyTable; hasAim: boolean };

/** One bar, shared out between the two sides' wins and then any other outcomes. */
export interface Split {
  readonly kind: "split";
  readonly parts: readonly (Cell & { readonly label: string; readonly bar: number })[];
}

/** Chances, as upright bars of one width. */
export interface Histogram {
  readonly kind: "histogram";
  readonly title: string;
  /** What the first bar is numbered. Those with round numbers show their ticks. Default: 0. */
  readonly start?: number;
  readonly bars: readonly {
    readonly tick: string;
    readonly chance: number;
    readonly readout: string;
    readonly marked?: boolean;
  }[];
}

/** Level bars. Each has its length, and the ends of a span, from 0 to 1. */
export interface Amounts {
  readonly kind: "amounts";
  readonly title: string;
  readonly amounts: readonly {
    readonly label: string;
    readonly text: string;
    readonly note: string;
    readonly bar: number;
    readonly span: readonly [from: number, to: number];
  }[];
}

/** Named points, in the order of `x`, about the line on which the two axes agree. */
export interface Scatter {
  readonly kind: "scatter";
  readonly title: string;
  readonly x: PlotAxis & { readonly title: string };
  readonly y: PlotAxis;
  readonly points: readonly {
    readonly label: string;
    readonly x: number;
    readonly y: number;
    /** Of `x`. */
    readonly error: number;
    readonly readout: string;
  }[];
}

export interface Plot {
  readonly kind: "plot";
  readonly title: string;
  readonly x: PlotAxis & { readonly title: string; readonly whole: boolean };
  readonly y: PlotAxis;
  /** The places along `x` that have figures, in order. */
  readonly stops: readonly number[];
  readonly describe: (stop: number) => string;
  /** Each has a height for each stop, or null for a gap. */
  readonly lines: readonly { name: string; side: 1 | 2; heights: readonly (number | null)[] }[];
}

interface PlotAxis {
  readonly from: number;
  readonly to: number;
  readonly show: (value: number) => string;
}

/** A heat map. */
export interface Grid {
  readonly kind: "grid";
  readonly title: string;
  /** What stands over it in the page, and so not in a terminal. */
  readonly heading?: string;
  readonly caption: string | null;
  readonly rows: readonly string[];
  readonly columns: readonly string[];
  /** What the rows and the columns are. */
  readonly titles: readonly [rows: string, columns: string];
  /** What a value of 0 means, and of 1. */
  readonly ends: readonly [low: string, high: string];
  /** Null where there is none. */
  readonly valueAt: (row: number, column: number) => number | null;
  readonly textAt: (row: number, column: number) => string;
  readonly describe: (row: number, column: number) => string;
  /** The sides of a fight to watch. */
  readonly sidesAt?: (row: number, column: number) => readonly [first: string, second: string];
}

/** Blocks and lists of them, with gaps where there is nothing to say. */
type Part = Block | readonly Part[] | null | false | undefined;
type Words = string | null | false | undefined;

export function blocks(...parts: readonly Part[]): Block[] {
  return parts.flatMap((part) => (!part ? [] : "kind" in part ? part : blocks(...part)));
}

/** The same under a heading, which is left out with them if there are none. */
export function section(title: string, ...parts: readonly Part[]): Block[] {
  const body = blocks(...parts);
  return body.length > 0 ? [{ kind: "heading", text: title }, ...body] : [];
}

export function folded(title: string, ...parts: readonly Part[]): Block | null {
  const body = blocks(...parts);
  return body.length > 0 ? { kind: "folded", title, blocks: body } : null;
}

/** Sentences as one paragraph. Null if there are none. */
export function prose(
  kind: "headline" | "text" | "aside" | "caution",
  ...sentences: readonly Words[]
): Block | null {
  const told = sentences.flatMap((it) => (it ? opening(it) : []));
  return told.length > 0 ? { kind, text: told.join(" ") } : null;
}

/** Null if there are no rows. A column that is false is left out. Cells are made as they are drawn. */
export function table<Row>(
  title: string,
  rows: readonly Row[],
  columns: readonly (Column<Row> | false)[],
  { detail, sidesAt, ...options }: TableOptions<Row> = {},
): Table | null {
  if (rows.length === 0) {
    return null;
  }
  return {
    kind: "table",
    title,
    rows: rows.length,
    columns: columns
      .filter((column) => column !== false)
      .map((column) => ({ ...column, cell: (row) => column.cell(rows[row], row) })),
    detail: detail && ((row) => detail(rows[row])),
    sidesAt: sidesAt && ((row) => sidesAt(rows[row])),
    ...options,
  };
}

export function charts(all: readonly Chart[], table: Table | null): Block {
  return { kind: "charts", charts: all, table };
}

export function cellAt({ cell }: Column<number>, row: number): Cell {
  const made = cell(row, row);
  return typeof made === "string" ? { text: made } : made;
}

/** How many of these rows to lead with. To hold back just one would save no room. */
export function leadOf(worthShowing: number): number {
  return worthShowing > LEAD + 1 ? LEAD : worthShowing;
}
