import Fraction from "fraction.js";
import { checkObject, refusal } from "../../core/arguments.js";
import { WhoWinsError } from "../../core/error.js";
import { exactDecimal, toDouble } from "../decimal.js";

export type ThrowOutcome = "catch" | "hit" | "miss";

/**
 * How a throw ends. A chance is `0.25`, `"25%"` or `"1/4"`: give two, and the third follows. With
 * none, every throw is caught, which is the simple game.
 */
export type DodgeballChances = { readonly [outcome in ThrowOutcome]?: number | string };

export type ThrowChances = Readonly<Record<ThrowOutcome, number>>;

const OUTCOMES: readonly ThrowOutcome[] = ["catch", "hit", "miss"];
// Three times the double nearest to 1/3 must count as 1.
const ROUNDING = 1e-12;

export function readChances(written: DodgeballChances): ThrowChances {
  checkObject(written, "The options");
  const given = OUTCOMES.map((outcome) => readChance(written[outcome], outcome));
  const known = given.filter((chance) => chance !== undefined);
  if (known.length === 0) {
    return { catch: 1, hit: 0, miss: 0 };
  }
  const sum = known.reduce((total, chance) => total.add(chance));
  const rest = toDouble(sum.neg().add(1));
  if (known.length === 2 && rest < -ROUNDING) {
    const [one, other] = OUTCOMES.filter((_, at) => given[at] !== undefined);
    const problem = `The chances of a ${one} and a ${other} add up to ${toDouble(sum.mul(100))}%.`;
    throw new WhoWinsError("input", `${problem} Together they can be at most 100%.`);
  }
  if (known.length === 3 && Math.abs(rest) > ROUNDING) {
    const problem = `The chances of a catch, a hit and a miss must add up to 1, not ${toDouble(sum)}.`;
    throw new WhoWinsError("input", `${problem} Give two, and the third follows.`);
  }
  if (known.length === 1 && rest > 0) {
    const lone = OUTCOMES[given.findIndex((chance) => chance !== undefined)];
    const problem = `The chance of a ${lone}, ${toDouble(sum)}, is not enough:`;
    throw new WhoWinsError("input", `${problem} give two of catch, hit and miss.`);
  }
  const [caught, hit, miss] = given.map((chance) =>
    chance ? toDouble(chance) : Math.max(0, rest),
  );
  return { catch: caught, hit, miss };
}

function readChance(written: unknown, outcome: ThrowOutcome): Fraction | undefined {
  if (written === undefined) {
    return undefined;
  }
  const chance = typeof written === "string" ? readRatio(written) : exactDecimal(written);
  if (!chance || chance.gt(1)) {
    throw refusal(`The chance of a ${outcome}`, "from 0 to 1, such as 0.25, 25% or 1/4", written);
  }
  return chance;
}

function readRatio(text: string): Fraction | undefined {
  const parts = text.trim().replace(/%$/, "/100").split("/");
  const above = exactDecimal(parts[0]);
  const below = parts.length > 1 ? exactDecimal(parts[1]) : new Fraction(1);
  return parts.length <= 2 && above && below?.gt(0) ? above.div(below) : undefined;
}
