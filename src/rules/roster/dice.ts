import { grouped, quote } from "../../core/text.js";
import { LIMITS } from "../limits.js";
import type { Dice, DiceTerm } from "../model.js";
import type { Reading } from "./cell.js";
import { withPlainSigns } from "./number.js";

export const DICE_EXAMPLES = "dice, such as 1d8+3, d6, 4d6kh3 or a plain 2";

const LONGEST_DICE = 200;
const ROLL = /^(\d*) ?d(\d+)(!?)(?:k([hl])(\d+))?(!?)$/;
const BONUS = /^\d{1,9}(?:[.,]0{1,2})?$/;

/** Reads a sum of rolls and whole numbers, such as `2d6+1d4-1`. */
export function readDice(text: string): Reading<Dice> {
  const refuse = (why: string): { problem: string } => ({ problem: `${quote(text)} ${why}.` });
  if (text.length > LONGEST_DICE) {
    return refuse(`is too long: dice take at most ${LONGEST_DICE} characters`);
  }
  const plain = withPlainSigns(text.toLowerCase()).replace(/\s+/g, " ");
  const terms: DiceTerm[] = [];
  let bonus = 0;
  for (const part of plain.split(/(?=[-+])/)) {
    const sign = part.startsWith("-") ? -1 : 1;
    const body = part.replace(/^[-+]/, "").trim();
    const roll = ROLL.exec(body);
    if (roll) {
      const [, count, sides, before, which, kept, after] = roll;
      terms.push({
        sign,
        count: Number(count || 1),
        sides: Number(sides),
        keep: which ? { which: which === "h" ? "highest" : "lowest", count: Number(kept) } : null,
        explodes: before !== "" || after !== "",
      });
    } else if (BONUS.test(body)) {
      bonus += sign * Number.parseInt(body, 10);
    } else {
      return refuse(`is not ${DICE_EXAMPLES}`);
    }
  }
  if (terms.reduce((sum, term) => sum + term.count, 0) > LIMITS.dice) {
    return refuse(`rolls too many dice: the most is ${grouped(LIMITS.dice)}`);
  }
  if (terms.some(({ sides }) => sides < 1 || sides > LIMITS.sides)) {
    return refuse(`cannot be rolled: a die has from 1 to ${grouped(LIMITS.sides)} sides`);
  }
  if (terms.some(({ keep, count }) => keep && (keep.count < 1 || keep.count > count))) {
    return refuse("must keep at least one die, and no more than it rolls");
  }
  const spelt = terms.length > 0 ? plain.replaceAll(" ", "") : String(bonus);
  return { value: { text: spelt, terms, bonus } };
}
