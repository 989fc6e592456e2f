import type { FightResult } from "../../core/events.js";
import type { FighterInterface } from "./fighter-interface.js";
import { type DuelLog, numberFrom } from "./log.js";
import { RepeatFinder } from "./repeats.js";

export type DuelEnd = Pick<FightResult, "winner" | "ending" | "turns" | "rounds" | "loop">;

export interface DuelRules {
  readonly simplified: boolean;
  /** Null for none. */
  readonly cap: number | null;
}

/** A duel with no cap is stopped here, unfinished. */
export const MOST_ROUNDS = 1_000_000;

/** Lets two fighters take turns, the first one first, until the duel ends or is seen never to. */
export function playDuel(
  fighters: readonly FighterInterface[],
  { simplified, cap }: DuelRules,
  log?: DuelLog,
): DuelEnd {
  const repeats = cap === null ? RepeatFinder.watch(fighters) : null;
  for (let turns = 0; ; turns++) {
    const rounds = Math.ceil(turns / 2);
    const [firstStands, secondStands] = [stands(fighters[0]), stands(fighters[1])];
    if (!firstStands || !secondStands) {
      const winner = firstStands ? 1 : secondStands ? 2 : null;
      return { winner, ending: winner ? "win" : "draw", turns, rounds, loop: null };
    }
    if (turns % 2 === 0) {
      const loop = repeats?.loopAfter(rounds) ?? null;
      if (loop || rounds === (cap ?? MOST_ROUNDS)) {
        const ending = loop ? "endless" : cap === null ? "unfinished" : "cap";
        return { winner: null, ending, turns, rounds, loop };
      }
      log?.round(rounds + 1);
    }
    takeTurn(fighters, turns % 2, simplified, log);
  }
}

function stands(fighter: FighterInterface): boolean {
  return numberFrom(fighter, "getCurrentHP") > 0;
}

function takeTurn(
  fighters: readonly FighterInterface[],
  actor: number,
  simplified: boolean,
  log: DuelLog | undefined,
): void {
  const target = 1 - actor;
  const [attacker, defender] = [fighters[actor], fighters[target]];
  log?.turn(actor, target);

  if (!simplified && attacker.useAbility()) {
    log?.ability(actor);
  }

  const damage = numberFrom(attacker, "getDamage");
  log?.changes(actor);
  defender.takeDamage(damage);
  log?.attack(actor, target, damage);

  // Even after a killing blow.
  if (!simplified) {
    attacker.regenerate();
  }
  log?.endTurn(actor);
}
