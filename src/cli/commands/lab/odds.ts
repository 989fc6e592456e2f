import type { Odds } from "../../../analysis/odds/odds.js";
import type { Variation } from "../../../analysis/odds/vary.js";
import { WhoWinsError } from "../../../core/error.js";
import { variationRows } from "../../../report/csv.js";
import { oddsReport } from "../../../report/odds/odds.js";
import { usuallyPlotted, variationReport } from "../../../report/odds/variation.js";
import type { Block } from "../../../report/parts/blocks.js";
import { type ReportRules, reportRulesOf } from "../../../report/parts/rules.js";
import { findMeasure } from "../../../rules/rulebook/measures.js";
import { loadGame } from "../../files/load-game.js";
import type { QuestionFlags } from "../../lab-options.js";
import { LongQuestion } from "../../threads/long-question.js";
import { AnswerPrinter } from "../../views/answer.js";

interface OddsFlags extends QuestionFlags {
  readonly vary?: readonly string[];
  readonly plot?: string;
}

export async function run([first, second]: readonly string[], options: OddsFlags): Promise<void> {
  const { vary: over, csv } = options;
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
  const question = new LongQuestion(options);
  const { game } = await loadGame(options);
  const rules = reportRulesOf(game);
  const printer = new AnswerPrinter(game, options);
  const label = "Finding the odds";
  if (over) {
    const plotted = plottedMeasure(options, rules);
    const report = (variation: Variation): Block[] => variationReport(variation, rules, plotted);
    const result = await question.ask("vary", {
      label,
      args: [game, first, second, over],
      provisionalLines: printer.provisional(report),
    });
    return printer.print(result, report, variationRows);
  }
  const report = (odds: Odds): Block[] => oddsReport(odds, rules);
  const result = await question.ask("odds", {
    label,
    args: [game, first, second],
    provisionalLines: printer.provisional(report),
  });
  await printer.print(result, report);
}

/** The measure that --vary plots, or null for who wins. */
function plottedMeasure({ plot, measure = [] }: OddsFlags, rules: ReportRules): number | null {
  const name = plot ?? measure[0]?.split("=")[0];
  if (name === undefined) {
    return usuallyPlotted(rules);
  }
  const isWins = name === "wins" && !rules.measures.some((it) => it.name === name);
  return isWins ? null : findMeasure(rules.measures, name);
}
