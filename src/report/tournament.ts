import type { MeasureMean } from "../analysis/assess/measures.js";
import type { ProvisionalTournament } from "../analysis/tournament/provisional.js";
import type { Stalemate } from "../analysis/tournament/stalemates.js";
import type { RoleStanding, Standing } from "../analysis/tournament/standings.js";
import type { Matrix, Tournament } from "../analysis/tournament/tournament.js";
import { counted, grouped, quote } from "../core/text.js";
import { few, hasStalemates, insightsOf, showCount } from "./insights.js";
import { showMean, showMeanError, showMeanWithError } from "./odds/measures.js";
import {
  type Block,
  blocks,
  type Cell,
  type Column,
  charts,
  leadOf,
  prose,
  section,
  table,
} from "./parts/blocks.js";
import { percent, plusOrMinus, SLIGHT, share, showError } from "./parts/figures.js";
import { tellPlay } from "./parts/play.js";
import { leadsWithMeasure, type ReportRules } from "./parts/rules.js";
import { roleName } from "./parts/sides.js";

type Standings = Pick<Tournament, "standings">;

/** With more classes than this, each one's scores against the others are left to the JSON. */
const MOST_CLASS_COLUMNS = 8;

const ENTRANT: Column<Standing> = { heading: "Entrant", text: true, cell: ({ name }) => name };

/** `before` is the same tournament as it was before the last edit. */
export function tournamentReport(
  result: Tournament | ProvisionalTournament,
  rules: ReportRules,
  before?: Standings,
): Block[] {
  if (!("format" in result)) {
    return blocks(prose("headline", tellStandings(result)), standingsOf(result, null));
  }
  const leaders = tellMeasureLeaders(result, rules);
  return blocks(
    prose("headline", leaders ?? tellStandings(result)),
    leaders !== null && prose("text", tellStandings(result)),
    insightsOf(result, rules),
    result.matrix && pairingsOf(result.matrix, result, rules),
    section("Standings", standingsOf(result, result, before)),
    section(rules.sides ? "By role" : "Measures", roleBlocks(result, rules)),
    section("By class", classesOf(result)),
    section("Stalemates", hasStalemates(result, rules) && stalematesOf(result)),
    prose("aside", ...tellMethod(result)),
  );
}

export function tellStandings({ standings }: Standings): string {
  const [best, worst] = [standings[0], standings[standings.length - 1]];
  const noise = (a: Standing, b: Standing): number => {
    // Their errors are shared, and opposite, to the extent that they play each other.
    const shared = (2 * a.uncertainty * b.uncertainty) / (standings.length - 1);
    return Math.sqrt(a.uncertainty ** 2 + b.uncertainty ** 2 + shared);
  };
  if (best.score - worst.score < noise(best, worst)) {
    return "It is too close to call: the samples cannot tell the strongest from the weakest.";
  }
  if (best.score - worst.score < SLIGHT) {
    return "All are level: each scores 50%.";
  }
  const end = (last: Standing, word: string): string => {
    const near = standings.filter(
      (each) => Math.abs(each.score - last.score) < noise(each, last) + 1e-9,
    );
    const who = few(near.map(({ name }) => name));
    return near.length > 1 && near.some(({ uncertainty }) => uncertainty > 0)
      ? `The ${word} is too close to call among ${who}, near ${percent(last.score)}.`
      : `The ${word} ${near.length > 1 ? "are" : "is"} ${who}, scoring ${percent(last.score)}.`;
  };
  return `${end(best, "strongest")} ${end(worst, "weakest")}`;
}

