import { fold } from "../../core/names.js";
import { cellText, isBlank, type Row } from "../../table/table.js";
import type { RowsSpec } from "./spec.js";

/** A column that the rulebook asks for. */
export interface WantedColumn {
  readonly role: "name" | "class" | "stat";
  readonly name: string;
  readonly aliases: readonly string[];
  readonly required: boolean;
}

const LONGEST_HEADING = 200;

/** "Hit-points:" heads the same column as "hit points". */
export function headingKey(heading: string): string {
  return fold(heading.slice(0, LONGEST_HEADING)).replace(/[-.:*\0]/g, "");
}

/** Whether one of the rulebook's lists, such as `ignoreColumns`, has this heading. */
export function listsHeading(list: readonly string[] | undefined, heading: string): boolean {
  return list?.some((each) => headingKey(each) === headingKey(heading)) ?? false;
}

/** The headings that a spec asks for, and where they stand in some cells. */
export class WantedHeadings {
  /** The name's parts, then the class's, then the stats. */
  readonly columns: readonly WantedColumn[];
  private readonly byKey: Map<string, WantedColumn[]> = new Map();

  constructor(spec: RowsSpec) {
    const parts = (role: "name" | "class"): WantedColumn[] =>
      (spec[role] ?? [role]).map((name) => ({ role, name, aliases: [], required: true }));
    this.columns = [
      ...parts("name"),
      ...(spec.classes.length > 0 ? parts("class") : []),
      ...spec.stats.map(
        ({ name, aliases, default: fallback }): WantedColumn => ({
          role: "stat",
          name,
          aliases,
          required: fallback === null,
        }),
      ),
    ];
    for (const column of this.columns) {
      for (const key of [column.name, ...column.aliases].map(headingKey)) {
        this.byKey.set(key, [...(this.byKey.get(key) ?? []), column]);
      }
    }
    for (const heading of spec.ignoreColumns ?? []) {
      this.byKey.delete(headingKey(heading));
    }
  }

  namedIn(cells: Row): Set<WantedColumn> {
    const heads = (cell: Row[number]): WantedColumn[] =>
      isBlank(cell) ? [] : (this.byKey.get(headingKey(cellText(cell))) ?? []);
    return new Set(cells.flatMap(heads));
  }

  /** Whether these have a stat, and every required column but perhaps the name. */
  coverStats(found: ReadonlySet<WantedColumn>): boolean {
    return (
      statsAmong(found) > 0 &&
      this.columns.every((each) => found.has(each) || !each.required || each.role === "name")
    );
  }

  coverName(found: ReadonlySet<WantedColumn>): boolean {
    return this.columns.every((each) => found.has(each) || each.role !== "name");
  }
}

export function statsAmong(found: ReadonlySet<WantedColumn>): number {
  return [...found].filter(({ role }) => role === "stat").length;
}
