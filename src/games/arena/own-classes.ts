import { Archer } from "./archer.js";
import { Cleric } from "./cleric.js";
import type { FighterInterface } from "./fighter-interface.js";
import { Robot } from "./robot.js";

export const ARENA_CLASSES = { Robot, Archer, Cleric } as const;

/**
 * Fighters that can fight on without changing these. Null unless all are of our own classes, whose
 * whole state is in their fields: a subclass or a replaced method may keep state anywhere.
 */
export function copiesOf(fighters: readonly FighterInterface[]): FighterInterface[] | null {
  const isOurs = (fighter: FighterInterface): boolean =>
    Object.values(ARENA_CLASSES).some(
      (each) => each.prototype === Object.getPrototypeOf(fighter),
    ) && Object.values(fighter).every((value) => typeof value !== "function");
  return fighters.every(isOurs)
    ? fighters.map((each) => Object.assign(Object.create(Object.getPrototypeOf(each)), each))
    : null;
}

/** Whether a fighter is still as it was when this copy was made. */
export function isSameState(fighter: FighterInterface, copy: FighterInterface): boolean {
  for (const field in fighter) {
    if (fighter[field as keyof FighterInterface] !== copy[field as keyof FighterInterface]) {
      return false;
    }
  }
  return true;
}
