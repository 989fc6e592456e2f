import type { Lengths } from "../../analysis/odds/lengths.js";
import type { Odds } from "../../analysis/odds/odds.js";
import { mean, percent } from "../../report/figures.js";
import {
  barLabel,
  outcomeRows,
  tellLengths,
  tellMethod,
  tellOdds,
  tellSwapped,
  warningsOf,
} from "../../report/odds.js";
import type { Rulebook } from "../../rules/model.js";
import { colours, outputWidth } from "../output.js";
import { bar, prose, type TableColumn, tableLines } from "../table.js";

export const SIDE_PAINTS: readonly ((text: string) => string)[] = [colours.cyan, colours.yellow];

export function* oddsLines(odds: Odds, rulebook: Rulebook): Generator<string> {
  yield* prose(tellOdds(odds), colours.bold);
  if (odds.dice) {
    yield "";
    yield* outcomeLines(odds);
    yield "";
  }
  yield* prose(tellSwapped(odds, odds.swapped, rulebook));
  const lengths = odds.dice && tellLengths(odds);
  if (lengths) {
    yield* prose(lengths);
  }
  if (odds.dice && odds.lengths && odds.lengths.histogram.length > 1) {
    yield "";
    yield* histogramLines(odds.lengths);
  }
  if (odds.meanRounds !== null) {
    yield "";
    yield* fighterLines(odds);
  }
  yield "";
  for (const warning of warningsOf(odds)) {
    yield* prose(warning, colours.yellow);
  }
  yield* prose(tellMethod(odds), colours.dim);
}

export function barWidth(): number {
  return Math.max(8, Math.min(30, outputWidth() - 50));
}

function outcomeLines(odds: Odds): Iterable<string> {
  const paint = (cell: string, row: number): string => (SIDE_PAINTS[row] ?? colours.dim)(cell);
  const columns: TableColumn[] = [{ heading: "", text: true }, { heading: "" }];
  const rows = outcomeRows(odds, odds.sides).map(({ outcome, label, chance }) => {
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
