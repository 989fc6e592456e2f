import { refusal } from "../../core/arguments.js";
import { checkWhole, type Whole } from "../checks.js";
import type { FighterInterface } from "./fighter-interface.js";

const LARGEST_INT = 2 ** 31 - 1;
const DAMAGE: Whole = {
  name: "Damage",
  min: Number.MIN_SAFE_INTEGER,
  max: Number.MAX_SAFE_INTEGER,
};

/** In the order of the constructor. */
export const STATS: readonly Whole[] = ["Maximum HP", "Strength", "Speed", "Magic"].map((name) => ({
  name,
  min: 1,
  max: LARGEST_INT,
}));

/** The key under which our own classes show a replay what the interface cannot. */
export const PROFILE: unique symbol = Symbol("profile");

export interface Profile {
  readonly class: string;
  readonly ability: string;
  readonly reserves: Readonly<Record<string, number>>;
}

/** What a fighter of this speed takes off each blow. */
export function dodgeOf(speed: number): number {
  return Math.floor(speed / 4);
}

/** What Robots, Archers and Clerics have in common. */
export abstract class ArenaFighter implements FighterInterface {
  private readonly name: string;
  private readonly maximumHP: number;
  private readonly strength: number;
  private readonly speed: number;
  private readonly magic: number;
  private currentHP: number;

  constructor(name: string, maximumHP: number, strength: number, speed: number, magic: number) {
    if (typeof name !== "string" || name.trim() === "") {
      throw refusal("A fighter's name", "some text", name);
    }
    this.name = name;
    this.maximumHP = checkWhole(maximumHP, STATS[0]);
    this.strength = checkWhole(strength, STATS[1]);
    this.speed = checkWhole(speed, STATS[2]);
    this.magic = checkWhole(magic, STATS[3]);
    this.currentHP = maximumHP;
  }

  getName(): string {
    return this.name;
  }

  getMaximumHP(): number {
    return this.maximumHP;
  }

  getCurrentHP(): number {
    return this.currentHP;
  }

  getStrength(): number {
    return this.strength;
  }

  getSpeed(): number {
    return this.speed;
  }

  getMagic(): number {
    return this.magic;
  }

  abstract getDamage(): number;

  takeDamage(damage: number): void {
    this.currentHP -= Math.max(1, checkWhole(damage, DAMAGE) - dodgeOf(this.getSpeed()));
  }

  reset(): void {
    this.currentHP = this.maximumHP;
  }

  regenerate(): void {
    this.heal(Math.floor(this.getStrength() / 6));
  }

  abstract useAbility(): boolean;

  isSimplified(): boolean {
    return false;
  }

  abstract [PROFILE](): Profile;

  protected heal(amount: number): void {
    this.currentHP = Math.min(this.maximumHP, this.currentHP + Math.max(1, amount));
  }
}
