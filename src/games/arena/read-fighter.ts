import { refusal } from "../../core/arguments.js";
import { quote } from "../../core/text.js";
import { readWhole } from "../checks.js";
import { STATS } from "./fighter.js";
import type { FighterInterface } from "./fighter-interface.js";
import { ARENA_CLASSES } from "./own-classes.js";

export const SAMPLE_FIGHTERS: readonly string[] = ["Xephos A 200 13 21 10", "Tron R 180 20 8 12"];

/** A fighter from a line such as "Xephos A 200 13 21 10". The name may be several words. */
export function readFighter(line: string): FighterInterface {
  const words = line.trim().split(/\s+/);
  const name = words.slice(0, -STATS.length - 1).join(" ");
  if (name === "") {
    const form = `a name, class, maximum HP, strength, speed and magic, such as "${SAMPLE_FIGHTERS[0]}"`;
    throw refusal("A fighter", form, line);
  }
  const [className, ...stats] = words.slice(-STATS.length - 1);
  const found = Object.entries(ARENA_CLASSES).find(([known]) =>
    [known, known[0]].some((spelling) => spelling.toLowerCase() === className.toLowerCase()),
  );
  if (!found) {
    const allowed = "Robot, Archer or Cleric (R, A or C)";
    throw refusal("The class, which comes before the four stats,", allowed, className);
  }
  const [maximumHP, strength, speed, magic] = STATS.map((stat, index) =>
    readWhole(stats[index], { ...stat, name: `${stat.name} of ${quote(name)}` }),
  );
  return new found[1](name, maximumHP, strength, speed, magic);
}
