/** The energy that a Robot needs, and spends, for its ability. */
export const ROBOT_ABILITY_COST: number = 5;

/** The mana that a Cleric needs, and spends, for its ability. */
export const CLERIC_ABILITY_COST: number = 25;

/** All that `battle` asks of a fighter. Fractions of a stat round down. */
export interface FighterInterface {
  getName(): string;
  getMaximumHP(): number;
  /** A fighter is out at 0, and may go below it. */
  getCurrentHP(): number;
  getStrength(): number;
  /** An Archer's includes what Quickstep has added. */
  getSpeed(): number;
  getMagic(): number;
  /** The damage of the next attack. This spends a Robot's bonus, so a display must not call it. */
  getDamage(): number;
  /** Loses the damage less a quarter of its speed, and always at least 1. */
  takeDamage(damage: number): void;
  /** Returns to how it was before any fight. */
  reset(): void;
  /** Heals by a sixth of its strength, and at least 1. A Cleric also regains mana. */
  regenerate(): void;
  /** Tried just before each attack. Returns whether the ability was used. */
  useAbility(): boolean;
  /** True asks for a battle without abilities and regeneration. */
  isSimplified(): boolean;
}
