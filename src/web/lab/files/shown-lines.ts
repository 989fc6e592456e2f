// Only a table's lines near those in sight are in the page, which their fixed height makes simple.

export const LINE_HEIGHT = 36;
const LINES_SHOWN = 40;
const LINES_ABOVE = 10;

export interface ShownLines {
  readonly lines: readonly number[];
  /** Stands in for the lines that are left out above and below. */
  readonly padding: string;
}

/** The header is always among them, since it sticks to the top. */
export function shownLines(count: number, header: number, scrollTop: number): ShownLines {
  const top = Math.floor(scrollTop / LINE_HEIGHT) - LINES_ABOVE;
  const first = Math.max(0, Math.min(top, count - LINES_SHOWN));
  const near = Array.from({ length: Math.min(count, LINES_SHOWN) }, (_, at) => first + at);
  const lines = first > header ? [header, ...near] : near;
  const below = count - first - near.length;
  const above = count - below - lines.length;
  return { lines, padding: `${above * LINE_HEIGHT}px 0 ${below * LINE_HEIGHT}px` };
}
