import type { Grid } from "../../../rules/roster/grid.js";

/** The grid with a block of cells written from this place on. Row -1 is the header. It grows to fit. */
export function withCells(
  grid: Grid,
  row: number,
  column: number,
  block: readonly (readonly string[])[],
): Grid {
  const width = block.reduce(
    (most, cells) => Math.max(most, column + cells.length),
    grid.header.length,
  );
  const lines = [grid.header, ...grid.rows];
  const [header, ...rows] = Array.from(
    { length: Math.max(lines.length, row + 1 + block.length) },
    (_, line) => {
      const [old = [], pasted] = [lines[line], block[line - row - 1]];
      return !pasted && old.length === width
        ? old
        : Array.from({ length: width }, (_, at) => pasted?.[at - column] ?? old[at] ?? "");
    },
  );
  return { ...grid, header, rows };
}

/** What a spreadsheet puts on the clipboard: tabs between cells, and quotes round one that has a line end. */
export function cellsIn(clipboard: string): string[][] {
  const rows: string[][] = [[]];
  const text = `${clipboard.replace(/\r\n?/g, "\n").replace(/\n$/, "")}\n`;
  for (const [, quoted, plain, end] of text.matchAll(/(?:"((?:[^"]|"")*)"|([^\t\n]*))([\t\n])/g)) {
    rows[rows.length - 1].push(plain ?? quoted.replaceAll('""', '"').replaceAll("\n", " "));
    if (end === "\n") {
      rows.push([]);
    }
  }
  return rows.slice(0, -1);
}
