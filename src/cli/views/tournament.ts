import type { ProvisionalTournament } from "../../analysis/tournament/estimate.js";
import type { Standing } from "../../analysis/tournament/standings.js";
import type { Tournament } from "../../analysis/tournament/tournament.js";
import { counted, grouped } from "../../core/text.js";
import {
  type EntrantTable,
  entrantTablesOf,
  tellTableMeasures,
} from "../../report/entrant-tables.js";
import { percent, plusOrMinus } from "../../report/figures.js";
import type { ReportRules } from "../../report/rules.js";
import {
  hasStalemates,
  insightsOf,
  picksIn,
  showCount,
  showStalemate,
  tellMeasureLeaders,
  tellStandings,
  tellTournamentMethod,
} from "../../report/tournament.js";
import { colours } from "../output.js";
import { bar, labelledLines, prose, type TableColumn, tableLines } from "../table.js";

/** Of a longer table, this many are shown from each end. */
const EACH_END = 15;
const MOST_CLASS_COLUMNS = 8;
const MOST_ENTRANT_COLUMNS = 5;
const MOST_STALEMATES = 6;

export function* tournamentLines(result: Tournament, rules: ReportRules): Generator<string> {
  const leaders = tellMeasureLeaders(result, rules);
  yield* leaders ? prose(leaders, colours.bold) : [];
  yield* prose(tellStandings(result), leaders ? String : colours.bold);
  yield "";
  yield* labelledLines(insightsOf(result, rules));
  yield "";
  yield* standingLines(result);
  for (const table of entrantTablesOf(rules)) {
    yield "";
    yield* entrantLines(result.standings, table);
  }
  const aboutMeasures = tellTableMeasures(rules);
  yield* aboutMeasures ? ["", ...prose(aboutMeasures, colours.dim)] : [];
  if (result.classes.length > 0) {
    yield "";
    yield* classLines(result);
  }
  if (hasStalemates(result, rules) && result.stalemates.pairs.length > 0) {
    yield "";
    yield* stalemateLines(result);
  }
  yield "";
  yield* prose(tellTournamentMethod(result), colours.dim);
}

/** Only the scores, since the counts are of a sample. */
export function* provisionalStandingLines(result: ProvisionalTournament): Generator<string> {
  const shown = result.standings.slice(0, EACH_END);
  yield* prose(tellStandings(result), colours.bold);
  yield "";
  yield* tableLines(
    [
      { heading: "Entrant", text: true },
      { heading: "Score", paint: colours.bold },
      { heading: "", paint: colours.dim },
      { heading: "", text: true, paint: colours.blue },
    ],
    shown.map(({ name, score, uncertainty }) => [
      name,
      percent(score),
      plusOrMinus(uncertainty),
      bar(score, 16),
    ]),
  );
  if (result.standings.length > shown.length) {
    yield colours.dim(`  … and ${grouped(result.standings.length - shown.length)} more`);
  }
}

function* standingLines(result: Tournament): Generator<string> {
  const { standings, sampled, draws } = result;
  const picks = picksIn(result);
  const columns: (TableColumn & { shown?: boolean; cell: (place: number) => string })[] = [
    { heading: "", paint: colours.dim, cell: (place) => grouped(place + 1) },
    { heading: "Entrant", text: true, cell: (place) => standings[place].name },
    {
      heading: "Class",
      text: true,
      shown: standings.some((each) => each.class !== null),
      cell: (place) => standings[place].class ?? "",
    },
    { heading: "Wins", cell: (place) => showCount(standings[place].wins) },
    { heading: "Losses", cell: (place) => showCount(standings[place].losses) },
    { heading: "Draws", shown: draws >= 0.05, cell: (place) => showCount(standings[place].draws) },
    {
      heading: "Picked",
      shown: picks.size > 0,
      cell: (place) => picks.get(standings[place].name) ?? "",
    },
    { heading: "Score", paint: colours.bold, cell: (place) => percent(standings[place].score) },
    {
      heading: "",
      paint: colours.dim,
      shown: sampled > 0,
      cell: (place) => plusOrMinus(standings[place].uncertainty),
    },
    {
      heading: "",
      text: true,
      paint: colours.blue,
      cell: (place) => bar(standings[place].score, 16),
    },
  ];
  const shown = columns.filter((column) => column.shown !== false);
  yield* bothEnds(shown, standings.length, (place) => shown.map(({ cell }) => cell(place)));
}

function* entrantLines(
  standings: readonly Standing[],
  { title, columns }: EntrantTable,
): Generator<string> {
  const shown = columns.slice(0, MOST_ENTRANT_COLUMNS);
  yield* bothEnds([{ heading: title, text: true }, ...shown], standings.length, (place) => [
    standings[place].name,
    ...shown.map(({ cell }) => cell(standings[place])),
  ]);
  if (shown.length < columns.length) {
    yield colours.dim(
      `  … and ${counted(columns.length - shown.length, "more measure")}, which --csv lists`,
    );
  }
}

/** A table with a row for each place, or if those are many, for the first and the last. */
function* bothEnds(
  columns: readonly TableColumn[],
  count: number,
  rowAt: (place: number) => string[],
): Generator<string> {
  const hidden = count - 2 * EACH_END;
  const places = Array.from({ length: count }, (_, place) => place).filter(
    (place) => hidden <= 10 || place < EACH_END || place >= EACH_END + hidden,
  );
  const lines = [...tableLines(columns, places.map(rowAt))];
  const gap = colours.dim(`  … ${grouped(hidden)} more, which --csv lists`);
  yield* places.length < count ? lines.toSpliced(1 + EACH_END, 0, gap) : lines;
}

function classLines({ classes }: Tournament): Iterable<string> {
  const rivals = classes.length <= MOST_CLASS_COLUMNS ? classes : [];
  return tableLines(
    [
      { heading: "Class", text: true },
      ...rivals.map(({ name }) => ({ heading: `v ${name}` })),
      { heading: "Score", paint: colours.bold },
    ],
    classes.map(({ name, score, against, uncertainty }) => [
      name,
      ...against.slice(0, rivals.length).map((each) => (each === null ? "-" : percent(each))),
      percent(score) + (uncertainty > 0 ? ` ${plusOrMinus(uncertainty)}` : ""),
    ]),
  );
}

function* stalemateLines({ stalemates: { pairs } }: Tournament): Generator<string> {
  yield* tableLines(
    [
      { heading: "Stalemate", text: true },
      { heading: "", text: true },
    ],
    pairs.slice(0, MOST_STALEMATES).map((pair) => {
      const often = pair.chance < 1 - 1e-9 ? ` ${percent(pair.chance)} of the time` : "";
      return [`${pair.first} v ${pair.second}`, showStalemate(pair) + often];
    }),
  );
  if (pairs.length > MOST_STALEMATES) {
    yield colours.dim("  … and more, of which --json lists the first hundred");
  }
}
