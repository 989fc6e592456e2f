import type { MeasureOdds } from "../../analysis/assess/measures.js";
import type { MatchOdds } from "../../analysis/odds/odds.js";
import { quote } from "../../core/text.js";
import type { Measure } from "../../rules/model.js";
import { type Block, blocks, charts, prose } from "../parts/blocks.js";
import type { Histogram } from "../parts/charts.js";
import { inWords, percent, plusOrMinus, withError } from "../parts/figures.js";
import { meanCell, showMean } from "../parts/means.js";
import type { ReportRules } from "../parts/rules.js";
import { withVerb } from "../parts/sides.js";
import { figures, table } from "../parts/table.js";
import { type DistributionRow, distributionRows, showNumber } from "./distribution.js";

const Z95 = 1.96;
/** A value that comes up less often than this is not worth a place in a sentence. */
const NOTABLE = 0.05;

/** "A fight ends with 0.21 deaths on average, and at least one 17.7% of the time." */
export function tellMeasure(odds: MatchOdds, index: number, rules: ReportRules): string {
  const measure = odds.measures[index];
  const { name, mean, distribution } = measure;
  const { type } = rules.measures[index];
  if (mean === null) {
    return `No fight ends, so ${quote(name)} has no value.`;
  }
  if (!odds.dice) {
    return `At the end, ${quote(name)} is ${type === "boolean" ? mean === 1 : showNumber(mean)}.`;
  }
  const { text, note } = meanCell(measure, type);
  const [figure, error] = [inWords(text), note && ` (${note})`];
  const someNeverEnd = odds.endless + odds.unresolved > 1e-9;
  if (type === "boolean") {
    return `In ${figure} of ${someNeverEnd ? "the fights that end" : "fights"}${error}, ${quote(name)} is true.`;
  }
  const often = howOftenAboveZero(odds, measure);
  // What can be negative is no count of anything.
  if (distribution[0]?.value < 0) {
    const average = `The average ${name} is ${figure}${error}${someNeverEnd ? " in the fights that end" : ""}`;
    return often ? `${average}, and it is above zero ${often}.` : `${average}.`;
  }
  const fight =
    rules.rounds === 1
      ? "The round ends with"
      : someNeverEnd
        ? "A fight that ends has"
        : "A fight ends with";
  const average = `${fight} ${figure === "1" ? "1.0" : figure} ${name} on average${error}`;
  return often ? `${average}, and at least one ${often}.` : `${average}.`;
}

/** For a whole number that is often 0 or less, and often more. Otherwise null. */
function howOftenAboveZero(
  odds: MatchOdds,
  { distribution, binWidth }: MeasureOdds,
): string | null {
  const above = distribution.reduce((sum, it) => sum + (it.value > 0 ? it.chance : 0), 0);
  const isWhole = !binWidth && distribution.every(({ value }) => Number.isInteger(value));
  const ended = (odds.samples ?? 0) * (1 - odds.endless - odds.unresolved);
  const error = ended > 0 ? plusOrMinus(Z95 * Math.sqrt((above * (1 - above)) / ended)) : "";
  return isWhole && Math.min(above, 1 - above) >= NOTABLE
    ? withError(`${percent(above)} of the time`, error)
    : null;
}

/** Each measure's distribution, after its sentence. The first one's sentence is in the headline. */
export function measureBlocks(odds: MatchOdds, rules: ReportRules): Block[] {
  return rules.measures.flatMap(({ type }, index) => {
    const measure = odds.measures[index];
    const { name, distribution, binWidth } = measure;
    return blocks(
      prose(
        "text",
        index > 0 && tellMeasure(odds, index, rules),
        tellByWinner(odds, measure, type),
      ),
      type === "number" && distribution.length > 1 && distributionOf(measure),
      binWidth
        ? prose(
            "aside",
            `There are too many values of ${quote(name)} to list, so they are kept in bins ${showNumber(binWidth)} wide. The average is of the values themselves.`,
          )
        : null,
    );
  });
}

/** Null unless each side wins often enough for its mean to say something, and the two differ. */
function tellByWinner(
  { sides, first, second }: MatchOdds,
  { name, meanByWinner }: MeasureOdds,
  type: Measure["type"],
): string | null {
  const [one, other] = meanByWinner.map((value) => inWords(showMean(value, type)));
  const verb = type === "boolean" ? "is true in" : "averages";
  const when = type === "boolean" ? "of the fights that" : "when";
  return Math.min(first, second) >= NOTABLE && one !== other
    ? `${quote(name)} ${verb} ${one} ${when} ${withVerb(sides[0], "wins")}, and ${other} ${when.replace("the fights", "those")} ${withVerb(sides[1], "does")}.`
    : null;
}

function distributionOf(measure: MeasureOdds): Block {
  const { name } = measure;
  const rows = distributionRows(measure);
  const tallest = Math.max(...rows.map(({ chance }) => chance));
  const histogram = (title: string, heightOf: (row: DistributionRow) => number): Histogram => ({
    kind: "histogram",
    title,
    bars: rows.map((row) => ({
      tick: row.tick,
      chance: heightOf(row),
      readout: `${name} ${row.label}: ${percent(row.chance)}, at least ${percent(row.atLeast)}`,
    })),
  });
  return charts(
    [
      histogram(`The chance of each value of ${name}`, ({ chance }) => chance),
      histogram(`The chance of at least each value of ${name}`, ({ atLeast }) => atLeast),
    ],
    table(
      `The distribution of ${name}`,
      rows.filter(({ chance }) => chance > 0),
      [
        figures(name, ({ label }) => label),
        figures("Chance", (it) => ({ text: percent(it.chance), bar: it.chance / tallest })),
        figures("At least", ({ atLeast }) => percent(atLeast)),
      ],
    ),
  );
}
