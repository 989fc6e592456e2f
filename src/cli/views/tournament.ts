import type { ProvisionalTournament } from "../../analysis/tournament/estimate.js";
import type { Tournament } from "../../analysis/tournament/tournament.js";
import { grouped } from "../../core/text.js";
import { percent, plusOrMinus } from "../../report/figures.js";
import type { ReportRules } from "../../report/rules.js";
import {
  insightsOf,
  picksIn,
  showCount,
  showStalemate,
  tellStandings,
  tellTournamentMethod,
} from "../../report/tournament.js";
import { colours } from "../output.js";
import { bar, labelledLines, prose, type TableColumn, tableLines } from "../table.js";

/** Of a longer table, this many are shown from each end. */
const EACH_END = 15;
const MOST_CLASS_COLUMNS = 8;
const MOST_STALEMATES = 6;

export function* tournamentLines(result: Tournament, rules: ReportRules): Generator<string> {
  yield* prose(tellStandings(result), colours.bold);
  yield "";
  yield* labelledLines(insightsOf(result, rules));
  yield "";
  yield* standingLines(result);
  if (result.classes.length > 0) {
    yield "";
    yield* classLines(result);
  }
  if (result.stalemates.pairs.length > 0) {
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
  const hidden = standings.length - 2 * EACH_END;
  const places = [...standings.keys()].filter(
    (place) => hidden <= 10 || place < EACH_END || place >= EACH_END + hidden,
  );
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
  const lines = [
    ...tableLines(
      shown,
      places.map((place) => shown.map(({ cell }) => cell(place))),
    ),
  ];
  const gap = colours.dim(`  … ${grouped(hidden)} more, which --csv lists`);
  yield* places.length < standings.length ? lines.toSpliced(1 + EACH_END, 0, gap) : lines;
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
