import type { FightEvent, FighterRecord } from "../../core/events.js";
import { refusal } from "../checks.js";
import { Fighter, PROFILE, type Profile } from "./fighter.js";
import type { FighterInterface } from "./fighter-interface.js";

type State = Readonly<Record<string, number>>;

/** Writes a duel's events. It learns of changes by looking, so that any implementation has a replay. */
export class DuelLog {
  readonly events: FightEvent[] = [];
  private readonly fighters: readonly FighterInterface[];
  private readonly starts: readonly State[];
  private readonly states: State[];

  constructor(fighters: readonly FighterInterface[]) {
    this.fighters = fighters;
    this.starts = fighters.map(stateOf);
    this.states = [...this.starts];
  }

  isStanding(fighter: number): boolean {
    return this.states[fighter].hp > 0;
  }

  ability(fighter: number): void {
    const name = profileOf(this.fighters[fighter])?.ability ?? "an ability";
    this.events.push({ type: "ability", fighter, name });
  }

  /** Call it once the target has taken the damage. */
  attack(fighter: number, target: number, damage: number): void {
    const lost = this.states[target].hp - stateOf(this.fighters[target]).hp;
    this.events.push({ type: "attack", fighter, target, damage, dodged: damage - lost });
    this.changes(target);
  }

  /** Whatever has changed in this fighter since the last look. */
  changes(fighter: number): void {
    const before = this.states[fighter];
    this.states[fighter] = stateOf(this.fighters[fighter]);
    for (const [stat, to] of Object.entries(this.states[fighter])) {
      if (to !== before[stat]) {
        this.events.push({ type: "change", fighter, stat, from: before[stat], to });
      }
    }
  }

  records(): FighterRecord[] {
    return this.fighters.map((fighter, index) => ({
      name: String(fighter.getName()),
      class: profileOf(fighter)?.class ?? null,
      side: index === 0 ? 1 : 2,
      start: this.starts[index],
      state: this.states[index],
      standing: this.isStanding(index),
    }));
  }
}

/** Someone else's class may return anything, and NaN would never lose. */
export function numberFrom(
  fighter: FighterInterface,
  method: "getCurrentHP" | "getStrength" | "getSpeed" | "getMagic" | "getDamage",
): number {
  const value = fighter[method]();
  if (!Number.isFinite(value)) {
    throw refusal(`${String(fighter.getName())}'s ${method}()`, "a number", value);
  }
  return value;
}

function stateOf(fighter: FighterInterface): State {
  return {
    hp: numberFrom(fighter, "getCurrentHP"),
    strength: numberFrom(fighter, "getStrength"),
    speed: numberFrom(fighter, "getSpeed"),
    magic: numberFrom(fighter, "getMagic"),
    ...profileOf(fighter)?.reserves,
  };
}

function profileOf(fighter: FighterInterface): Profile | undefined {
  return fighter instanceof Fighter ? fighter[PROFILE]() : undefined;
}
