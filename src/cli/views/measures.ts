import type { MeasureOdds } from "../../analysis/odds/measures.js";
import type { MatchOdds } from "../../analysis/odds/odds.js";
import { percent } from "../../report/figures.js";
import { distributionRows, hasSpread, tellBins, tellMeasure } from "../../report/measures.js";
import type { Measure } from "../../rules/model.js";
import { colours } from "../output.js";
import { bar, barWidth, prose, tableLines } from "../table.js";

/** Each measure's sentence and distribution, with a blank line after each. */
export function* measureLines(
  odds: MatchOdds,
  measures: readonly Measure[],
  leads: boolean,
): Generator<string> {
  for (const [index, measure] of measures.entries()) {
    const found = odds.measures[index];
    yield* prose(tellMeasure(odds, index, measure), leads && index === 0 ? colours.bold : String);
    if (hasSpread(found, measure)) {
      yield "";
      yield* distributionLines(found);
    }
    const bins = tellBins(found);
    yield* bins ? ["", ...prose(bins, colours.dim), ""] : [""];
  }
}

function distributionLines(measure: MeasureOdds): Iterable<string> {
  const rows = distributionRows(measure).filter(({ chance }) => chance > 0);
  const tallest = Math.max(...rows.map(({ chance }) => chance));
  return tableLines(
    [
      { heading: measure.name },
      { heading: "Chance" },
      { heading: "At least" },
      { heading: "", text: true, paint: colours.blue },
    ],
    rows.map(({ label, chance, atLeast }) => [
      label,
      percent(chance),
      percent(atLeast),
      bar(chance / tallest, barWidth()),
    ]),
  );
}
