import type { FightEvent, FighterRecord, FightResult } from "../../src/core/events.js";

export function fighter(name: string, side: 1 | 2, hp = 10, left = hp): FighterRecord {
  return { name, class: null, side, start: { hp }, state: { hp: left }, standing: left > 0 };
}

export const round = (round: number): FightEvent => ({ type: "round", round });
export const turn = (fighter: number, target: number): FightEvent => ({
  type: "turn",
  fighter,
  target,
});
export const change = (fighter: number, from, to, stat = "hp"): FightEvent => ({
  type: "change",
  fighter,
  stat,
  from,
  to,
});

/** A log written by hand: Ann against Bo, unless `rest` says otherwise. */
export function fight(events: FightEvent[], rest: Partial<FightResult> = {}): FightResult {
  return {
    format: 1,
    winner: null,
    ending: "cap",
    turns: events.filter(({ type }) => type === "turn").length,
    rounds: events.filter(({ type }) => type === "round").length,
    health: "hp",
    fighters: [fighter("Ann", 1), fighter("Bo", 2)],
    events,
    seed: null,
    loop: null,
    ...rest,
  };
}
