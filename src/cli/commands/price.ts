import type { Prices } from "../../analysis/price/price.js";
import { listed } from "../../core/text.js";
import { pricesReport, STILL_PRICING } from "../../report/builds/prices.js";
import type { Block } from "../../report/parts/blocks.js";
import type { GameFlags, MethodFlags } from "../lab-options.js";
import { loadGame } from "../load-game.js";
import { notices } from "../output.js";
import { LongQuestion } from "../threads/long-question.js";
import { type AnswerFlags, AnswerPrinter } from "../views/answer.js";
import { blockLines } from "../views/blocks.js";
import { patchAndShow } from "../write-patch.js";

interface PriceFlags extends GameFlags, MethodFlags, AnswerFlags {
  readonly write?: boolean;
}

export async function run([name]: readonly string[], options: PriceFlags): Promise<void> {
  const question = new LongQuestion(options);
  const loaded = await loadGame(options);
  const printer = new AnswerPrinter(loaded.game, options);
  const draft = (found: Prices): Block[] => [
    { kind: "caution", text: STILL_PRICING },
    ...pricesReport(found),
  ];
  const result = await question.ask("price", {
    label: "Pricing",
    args: [loaded.game, name],
    provisionalLines: (found: Prices) => blockLines(draft(found)),
    onStop: async (found) => found && printer.print(found, draft),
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
