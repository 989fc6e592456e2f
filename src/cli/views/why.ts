import type { Breakpoint, ProvisionalWhy, Why } from "../../analysis/why/why.js";
import { EXACT_ERROR } from "../../core/lead.js";
import { grouped } from "../../core/text.js";
import { plusOrMinus, signedPoints } from "../../report/figures.js";
import { tellMethod, tellOdds, tellSwapped } from "../../report/odds.js";
import {
  abilitiesThatMatter,
  breakpointsFound,
  errorOfGain,
  hasChances,
  showChange,
  showFirstWins,
  showWithout,
  showWorth,
  statsThatMatter,
  tellIdleAbilities,
  tellSharedRows,
  tellUnflipped,
  tellWhy,
} from "../../report/why.js";
import type { Rulebook } from "../../rules/model.js";
import { colours, shellWord } from "../output.js";
import { bar, prose, type TableColumn, tableLines } from "../table.js";
import { barWidth, SIDE_PAINTS } from "./odds.js";

export function* whyLines(why: Why, rulebook: Rulebook): Generator<string> {
  yield* prose(tellWhy(why), colours.bold);
  yield* findingLines(why, rulebook);
  yield "";
  yield* prose(tellMethod(why.odds), colours.dim);
}

export function* provisionalWhyLines(why: ProvisionalWhy, rulebook: Rulebook): Generator<string> {
  yield* prose(tellOdds(why.odds), colours.bold);
  yield* findingLines(why, rulebook);
}

function* findingLines(why: ProvisionalWhy, rulebook: Rulebook): Generator<string> {
  yield* why.swapped ? prose(tellSwapped(why.odds, why.swapped, rulebook)) : [];
  yield* section(breakpointLines(why), tellUnflipped(why));
  yield* section(abilityLines(why), tellIdleAbilities(why));
  yield* section(statLines(why), tellSharedRows(why));
}

function* section([heading, ...rows]: Iterable<string>, note: string | null): Generator<string> {
  yield* rows.length > 0 ? ["", heading, ...rows] : [];
  yield* note ? ["", ...prose(note, colours.dim)] : [];
}

function owners(heading: string, rows: readonly { side: 1 | 2 }[]): TableColumn {
  return { heading, text: true, paint: (cell, row) => SIDE_PAINTS[rows[row].side - 1](cell) };
}

function breakpointLines(why: ProvisionalWhy): Iterable<string> {
  const found = breakpointsFound(why);
  const { sides } = why.odds;
  const dice = hasChances(why);
  const howToSee = ({ set, sides }: Breakpoint): string =>
    set ? `--set ${shellWord(set)}` : (sides ?? []).map(shellWord).join(" ");
  return tableLines(
    [
      owners("It flips at", found),
      { heading: "Now" },
      { heading: "Then" },
      { heading: "Change", paint: colours.bold },
      ...(dice ? [{ heading: sides[0].length > 12 ? "First wins" : `${sides[0]} wins` }] : []),
      { heading: "To see it", text: true, trailing: true, paint: colours.dim },
    ],
    found.map((each) => [
      `${each.fighter}'s ${each.stat}`,
      grouped(each.from),
      grouped(each.to ?? 0),
      showChange(each),
      ...(dice ? [showFirstWins(each)] : []),
      howToSee(each),
    ]),
  );
}

function abilityLines(why: ProvisionalWhy): Iterable<string> {
  const abilities = abilitiesThatMatter(why);
  return tableLines(
    [owners("Without", abilities), { heading: "", text: true }],
    abilities.map((each) => [`${each.fighter}'s ${each.ability}`, showWithout(why.odds, each)]),
  );
}

function statLines(why: ProvisionalWhy): Iterable<string> {
  const stats = statsThatMatter(why);
  const largest = Math.max(...stats.map(({ gain }) => Math.abs(gain)));
  const errors = stats.map((worth) => errorOfGain(why.odds, worth));
  const sampled = errors.some((error) => error > EXACT_ERROR);
  return tableLines(
    [
      owners("One more point of", stats),
      { heading: "Gains its side" },
      ...(sampled ? [{ heading: "", paint: colours.dim }] : []),
      owners("", stats),
    ],
    stats.map((worth, row) => [
      showWorth(worth),
      signedPoints(worth.gain),
      ...(sampled ? [errors[row] > EXACT_ERROR ? plusOrMinus(errors[row]) : ""] : []),
      bar(Math.abs(worth.gain) / largest, barWidth()),
    ]),
  );
}
