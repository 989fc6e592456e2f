import { quote, shortList } from "../../core/text.js";
import { ChoiceNeeded } from "./choice-needed.js";
import type { DraftStat, Survey } from "./survey.js";
import { healthRank, likeliest, mayBeHealth } from "./vocabulary.js";

export const HEALTH_WITHOUT_COLUMN = 20;
const NO_COLUMN = "none";

export function middleOf({ numbers }: DraftStat): number {
  return numbers[numbers.length >> 1];
}

/** Null where no column can be the health, or the user says so. Where that is in doubt, it asks. */
export function findHealth(
  file: string,
  { stats, leftOut }: Survey,
  named: string | undefined,
): DraftStat | null {
  const rank = (heading: string): number => healthRank(heading, named);
  const usable = stats.filter((stat) => middleOf(stat) > 0);
  const health = likeliest(usable, rank);
  if (health || named?.toLowerCase() === NO_COLUMN) {
    return health ?? null;
  }
  const unusable = [
    ...leftOut,
    ...stats.map(({ heading, type }) => ({
      heading,
      reason: type === "dice" ? "it holds dice" : "it must hold numbers above 0",
    })),
  ].find(({ heading }) => rank(heading) >= 0);
  const headings = usable.map(({ heading }) => heading);
  if (!unusable && named === undefined && !headings.some(mayBeHealth)) {
    return null;
  }
  const cause = unusable
    ? `${quote(unusable.heading)} cannot be the health: ${unusable.reason}.`
    : named === undefined
      ? "No heading is known to mean health."
      : `No column is headed ${quote(named)}.`;
  const question = `${cause} Which column holds the health?`;
  const choose =
    headings.length > 0 ? `Name it with --health: ${shortList(headings.map(quote))}. ` : "";
  throw new ChoiceNeeded(
    file,
    { option: "health", question, choices: [...headings, NO_COLUMN] },
    `${choose}If none does, --health ${NO_COLUMN} gives everyone ${HEALTH_WITHOUT_COLUMN}.`,
  );
}
