// whowins, 25 December 2026
// Asks about two fighters, scores each one, and prints the winner.

import { refusal } from "../../core/arguments.js";
import { listed } from "../../core/text.js";
import { type BattleSimOptions, decide, resultLines } from "../../games/battle-sim/battle.js";
import { CLASSES, type ClassName } from "../../games/battle-sim/classes.js";
import {
  type CheckedFighter,
  checkLevels,
  LEVEL,
  MAX_LEVEL,
  readMultiplier,
  statRange,
} from "../../games/battle-sim/fighter.js";
import { combatScore, score } from "../../games/battle-sim/score.js";
import { readWhole, type Whole } from "../../games/checks.js";
import { oneDecimal } from "../../games/decimal.js";
import { Dialogue, type DialogueOptions } from "../dialogue.js";
import { noticeSeed, printJson } from "../output.js";

interface BattleSimFlags extends BattleSimOptions, DialogueOptions {
  readonly rogue?: boolean;
  readonly stretch?: boolean;
}

const INDENT = "  ";
const ALL_STRETCH_GOALS: BattleSimFlags = { advantage: true, rank: true, rogue: true, crit: true };
const SAMPLES = [
  { class: "1", stats: ["80", "60", "55"], level: 34, maxLevel: 50, multiplier: "0.9" },
  { class: "2", stats: ["70", "85", "60"], level: 28, maxLevel: 50, multiplier: "0.95" },
] as const;

export async function run(_operands: readonly string[], given: BattleSimFlags): Promise<void> {
  const options = given.stretch ? { ...given, ...ALL_STRETCH_GOALS } : given;
  const dialogue = new Dialogue(options);

  await dialogue.say("BATTLE SIM");
  await dialogue.explain("Enter two fighters and I'll tell you who wins.");
  const first = await askFighter(dialogue, 1, options);
  const second = await askFighter(dialogue, 2, options);
  const result = decide(first, second, options);

  await dialogue.say();
  await dialogue.say(`Fighter 1 total = ${result.fighters[0].shown.total}`);
  await dialogue.say(`Fighter 2 total = ${result.fighters[1].shown.total}`);
  await dialogue.say();
  if (options.json) {
    await printJson(result);
  }
  await dialogue.say(resultLines(result).join("\n"));
  noticeSeed(result.seed, options);
}

async function askFighter(
  dialogue: Dialogue,
  number: 1 | 2,
  options: BattleSimFlags,
): Promise<CheckedFighter> {
  const sample = SAMPLES[number - 1];
  const askWhole = (whole: Whole, example: string | number): Promise<number> =>
    dialogue.ask({
      prompt: `${INDENT}${whole.name}? `,
      about: `fighter ${number}'s ${whole.name.toLowerCase()}`,
      read: (text) => readWhole(text, whole),
      sample: String(example),
    });

  await dialogue.say();
  await dialogue.say(`Fighter ${number}:`);
  const classes: ClassName[] = options.rogue ? ["Warrior", "Mage", "Rogue"] : ["Warrior", "Mage"];
  const className = await dialogue.ask({
    prompt: `${INDENT}${listed(
      classes.map((name, index) => `${index + 1}) ${name}`),
      "or",
    )}? `,
    about: `fighter ${number}'s class`,
    read: (text) => readClass(text, classes),
    sample: sample.class,
  });

  const stats: number[] = [];
  for (const stat of CLASSES[className].stats) {
    stats.push(await askWhole(statRange(stat), sample.stats[stats.length]));
  }
  await dialogue.say(`${INDENT}combat score = ${oneDecimal(combatScore(className, stats))}`);

  const askLevels = async (): Promise<{ level: number; maxLevel: number }> => {
    const level = await askWhole(LEVEL, sample.level);
    const maxLevel = await askWhole(MAX_LEVEL, Math.max(level, sample.maxLevel));
    try {
      checkLevels(level, maxLevel);
      return { level, maxLevel };
    } catch (error) {
      // Either of the two may be the slip.
      dialogue.showMistake(error, `${INDENT}Level? `);
      return askLevels();
    }
  };
  const levels = await askLevels();
  const multiplier = await dialogue.ask({
    prompt: `${INDENT}Gear multiplier? `,
    about: `fighter ${number}'s gear multiplier`,
    read: readMultiplier,
    sample: sample.multiplier,
  });

  const fighter = { class: className, stats, ...levels, multiplier };
  await dialogue.say(`${INDENT}gear score = ${score(fighter, options).report.shown.gear}`);
  return fighter;
}

function readClass(text: string, classes: readonly ClassName[]): ClassName {
  const found = classes.find(
    (name, index) => name.toLowerCase() === text.toLowerCase() || text === String(index + 1),
  );
  if (!found) {
    const allowed = classes.map((name, index) => `${index + 1} (${name})`);
    throw refusal("The class", listed(allowed, "or"), text);
  }
  return found;
}