/** Who has the most and the least of the first measure, where that says more than who wins. */
function tellMeasureLeaders({ standings }: Tournament, rules: ReportRules): string | null {
  const ranked = standings
    .flatMap(({ name, measures: [first] = [] }) =>
      typeof first?.mean === "number"
        ? [{ name, mean: first.mean, uncertainty: first.uncertainty }]
        : [],
    )
    .sort((a, b) => b.mean - a.mean);
  if (!leadsWithMeasure(rules) || ranked.length === 0) {
    return null;
  }
  const [{ name, type }] = rules.measures;
  const [most, least] = [ranked[0], ranked[ranked.length - 1]];
  const isNear = (a: typeof most, b: typeof most): boolean =>
    Math.abs(a.mean - b.mean) < Math.hypot(a.uncertainty, b.uncertainty) + 1e-9;
  const end = (last: typeof most): string =>
    `${few(ranked.filter((each) => isNear(each, last)).map((each) => each.name))} (${showMeanWithError(last, type)})`;
  const where = rules.sides ? `As the ${rules.sides[0]}` : "Listed first";
  return isNear(most, least)
    ? `${where}, all average about the same ${quote(name)}: ${showMeanWithError(most, type)}.`
    : `${where}, the average of ${quote(name)} is highest for ${end(most)}, and lowest for ${end(least)}.`;
}

/** `final` is null for a provisional answer, which counts only the fights of its sample. */
function standingsOf(
  { standings }: Standings,
  final: Tournament | null,
  before?: Standings,
): Block | null {
  const earlier = new Map(before?.standings.map(({ name, score }) => [name, score]));
  const picks = new Map(
    (final?.compared === "entrants" ? (final.equilibrium ?? []) : []).map((pick) => [
      pick.name,
      pick.share > 0 ? share(pick.share) : showShortfall(pick.shortfall),
    ]),
  );
  return table(
    "Standings",
    standings,
    [
      { heading: "#", cell: (_, place) => grouped(place + 1) },
      { ...ENTRANT, cell: (it) => ({ text: it.name, note: it.class ?? "" }) },
      {
        heading: "Score",
        cell: (it) => ({
          ...showScore(it),
          bar: it.score,
          shift: it.score - (earlier.get(it.name) ?? it.score),
        }),
      },
      final !== null && { heading: "Wins", cell: ({ wins }) => showCount(wins) },
      final !== null && { heading: "Losses", cell: ({ losses }) => showCount(losses) },
      (final?.draws ?? 0) >= 0.05 && { heading: "Draws", cell: ({ draws }) => showCount(draws) },
      picks.size > 0 && { heading: "Picked", cell: ({ name }) => picks.get(name) ?? "" },
    ],
    { isRanking: true },
  );
}

/** By how many points an entrant that is never picked falls short. */
function showShortfall(shortfall: number): string {
  return shortfall < SLIGHT ? "as good" : `${(shortfall * 100).toFixed(1)} short`;
}

function showScore({ score, uncertainty }: Pick<Standing, "score" | "uncertainty">): Cell {
  return { text: percent(score), note: showError(uncertainty), tone: "strong" };
}

/** A map of the entrants, in the order of their standing. */
function pairingsOf(matrix: Matrix, { standings }: Standings, { sides }: ReportRules): Block {
  const names = standings.map(({ name }) => name);
  const places = names.map((name) => matrix.entrants.indexOf(name));
  const chances = (row: number, column: number): (number | null)[] =>
    [matrix.first, matrix.second].map((side) => side[places[row]][places[column]]);
  const valueAt = (row: number, column: number): number | null => {
    const [first, second] = chances(row, column);
    return first === null ? null : (1 + first - Number(second)) / 2;
  };
  const describe = (row: number, column: number): string => {
    const [first, second] = chances(row, column).map((chance) => percent(Number(chance)));
    return `${names[row]} v ${names[column]}: wins ${first}, loses ${second}`;
  };
  return charts(
    [
      {
        kind: "grid",
        title: "Each pairing's score",
        heading: "Every pairing",
        caption: `The score of each row, ${sides ? `as the ${sides[0]}` : "listed first"}, against each column. Choose one to watch that match.`,
        rows: names,
        columns: names,
        titles: [`the ${sides?.[0] ?? "first side"}`, `the ${sides?.[1] ?? "second side"}`],
        ends: ["The column wins", "The row wins"],
        valueAt,
        textAt: (row, column) => share(Number(valueAt(row, column))).slice(0, -1),
        describe,
        sidesAt: (row, column) => [names[row], names[column]],
      },
    ],
    null,
  );
}

