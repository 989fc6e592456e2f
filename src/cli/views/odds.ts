import type { Lengths } from "../../analysis/odds/lengths.js";
import type { Odds } from "../../analysis/odds/odds.js";
import { mean, percent } from "../../report/figures.js";
import {
  barLabel,
  outcomeRows,
  tellEndings,
  tellLengths,
  tellMethod,
  tellOdds,
  tellSides,
  warningsOf,
} from "../../report/odds.js";
import { leadsWithMeasure, type ReportRules } from "../../report/rules.js";
import { waveRows } from "../../report/waves.js";
import { colours } from "../output.js";
import { bar, barWidth, prose, type TableColumn, tableLines } from "../table.js";
import { measureLines } from "./measures.js";

export const SIDE_PAINTS: readonly ((text: string) => string)[] = [colours.cyan, colours.yellow];

export function* oddsLines(odds: Odds, rules: ReportRules): Generator<string> {
  const leads = leadsWithMeasure(rules);
  const measures = [...measureLines(odds, rules.measures, leads)];
  yield* leads ? measures : [];
  yield* prose(tellOdds(odds), leads ? String : colours.bold);
  if (odds.dice) {
    yield "";
    yield* outcomeLines(odds);
    yield "";
  }
  for (const sentence of [
    tellEndings(odds),
    tellSides(odds, odds.swapped, rules),
    tellLengths(odds, rules),
  ]) {
    yield* sentence ? prose(sentence) : [];
  }
  if (odds.dice && odds.lengths && odds.lengths.histogram.length > 1) {
    yield "";
    yield* histogramLines(odds.lengths);
  }
  yield* waveLines(odds);
  if (odds.meanRounds !== null) {
    yield "";
    yield* fighterLines(odds);
  }
  yield "";
  yield* leads ? [] : measures;
  for (const warning of warningsOf(odds, rules)) {
    yield* prose(warning, colours.yellow);
  }
  yield* prose(tellMethod(odds), colours.dim);
}

function outcomeLines(odds: Odds): Iterable<string> {
  const paint = (cell: string, row: number): string => (SIDE_PAINTS[row] ?? colours.dim)(cell);
  const columns: TableColumn[] = [{ heading: "", text: true }, { heading: "" }];
  const rows = outcomeRows(odds).map(({ outcome, label, chance }) => {
    const interval = odds.intervals?.[outcome].map(percent).join(" to ");
    return [
      label,
      percent(chance),
      ...(interval ? [`(${interval})`] : []),
      bar(chance, barWidth()),
    ];
  });
  const intervals: TableColumn[] = odds.intervals ? [{ heading: "", paint: colours.dim }] : [];
  return tableLines([...columns, ...intervals, { heading: "", text: true, paint }], rows);
}

function histogramLines({ histogram }: Lengths): Iterable<string> {
  const tallest = Math.max(...histogram.map(({ share }) => share));
  return tableLines(
    [
      { heading: "Rounds" },
      { heading: "Fights" },
      { heading: "", text: true, paint: colours.blue },
    ],
    histogram.map((each) => [
      barLabel(each),
      percent(each.share),
      bar(each.share / tallest, barWidth()),
    ]),
  );
}

function* waveLines(odds: Odds): Generator<string> {
  const rows = waveRows(odds);
  const paint = (cell: string, row: number): string => SIDE_PAINTS[rows[row].side - 1](cell);
  if (rows.length > 0) {
    yield "";
    yield* tableLines(
      [{ heading: "Later waves", text: true, paint }, { heading: "Enters" }],
      rows.map(({ label, enters }) => [label, enters]),
    );
  }
}

function fighterLines({ fighters, dice }: Odds): Iterable<string> {
  const paint = (cell: string, row: number): string => SIDE_PAINTS[fighters[row].side - 1](cell);
  return tableLines(
    [
      { heading: "At the end", text: true, paint },
      { heading: "Standing" },
      { heading: dice ? "Mean health" : "Health" },
    ],
    fighters.map(({ name, standing, health, startHealth }) => [
      name,
      dice ? percent(standing ?? 0) : standing ? "yes" : "no",
      `${mean(health ?? 0)} of ${mean(startHealth)}`,
    ]),
  );
}
