import { parseSides } from "../../../analysis/match.js";
import type { GridRowReader } from "../../../analysis/tournament/grid-totals.js";
import type { ProvisionalTournament } from "../../../analysis/tournament/provisional.js";
import { scoreOf } from "../../../analysis/tournament/standings.js";
import { rankingOf } from "../../../analysis/tournament/tournament.js";
import { standingRows } from "../../../report/csv.js";
import type { Block } from "../../../report/parts/blocks.js";
import { reportRulesOf } from "../../../report/parts/rules.js";
import { tournamentReport } from "../../../report/tournament/tournament.js";
import { csvLine } from "../../../table/text/write.js";
import { loadGame } from "../../files/load-game.js";
import type { QuestionFlags } from "../../lab-options.js";
import { write } from "../../output.js";
import { LongQuestion } from "../../threads/long-question.js";
import { AnswerPrinter } from "../../views/answer.js";

interface TournamentFlags extends QuestionFlags {
  readonly matrix?: boolean;
  readonly by?: string;
}

export async function run(operands: readonly string[], options: TournamentFlags): Promise<void> {
  const question = new LongQuestion(options);
  const { game } = await loadGame(options);
  const sides = operands.length > 0 ? operands : undefined;
  const names = (sides ? parseSides(game, sides) : game.fighters).map(({ name }) => name);
  const by = rankingOf(game.rulebook, options.by);
  const measure = game.rulebook.measures.findIndex(({ name }) => name === by);
  const printer = new AnswerPrinter(game, { ...options, csv: options.csv || options.matrix });
  const report = (found: ProvisionalTournament): Block[] =>
    tournamentReport(found, reportRulesOf(game));
  if (options.matrix) {
    await printer.printCaveat();
  }
  const result = await question.ask("tournament", {
    label: "Playing the tournament",
    args: [game],
    options: { sides, by: options.by },
    provisionalLines: printer.provisional(report),
    readRow: options.matrix ? gridWriter(names, measure) : undefined,
  });
  await (options.matrix
    ? printer.printNotices(result)
    : printer.print(result, report, standingRows));
}

/** Prints each row as it is played, since a large grid would not fit in memory. Below 0, `measure` is the score. */
function gridWriter(names: readonly string[], measure: number): GridRowReader {
  return (entrant, wins, losses, _errors, means) => {
    const heading = entrant === 0 ? `${csvLine(["first \\ second", ...names])}\n` : "";
    const figures = names.map((_, rival) => {
      const mean = means[(rival * means.length) / names.length + measure];
      const figure = measure < 0 ? scoreOf(wins[rival], losses[rival], 1) : mean;
      return rival === entrant || Number.isNaN(figure) ? "" : figure;
    });
    return write(`${heading}${csvLine([names[entrant]])},${figures.join()}\n`);
  };
}
