import type { Bag } from "./space/bags.js";
import { copiesOf } from "./space/census.js";
import type { Build, Space } from "./space/space.js";

/** How much of one thing the best builds take. */
export interface BuildPart {
  /** A `number` is an open stat's own value. A `pick` is a fighter, a row or a value, and the others are changes to a list. */
  readonly kind: "number" | "pick" | "add" | "remove";
  /** Null for a fighter of a team. */
  readonly stat: string | null;
  /** Of the fighter, row or value. For a number, of the stat. */
  readonly name: string;
  readonly mean: number;
  readonly least: number;
  readonly most: number;
  /** The share of the best builds that take any of it, or of a number, more than they must. */
  readonly taken: number;
  /** Only in an ordered team: where it stands on average when it is taken, counted from 1. */
  readonly place?: number;
  /** The least and the most that the rules allow of it, whatever it costs. */
  readonly range: readonly [low: number, high: number];
}

/** For each thing that can be picked, how much of it these builds take, each weighted by its share. */
export function partsOf(
  { bags, game, rules }: Space,
  best: readonly { readonly build: Build; readonly share: number }[],
): BuildPart[] {
  const total = best.reduce((sum, { share }) => sum + share, 0);
  const meanOf = (values: readonly number[]): number =>
    values.reduce((sum, value, at) => sum + value * best[at].share, 0) / total;
  const partIn = (
    { kind, stat, names, most, size, fill }: Bag,
    bag: number,
    item: number,
  ): BuildPart => {
    const statName = stat === null ? null : game.rulebook.stats[stat].name;
    const isRange = kind === "range";
    const amountOf = (count: number): number => (isRange ? Number(fill([count], 0)) : count);
    const counts = best.map(({ build }) => (isRange ? build[bag][0] : copiesOf(build[bag], item)));
    const amounts = counts.map(amountOf);
    const places = best.map(({ build }) =>
      build[bag].reduce((sum, it, at) => sum + (it === item ? at + 1 : 0), 0),
    );
    return {
      kind: isRange ? "number" : kind === "add" || kind === "remove" ? kind : "pick",
      stat: statName,
      name: names[item] ?? statName,
      mean: meanOf(amounts),
      least: Math.min(...amounts),
      most: Math.max(...amounts),
      taken: meanOf(counts.map((count) => Number(count > 0))),
      ...(rules.team?.ordered && meanOf(counts) > 0 && { place: meanOf(places) / meanOf(counts) }),
      range: [amountOf(0), amountOf(isRange ? most[0] : Math.min(most[item], size.high))],
    };
  };
  return best.length === 0
    ? []
    : bags
        .flatMap((each, bag) => each.most.map((_, item) => partIn(each, bag, item)))
        .filter(({ range: [low, high] }) => low < high);
}
