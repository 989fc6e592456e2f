import { checkObject, refusal } from "../../core/arguments.js";
import { WhoWinsError } from "../../core/error.js";
import type { FightResult, UncappedEnd } from "../../core/events.js";
import { checkWhole, type Whole } from "../checks.js";
import { MOST_ROUNDS, playDuel } from "./duel.js";
import type { FighterInterface } from "./fighter-interface.js";
import { DuelLog } from "./log.js";
import { copiesOf } from "./own-classes.js";

export interface BattleOptions {
  /** Play without abilities and regeneration. By default, whether either fighter asks for that. */
  readonly simplified?: boolean;
  /** After this many rounds it is a draw. The default is 100, and null is no cap. */
  readonly rounds?: number | null;
}

const USUAL_CAP = 100;
export const CAP: Whole = { name: "The cap on rounds", min: 1, max: MOST_ROUNDS };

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

/** Resets both fighters, and lets them take turns, `first` first, until one is out. */
export function battle(
  first: FighterInterface,
  second: FighterInterface,
  options: BattleOptions = {},
): FightResult {
  checkFighters(first, second);
  checkObject(options, "The options");
  const cap = options.rounds === null ? null : checkWhole(options.rounds ?? USUAL_CAP, CAP);
  const simplified = options.simplified ?? (first.isSimplified() || second.isSimplified());
  first.reset();
  second.reset();

  const fighters = [first, second];
  const log = new DuelLog(fighters);
  const { loop, ...end } = playDuel(fighters, { simplified, cap }, log);
  return {
    format: 1,
    ...end,
    health: "hp",
    fighters: log.records(),
    events: log.events(),
    seed: null,
    loop,
    ...(end.ending === "cap" && { uncapped: playWithoutCap(fighters, simplified) }),
  };
}

/** Plays copies, so that the caller's fighters stay as the cap left them. */
function playWithoutCap(
  fighters: readonly FighterInterface[],
  simplified: boolean,
): UncappedEnd | null {
  const copies = copiesOf(fighters);
  if (!copies) {
    return null;
  }
  for (const copy of copies) {
    copy.reset();
  }
  const { winner, ending, rounds } = playDuel(copies, { simplified, cap: null });
  return { winner, ending, rounds };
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
