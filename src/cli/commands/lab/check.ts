import type { Check } from "../../../analysis/goals/check.js";
import { parseMatch } from "../../../analysis/match.js";
import { listed } from "../../../core/text.js";
import { FighterTable } from "../../../engine/play/fighter-table.js";
import { checkReport } from "../../../report/goals/goals.js";
import { type Block, blocks, prose } from "../../../report/parts/blocks.js";
import { reportRulesOf } from "../../../report/parts/rules.js";
import { checkWholeRoster } from "../../../rules/fighter-names.js";
import { parseGoals } from "../../../rules/goals/parse.js";
import type { Game } from "../../../rules/model.js";
import { checkWholeSheets } from "../../../rules/roster/sheets.js";
import { loadGoals } from "../../files/load-goals.js";
import type { QuestionFlags } from "../../lab-options.js";
import { LongQuestion } from "../../threads/long-question.js";
import { AnswerPrinter } from "../../views/answer.js";

const NO_GOALS = parseGoals("format: 1");

export async function run([file]: readonly string[], options: QuestionFlags): Promise<void> {
  const question = new LongQuestion(options);
  const { game, goals } = await loadGoals(file, options);
  if (!goals?.goals.length) {
    // With no goals, the question is whether the files are valid.
    checkWholeRoster(game);
    checkHabits(game);
    if (!options.skipBadRows) {
      checkWholeSheets(game);
    }
  }
  const printer = new AnswerPrinter(game, options);
  const report = (check: Check): Block[] =>
    check.goals.length > 0 ? checkReport(check, reportRulesOf(game)) : validityOf(game);
  const result = await question.ask("check", {
    label: "Checking",
    args: [game, goals ?? NO_GOALS],
    provisionalLines: printer.provisional(report),
  });
  process.exitCode = result.status === "met" ? 0 : 1;
  await printer.print(result, report);
}

/** A habit that reads hidden cards is found as a match is compiled, so each class meets itself. */
function checkHabits(game: Game): void {
  const byClass = new Map(game.fighters.map((fighter) => [fighter.class, fighter.name]));
  for (const name of game.rulebook.cardLists.some((it) => it.isHidden) ? byClass.values() : []) {
    FighterTable.forMatch(game, parseMatch(game, name, name), "");
  }
}

function validityOf({ leftOut, sheets }: Game): Block[] {
  const rest = (isPart: boolean, what: string): string =>
    isPart ? `the rest of the ${what}` : what;
  const files = [
    "rulebook",
    rest(leftOut.badRows.length > 0, "roster"),
    ...(sheets.length > 0
      ? [
          rest(
            sheets.some(({ badRows }) => badRows.length > 0),
            "sheets",
          ),
        ]
      : []),
  ];
  return blocks(
    prose("text", `The ${listed(files, "and")} are valid. There are no goals to check.`),
  );
}
