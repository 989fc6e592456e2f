// Exact odds in the plainest way: play each step in every way that each die can fall, and move the
// probability forward, a round at a time, until next to none is left.
import { advance, startFight } from "./fight.js";

export class TooLarge extends Error {}

/** Calls `play` once for each sequence of rolls, and gives each result with its chance. */
function everyWay(play, budget) {
  const ways = [];
  for (const unplayed = [[]]; unplayed.length > 0; ) {
    if (--budget.left < 0) {
      throw new TooLarge();
    }
    const picks = unplayed.pop();
    let [used, chance] = [0, 1];
    const pick = (chances: number[]) => {
      if (used === picks.length) {
        const [first, ...others] = [...chances.keys()].filter((option) => chances[option] > 0);
        unplayed.push(...others.map((option) => [...picks, option]));
        picks.push(first);
      }
      chance *= chances[picks[used]];
      return picks[used++];
    };
    const result = play({
      fallenRoll: true,
      below: (count) => pick(Array(count).fill(1 / count)),
      chance: (yes) => pick([1 - yes, yes]) === 1,
    });
    ways.push([result, chance]);
  }
  return ways;
}

function add(chances: Map<string, number>, key: string, chance: number) {
  chances.set(key, (chances.get(key) ?? 0) + chance);
}

/**
 * Gives the chance of each outcome, and sums over the fights that end. `going` is what was still
 * going after `mostRounds`. Scripts may tell rounds apart only up to `lastDistinctRound`.
 */
export function solveFight(game, sides, { plays, mostRounds, lastDistinctRound }) {
  const budget = { left: plays };
  const uncapped = { ...game, rounds: null };
  const start = startFight(game, sides);
  const known = new Map();
  const follow = (key: string) => {
    const before = JSON.parse(key);
    const next = new Map();
    const play = (luck) => {
      const fighters = before.fighters.map((fighter) => ({ ...fighter, now: [...fighter.now] }));
      const fight = { ...before, fighters };
      advance(uncapped, fight, luck);
      return JSON.stringify({ ...fight, round: Math.min(fight.round, lastDistinctRound) });
    };
    for (const [after, chance] of everyWay(play, budget)) {
      add(next, after, chance);
    }
    const ways = [...next].map(([after, chance]) => [after, JSON.parse(after), chance]);
    return known.set(key, ways).get(key);
  };

  const zeros = () => start.fighters.map(() => 0);
  const odds = {
    first: 0,
    second: 0,
    draw: 0,
    cap: 0,
    rounds: 0,
    standing: zeros(),
    health: zeros(),
  };
  const end = ({ outcome, fighters }, chance: number, round: number) => {
    odds[outcome ?? "cap"] += chance;
    odds.rounds += chance * round;
    for (const [index, { standing, now }] of fighters.entries()) {
      odds.standing[index] += standing ? chance : 0;
      odds.health[index] += chance * Math.max(0, now[game.rulebook.health]);
    }
  };
  if (start.outcome) {
    end(start, 1, 0);
    return { ...odds, going: 0 };
  }

  let [opening, going] = [new Map([[JSON.stringify(start), 1]]), 1];
  for (let round = 1; round <= mostRounds && going > 1e-14; round++) {
    let now = opening;
    opening = new Map();
    while (now.size > 0) {
      const next = new Map();
      for (const [key, chance] of now) {
        for (const [after, fight, share] of known.get(key) ?? follow(key)) {
          const roundIsOver = fight.waiting === null;
          if (fight.outcome || (roundIsOver && round === game.rounds)) {
            end(fight, chance * share, round);
          } else {
            add(roundIsOver ? opening : next, after, chance * share);
          }
        }
      }
      now = next;
    }
    going = [...opening.values()].reduce((sum, chance) => sum + chance, 0);
  }
  return { ...odds, going };
}
