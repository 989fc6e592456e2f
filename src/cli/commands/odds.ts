import type { Odds } from "../../analysis/odds/odds.js";
import { WhoWinsError } from "../../core/error.js";
import { variationRows } from "../../report/variation.js";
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
  const work = new LongWork(options);
  const { game } = await loadGame(options);
  const label = "Finding the odds";
  const result = over
    ? await work.ask("vary", {
        label,
        args: [game, first, second, over],
        provisionalLines: markedProvisional(variationLines),
      })
    : await work.ask("odds", {
        label,
        args: [game, first, second],
        provisionalLines: markedProvisional((odds: Odds) => oddsLines(odds, game.rulebook)),
      });
  if (json) {
    await printJson(result);
  } else if (!("points" in result)) {
    await printLines(oddsLines(result, game.rulebook));
  } else {
    await printLines(
      csv ? variationRows(result).map((row) => csvLine(row)) : variationLines(result),
    );
  }
  notices(result.notices);
  noticeSeed(result.seed, options);
}
