import type { Work } from "../../../engine/work.js";
import type { Picks } from "./bags.js";
import type { Build, Space } from "./space.js";

/** The legal builds of a space: all of them, or the first few if they are too many to count. */
export interface Census {
  readonly builds: readonly Build[];
  readonly isWhole: boolean;
}

const MOST_BUILDS = 50_000;
const LOOKS_PER_BUILD = 6;
/** Each look copies its picks, so long lists are given up sooner. */
const PICKS_PER_BUILD = 300;
const BETWEEN_YIELDS = 2_000;

/** Goes through the bags' picks in order, and turns back from a build that can only get too dear. */
export function* takeCensus(space: Space, mostBuilds: number = MOST_BUILDS): Work<Census> {
  const { bags } = space;
  const builds: Build[] = [];
  const mayPrune = space.onlyGetsDearer;
  const isOrdered = space.rules.team?.ordered ?? false;
  const grows = (bag: number): boolean => !["values", "remove"].includes(bags[bag].kind);
  // Those that grow come last, so that nothing after them can lower the cost.
  const order = [...bags.keys()].sort((a, b) => Number(grows(a)) - Number(grows(b)));
  const build: Picks[] = bags.map(({ kind }) => (kind === "range" ? [0] : []));
  let [lookedAt, copied] = [0, 0];
  const isCut = (): boolean =>
    builds.length > mostBuilds ||
    lookedAt > mostBuilds * LOOKS_PER_BUILD ||
    copied > mostBuilds * PICKS_PER_BUILD;

  function* visit(depth: number, picks: Picks): Work<boolean> {
    const bag = order[depth];
    const { kind, most, size } = bags[bag];
    const isLast = depth === order.length - 1;
    const isFull = picks.length >= size.low;
    build[bag] = picks;
    copied += picks.length;
    if (++lookedAt % BETWEEN_YIELDS === 0) {
      yield builds.length / mostBuilds;
    }
    const isBound = mayPrune && grows(bag);
    const isDear = (isBound || (isLast && isFull)) && space.isTooDear(space.costOf(build));
    if (isDear && isBound) {
      return false;
    }
    if (isFull && !isLast) {
      yield* open(depth + 1);
    } else if (isFull && !isDear && space.isAllowed(build)) {
      builds.push([...build]);
    }
    if (kind !== "range" && picks.length < size.high) {
      for (let item = isOrdered ? 0 : (picks.at(-1) ?? 0); item < most.length && !isCut(); item++) {
        if (copiesOf(picks, item) < most[item]) {
          yield* visit(depth, [...picks, item]);
        }
      }
    }
    return true;
  }

  function* open(depth: number): Work<void> {
    const bag = order[depth];
    const least = build[bag];
    if (bags[bag].kind === "range") {
      let isAffordable = true;
      for (let steps = 0; steps <= bags[bag].most[0] && isAffordable && !isCut(); steps++) {
        isAffordable = yield* visit(depth, [steps]);
      }
    } else {
      yield* visit(depth, []);
    }
    build[bag] = least;
  }

  yield* open(0);
  return { builds, isWhole: !isCut() };
}

export function copiesOf(picks: Picks, item: number): number {
  return picks.reduce((count, pick) => count + Number(pick === item), 0);
}
