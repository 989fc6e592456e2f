import { fold } from "../../core/names.js";
import { allFighters } from "../fighter-names.js";
import { LIMITS } from "../limits.js";
import type { Game, RowList, Stat, StatValue } from "../model.js";
import { type CellTarget, cellName, cellValue } from "./sheet-cells.js";

/** A value of the game that an edit can change. */
export type Target =
  | { readonly kind: "constant"; readonly index: number }
  | StatTarget
  | ({ readonly kind: "cell" } & CellTarget);

export interface StatTarget {
  readonly kind: "stat";
  readonly row: number;
  readonly stat: number;
  /** Set for just the count of one row in a list, as `Jab` is in `Hero.deck.Jab`. */
  readonly item?: string;
}

/** In a match, the copies of a fighter can change too. */
export type MatchTarget = Target | { readonly kind: "copies"; readonly row: number };

export interface TargetEdit<Edited extends MatchTarget = MatchTarget> {
  readonly target: Edited;
  readonly to: StatValue;
}

export const ANY_NUMBER: Stat = {
  name: "",
  type: "number",
  aliases: [],
  min: -Infinity,
  max: Infinity,
  words: [],
  default: null,
};

const COUNT: Stat = { ...ANY_NUMBER, type: "integer", min: 0 };

/** As `--set` and `--vary` take it. */
export function nameOf(game: Game, target: MatchTarget): string {
  const { rulebook } = game;
  switch (target.kind) {
    case "constant":
      return rulebook.constants[target.index].name;
    case "cell":
      return cellName(rulebook, target);
    case "stat":
      return `${allFighters(game)[target.row].name}.${statOf(game, target).name}`;
    case "copies":
      return allFighters(game)[target.row].name + (hasCountStat(game) ? "" : ".count");
  }
}

/** Where a stat is called `count`, only the bare name stands for a fighter's copies. */
export function hasCountStat({ rulebook }: Game): boolean {
  return rulebook.stats.some(({ name }) => fold(name) === "count");
}

/** What a value of the target must be. */
export function statOf({ rulebook }: Game, target: MatchTarget): Stat {
  switch (target.kind) {
    case "constant":
      return ANY_NUMBER;
    case "cell":
      return rulebook.sheets[target.sheet].stats[target.stat];
    case "stat": {
      const stat = rulebook.stats[target.stat];
      return target.item === undefined ? stat : { ...COUNT, name: `${stat.name}.${target.item}` };
    }
    case "copies":
      return { ...COUNT, name: "count", max: LIMITS.fighters };
  }
}

export function valueIn(game: Game, target: Target): StatValue {
  switch (target.kind) {
    case "constant":
      return game.constants[target.index];
    case "cell":
      return cellValue(game, target);
    case "stat": {
      const value = allFighters(game)[target.row].stats[target.stat];
      return target.item === undefined ? value : countIn(value, target.item);
    }
  }
}

export function countIn(list: StatValue, item: string): number {
  return (list as RowList).rows.find(({ name }) => name === item)?.count ?? 0;
}

/** A fighter's stats after an edit. A row that is new to a list goes last, and one at 0 keeps its place. */
export function editedStats(
  stats: readonly StatValue[],
  { stat, item }: Pick<StatTarget, "stat" | "item">,
  to: StatValue,
): readonly StatValue[] {
  if (item === undefined) {
    return stats.with(stat, to);
  }
  if (countIn(stats[stat], item) === to) {
    return stats;
  }
  const { rows } = stats[stat] as RowList;
  const at = rows.findIndex(({ name }) => name === item);
  const edited = rows.toSpliced(at < 0 ? rows.length : at, 1, { name: item, count: Number(to) });
  return stats.with(stat, { rows: edited });
}

/** Whether setting one target undoes any edit of the other. */
export function overrides(target: MatchTarget, other: MatchTarget): boolean {
  const theirs = new Map(Object.entries(other));
  return Object.entries(target).every(([key, value]) => theirs.get(key) === value);
}
