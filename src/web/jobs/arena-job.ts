import type { FightResult } from "../../core/events.js";
import { battle, CAP } from "../../games/arena/battle.js";
import { STATS } from "../../games/arena/fighter.js";
import type { FighterInterface } from "../../games/arena/fighter-interface.js";
import { ARENA_CLASSES } from "../../games/arena/own-classes.js";
import { readWhole } from "../../games/checks.js";
import type { Contents } from "../saved/content.js";

export type ArenaCard = Contents["arena"]["fighters"][0];

export function playArena({ fighters, simplified, rounds }: Contents["arena"]): FightResult {
  const [first, second] = fighters.map(readCard);
  return battle(first, second, { simplified, rounds: readCap(rounds) });
}

export function readCap(text: string): number | null {
  return text.trim().toLowerCase() === "none" ? null : readWhole(text, CAP);
}

function readCard({ name, class: className, stats }: ArenaCard): FighterInterface {
  const [maximumHP, strength, speed, magic] = STATS.map((stat, at) => readWhole(stats[at], stat));
  return new ARENA_CLASSES[className](name.trim() || className, maximumHP, strength, speed, magic);
}
