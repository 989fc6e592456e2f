import { grouped, quote } from "../../core/text.js";
import { LIMITS } from "../limits.js";
import type { Dice, DiceTerm } from "../model.js";
import { withPlainSigns } from "./number.js";
import type { Reading } from "./reading.js";

export const DICE_EXAMPLES = "dice, such as 1d8+3, d6, 4d6kh3, 2-12 or a plain 2";

const LONGEST_DICE = 1_000;
const ROLL =
  /^(\d*) ?d(\d+|f|\{ ?[-+]?[\d.]+(?: ?[,;] ?[-+]?[\d.]+)* ?\})(!?)(?:k([hl])(\d+))?(!?)$/;
const BONUS = /^\d{1,9}(?:[.,]0{1,2})?$/;
const RANGE = /^(0|[1-9]\d{0,8}) ?(?:-|—|~|\.\.|to) ?(0|[1-9]\d{0,8})$/i;
/** One plain number less another, before any roll. Nobody means that as a sum. */
const LIKE_A_RANGE = /^[-+]?[\d.,\s+]+- ?[\d.,]+ ?(?:[-+]|$)/;

/** The ends of a text such as `2-12`, the lower first. */
export function diceRange(text: string): readonly [low: number, high: number] | null {
  const ends = RANGE.exec(withPlainSigns(text));
  return ends && Number(ends[1]) <= Number(ends[2]) ? [Number(ends[1]), Number(ends[2])] : null;
}

/** Reads a sum of rolls and whole numbers, such as `2d6+1d4-1`, or a range, which is one even die. */
export function readDice(text: string): Reading<Dice> {
  const refuse = (why: string): { problem: string } => ({ problem: `${quote(text)} ${why}.` });
  if (text.length > LONGEST_DICE) {
    return refuse(`is too long: dice take at most ${grouped(LONGEST_DICE)} characters`);
  }
  const plain = withPlainSigns(text.toLowerCase()).replace(/\s+/g, " ");
  const range = diceRange(plain);
  if (range) {
    const [low, high] = range;
    const die: DiceTerm = { sign: 1, count: 1, sides: high - low + 1, keep: null, explodes: false };
    return die.sides > LIMITS.sides
      ? refuse(`is too wide: a range holds at most ${grouped(LIMITS.sides)} numbers`)
      : { value: { text: `${low}-${high}`, terms: [die], bonus: low - 1 } };
  }
  if (LIKE_A_RANGE.test(plain)) {
    return refuse(
      "is neither dice nor a range from low to high, such as 2-12. A spreadsheet may have made a date of one",
    );
  }
  const terms: DiceTerm[] = [];
  let bonus = 0;
  for (const part of plain.split(/(?=[-+][^}]*(?:\{|$))/)) {
    const sign = part.startsWith("-") ? -1 : 1;
    const body = part.replace(/^[-+]/, "").trim();
    const roll = ROLL.exec(body);
    if (roll) {
      const [, count, sides, before, which, kept, after] = roll;
      const faces = facesIn(sides);
      const explodes = before !== "" || after !== "";
      const problem = faces && problemWithFaces(faces, explodes);
      if (problem) {
        return refuse(`cannot be rolled: ${problem}`);
      }
      terms.push({
        sign,
        count: Number(count || 1),
        sides: faces?.length ?? Number(sides),
        keep: which ? { which: which === "h" ? "highest" : "lowest", count: Number(kept) } : null,
        explodes,
        ...(faces && { faces }),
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
  const spelt = terms.length > 0 ? plain.replaceAll(" ", "").replaceAll("df", "dF") : String(bonus);
  return { value: { text: spelt, terms, bonus } };
}

/** The numbers that follow a `d`, lowest first. Null where that is just how many sides it has. */
function facesIn(sides: string): number[] | null {
  if (sides === "f") {
    return [-1, 0, 1];
  }
  const faces = sides.startsWith("{") ? sides.slice(1, -1).split(/[,;]/) : null;
  return faces?.map((face) => Number(face) + 0).sort((a, b) => a - b) ?? null;
}

/** Why a die cannot have these numbers, or null if it can. */
export function problemWithFaces(faces: readonly number[], explodes: boolean): string | null {
  if (explodes) {
    return "only dice that count from 1 can explode, so leave out the !";
  }
  if (faces.length > LIMITS.faces) {
    return `a die with its own numbers has at most ${LIMITS.faces}. For more, list rows of a sheet, and use roll(...)`;
  }
  const farthest = grouped(LIMITS.faceValue);
  return faces.every((face) => Number.isInteger(face) && Math.abs(face) <= LIMITS.faceValue)
    ? null
    : `each face is a whole number from -${farthest} to ${farthest}. Scale the result instead, as in d{1,3} / 2`;
}
