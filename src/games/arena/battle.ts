import { WhoWinsError } from "../../core/error.js";
import type { FightResult } from "../../core/events.js";
import { checkObject, refusal } from "../checks.js";
import type { FighterInterface } from "./fighter-interface.js";
import { DuelLog, numberFrom } from "./log.js";

export interface BattleOptions {
  /** Play without abilities and regeneration. By default, whether either fighter asks for that. */
  readonly simplified?: boolean;
}

const MOST_ROUNDS = 100;
const METHODS: readonly (keyof FighterInterface)[] = [
  "getName",
  "getMaximumHP",
  "getCurrentHP",
  "getStrength",
  "getSpeed",
  "getMagic",
  "getDamage",
  "takeDamage",
  "reset",
  "regenerate",
  "useAbility",
  "isSimplified",
];

/** Resets both fighters, and lets them take turns, `first` first, for up to 100 rounds. */
export function battle(
  first: FighterInterface,
  second: FighterInterface,
  options: BattleOptions = {},
): FightResult {
  checkFighters(first, second);
  checkObject(options, "The options");
  const simplified = options.simplified ?? (first.isSimplified() || second.isSimplified());
  first.reset();
  second.reset();

  const fighters = [first, second];
  const log = new DuelLog(fighters);
  let turns = 0;
  for (; turns < 2 * MOST_ROUNDS && log.isStanding(0) && log.isStanding(1); turns++) {
    if (turns % 2 === 0) {
      log.events.push({ type: "round", round: turns / 2 + 1 });
    }
    takeTurn(fighters, turns % 2, simplified, log);
  }

  const [firstStands, secondStands] = [log.isStanding(0), log.isStanding(1)];
  const winner = firstStands === secondStands ? null : firstStands ? 1 : 2;
  return {
    format: 1,
    winner,
    ending: winner ? "win" : firstStands ? "cap" : "draw",
    turns,
    rounds: Math.ceil(turns / 2),
    health: "hp",
    fighters: log.records(),
    events: log.events,
    seed: null,
    loop: null,
  };
}

function takeTurn(
  fighters: readonly FighterInterface[],
  actor: number,
  simplified: boolean,
  log: DuelLog,
): void {
  const target = 1 - actor;
  const [attacker, defender] = [fighters[actor], fighters[target]];
  log.events.push({ type: "turn", fighter: actor, target });

  if (!simplified && attacker.useAbility()) {
    log.ability(actor);
    log.changes(actor);
  }

  const damage = numberFrom(attacker, "getDamage");
  log.changes(actor);
  defender.takeDamage(damage);
  log.attack(actor, target, damage);

  // Even after a killing blow.
  if (!simplified) {
    attacker.regenerate();
  }
  log.changes(actor);

  for (const fighter of [0, 1].filter((each) => !log.isStanding(each))) {
    log.events.push({ type: "out", fighter });
  }
}

function checkFighters(first: FighterInterface, second: FighterInterface): void {
  [first, second].forEach((fighter, index) => {
    checkObject(fighter, `Fighter ${index + 1}`);
    for (const method of METHODS) {
      if (typeof fighter[method] !== "function") {
        throw refusal(`Fighter ${index + 1}'s ${method}`, "a method", fighter[method]);
      }
    }
  });
  if (first === second) {
    throw new WhoWinsError("input", "A fighter cannot fight itself: make a second one like it.");
  }
}
