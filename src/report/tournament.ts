import type { MeasureMean } from "../analysis/assess/measures.js";
import type { ProvisionalTournament } from "../analysis/tournament/provisional.js";
import type { Stalemate } from "../analysis/tournament/stalemates.js";
import type { RoleStanding, Standing } from "../analysis/tournament/standings.js";
import type { Matrix, Tournament } from "../analysis/tournament/tournament.js";
import { rankedBy } from "../core/ranking.js";
import { counted, grouped, quote } from "../core/text.js";
import { few, hasStalemates, insightsOf, showCount } from "./insights.js";
import { showMean, showMeanError, showMeanWithError } from "./odds/measures.js";
import { usuallyPlotted } from "./odds/variation.js";
import {
  type Block,
  blocks,
  type Cell,
  type Column,
  charts,
  type Grid,
  leadOf,
  prose,
  section,
  table,
} from "./parts/blocks.js";
import { percent, plusOrMinus, SLIGHT, share, showError } from "./parts/figures.js";
import { tellPlay } from "./parts/play.js";
import type { ReportRules } from "./parts/rules.js";
import { roleName } from "./parts/sides.js";

type Standings = Pick<Tournament, "standings">;
type MeansOf = (standing: Standing) => readonly MeasureMean[] | undefined;
/** What a map of the pairings shows. */
type PairingMap = { readonly figure: string } & Pick<
  Grid,
  "ends" | "valueAt" | "textAt" | "describe"
>;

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
  const measure = usuallyPlotted(rules, result.by);
  const ranked = {
    ...result,
    standings: rankedBy(result.standings, rules.measures[measure ?? -1]?.name ?? null),
  };
  const leaders = measure === null ? null : tellMeasureLeaders(ranked, rules, measure);
  const strongest = tellStandings({ standings: rankedBy(result.standings, null) });
  return blocks(
    prose("headline", leaders ?? strongest),
    leaders !== null && prose("text", strongest),
    insightsOf(result, rules),
    result.matrix && pairingsOf(result.matrix, ranked, rules, measure),
    section(
      "Standings",
      standingsOf(
        ranked,
        result,
        before,
        measure === null ? null : meanColumn(rules, measure, (it) => it.measures),
      ),
    ),
    section(rules.sides ? "By role" : "Measures", roleBlocks(ranked, rules, measure)),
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

/** Who has the most and the least of the measure that the standings are ranked by. */
function tellMeasureLeaders(
  { standings }: Standings,
  rules: ReportRules,
  measure: number,
): string | null {
  const ranked = standings.flatMap(({ name, measures = [] }) => {
    const { mean, uncertainty } = measures[measure];
    return mean === null ? [] : { name, mean, uncertainty };
  });
  if (ranked.length === 0) {
    return null;
  }
  const { name, type } = rules.measures[measure];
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
  measure: Column<Standing> | null = null,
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
      measure !== null && measure,
      {
        heading: "Score",
        cell: (it) => ({
          ...showScore(it),
          bar: measure === null ? it.score : undefined,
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
function pairingsOf(
  matrix: Matrix,
  { standings }: Standings,
  rules: ReportRules,
  measure: number | null,
): Block {
  const { sides } = rules;
  const names = standings.map(({ name }) => name);
  const places = names.map((name) => matrix.entrants.indexOf(name));
  const ordered = (grid: Matrix["first"]): Matrix["first"] =>
    places.map((row) => places.map((column) => grid[row][column]));
  const means = matrix.measures?.[measure ?? -1]?.means;
  const { figure, describe, ...shown } = means
    ? meanMap(ordered(means), rules.measures[measure ?? 0])
    : scoreMap(ordered(matrix.first), ordered(matrix.second));
  return charts(
    [
      {
        kind: "grid",
        title: `Each pairing's ${figure}`,
        heading: "Every pairing",
        caption: `The ${figure} of each row, ${sides ? `as the ${sides[0]}` : "listed first"}, against each column. Choose one to watch that match.`,
        rows: names,
        columns: names,
        titles: [`the ${sides?.[0] ?? "first side"}`, `the ${sides?.[1] ?? "second side"}`],
        ...shown,
        describe: (row, column) => `${names[row]} v ${names[column]}: ${describe(row, column)}`,
        sidesAt: (row, column) => [names[row], names[column]],
      },
    ],
    null,
  );
}

function scoreMap(wins: Matrix["first"], losses: Matrix["first"]): PairingMap {
  const valueAt = (row: number, column: number): number | null =>
    wins[row][column] === null ? null : (1 + wins[row][column] - Number(losses[row][column])) / 2;
  return {
    figure: "score",
    ends: ["The column wins", "The row wins"],
    valueAt,
    textAt: (row, column) => share(Number(valueAt(row, column))).slice(0, -1),
    describe: (row, column) =>
      `wins ${percent(Number(wins[row][column]))}, loses ${percent(Number(losses[row][column]))}`,
  };
}

function meanMap(
  means: Matrix["first"],
  { name, type }: ReportRules["measures"][number],
): PairingMap {
  const known = means
    .flat()
    .filter((mean) => mean !== null)
    .sort((a, b) => a - b);
  const [low = 0, high = 0] = [known[0], known.at(-1)];
  const textAt = (row: number, column: number): string => showMean(means[row][column], type);
  return {
    figure: `average ${quote(name)}`,
    ends: [showMean(low, type), showMean(high, type)],
    valueAt: (row, column) =>
      means[row][column] === null
        ? null
        : high > low
          ? (means[row][column] - low) / (high - low)
          : 0.5,
    textAt,
    describe: (row, column) => `${name} ${textAt(row, column)}`,
  };
}

function meanColumn({ measures }: ReportRules, measure: number, of: MeansOf): Column<Standing> {
  const { name, type } = measures[measure];
  return {
    heading: name,
    cell: (it) => {
      const found = of(it)?.[measure] ?? { mean: null, uncertainty: 0 };
      return { text: showMean(found.mean, type), note: showMeanError(found, type) };
    },
  };
}

/** A table for each of the rulebook's `sides`, or else one for its measures, or none. The standings have the one that is `shown`. */
function roleBlocks({ standings }: Standings, rules: ReportRules, shown: number | null): Block[] {
  const { sides, measures } = rules;
  const means = (of: MeansOf): Column<Standing>[] =>
    measures.map((_, measure) => meanColumn(rules, measure, of));
  const tableOf = (title: string, columns: readonly Column<Standing>[]): Block | null =>
    table(title, standings, [{ ...ENTRANT, heading: title }, ...columns], { isRanking: true });
  if (!sides) {
    return blocks(
      measures.length > Number(shown !== null) && [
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
    measures.length > 0 &&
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
