import { refusal } from "../../core/arguments.js";
import type { FightEvent, FighterRecord } from "../../core/events.js";
import { ArenaFighter, dodgeOf, PROFILE, type Profile } from "./fighter.js";
import type { FighterInterface } from "./fighter-interface.js";

type ArenaState = Readonly<Record<string, number>>;

/** A run of rounds, and the event that stands for all rounds between the log's start and it. */
interface LogPart {
  readonly skip: Extract<FightEvent, { type: "skip" }>;
  readonly events: FightEvent[];
}

/** A long log keeps this many rounds from its start, and its last two parts. */
const ROUNDS_AT_START = 10_000;
const ROUNDS_IN_PART = 100;

/** Writes a duel's events. It learns of changes by looking, so that any implementation has a replay. */
export class DuelLog {
  private readonly fighters: readonly FighterInterface[];
  private readonly starts: readonly ArenaState[];
  private readonly states: ArenaState[];
  private readonly opening: FightEvent[] = [];
  private lastParts: LogPart[] = [];
  private current: FightEvent[] = this.opening;

  constructor(fighters: readonly FighterInterface[]) {
    this.fighters = fighters;
    this.starts = fighters.map(stateOf);
    this.states = [...this.starts];
  }

  round(round: number): void {
    const rounds = round - 1 - ROUNDS_AT_START;
    if (rounds >= 0 && rounds % ROUNDS_IN_PART === 0) {
      const states = [...this.states];
      this.current = [];
      this.lastParts = [
        ...this.lastParts.slice(-1),
        { skip: { type: "skip", rounds, states, standing: [true, true] }, events: this.current },
      ];
    }
    this.current.push({ type: "round", round });
  }

  turn(fighter: number, target: number): void {
    this.current.push({ type: "turn", fighter, target });
  }

  ability(fighter: number): void {
    const name = profileOf(this.fighters[fighter])?.ability ?? "an ability";
    this.current.push({ type: "ability", fighter, name });
    this.changes(fighter);
  }

  /** Call it once the target has taken the damage. */
  attack(fighter: number, target: number, damage: number): void {
    const { hp, speed } = this.states[target];
    const dodged = damage - (hp - numberFrom(this.fighters[target], "getCurrentHP"));
    const event = { type: "attack", fighter, target, damage, dodged } as const;
    const speedWorth = dodgeOf(speed);
    this.current.push(speedWorth === dodged ? event : { ...event, speedWorth });
    this.changes(target);
  }

  endTurn(actor: number): void {
    this.changes(actor);
    this.states.forEach(({ hp }, fighter) => {
      if (hp <= 0) {
        this.current.push({ type: "out", fighter });
      }
    });
  }

  /** Whatever has changed in this fighter since the last look. */
  changes(fighter: number): void {
    const before = this.states[fighter];
    const after = stateOf(this.fighters[fighter]);
    this.states[fighter] = after;
    for (const stat in after) {
      if (after[stat] !== before[stat]) {
        this.current.push({ type: "change", fighter, stat, from: before[stat], to: after[stat] });
      }
    }
  }

  events(): FightEvent[] {
    const skip = this.lastParts[0]?.skip;
    return this.opening.concat(skip?.rounds ? skip : [], ...this.lastParts.map((it) => it.events));
  }

  records(): FighterRecord[] {
    return this.fighters.map((fighter, index) => ({
      name: String(fighter.getName()),
      class: profileOf(fighter)?.class ?? null,
      side: index === 0 ? 1 : 2,
      start: this.starts[index],
      state: this.states[index],
      standing: this.states[index].hp > 0,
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

function stateOf(fighter: FighterInterface): ArenaState {
  return {
    hp: numberFrom(fighter, "getCurrentHP"),
    strength: numberFrom(fighter, "getStrength"),
    speed: numberFrom(fighter, "getSpeed"),
    magic: numberFrom(fighter, "getMagic"),
    ...profileOf(fighter)?.reserves,
  };
}

function profileOf(fighter: FighterInterface): Profile | undefined {
  return fighter instanceof ArenaFighter ? fighter[PROFILE]() : undefined;
}
