import type { Odds } from "../../analysis/odds/odds.js";
import type { Variation } from "../../analysis/odds/vary.js";
import { WhoWinsError } from "../../core/error.js";
import { MeasurePlot } from "../../report/measure-plot.js";
import { leadsWithMeasure, type ReportRules, reportRulesOf } from "../../report/rules.js";
import { variationRows } from "../../report/variation.js";
import { findMeasure } from "../../rules/rulebook/measures.js";
import { csvLine } from "../../table/write.js";
import type { LabOptions, WorkOptions } from "../lab-options.js";
import { loadGame } from "../load-game.js";
import { noticeSeed, notices, printJson, printLines } from "../output.js";
import { oddsLines } from "../views/odds.js";
import { markedProvisional } from "../views/provisional.js";
import { variationLines } from "../views/variation.js";
import { LongWork } from "../work/long-work.js";

interface OddsFlags extends LabOptions, WorkOptions {
  readonly vary?: readonly string[];
  readonly plot?: string;
  readonly csv?: boolean;
  readonly json?: boolean;
}

export async function run([first, second]: readonly string[], options: OddsFlags): Promise<void> {
  const { vary: over, csv, json } = options;
  if (csv && !over) {
    throw new WhoWinsError(
      "input",
      "--csv writes the table of a --vary. For one match, use --json.",
    );
  }
  if (options.plot !== undefined && !over) {
    throw new WhoWinsError(
      "input",
      "--plot says what a --vary shows. Give one, as in --vary Knight.hp=10..60.",
    );
  }
  const work = new LongWork(options);
  const { game } = await loadGame(options);
  const rules = reportRulesOf(game);
  const plotted = plottedMeasure(options, rules);
  const plotLines = (variation: Variation): Iterable<string> =>
    variationLines(
      variation,
      plotted === null ? null : new MeasurePlot(variation, rules.measures, plotted),
    );
  const label = "Finding the odds";
  const result = over
    ? await work.ask("vary", {
        label,
        args: [game, first, second, over],
        provisionalLines: markedProvisional(plotLines),
      })
    : await work.ask("odds", {
        label,
        args: [game, first, second],
        provisionalLines: markedProvisional((odds: Odds) => oddsLines(odds, rules)),
      });
  if (json) {
    await printJson(result);
  } else if (!("points" in result)) {
    await printLines(oddsLines(result, rules));
  } else {
    await printLines(csv ? variationRows(result).map((row) => csvLine(row)) : plotLines(result));
  }
  notices(result.notices);
  noticeSeed(result.seed, options);
}

/** The measure that --vary plots, or null for who wins. */
function plottedMeasure({ plot, measure = [] }: OddsFlags, rules: ReportRules): number | null {
  const name = plot ?? measure[0]?.split("=")[0];
  if (name === undefined) {
    return leadsWithMeasure(rules) ? 0 : null;
  }
  const isWins = name === "wins" && !rules.measures.some((it) => it.name === name);
  return isWins ? null : findMeasure(rules.measures, name);
}
