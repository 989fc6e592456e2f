import type { Advice } from "../../analysis/advise/advise.js";
import { policyRows } from "../../report/advice.js";
import { csvLine } from "../../table/write.js";
import type { LabOptions } from "../lab-options.js";
import { loadGame } from "../load-game.js";
import { notices, printJson, printLines } from "../output.js";
import { adviceLines } from "../views/advice.js";
import { LongWork } from "../work/long-work.js";

interface AdviseFlags extends LabOptions {
  readonly against?: string;
  readonly csv?: boolean;
  readonly json?: boolean;
}

export async function run([first, second]: readonly string[], options: AdviseFlags): Promise<void> {
  const work = new LongWork(options);
  const { game } = await loadGame(options);
  const result = await work.ask("advise", {
    label: "Working out best play",
    args: [game, first, second],
    options: { against: options.against, policy: options.csv },
  });
  if (options.json) {
    await printJson(result);
  } else {
    await printLines(options.csv ? csvLines(result) : adviceLines(result));
  }
  notices(result.notices);
}

function* csvLines(advice: Advice): Generator<string> {
  for (const row of policyRows(advice)) {
    yield csvLine(row);
  }
}
