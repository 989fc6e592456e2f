import type { Work } from "../../../engine/work.js";
import { isRow } from "../../../rules/program.js";
import type { Positions } from "./positions.js";
import type { Preference } from "./preferences.js";
import { isWritable, type Quantity } from "./quantities.js";

// A way of picking scores less than best play by Σ visits(p) × loss(p), over the positions p, where
// the visits are its own and the loss is what its pick is worth less than the best. A fit takes
// the visits as given, and so finds a likely rule. Its true score is worked out afterwards.

/** `>=` and `<` compare a number. `==` and `!=` take any other value. */
export interface Condition {
  readonly quantity: Quantity;
  readonly sign: ">=" | "<" | "==" | "!=";
  readonly value: number;
  /** For a number, the next below `value` that it takes. */
  readonly below: number;
}

/** Picks by `met` where all the conditions hold, which may be none, and elsewhere by `unmet`. */
export interface Rule {
  readonly conditions: readonly Condition[];
  readonly met: Preference;
  readonly unmet: Preference;
}

/** A quantity's values in rising order, and by sampled position, the index of its value. */
interface Ranking {
  readonly quantity: Quantity;
  readonly values: Float64Array;
  readonly ranks: Int32Array;
}

/** A fit weighs the positions that come up most, up to this many losses in all. */
const MOST_LOSSES = 400_000;
/** A smaller difference between two losses is rounding. */
const ROUNDING = 1e-9;
/** A condition must save this share of the loss, and this much, to be worth its words. */
const WORTHWHILE = { first: 0.02, second: 1 / 3, least: 1e-4 };

export function pickBy({ conditions, met, unmet }: Rule, position: number): number {
  return (conditions.every((it) => holds(it, position)) ? met : unmet).pickAt(position);
}

/**
 * The rule of up to two conditions that loses least, given how often a fight comes to each position.
 * `byOffer` has what each offer loses, where a whole fight counts 1.
 */
export function* fitRule(
  positions: Positions,
  quantities: readonly Quantity[],
  families: readonly (readonly Preference[])[],
  byOffer: ArrayLike<number>,
  visits: Float64Array,
): Work<Rule> {
  const sample = likeliest(visits, MOST_LOSSES / families.flat().length);
  const rankings = testable(quantities).map((quantity) => rankingOf(quantity, sample));
  let best = {
    rule: { conditions: [], met: families[0][0], unmet: families[0][0] } as Rule,
    loss: Infinity,
  };
  for (const family of families) {
    const losses: Float64Array[] = [];
    for (const preference of family) {
      losses.push(lossesOf(positions, preference, byOffer, sample, visits));
      yield 0;
    }
    const found = fitFamily(family, losses, rankings, sample);
    best = found.loss < best.loss ? found : best;
  }
  return best.rule;
}

function fitFamily(
  family: readonly Preference[],
  losses: readonly Float64Array[],
  rankings: readonly Ranking[],
  sample: readonly number[],
): { rule: Rule; loss: number } {
  const totals = losses.map((list) => list.reduce((sum, loss) => sum + loss, 0));
  const alone = leastOf(totals);
  let best = { conditions: [] as Condition[], met: alone, unmet: alone, loss: totals[alone] };
  let bar = best.loss * (1 - WORTHWHILE.first) - ROUNDING;
  eachCondition(rankings, losses, (condition, inside) => {
    const outside = totals.map((total, index) => total - inside[index]);
    const [met, unmet] = [leastOf(inside), leastOf(outside)];
    if (inside[met] + outside[unmet] < bar) {
      bar = inside[met] + outside[unmet];
      best = { conditions: [condition], met, unmet, loss: bar };
    }
  });
  const single = best;
  bar = single.loss - Math.max(WORTHWHILE.least, single.loss * WORTHWHILE.second);
  for (const first of single.conditions.flatMap((it) => [it, opposite(it)])) {
    const isSame = first === single.conditions[0];
    const [met, unmet] = isSame ? [single.met, single.unmet] : [single.unmet, single.met];
    const narrow = (kept: Condition): { condition: Condition; loss: number } => {
      const changes = losses[met].map((loss, at) =>
        holds(kept, sample[at]) ? loss - losses[unmet][at] : 0,
      );
      let found = { condition: kept, loss: Infinity };
      eachCondition(rankings, [changes], (condition, [change]) => {
        found =
          totals[unmet] + change < found.loss ? { condition, loss: totals[unmet] + change } : found;
      });
      return found;
    };
    // With a second condition, the first is often better moved.
    const second = narrow(first).condition;
    const { condition, loss } = narrow(second);
    if (loss < bar) {
      bar = loss;
      best = { conditions: [condition, second], met, unmet, loss };
    }
  }
  const rule = { conditions: best.conditions, met: family[best.met], unmet: family[best.unmet] };
  return { rule, loss: best.loss };
}

