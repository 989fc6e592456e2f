import { parseSides } from "../../analysis/match.js";
import type { GridRowReader } from "../../analysis/tournament/grid-totals.js";
import { scoreOf } from "../../analysis/tournament/standings.js";
import { standingRows } from "../../report/entrant-tables.js";
import { reportRulesOf } from "../../report/rules.js";
import { csvLine } from "../../table/write.js";
import type { LabOptions, WorkOptions } from "../lab-options.js";
import { loadGame } from "../load-game.js";
import { noticeSeed, notices, printJson, printLines, write } from "../output.js";
import { markedProvisional } from "../views/provisional.js";
import { provisionalStandingLines, tournamentLines } from "../views/tournament.js";
import { LongWork } from "../work/long-work.js";

interface TournamentFlags extends LabOptions, WorkOptions {
  readonly csv?: boolean;
  readonly matrix?: boolean;
  readonly json?: boolean;
}

export async function run(operands: readonly string[], options: TournamentFlags): Promise<void> {
  const work = new LongWork(options);
  const { game } = await loadGame(options);
  const sides = operands.length > 0 ? operands : undefined;
  const names = (sides ? parseSides(game, sides) : game.fighters).map(({ name }) => name);
  const result = await work.ask("tournament", {
    label: "Playing the tournament",
    args: [game],
    options: { sides },
    provisionalLines: markedProvisional(provisionalStandingLines),
    readRow: options.matrix ? gridWriter(names) : undefined,
  });
  if (options.json) {
    await printJson(result);
  } else if (options.csv) {
    await printLines(standingRows(result).map((row) => csvLine(row)));
  } else if (!options.matrix) {
    await printLines(tournamentLines(result, reportRulesOf(game)));
  }
  notices(result.notices);
  noticeSeed(result.seed, options);
}

/** Prints each row as it is played, since a large grid would not fit in memory. */
function gridWriter(names: readonly string[]): GridRowReader {
  return (entrant, wins, losses) => {
    const heading = entrant === 0 ? `${csvLine(["first \\ second", ...names])}\n` : "";
    const scores = names.map((_, rival) =>
      rival === entrant ? "" : scoreOf(wins[rival], losses[rival], 1),
    );
    return write(`${heading}${csvLine([names[entrant]])},${scores.join()}\n`);
  };
}
