import type { Game, Rulebook } from "../rules/model.js";

/** What a report's sentences need to know of the rules. `rounds` is the cap that is in force. */
export type ReportRules = Pick<
  Rulebook,
  "initiative" | "gauge" | "exchange" | "sides" | "measures" | "rounds"
>;

export function reportRulesOf({ rulebook, rounds }: Game): ReportRules {
  const { initiative, gauge, exchange, sides, measures } = rulebook;
  return { initiative, gauge, exchange, sides, measures, rounds };
}

/** With initiative, a gauge or an exchange, the first side need not move first. */
export function beingFirst({ initiative, gauge, exchange, sides }: ReportRules): string {
  if (sides) {
    return `being the ${sides[0]}`;
  }
  return initiative || gauge || exchange ? "being listed first" : "moving first";
}

/** One round seldom has a winner, so its first measure says more than who wins. */
export function leadsWithMeasure({ rounds, measures }: ReportRules): boolean {
  return rounds === 1 && measures.length > 0;
}
