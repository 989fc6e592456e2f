import type { Breakpoint, ProvisionalWhy, Why } from "../../analysis/why/why.js";
import { EXACT_ERROR } from "../../core/lead.js";
import { grouped } from "../../core/text.js";
import { plusOrMinus, signedPoints } from "../../report/figures.js";
import { measureChanges, showShift } from "../../report/measure-changes.js";
import { tellMeasure } from "../../report/measures.js";
import { tellMethod, tellOdds, tellSides } from "../../report/odds.js";
import { leadsWithMeasure, type ReportRules } from "../../report/rules.js";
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
import { colours, shellWord } from "../output.js";
import { bar, barWidth, prose, type TableColumn, tableLines } from "../table.js";
import { SIDE_PAINTS } from "./odds.js";

const MEASURES_A_TABLE = 3;

export function* whyLines(why: Why, rules: ReportRules): Generator<string> {
  yield* prose(tellWhy(why, rules), colours.bold);
  yield* findingLines(why, rules);
  yield "";
  yield* prose(tellMethod(why.odds), colours.dim);
}

export function* provisionalWhyLines(why: ProvisionalWhy, rules: ReportRules): Generator<string> {
  yield* prose(tellOdds(why.odds), colours.bold);
  yield* findingLines(why, rules);
}

function* findingLines(why: ProvisionalWhy, rules: ReportRules): Generator<string> {
  const sides = tellSides(why.odds, why.swapped, rules);
  const measures = [...measureChangeLines(why, rules)];
  yield* sides ? prose(sides) : [];
  yield* leadsWithMeasure(rules) ? measures : [];
  yield* section(breakpointLines(why), tellUnflipped(why));
  yield* section(abilityLines(why), tellIdleAbilities(why));
  yield* section(statLines(why), tellSharedRows(why));
  yield* leadsWithMeasure(rules) ? [] : measures;
}

/** Each measure that the verdict has not told, and what each change does to them all. */
function* measureChangeLines(why: ProvisionalWhy, rules: ReportRules): Generator<string> {
  const { measures } = rules;
  const told = measures.map((measure, index) => tellMeasure(why.odds, index, measure));
  const untold = told.slice(Number(leadsWithMeasure(rules)));
  yield* untold.length > 0 ? ["", ...prose(untold.join(" "))] : [];
  const changes = measureChanges(why);
  for (let from = 0; from < measures.length; from += MEASURES_A_TABLE) {
    const shown = measures.slice(from, from + MEASURES_A_TABLE);
    const lines = tableLines(
      [owners("With", changes), ...shown.map(({ name }) => ({ heading: name }))],
      changes.map(({ label, shifts }) => [
        label,
        ...shown.map((measure, column) => showShift(shifts[from + column], measure)),
      ]),
    );
    yield* section(lines, null);
  }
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
