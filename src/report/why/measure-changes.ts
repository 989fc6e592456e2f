import type { AbilityWorth, ProvisionalWhy, StatWorth } from "../../analysis/why/why.js";
import type { Measure } from "../../rules/model.js";
import { tellMeasure } from "../odds/measures.js";
import { type Block, prose, section } from "../parts/blocks.js";
import { signedPoints, withError } from "../parts/figures.js";
import { isRounding, meanCell } from "../parts/means.js";
import { leadsWithMeasure, type ReportRules } from "../parts/rules.js";
import { opening, ownedStat } from "../parts/sides.js";
import { type Cell, figures, leadOf, table, words } from "../parts/table.js";

type Change = StatWorth | AbilityWorth;

/** The difference of two means. */
interface Shift {
  readonly mean: number;
  readonly uncertainty: number;
}

export function measureChangeBlocks(why: ProvisionalWhy, rules: ReportRules): Block[] {
  const { measures } = rules;
  const told = measures.map((_, index) => tellMeasure(why.odds, index, rules));
  const changes = changesIn(why);
  return section(
    "What moves the measures",
    prose("text", ...told.slice(Number(leadsWithMeasure(rules)))),
    table(
      "What moves the measures",
      changes,
      [
        words("With", (it) => ({ text: opening(showChange(it)), tone: it.side })),
        ...measures.map((measure, index) =>
          figures(measure.name, (it: Change) => showShift(shiftOf(it, index), measure)),
        ),
      ],
      { lead: leadOf(changes.length) },
    ),
  );
}

/** What moves the first measure most. Null if nothing clearly does. */
export function tellLargestChange(why: ProvisionalWhy, { measures }: ReportRules): string | null {
  const largest = changesIn(why).find((it) => isClear(shiftOf(it, 0)));
  if (!largest) {
    return null;
  }
  const { text, note } = showShift(shiftOf(largest, 0), measures[0]);
  return `What moves that most is ${showChange(largest)}, by ${withError(text, note)}.`;
}

export function movesMeasure(change: Change): boolean {
  return change.measures.some((_, index) => isClear(shiftOf(change, index)));
}

/** Those that clearly move some measure, the largest move of the first measure first. */
function changesIn(why: ProvisionalWhy): Change[] {
  const size = (change: Change): number => Math.abs(shiftOf(change, 0).mean);
  return [...why.stats, ...why.abilities]
    .filter((it) => it.measures.every(({ mean }) => mean !== null) && movesMeasure(it))
    .sort((a, b) => size(b) - size(a));
}

/** "Gunners' shots +1", or "Cleric without Heal". */
function showChange(change: Change): string {
  return "stat" in change
    ? `${ownedStat(change)} +${change.step}`
    : `${change.fighter} without ${change.ability}`;
}

function showShift(shift: Shift, { type }: Measure): Cell {
  const { mean, uncertainty } = shift;
  const { text: size, note } = meanCell({ mean: Math.abs(mean), uncertainty }, type);
  const signed = size.startsWith("<") ? size : (mean > 0 ? "+" : "-") + size;
  const text = isRounding(mean) ? "0" : type === "boolean" ? signedPoints(mean) : signed;
  return { text, note };
}

function shiftOf({ measures }: Change, measure: number): Shift {
  const { change, changeUncertainty } = measures[measure];
  return { mean: change ?? NaN, uncertainty: changeUncertainty };
}

function isClear({ mean, uncertainty }: Shift): boolean {
  return Math.abs(mean) > uncertainty && !isRounding(mean);
}
