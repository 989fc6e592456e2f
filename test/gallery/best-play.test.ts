// What best play is worth in each built-in game with choices, against the same match as plain code.
import { expect, test } from "vitest";
import { builtinGame, odds } from "../../src/lab.js";
import { type Dice, outcomesOf, solve } from "./calculator.js";

async function scoreOf(game: string, first: string, second: string, play = "best") {
  return (await odds(builtinGame(game), first, second, { play })).score;
}

/** The first side's score, or nothing while both stand. */
function scoreAt([first, second]: number[]) {
  return first > 0 && second > 0 ? undefined : 0.5 + (Number(first > 0) - Number(second > 0)) / 2;
}

test("pig: perfect play against holding at 20", async () => {
  const start = { banked: [0, 0], pot: 0, turn: 0 };
  const step = (state, { d }: Dice, pick: number) => {
    const holds = state.turn === 0 ? pick === 1 : state.pot >= 20;
    const face = holds ? 0 : d(6);
    if (face > 1) {
      state.pot += face;
      return state.banked[state.turn] + state.pot >= 40 ? 1 - state.turn : undefined;
    }
    state.banked[state.turn] += holds ? state.pot : 0;
    Object.assign(state, { pot: 0, turn: 1 - state.turn });
    return undefined;
  };
  const score = solve(start, step, ({ turn, pot }) => [turn === 0 && pot > 0 ? 2 : 1, 1]);
  expect(await scoreOf("pig", "Steady", "Steady", "best,habit")).toBeCloseTo(score, 8);
});

test("swordplay: the Maestro against the Hothead", async () => {
  const step = (dice: number[], { successes }: Dice, row: number, column: number) => {
    const [mine, theirs] = [row + 1, column + 1];
    const dealt = successes(mine, 0.5) - 2 * successes(dice[1] - theirs, 0.4);
    const taken = successes(theirs, 0.5) - 2 * successes(dice[0] - mine, 0.6);
    dice[0] -= Math.max(0, taken);
    dice[1] -= Math.max(0, dealt);
    return scoreAt(dice);
  };
  const score = solve([6, 7], step, (dice) => dice);
  expect(await scoreOf("swordplay", "Maestro", "Hothead")).toBeCloseTo(score, 5);
});

test("monsters: Mossback against Kindlecub", async () => {
  // Each side's moves are its own type's, a plain one and Mirror. Kindlecub is always the first to act.
  const damage = [
    [Math.ceil(((16 * 11) / 10) * 0.5), Math.ceil((14 * 11) / 10)],
    [18 * 2, 9],
  ];
  const step = (hp: number[], { chance }: Dice, ...moves: number[]) => {
    for (const who of [1, 0]) {
      const [move, met] = [moves[who], moves[1 - who]];
      if (move < 2 && scoreAt(hp) === undefined && chance(who === 1 && move === 0 ? 0.9 : 1)) {
        const isParried = move === 0 && met === 2;
        hp[isParried ? who : 1 - who] -= Math.ceil(damage[who][move] / (isParried ? 2 : 1));
      }
    }
    return scoreAt(hp);
  };
  const score = solve([70, 56], step, () => [3, 3]);
  expect(await scoreOf("monsters", "Mossback", "Kindlecub")).toBeCloseTo(score, 5);
});

test("wounds: the Duellist against the Veteran", async () => {
  // No roll matters above 40, so a die need explode no further.
  const die = (sides: number) =>
    outcomesOf(({ d }) => {
      let total = 0;
      for (let face = sides; face === sides && total < 40; total += face) {
        face = d(sides);
      }
      return total;
    });
  const plus = (a, b) => outcomesOf(({ draw }) => Math.min(40, draw(a) + draw(b)));
  const successes = (roll: number, mark: number) =>
    Math.max(0, Math.min(4, Math.floor((roll - mark) / 4) + 1));
  const duellist = { fighting: die(10), weapon: plus(die(6), die(4)), vigour: die(6) };
  const veteran = { fighting: die(8), weapon: plus(die(8), die(6)), vigour: die(8) };
  const [parry, toughness] = [
    [7, 6],
    [6, 8],
  ];
  // By who rolls and its wounds: what a swing does, with -1 for a miss, and what a soak takes off.
  const [swings, soaks] = [[], []];
  for (const [who, { fighting, weapon, vigour }] of [duellist, veteran].entries()) {
    const blows = [weapon, plus(weapon, die(6))].map((blow) =>
      outcomesOf(({ draw }) => successes(draw(blow), toughness[1 - who])),
    );
    const byWounds = (roll) =>
      [0, 1, 2, 3].map((wounds) => outcomesOf((dice) => roll(dice, wounds)));
    swings[who] = byWounds(({ draw }, wounds) => {
      const lead = draw(fighting) - wounds - parry[1 - who];
      return lead < 0 ? -1 : draw(blows[Number(lead >= 4)]);
    });
    soaks[who] = byWounds(({ draw }, wounds) => successes(draw(vigour) - wounds, 4));
  }
  // `blow` is null before a swing, -1 after a first miss, and otherwise the wounds about to land.
  const start = { wounds: [0, 0], tokens: [3, 2], order: [], blow: null };
  const chooser = ({ order: [who], blow }) => (blow < 0 ? who : blow > 0 ? 1 - who : null);
  const step = (state, { chance, draw }: Dice, row: number, column: number) => {
    const { wounds, tokens, order, blow } = state;
    const [who] = order;
    const spends = row + column;
    tokens[chooser(state) ?? 0] -= spends;
    if (order.length === 0) {
      state.order = chance(0.5) ? [0, 1] : [1, 0];
    } else if (blow === null || (blow < 0 && spends)) {
      state.blow = Math.max(spends ? 0 : -1, draw(swings[who][wounds[who]]));
    } else {
      wounds[1 - who] += Math.max(0, blow - (spends ? draw(soaks[1 - who][wounds[1 - who]]) : 0));
      Object.assign(state, { order: order.slice(1), blow: null });
    }
    return scoreAt(wounds.map((taken) => 4 - taken));
  };
  const options = (state) =>
    [0, 1].map((who) => (chooser(state) === who && state.tokens[who] > 0 ? 2 : 1));
  const score = solve(start, step, options);
  expect(await scoreOf("wounds", "Duellist", "Veteran")).toBeCloseTo(score, 8);
});
