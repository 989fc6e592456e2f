import type { Game, Rulebook } from "../../rules/model.js";

/** What a report's sentences need to know of the game. `rounds` is the cap that is in force. */
export interface ReportRules
  extends Pick<Rulebook, "initiative" | "gauge" | "exchange" | "sides" | "measures" | "rounds"> {
  /** The fighters' names that could be taken for a team, a variant or a count. */
  readonly oddNames: readonly string[];
  /** Its formula. */
  readonly aim: string | null;
}

/** What ends the first name of a side. */
export const AFTER_NAME = /\(|, | then | x(?:\d+|N)\b/;

export function reportRulesOf({ rulebook, rounds, fighters }: Game): ReportRules {
  const { initiative, gauge, exchange, sides, measures, aim } = rulebook;
  const oddNames = fighters.map(({ name }) => name).filter((name) => AFTER_NAME.test(name));
  return {
    initiative,
    gauge,
    exchange,
    sides,
    measures,
    rounds,
    oddNames,
    aim: aim?.formula ?? null,
  };
}

/** One round seldom has a winner, so its first measure says more than who wins. */
export function leadsWithMeasure({ rounds, measures }: ReportRules): boolean {
  return rounds === 1 && measures.length > 0;
}