/** Visits each condition that divides the sample, with each list's sum over the positions where it holds. */
function eachCondition(
  rankings: readonly Ranking[],
  lists: readonly Float64Array[],
  visit: (condition: Condition, sums: readonly number[]) => void,
): void {
  for (const { quantity, values, ranks } of rankings) {
    const byValue = lists.map((list) => {
      const sums = new Float64Array(values.length);
      ranks.forEach((rank, at) => {
        sums[rank] += list[at];
      });
      return sums;
    });
    const totals = byValue.map((sums) => sums.reduce((sum, part) => sum + part, 0));
    const isNumber = quantity.type === "number";
    let sums = lists.map(() => 0);
    for (let rank = values.length - 1; rank >= Number(isNumber); rank--) {
      sums = sums.map((above, list) => (isNumber ? above : 0) + byValue[list][rank]);
      const sign = isNumber ? ">=" : "==";
      const condition = { quantity, sign, value: values[rank], below: values[rank - 1] } as const;
      if (isNumber || isWritable(String(quantity.show(values[rank])))) {
        visit(condition, sums);
        visit(
          opposite(condition),
          totals.map((total, list) => total - sums[list]),
        );
      }
    }
  }
}

export function opposite(condition: Condition): Condition {
  const signs = { ">=": "<", "<": ">=", "==": "!=", "!=": "==" } as const;
  return { ...condition, sign: signs[condition.sign] };
}

function holds({ quantity, sign, value, below }: Condition, position: number): boolean {
  const own = quantity.values[position];
  // A rule is written with whichever of its two values reads better, so none may lie between them.
  return sign === ">="
    ? own > below
    : sign === "<"
      ? own <= below
      : (own === value) === (sign === "==");
}

/** The quantities that a habit can compare, and how far the picker's are ahead of its foe's. */
function testable(quantities: readonly Quantity[]): Quantity[] {
  const known = quantities.filter(
    ({ isInScope, type }) =>
      isInScope && (isRow(type) || ["number", "boolean", "word"].includes(type)),
  );
  const leads = known.flatMap((own) => {
    const foes = known.find(({ name, type }) => name === `foe.${own.name}` && type === "number");
    if (!foes) {
      return [];
    }
    const values = own.values.map((value, position) => value - foes.values[position]);
    return { ...own, name: `${own.name} - ${foes.name}`, values };
  });
  return [...known, ...leads];
}

function likeliest(visits: Float64Array, most: number): number[] {
  const reached = [...visits.keys()].filter((position) => visits[position] > 0);
  const sorted = Float64Array.from(reached, (position) => visits[position]).sort();
  const least = sorted[Math.floor(sorted.length - most)] ?? 0;
  return reached.filter((position) => visits[position] >= least);
}

function rankingOf(quantity: Quantity, sample: readonly number[]): Ranking {
  const values = Float64Array.from(new Set(quantity.values)).sort();
  const rankOf = new Map(Array.from(values, (value, rank) => [value, rank]));
  const ranks = Int32Array.from(sample, (position) => rankOf.get(quantity.values[position]) ?? 0);
  return { quantity, values, ranks };
}

function lossesOf(
  { firstOffer }: Positions,
  { pickAt }: Preference,
  byOffer: ArrayLike<number>,
  sample: readonly number[],
  visits: Float64Array,
): Float64Array {
  return Float64Array.from(
    sample,
    (position) => visits[position] * byOffer[firstOffer[position] + pickAt(position)],
  );
}

function leastOf(numbers: readonly number[]): number {
  return numbers.indexOf(Math.min(...numbers));
}
