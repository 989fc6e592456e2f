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

test("deckbuilder: the health that the Sweep loses to the Flue Imp", async () => {
  const [CUDGEL, BRACE, HAYMAKER, FLARE] = [0, 1, 2, 3];
  const cards = [CUDGEL, CUDGEL, BRACE, BRACE, HAYMAKER, FLARE];
  const cost = [1, 1, 2, 0];
  /** Each run of cards that can be played from a hand. */
  const runsOf = (hand: number[], energy: number) => [
    [],
    ...hand.flatMap((card, at) =>
      cost[card] > energy
        ? []
        : runsOf(hand.toSpliced(at, 1), energy - cost[card]).map((run) => [card, ...run]),
    ),
  ];
  const start = { hp: 7, imp: 12, dazzled: false, deck: cards, hand: [], blow: 0 };
  const step = (state, { d, oneOf }: Dice, pick: number) => {
    if (state.hand.length === 0) {
      // Six cards make two hands exactly.
      const deck = state.deck.length > 0 ? state.deck : [...cards];
      const hand =
        deck.length === 3
          ? deck.splice(0)
          : [6, 5, 4].flatMap((left) => deck.splice(d(left) - 1, 1));
      Object.assign(state, { deck, hand: hand.sort(), blow: oneOf([2, 6]) });
      return undefined;
    }
    for (const card of runsOf(state.hand, 2)[pick]) {
      state.imp -= [4, 0, 10, 0][card] * (state.dazzled ? 2 : 1);
      state.blow -= card === BRACE ? 4 : 0;
      state.dazzled = card === FLARE || (card === BRACE && state.dazzled);
    }
    const hp = state.hp - (state.imp > 0 ? Math.max(0, state.blow) : 0);
    Object.assign(state, { hp, hand: [], blow: 0 });
    return hp > 0 && state.imp > 0 ? undefined : Math.max(0, hp);
  };
  const left = solve(start, step, ({ hand }) => [runsOf(hand, 2).length, 1]);
  const found = await odds(builtinGame("deckbuilder"), "Sweep(hp=7)", "Flue Imp", { play: "best" });
  expect(found.measures[0].mean).toBeCloseTo(7 - left, 8);
});

test("symbols: a re-roll against none", async () => {
  const [CUTLASS, KEG, GROG, GULL] = [0, 1, 2, 3];
  const roll = (table: number[], dice: number, { oneOf }: Dice) => {
    for (let die = 0; die < dice; die++) {
      table[oneOf([CUTLASS, CUTLASS, KEG, KEG, GROG, GULL]) as number]++;
    }
    return table;
  };
  const throws = [0, 1, 2, 3].map((count) => outcomesOf((dice) => roll([0, 0, 0, 0], count, dice)));
  const settle = (crews: number[], who: number, table: number[]) => {
    crews[1 - who] -= table[CUTLASS] + (table[KEG] >= 2 ? 2 * table[KEG] : 0);
    crews[who] = Math.min(8, crews[who] + table[GROG]);
    return scoreAt(crews);
  };
  // A fifth pick keeps all the dice, and so does that of a face which none shows.
  const step = (state, { chance, draw }: Dice, pick: number) => {
    const { crews, turn, table } = state;
    if (turn === null) {
      state.turn = Number(chance(0.5));
    } else if (turn === 1) {
      state.turn = 0;
      return settle(crews, 1, draw(throws[3]));
    } else if (table === null) {
      state.table = draw(throws[3]);
    } else {
      const again = draw(throws[table[pick] ?? 0]);
      Object.assign(state, { turn: 1, table: null });
      return settle(
        crews,
        0,
        table.map((kept, face) => (face === pick ? 0 : kept) + again[face]),
      );
    }
    return undefined;
  };
  const start = { crews: [8, 8], turn: null, table: null };
  const score = solve(start, step, ({ table }) => [table ? 5 : 1, 1]);
  expect(await scoreOf("symbols", "Corsair", "Deckhand")).toBeCloseTo(score, 8);
});

test("spells: the Stormcaller against two Wisps", async () => {
  // The picks are the Staff at each Wisp and, with the mana, a Sunlance at each and a Hailstorm.
  const step = (state, { chance, d }: Dice, pick: number) => {
    const { wisps } = state;
    if (state.stings > 0) {
      state.stings--;
      state.hp -= chance(0.8) ? d(4) + 2 : 0;
      return state.hp > 0 ? undefined : 0;
    }
    state.mana -= pick < 2 ? 0 : 2;
    const damage = pick === 4 ? d(4) + 2 : chance(0.3) ? 0 : pick < 2 ? d(4) + 1 : d(6) + d(6) + 2;
    const victim = pick % 2 === 0 ? 0 : wisps.length - 1;
    state.wisps = wisps
      .map((hp, at) => (pick === 4 || at === victim ? hp - damage : hp))
      .filter((hp) => hp > 0);
    state.stings = state.wisps.length;
    return state.stings > 0 ? undefined : 1;
  };
  const start = { hp: 14, mana: 4, wisps: [7, 7], stings: 0 };
  const score = solve(start, step, ({ stings, mana }) => [stings > 0 ? 1 : mana < 2 ? 2 : 5, 1]);
  expect(await scoreOf("spells", "Stormcaller", "Wisp x2", "best,habit")).toBeCloseTo(score, 8);
});

test("tagteam: two monsters a side, who may switch", async () => {
  // Zapwing and Burrhog against Barnaclaw and Molekin. Each blow is by the place of its victim.
  const speeds = [
    [9, 3],
    [2, 5],
  ];
  const blows = [
    [
      [4, 1],
      [2, 4],
    ],
    [
      [1, 2],
      [4, 1],
    ],
  ];
  const offered = ({ hp, ring, tags }) =>
    tags === 0 && ring !== null ? [ring] : [0, 1].filter((place) => hp[place] > 0);
  const step = (teams, { chance }: Dice, ...picks: number[]) => {
    const switches = teams.map((team, who) => {
      const ring = offered(team)[picks[who]];
      const isSwitch = team.ring !== null && team.ring !== ring;
      Object.assign(team, { ring, tags: team.tags - Number(isSwitch) });
      return isSwitch;
    });
    for (const who of speeds[0][teams[0].ring] > speeds[1][teams[1].ring] ? [0, 1] : [1, 0]) {
      const [mine, theirs] = [teams[who], teams[1 - who]];
      if (!switches[who] && chance(0.85)) {
        theirs.hp[theirs.ring] -= blows[who][mine.ring][theirs.ring];
        if (theirs.hp[theirs.ring] <= 0) {
          // The last monster has nobody to tag.
          Object.assign(theirs, { hp: theirs.hp.with(theirs.ring, 0), ring: null, tags: 0 });
          break;
        }
      }
    }
    return scoreAt(teams.map(({ hp }) => hp[0] + hp[1]));
  };
  const start = [
    [2, 5],
    [3, 4],
  ].map((hp) => ({ hp, ring: null, tags: 2 }));
  const score = solve(start, step, (teams) => teams.map((team) => offered(team).length));
  const sides = ["Zapwing(hp=2), Burrhog", "Barnaclaw(hp=3), Molekin"] as const;
  expect(await scoreOf("tagteam", ...sides)).toBeCloseTo(score, 5);
});
