import { quote, shortList } from "../../core/text.js";
import { ChoiceNeeded } from "./choice-needed.js";
import { type DraftStat, middleOf, type Survey } from "./survey.js";
import { healthRank, likeliest } from "./vocabulary.js";

export const HEALTH_WITHOUT_COLUMN = 20;
const NO_COLUMN = "none";
const MOST_OFFERED = 24;

/** Null where the user says that no column holds the health. Where that is in doubt, it asks. */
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
  if (!unusable && stats.length === 0) {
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
  const answers = [
    ...headings
      .slice(0, MOST_OFFERED)
      .map((health) => ({ label: quote(health), options: { health } })),
    { label: `None: each has ${HEALTH_WITHOUT_COLUMN}`, options: { health: NO_COLUMN } },
    { label: "None: these are cards", options: { cards: true } },
  ];
  throw new ChoiceNeeded(
    file,
    { question, answers },
    `${choose}If none does, --health ${NO_COLUMN} gives everyone ${HEALTH_WITHOUT_COLUMN}. For cards that are played from a deck, give --cards.`,
  );
}
