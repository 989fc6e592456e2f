import { WhoWinsError } from "../../core/error.js";
import { battle, CAP } from "../../games/arena/battle.js";
import type { FighterInterface } from "../../games/arena/fighter-interface.js";
import { readFighter, SAMPLE_FIGHTERS } from "../../games/arena/read-fighter.js";
import { readWhole } from "../../games/checks.js";
import { Dialogue } from "../dialogue.js";
import { printJson, printLines } from "../output.js";
import { replayLines } from "../views/replay.js";

interface ArenaFlags {
  readonly simplified?: boolean;
  readonly rounds?: string;
  readonly full?: boolean;
  readonly json?: boolean;
}

export async function run(operands: readonly string[], options: ArenaFlags): Promise<void> {
  if (operands.length > 2) {
    const example = SAMPLE_FIGHTERS.map((fighter) => `"${fighter}"`).join(" ");
    const problem = `A duel takes two fighters, not ${operands.length} arguments.`;
    throw new WhoWinsError("input", `${problem} Put each in quotes: whowins arena ${example}`);
  }
  const rounds = readCap(options.rounds);
  const given = operands.map(readFighter);
  const [first, second] = given.length < 2 ? await askForTheRest(given, options) : given;
  const result = battle(first, second, { simplified: options.simplified, rounds });
  await (options.json ? printJson(result) : printLines(replayLines(result, options)));
}

function readCap(text: string | undefined): number | null | undefined {
  if (text === undefined) {
    return undefined;
  }
  const name = '--rounds, unless it is "none",';
  return text.toLowerCase() === "none" ? null : readWhole(text, { ...CAP, name });
}

async function askForTheRest(
  given: readonly FighterInterface[],
  options: ArenaFlags,
): Promise<FighterInterface[]> {
  const dialogue = new Dialogue(options);
  await dialogue.say("ARENA");
  await dialogue.explain(
    "A fighter is: name, class (Robot, Archer or Cleric), HP, strength, speed, magic.",
  );
  await dialogue.say("Enter alone takes the sample.\n");
  const fighters = [...given];
  for (const sample of SAMPLE_FIGHTERS.slice(given.length)) {
    const number = fighters.length + 1;
    const prompt = `Fighter ${number} [${sample}]? `;
    const about = `fighter ${number}`;
    fighters.push(
      await dialogue.ask({ prompt, about, read: readFighter, sample, wholeLine: true }),
    );
  }
  await dialogue.say();
  return fighters;
}
