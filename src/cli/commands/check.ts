import { listed } from "../../core/text.js";
import { checkWholeRoster } from "../../rules/fighter-names.js";
import { parseGoals } from "../../rules/goals/parse.js";
import { checkWholeSheets } from "../../rules/roster/sheets.js";
import type { LabOptions, WorkOptions } from "../lab-options.js";
import { loadGoals } from "../load-goals.js";
import { notices, printJson, printLines } from "../output.js";
import { checkLines } from "../views/goals.js";
import { markedProvisional } from "../views/provisional.js";
import { LongWork } from "../work/long-work.js";

interface CheckFlags extends LabOptions, WorkOptions {
  readonly json?: boolean;
}

const NO_GOALS = parseGoals("format: 1");

export async function run([file]: readonly string[], options: CheckFlags): Promise<void> {
  const work = new LongWork(options);
  const { game, goals } = await loadGoals(file, options);
  if (!goals?.goals.length) {
    // With no goals, the question is whether the files are valid.
    checkWholeRoster(game);
    if (!options.skipBadRows) {
      checkWholeSheets(game);
    }
  }
  const result = await work.ask("check", {
    label: "Checking",
    args: [game, goals ?? NO_GOALS],
    provisionalLines: markedProvisional(checkLines),
  });
  process.exitCode = result.status === "met" ? 0 : 1;
  if (options.json) {
    await printJson(result);
  } else if (result.goals.length > 0) {
    await printLines(checkLines(result));
  } else {
    const roster = game.leftOut?.badRows.length ? "the rest of the roster" : "roster";
    const hasBadRows = game.sheets.some(({ badRows }) => badRows.length > 0);
    const sheets =
      game.sheets.length === 0 ? [] : [hasBadRows ? "the rest of the sheets" : "sheets"];
    const files = listed(["rulebook", roster, ...sheets], "and");
    await printLines([`The ${files} are valid. There are no goals to check.`]);
  }
  notices(result.notices);
}
