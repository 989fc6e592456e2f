import { fold } from "../../core/names.js";
import type { BuildRules } from "../build-rules.js";
import { USUAL_FILES } from "../builtin-files.js";
import { rowNamesIn } from "../cells/row-cell.js";
import { rowsNamedByRules } from "../game/sheet-cells.js";
import type { Game } from "../model.js";
import { type ReadTable, readTable } from "../roster/read.js";
import type { ReadRow } from "../roster/row-reader.js";
import { type LabFolder, textIn } from "./folder.js";
import { locateIn, tablesOf, type WantedTable } from "./tables.js";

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
  const tables = tablesOf(folder, rulebook).map((wanted) => ({
    ...wanted,
    read: readTable(locateIn(folder, wanted), wanted.spec),
  }));
  const asked = namesAmong(
    [...question, ...goals.split(/[\r\n]/), ...rulebook.builds.flatMap(textsIn)],
    tables.flatMap(({ read }) => [...read.good, ...read.namedOnly, ...read.bad]),
  );
  // The roster comes first, so the rows that its fighters hold are known when the sheets are reached.
  const held = new Set(
    [
      ...rulebook.sheets.flatMap(({ rowNames }, sheet) =>
        rowsNamedByRules(rulebook, sheet).map((row) => rowNames[row]),
      ),
      ...rulebook.stats.flatMap((stat) => (stat.sheet ? rowNamesIn(stat.default) : [])),
    ].map(fold),
  );
  const summoned = new Set(rulebook.summonable.map(({ name }) => fold(name)));
  return tables.map((table) => {
    const { read, spec } = table;
    const isRoster = spec.linkedSheet === null;
    const isNamed = ({ fighter: { name } }: ReadRow): boolean =>
      (isRoster ? summoned : held).has(fold(name)) || asked.has(fold(name));
    const used = [
      ...read.good.filter((it) => !isRoster || !read.layout.doubts.has(it.row) || isNamed(it)),
      ...[...read.namedOnly, ...read.bad].filter(isNamed),
    ];
    for (const { fighter } of isRoster ? used : []) {
      for (const name of fighter.stats.flatMap((it, at) =>
        spec.stats[at].sheet ? rowNamesIn(it) : [],
      )) {
        held.add(fold(name));
      }
    }
    return { ...table, used: new Set(used.map(({ row }) => row)) };
  });
}

/** What a build says of fighters and rows. */
function textsIn({ from, open }: BuildRules): string[] {
  const offered = open.flatMap(
    (it) => (it.kind === "range" ? null : it.kind === "values" ? it.values : it.of) ?? [],
  );
  return [from ?? [], offered].flat().map(({ text }) => text);
}

/** The folded names that stand in the texts as whole words. "Ogre Mage" does not name the Ogre too. */
function namesAmong(texts: readonly string[], rows: readonly ReadRow[]): Set<string> {
  const names = new Set(rows.map(({ fighter }) => fold(fighter.name)));
  const longest = [...names].reduce((most, { length }) => Math.max(most, length), 0);
  const found = new Set<string>();
  for (const text of texts) {
    const words = (text.match(/[\p{L}\p{M}\p{N}]+|[^\s_]/gu) ?? []).map(fold);
    for (let start = 0; start < words.length; ) {
      let joined = "";
      const runs = words.slice(start, start + longest).map((word) => {
        joined += word;
        return joined;
      });
      const last = runs.findLastIndex((run) => names.has(run));
      if (last >= 0) {
        found.add(runs[last]);
      }
      start += Math.max(1, last + 1);
    }
  }
  return found;
}
