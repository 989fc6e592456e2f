import Fraction from "fraction.js";
import { checkObject, refusal } from "../../core/arguments.js";
import { exactDecimal, oneDecimal, toDouble } from "../decimal.js";
import { CLASSES, type ClassName } from "./classes.js";
import { type BattleSimFighter, type CheckedFighter, checkFighter } from "./fighter.js";

export interface ScoreOptions {
  /** Exact fractions, the default, or doubles as a Java solution computes and prints them. */
  readonly arithmetic?: "exact" | "java";
}

export interface FighterScore {
  readonly class: ClassName;
  readonly combat: number;
  readonly gear: number;
  readonly total: number;
  /** To one decimal place. `toFixed(1)` would get some of them wrong. */
  readonly shown: { readonly combat: string; readonly gear: string; readonly total: string };
}

/** The combat score and the gear score, each out of 100, and their total. */
export function scoreFighter(fighter: BattleSimFighter, options: ScoreOptions = {}): FighterScore {
  checkScoreOptions(options);
  return score(checkFighter(fighter), options).report;
}

export function checkScoreOptions(options: ScoreOptions): void {
  checkObject(options, "The options");
  if (![undefined, "exact", "java"].includes(options.arithmetic)) {
    throw refusal("The arithmetic", '"exact" or "java"', options.arithmetic);
  }
}

export function combatScore(className: ClassName, stats: readonly number[]): Fraction {
  return asPrinted(CLASSES[className].combat(stats));
}

/** `total` is unrounded, and decides the battle. */
export function score(
  fighter: CheckedFighter,
  { arithmetic }: ScoreOptions,
): { total: Fraction; report: FighterScore } {
  const combat = combatScore(fighter.class, fighter.stats);
  const [gear, total] = (arithmetic === "java" ? inDoubles : exactly)(fighter, combat);
  const report = {
    class: fighter.class,
    combat: toDouble(combat),
    gear: toDouble(gear),
    total: toDouble(total),
    shown: { combat: oneDecimal(combat), gear: oneDecimal(gear), total: oneDecimal(total) },
  };
  return { total, report };
}

type GearAndTotal = [gear: Fraction, total: Fraction];

function exactly({ level, maxLevel, multiplier }: CheckedFighter, combat: Fraction): GearAndTotal {
  const gear = new Fraction(BigInt(level), BigInt(maxLevel)).mul(100).mul(multiplier);
  return [gear, combat.add(gear)];
}

function inDoubles(
  { level, maxLevel, multiplier }: CheckedFighter,
  combat: Fraction,
): GearAndTotal {
  const gear = (level / maxLevel) * 100 * toDouble(multiplier);
  return [asPrinted(gear), asPrinted(toDouble(combat) + gear)];
}

/**
 * Java's `%.1f` rounds a double's shortest decimal, not its binary value. Those decimals also sort
 * as their doubles do, so from here on one code path serves both kinds of arithmetic.
 */
function asPrinted(double: number): Fraction {
  return exactDecimal(double) as Fraction;
}
