import { expect, test } from "vitest";
import { odds, tournament } from "../../src/lab.js";
import { gameWith } from "./games.js";

/** The chance of a win from `start`, where `next` gives a state's ways on, or its worth at the end. */
function chanceToWin<State>(start: State, next: (state: State) => number | [number, State][]) {
  const known = new Map<string, number>();
  const worth = (state: State): number => {
    const key = JSON.stringify(state);
    if (!known.has(key)) {
      const ways = next(state);
      let [sum, leaving] = typeof ways === "number" ? [ways, 1] : [0, 0];
      for (const [chance, after] of typeof ways === "number" ? [] : ways) {
        if (JSON.stringify(after) !== key) {
          sum += chance * worth(after);
          leaving += chance;
        }
      }
      known.set(key, sum / leaving);
    }
    return known.get(key);
  };
  return worth(start);
}

async function expectOdds(game, first: string, second: string, expected: number) {
  expect(expected).toBeGreaterThan(0.05);
  expect(expected).toBeLessThan(0.95);
  const exact = await odds(game, first, second, { method: "exact" });
  expect(exact.first).toBeCloseTo(expected, 9);
  const sampled = await odds(game, first, second, {
    method: "sampled",
    samples: 20_000,
    seed: "s",
  });
  expect(Math.abs(sampled.first - expected)).toBeLessThan(4 * Math.sqrt(0.25 / 20_000));
}

const ARMIES = `format: 1
sheets:
  kinds:
    stats: { attack: , defence: , cost: }
stats:
  units: { anyOf: kinds }
vars:
  size: sum(u in units, units[u])
health: size
exchange: |
  let backed = min(units["Infantry"], units["Artillery"])
  let scored = hits(pool(backed, 6), 1, 2)
  let taken = 0
  for u in units { scored += hits(pool(units[u] - if(u == "Infantry", backed, 0), 6), 1, u.attack) }
  for u in foe.units { taken += hits(pool(foe.units[u], 6), 1, u.defence) }
  foe.lose(scored)
  lose(taken)
actions:
  lose(count): repeat min(count, size) { units[lowest(u in units, u.cost)] -= 1; size -= 1 }`;

test("armies that lose their cheapest units first", async () => {
  const kinds = "name,attack,defence,cost\nTank,3,3,6\nInfantry,1,2,3\nArtillery,2,2,4";
  const game = gameWith(ARMIES, "name,units\nArmy,Tank", { kinds });
  // Each army is its infantry, artillery and tanks.
  const scores = (needs: number[]) =>
    needs.reduce(
      (odds, need) =>
        odds.concat(0).map((p, n) => p * (1 - need / 6) + ((odds[n - 1] ?? 0) * need) / 6),
      [1],
    );
  const dice = (counts: number[], needs: number[]) =>
    scores(counts.flatMap((count, kind) => Array(count).fill(needs[kind])));
  const less = ([a, b, c]: number[], n: number) =>
    [Math.min(a, a - n), Math.min(b, a + b - n), Math.min(c, a + b + c - n)].map((x) =>
      Math.max(0, x),
    );
  const expected = chanceToWin(
    [
      [4, 2, 1],
      [4, 0, 2],
    ],
    ([ours, theirs]) => {
      if (!ours.some(Boolean) || !theirs.some(Boolean)) {
        return Number(ours.some(Boolean));
      }
      const backed = Math.min(ours[0], ours[1]);
      return dice([ours[0] - backed, ours[1] + backed, ours[2]], [1, 2, 3]).flatMap((p, scored) =>
        dice(theirs, [2, 2, 3]).map((q, taken) => [
          p * q,
          [less(ours, taken), less(theirs, scored)],
        ]),
      );
    },
  );
  await expectOdds(
    game,
    "Army(units=Tank; Infantry x4; Artillery x2)",
    "Army(units=Infantry x4; Tank x2)",
    expected,
  );
});

const MONSTERS = `format: 1
sheets:
  elements:
    stats: { fire: , water: }
  moves:
    stats: { type: { oneOf: [fire, water] }, power: { type: dice } }
stats:
  hp:
  element: { oneOf: elements }
  moves: { anyOf: moves }
health: hp
target: lowest(e in foes, e.hp)
turn: |
  let m = random(each in moves where moves[each] > 0)
  if m == nobody { foe.hp -= 1; return }
  moves[m] -= 1
  foe.hp -= m.power * foe.element[m.type] + if(m.type == element, 1, 0)`;

test("teams whose moves run out, under a type chart", async () => {
  const game = gameWith(
    MONSTERS,
    'name,hp,element,moves\nImp,6,Fire,"Ember x2, Splash"\nEel,5,Water,Splash\nYak,15,Water,"Splash x2, Blaze"',
    {
      elements: "name,fire,water\nFire,1,2\nWater,0,1",
      moves: "name,type,power\nEmber,fire,d2\nSplash,water,d3\nBlaze,fire,2",
    },
  );
  const moves = [
    { type: "fire", rolls: [1, 2] },
    { type: "water", rolls: [1, 2, 3] },
    { type: "fire", rolls: [2] },
  ];
  const takes = { fire: { fire: 1, water: 2 }, water: { fire: 0, water: 1 } };
  const elements = ["fire", "water", "water"];
  const start = {
    turn: 0,
    hp: [6, 5, 15],
    left: [
      [2, 1, 0],
      [0, 1, 0],
      [0, 2, 1],
    ],
  };
  const expected = chanceToWin(start, ({ turn, hp, left }) => {
    if (hp[2] <= 0 || (hp[0] <= 0 && hp[1] <= 0)) {
      return Number(hp[2] <= 0);
    }
    const foe = turn < 2 ? 2 : hp[0] > 0 && (hp[1] <= 0 || hp[0] <= hp[1]) ? 0 : 1;
    const after = (damage: number, mine = left[turn]) => ({
      turn: (turn + 1) % 3,
      hp: hp.with(foe, hp[foe] - damage),
      left: left.with(turn, mine),
    });
    const ready = [0, 1, 2].filter((move) => left[turn][move] > 0);
    if (hp[turn] <= 0 || ready.length === 0) {
      return [[1, after(Number(hp[turn] > 0))]];
    }
    return ready.flatMap((move) => {
      const { type, rolls } = moves[move];
      return rolls.map((roll) => [
        1 / ready.length / rolls.length,
        after(
          roll * takes[elements[foe]][type] + Number(type === elements[turn]),
          left[turn].with(move, left[turn][move] - 1),
        ),
      ]);
    });
  });
  await expectOdds(game, "Imp, Eel", "Yak", expected);
});

test("a tournament's fighters may have lists of any length", async () => {
  const rules = `format: 1
sheets: { darts: { stats: { might: } } }
stats: { hp: , darts: { anyOf: darts } }
health: hp
exchange: |
  throw()
  foe.throw()
actions:
  throw: |
    for dart in darts { darts[dart] -= 1; foe.hp -= dart.might }`;
  const game = gameWith(rules, "name,hp,darts\nNone,9,\nOne,9,B x4\nAll,9,A;B;C x3", {
    darts: "name,might\nA,1\nB,2\nC,3",
  });
  // All deals 6 and then 3, and One deals 8 in all, so that nobody else ever wins.
  const { standings } = await tournament(game);
  expect(standings.map(({ name, score }) => [name, score])).toEqual([
    ["All", 1],
    ["None", 0.25],
    ["One", 0.25],
  ]);
});
