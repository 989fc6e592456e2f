import type { PolicyTable } from "../../../analysis/advise/choice/policy.js";
import { mattersAt, type PolicyValue } from "./pick-grid.js";

/** Only this many positions are looked at, those that come up most. */
const MOST_POSITIONS = 5_000;
/** Between pairs that explain the picks about equally, this favours a value that does so alone. */
const WEIGHT_ALONE = 0.1;

/** The two of these values that tell best which pick is made, in the order given. */
export function decidingValues<Value extends PolicyValue>(
  policy: PolicyTable,
  values: readonly Value[],
): readonly Value[] {
  const positions = [...policy.visits.keys()]
    .filter((position) => policy.visits[position] > 0 && mattersAt(policy.options, position))
    .sort((a, b) => policy.visits[b] - policy.visits[a])
    .slice(0, MOST_POSITIONS);
  const alone = new Map(values.map((value) => [value, purity(policy, positions, [value])]));
  const pairs = values.flatMap((one, at) => values.slice(at + 1).map((other) => [one, other]));
  const scores = pairs.map((pair) =>
    pair.reduce(
      (sum, value) => sum + WEIGHT_ALONE * (alone.get(value) ?? 0),
      purity(policy, positions, pair),
    ),
  );
  return pairs[scores.indexOf(Math.max(...scores))] ?? values;
}

/** Gini purity, as in a decision tree: how alike the picks are among positions that agree on `values`. */
function purity(
  { visits, options }: PolicyTable,
  positions: readonly number[],
  values: readonly PolicyValue[],
): number {
  const picksByGroup = new Map<string, number[]>();
  for (const position of positions) {
    const group = values.map(({ at }) => at[position]).join("\n");
    const picks = picksByGroup.get(group) ?? [];
    picksByGroup.set(
      group,
      options.map(({ best }, at) => (picks[at] ?? 0) + visits[position] * (best[position] ?? 0)),
    );
  }
  const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);
  return sum(
    [...picksByGroup.values()].map((picks) => sum(picks.map((it) => it * it)) / sum(picks)),
  );
}
