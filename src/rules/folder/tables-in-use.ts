import { fold } from "../../core/names.js";
import { USUAL_FILES } from "../builtin-files.js";
import { locateTable } from "../layout/layout.js";
import type { Game, StatValue } from "../model.js";
import { type ReadTable, readTable } from "../roster/read.js";
import type { ReadRow } from "../roster/row-reader.js";
import { type LabFolder, tableFileIn, textIn } from "./folder.js";
import { tablesOf, type WantedTable } from "./tables.js";

/** One of a game's tables as it was read, and which of its rows the game has a use for. */
export interface TableInUse extends WantedTable {
  readonly read: ReadTable;
  /** By upright index: the rows that play without being named, and any that something names. */
  readonly used: ReadonlySet<number>;
}

/** `question` is what is being asked of the game: its sides, and what to vary. */
export function tablesInUse(
  folder: LabFolder,
  { rulebook }: Game,
  question: readonly string[],
): TableInUse[] {
  const goals = textIn(folder, USUAL_FILES.goals).replace(/(?:^|\s)#.*/g, "");
  const asked = [...question, goals].join("\n");
  // The roster comes first, so the rows that its fighters hold are known when the sheets are reached.
  const held = new Set(
    [
      ...rulebook.namedRows.map(({ name }) => name),
      ...rulebook.stats.flatMap((stat) => (stat.sheet ? rowsIn(stat.default) : [])),
    ].map(fold),
  );
  const summoned = new Set(rulebook.summonable.map(({ name }) => fold(name)));
  return tablesOf(folder, rulebook).map((wanted) => {
    const { file, spec } = wanted;
    const read = readTable(locateTable(tableFileIn(folder, file), spec), spec);
    const isRoster = spec.linkedSheet === null;
    const isNamed = ({ fighter: { name } }: ReadRow): boolean =>
      (isRoster ? summoned : held).has(fold(name)) || mentions(asked, name);
    const used = [
      ...read.good.filter((it) => !isRoster || !read.layout.doubts.has(it.row) || isNamed(it)),
      ...[...read.namedOnly, ...read.bad].filter(isNamed),
    ];
    for (const { fighter } of isRoster ? used : []) {
      for (const name of fighter.stats.flatMap((it, at) =>
        spec.stats[at].sheet ? rowsIn(it) : [],
      )) {
        held.add(fold(name));
      }
    }
    return { ...wanted, read, used: new Set(used.map(({ row }) => row)) };
  });
}

function rowsIn(value: StatValue | null): string[] {
  if (typeof value === "object" && value !== null && "rows" in value) {
    return value.rows.map(({ name }) => name);
  }
  return typeof value === "string" ? [value] : [];
}

/** Whether the name stands in the text as whole words, in any case and spacing. */
function mentions(text: string, name: string): boolean {
  const wanted = fold(name);
  if (wanted === "" || !fold(text).includes(wanted)) {
    return false;
  }
  const words = (text.match(/[\p{L}\p{M}\p{N}]+|[^\s_]/gu) ?? []).map(fold);
  return words.some((_, start) => {
    let joined = "";
    return words.slice(start, start + wanted.length).some((word) => {
      joined += word;
      return joined === wanted;
    });
  });
}
