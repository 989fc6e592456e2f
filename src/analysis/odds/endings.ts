import { weightOf } from "../../engine/tally.js";
import type { Rulebook } from "../../rules/model.js";
import type { Finding } from "../assess/examine.js";
import { chanceError } from "../assess/intervals.js";

/** How often `endFight` ends a fight with this label. Such a fight also counts under its outcome. */
export interface EndingOdds {
  readonly name: string;
  readonly chance: number;
  /** Only if sampled: its error, which covers its 95% interval. */
  readonly uncertainty?: number;
}

/** One for each label in the rulebook, whether or not this match can come to it. */
export function endingOddsOf(
  { endings }: Rulebook,
  { tally, dice, method }: Finding,
): EndingOdds[] {
  const total = weightOf(tally);
  return endings.map((name) => {
    const weight = tally.endings.get(name) ?? 0;
    const chance = weight / total;
    if (!dice || method === "exact") {
      return { name, chance };
    }
    return { name, chance, uncertainty: chanceError(weight, total) };
  });
}