/** A table for each of the rulebook's `sides`, or else one for its measures, or none. */
function roleBlocks({ standings }: Standings, { sides, measures }: ReportRules): Block[] {
  const means = (of: (it: Standing) => readonly MeasureMean[] | undefined): Column<Standing>[] =>
    measures.map(({ name, type }, index) => ({
      heading: name,
      cell: (it) => {
        const found = of(it)?.[index] ?? { mean: null, uncertainty: 0 };
        return { text: showMean(found.mean, type), note: showMeanError(found, type) };
      },
    }));
  const tableOf = (title: string, columns: readonly Column<Standing>[]): Block | null =>
    table(title, standings, [{ ...ENTRANT, heading: title }, ...columns], { isRanking: true });
  const hasMeasures = measures.length > 0;
  if (!sides) {
    return blocks(
      hasMeasures && [
        tableOf(
          "Listed first",
          means((it) => it.measures),
        ),
        prose(
          "aside",
          "A measure is the average over the matches in which the entrant is listed first.",
        ),
      ],
    );
  }
  return blocks(
    sides.map((role, side) => {
      const inRole = (it: Standing): RoleStanding => [...(it.roles ?? [])][side];
      return tableOf(`As ${role}`, [
        { heading: "Score", cell: (it) => showScore(inRole(it)) },
        ...means((it) => inRole(it).measures),
      ]);
    }),
    hasMeasures &&
      prose(
        "aside",
        "A measure is the average over the entrant's matches in that role.",
        `It is always read as ${roleName(sides[0])} sees it, with ${roleName(sides[1])} as the foe.`,
      ),
  );
}

function classesOf({ classes }: Tournament): Block | null {
  const rivals = classes.length <= MOST_CLASS_COLUMNS ? classes : [];
  return table("Classes", classes, [
    { heading: "Class", text: true, cell: ({ name }) => name },
    ...rivals.map(({ name }, rival) => ({
      heading: `v ${name}`,
      cell: ({ against }: (typeof classes)[number]) =>
        against[rival] === null ? "-" : percent(against[rival]),
    })),
    { heading: "Score", cell: showScore },
  ]);
}

function stalematesOf({ stalemates: { pairs } }: Tournament): Block | null {
  return table(
    "Stalemates",
    pairs,
    [
      { heading: "Match", text: true, cell: ({ first, second }) => `${first} v ${second}` },
      { heading: "How it ends", text: true, cell: showStalemate },
    ],
    { lead: leadOf(pairs.length) },
  );
}

function showStalemate({ ending, proved, chance }: Stalemate): string {
  const often = chance < 1 - 1e-9 ? ` ${percent(chance)} of the time` : "";
  if (ending === "cap") {
    return `meets the cap${often}${proved ? ", and is proved endless without it" : ""}`;
  }
  return (ending === "endless" ? "is proved never to end" : "was stopped unfinished") + often;
}

function tellMethod(result: Tournament): (string | null)[] {
  const { fights, dice, sampled, uncertainty, compared } = result;
  const played = counted(fights, "pairing");
  const which = sampled === fights ? "all" : grouped(sampled);
  const method = !dice
    ? `${played}, with no dice.`
    : sampled === 0
      ? `${played}, each solved exactly.`
      : `${played}, ${which} of them sampled, each to ${plusOrMinus(uncertainty)} points at 95% confidence.`;
  const scope = {
    entrants: "",
    classes: "With so many entrants, dominance, cycles and picks are worked out by class.",
    none: "With so many entrants and no classes, dominance, cycles and picks are skipped.",
  };
  const play = tellPlay(result.play, ["Whoever is listed first", "the other"]);
  return [play, method, "A score is wins and half the draws.", scope[compared ?? "none"]];
}
