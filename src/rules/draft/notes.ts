import { listed, quote, shortList } from "../../core/text.js";
import { NOT_AVAILABLE } from "./column-types.js";
import type { DraftStat, Survey } from "./survey.js";
import { hasBlankNumbers } from "./table-keys.js";

const TYPE_WORDS: Record<DraftStat["type"], string> = {
  integer: "Whole numbers",
  number: "Numbers with fractions",
  dice: "Dice",
  boolean: "Yes or no",
  oneOf: "One word each",
  anyOf: "Lists of words",
};

/** What was guessed about the columns, with what was made of them (`uses`) after the names. */
export function notesOn(
  found: Survey,
  health: DraftStat | null,
  uses: readonly string[],
): string[] {
  const { name, stats } = found;
  const byType = Object.entries(TYPE_WORDS).flatMap(([type, words]) => {
    const some = stats.filter((stat) => stat.type === type);
    return some.length > 0 ? `${words}: ${headingsOf(some)}.` : [];
  });
  const zeroed = stats.filter((stat) => stat !== health && hasBlankNumbers(stat));
  return [
    ...(name[0] === "" ? [] : [`Names: ${listed(name.map(quote), "and")}.`]),
    ...uses,
    ...byType,
    ...(stats.some((stat) => stat.hasNotAvailable) ? [`${NOT_AVAILABLE} counts as a blank.`] : []),
    ...(zeroed.length > 0 ? [`A blank counts as 0 in ${headingsOf(zeroed)}.`] : []),
    ...stats.flatMap(({ heading, settled }) =>
      settled === null
        ? []
        : `Took the mark in ${quote(settled)}, under ${quote(heading)}, to group thousands.`,
    ),
    ...omissions(found),
  ];
}

function headingsOf(stats: readonly DraftStat[]): string {
  return shortList(
    stats.map(({ heading }) => quote(heading)),
    "and",
  );
}

function omissions({ leftOut }: Survey): string[] {
  const byReason = new Map<string, Set<string>>();
  for (const { heading, reason } of leftOut) {
    byReason.set(reason, (byReason.get(reason) ?? new Set<string>()).add(quote(heading)));
  }
  return Array.from(
    byReason,
    ([reason, headings]) => `Left out ${shortList([...headings], "and")}: ${reason}.`,
  );
}
