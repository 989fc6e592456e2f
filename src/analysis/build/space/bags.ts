import { type Position, WhoWinsError } from "../../../core/error.js";
import { withoutRoundingError } from "../../../core/rounding.js";
import { quote } from "../../../core/text.js";
import type { OpenStat, Span } from "../../../rules/build-rules.js";
import { readStatValue, writeStatValue } from "../../../rules/cells/cell.js";
import type { Fighter, Game, Stat, StatValue } from "../../../rules/model.js";
import type { Written } from "../../../rules/written.js";

/** Some things to pick from: the fighters of a team, or the values or rows of an open stat. */
export interface Bag {
  readonly kind: "team" | "range" | "values" | "list" | "add" | "remove";
  /** Null for a team. */
  readonly stat: number | null;
  /** Of its items. A range has none, since its one pick is a number of steps. */
  readonly names: readonly string[];
  /** The most picks of each item. A range's one number is its most steps. */
  readonly most: readonly number[];
  /** How many picks there are. */
  readonly size: Span;
  /** What the stat holds after these picks, given what it held before. */
  readonly fill: (picks: Picks, before: StatValue) => StatValue;
}

/** Indexes into a bag's items, in rising order unless they are an ordered team. */
export type Picks = readonly number[];

const ONE: Span = { low: 1, high: 1 };

export function mistakeAt(position: Position, message: string): WhoWinsError {
  return new WhoWinsError("rulebook", [{ message, position }]);
}

/** One bag, or for changes to a list two with the same items: what is taken out, then what is added. */
export function bagsOf(game: Game, from: Fighter, open: OpenStat): Bag[] {
  const stat = game.rulebook.stats[open.stat];
  switch (open.kind) {
    case "range": {
      const { low, high, step } = open;
      const most = [Math.floor((high - low) / step + 1e-9)];
      const fill = ([steps]: Picks): number => withoutRoundingError(low + steps * step);
      return [{ kind: "range", stat: open.stat, names: [], most, size: ONE, fill }];
    }
    case "values": {
      const all = open.values?.map((it) => readValue(stat, it)) ?? everyValueOf(game, stat);
      const values = [...new Map(all.map((value) => [writeStatValue(value), value])).values()];
      const names = values.map((value) => (value === "" ? "none" : writeStatValue(value)));
      const fill = ([pick]: Picks): StatValue => values[pick];
      return [
        { kind: "values", stat: open.stat, names, most: names.map(() => 1), size: ONE, fill },
      ];
    }
    default:
      return listBags(
        game,
        open,
        open.kind === "list" ? new Map() : countsIn(from.stats[open.stat]),
      );
  }
}

function listBags(
  game: Game,
  open: OpenStat & { kind: "list" | "changes" },
  held: ReadonlyMap<string, number>,
): Bag[] {
  const stat = game.rulebook.stats[open.stat];
  const offered = new Set(
    open.of?.map((it) => itemOf(stat, it)) ?? everyValueOf(game, stat).map(String),
  );
  const names = [...new Set([...held.keys(), ...offered])];
  const room = names.map((name) =>
    offered.has(name) ? Math.max(0, open.copies - (held.get(name) ?? 0)) : 0,
  );
  const bag = (kind: Bag["kind"], most: readonly number[], { low, high }: Span): Bag => ({
    kind,
    stat: open.stat,
    names,
    most,
    size: {
      low,
      high: Math.min(
        high,
        most.reduce((sum, count) => sum + count, 0),
      ),
    },
    fill: (picks, before) => {
      const had = kind === "list" ? held : countsIn(before);
      const counts = names.map((name) => had.get(name) ?? 0);
      for (const item of picks) {
        counts[item] += kind === "remove" ? -1 : 1;
      }
      const rows = names
        .map((name, at) => ({ name, count: counts[at] }))
        .filter((it) => it.count > 0);
      return stat.sheet ? { rows } : rows.map(({ name }) => name);
    },
  });
  if (open.kind === "list") {
    return [bag("list", room, open.size)];
  }
  const removable = names.map((name) => held.get(name) ?? 0);
  return [bag("remove", removable, open.remove), bag("add", room, open.add)];
}

function countsIn(list: StatValue): Map<string, number> {
  return typeof list === "object" && "rows" in list
    ? new Map(list.rows.map(({ name, count }) => [name, count]))
    : new Map([list].flat().map((word) => [String(word), 1]));
}

/** A sheet's hidden rows and summaries are left out. */
function everyValueOf({ sheets }: Game, { type, words, sheet }: Stat): readonly StatValue[] {
  const found = sheets.find(({ name }) => name === sheet?.name);
  if (found) {
    return found.rows.slice(0, found.rows.length - found.namedOnly).map(({ name }) => name);
  }
  return type === "boolean" ? [false, true] : words;
}

function readValue(stat: Stat, { text, at }: Written): StatValue {
  const reading = readStatValue(stat, text);
  if ("problem" in reading) {
    throw mistakeAt(at, `${quote(stat.name)} cannot hold this. ${reading.problem}`);
  }
  return reading.value;
}

function itemOf(stat: Stat, written: Written): string {
  const [[name, count] = [], other] = countsIn(readValue(stat, written));
  if (name === undefined || count !== 1 || other) {
    throw mistakeAt(written.at, "Each item of `of` is one name. To say how many, use `copies`.");
  }
  return name;
}
