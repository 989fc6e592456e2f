import { listed } from "../../../core/text.js";
import { pricesReport, STILL_PRICING } from "../../../report/builds/prices.js";
import { loadGame } from "../../files/load-game.js";
import { patchAndShow } from "../../files/write-patch.js";
import type { QuestionFlags } from "../../lab-options.js";
import { notices } from "../../output.js";
import { LongQuestion } from "../../threads/long-question.js";
import { AnswerPrinter } from "../../views/answer.js";

interface PriceFlags extends QuestionFlags {
  readonly write?: boolean;
}

export async function run([name]: readonly string[], options: PriceFlags): Promise<void> {
  const question = new LongQuestion(options);
  const loaded = await loadGame(options);
  const printer = new AnswerPrinter(loaded.game, options);
  const result = await question.ask("price", {
    label: "Pricing",
    args: [loaded.game, name],
    ...printer.soFar(STILL_PRICING, pricesReport),
  });
  const { patch, written } = await patchAndShow(loaded, result.edits, null, options, () =>
    printer.print(result, pricesReport),
  );
  if (written.length > 0) {
    notices([`Wrote ${listed(written, "and")}.`]);
  } else if (!options.json && patch?.files.some(({ content }) => content !== null)) {
    const { builtin } = loaded.roster;
    const copy = builtin ? `copy the game with "whowins init ${builtin.name}", and ` : "";
    notices([`To make these edits, ${copy}add --write with that seed.`]);
  }
}
