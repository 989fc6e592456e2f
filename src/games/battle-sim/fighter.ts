import type Fraction from "fraction.js";
import { checkObject, refusal } from "../../core/arguments.js";
import { checkWhole, type Whole } from "../checks.js";
import { exactDecimal } from "../decimal.js";
import { CLASSES, type ClassName } from "./classes.js";

/** Each stat is a whole number from 1 to 100. */
export type BattleSimFighter = (
  | { class: "Warrior"; strength: number; armor: number; stamina: number }
  | { class: "Mage"; intellect: number; mana: number; focus: number }
  | { class: "Rogue"; agility: number; stealth: number; luck: number }
) & {
  /** From 0 to `maxLevel`. */
  level: number;
  maxLevel: number;
  /** From 0.5 to 1.0, as a number or as the text that was typed. */
  gearMultiplier: number | string;
};

/** A fighter whose every value is known to be allowed. */
export interface CheckedFighter {
  readonly class: ClassName;
  readonly stats: readonly number[];
  readonly level: number;
  readonly maxLevel: number;
  readonly multiplier: Fraction;
}

export const LEVEL: Whole = { name: "Level", min: 0, max: Number.MAX_SAFE_INTEGER };
export const MAX_LEVEL: Whole = { name: "Max level", min: 1, max: Number.MAX_SAFE_INTEGER };

export function statRange(stat: string): Whole {
  return { name: stat[0].toUpperCase() + stat.slice(1), min: 1, max: 100 };
}

export function checkLevels(level: number, maxLevel: number): void {
  if (level > maxLevel) {
    throw refusal("Level", `from 0 to the max level, ${maxLevel}`, level);
  }
}

export function readMultiplier(written: unknown): Fraction {
  const multiplier = exactDecimal(written);
  if (!multiplier || multiplier.lt("1/2") || multiplier.gt(1)) {
    throw refusal("Gear multiplier", "a number from 0.5 to 1.0", written);
  }
  return multiplier;
}

export function checkFighter(fighter: BattleSimFighter): CheckedFighter {
  checkObject(fighter, "A fighter");
  if (!Object.keys(CLASSES).includes(fighter.class)) {
    throw refusal("The class", '"Warrior", "Mage" or "Rogue"', fighter.class);
  }
  const values: Readonly<Record<string, unknown>> = fighter;
  const stats = CLASSES[fighter.class].stats.map((stat) =>
    checkWhole(values[stat], statRange(stat)),
  );
  const level = checkWhole(fighter.level, LEVEL);
  const maxLevel = checkWhole(fighter.maxLevel, MAX_LEVEL);
  checkLevels(level, maxLevel);
  const multiplier = readMultiplier(fighter.gearMultiplier);
  return { class: fighter.class, stats, level, maxLevel, multiplier };
}
