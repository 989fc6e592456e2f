import type { Table, TableFile } from "../../table/table.js";
import { locateTable } from "./layout.js";
import { readTable } from "./read.js";
import type { RowsSpec } from "./spec.js";

/** The part of a file that a game reads. Its indexes are the file's own, and rise. */
export interface CellsInUse {
  readonly table: Table;
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

/**
 * The header, the columns that give a name, a class or a stat, and the rows of the whole roster,
 * good or bad. A hidden row or a summary is among them only if `isNamed` says so of its name.
 */
export function cellsInUse(
  file: TableFile,
  spec: RowsSpec,
  isNamed: (name: string) => boolean = () => false,
): CellsInUse {
  const { layout, namedOnly } = readTable(locateTable(file, spec), spec);
  const { table, header, strays } = layout;
  const rows = [
    ...(table.headerRow < 0 ? [] : [table.headerRow]),
    ...layout.rows.filter((row) => !strays.has(row)),
    ...namedOnly.filter(({ fighter }) => isNamed(fighter.name)).map(({ row }) => row),
  ];
  const rising = [...new Set(rows)].sort((a, b) => a - b);
  return table.sideways
    ? { table: table.raw, rows: header.used, columns: rising }
    : { table: table.raw, rows: rising, columns: header.used };
}
