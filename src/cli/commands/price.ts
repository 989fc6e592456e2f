import type { Prices } from "../../analysis/price/price.js";
import { listed } from "../../core/text.js";
import { pricesReport, STILL_PRICING } from "../../report/builds/prices.js";
import type { Block } from "../../report/parts/blocks.js";
import type { Patch } from "../../rules/game/patch.js";
import type { LabOptions, WorkOptions } from "../lab-options.js";
import { loadGame } from "../load-game.js";
import { notices, printLines } from "../output.js";
import { LongQuestion } from "../threads/long-question.js";
import { type AnswerFlags, AnswerPrinter } from "../views/answer.js";
import { blockLines } from "../views/blocks.js";
import { patchFiles, workbookLines, writePatch } from "../write-patch.js";

interface PriceFlags extends LabOptions, WorkOptions, AnswerFlags {
  readonly write?: boolean;
  readonly budget?: string;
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
  let patch: Patch;
  let written: string[];
  try {
    // Files come first, since a reader that closes the pipe ends the program.
    patch = patchFiles(loaded, result.edits, null);
    written = options.write ? writePatch(loaded, patch) : [];
  } catch (error) {
    // Set here too, in case the pipe is closed before the error is reported.
    process.exitCode = 2;
    throw error;
  } finally {
    // The prices are shown even if they could not be written, so that the work is not lost.
    await printer.print(result, pricesReport);
  }
  await (options.json ? notices : printLines)([...workbookLines(patch)]);
  if (written.length > 0) {
    notices([`Wrote ${listed(written, "and")}.`]);
  } else if (!options.json && patch.files.some(({ content }) => content !== null)) {
    const { builtin } = loaded.roster;
    const copy = builtin ? `copy the game with "whowins init ${builtin.name}", and ` : "";
    notices([`To make these edits, ${copy}add --write with that seed.`]);
  }
}
