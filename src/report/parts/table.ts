const LEAD = 5;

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
  /** What a run of rows has in common, which stands over the first of them. */
  readonly group?: (row: Row) => string;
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

/** Null if there are no rows. A column that is false is left out. Cells are made as they are drawn. */
export function table<Row>(
  title: string,
  rows: readonly Row[],
  columns: readonly (Column<Row> | false)[],
  { detail, group, sidesAt, ...options }: TableOptions<Row> = {},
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
    group: group && ((row) => group(rows[row])),
    sidesAt: sidesAt && ((row) => sidesAt(rows[row])),
    ...options,
  };
}

export function words<Row>(heading: string, cell: Column<Row>["cell"]): Column<Row> {
  return { heading, text: true, cell };
}

export function figures<Row>(heading: string, cell: Column<Row>["cell"]): Column<Row> {
  return { heading, cell };
}

export function cellAt({ cell }: Column<number>, row: number): Cell {
  const made = cell(row, row);
  return typeof made === "string" ? { text: made } : made;
}

/** How many of these rows to lead with. To hold back just one would save no room. */
export function leadOf(worthShowing: number): number {
  return worthShowing > LEAD + 1 ? LEAD : worthShowing;
}
