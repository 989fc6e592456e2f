import { expect, test } from "vitest";
import { Archer, battle, Cleric, Robot } from "../../src/index.js";
import { applyEdits, builtinGame, odds, why } from "../../src/lab.js";
import { reportRulesOf } from "../../src/report/parts/rules.js";
import { tellWhy } from "../../src/report/why/why.js";
import { gameOf, pair } from "../lab.js";

async function whyTold(game, options = {}) {
  return tellWhy(await why(game, "A", "B", options), reportRulesOf(game));
}

test("Arena breakpoints are the nearest that the plain classes allow", async () => {
  const game = builtinGame("arena");
  for (const rows of [
    [0, 1],
    [2, 3],
    [8, 4],
    [6, 7],
  ]) {
    const fighters = rows.map((row) => game.fighters[row]);
    const winner = (side?, stat?, value?) => {
      const [a, b] = fighters.map(
        ({ name, stats, class: kind }, index) =>
          new [Robot, Archer, Cleric][kind](
            name,
            ...(index === side ? stats.with(stat, value) : stats),
          ),
      );
      return battle(a, b).winner;
    };
    const { breakpoints } = await why(game, fighters[0].name, fighters[1].name);
    expect(breakpoints).toHaveLength(8);
    breakpoints.forEach(({ from, to }, index) => {
      const values = Array.from({ length: Math.max(300, 10 * from) }, (_, at) => [
        from + at + 1,
        from - at - 1,
      ]);
      const nearest = values
        .flat()
        .find((value) => value >= 1 && winner(index >> 2, index % 4, value) === 3 - winner());
      expect(to).toBe(nearest ?? null);
    });
  }
});

test("without dice, a lone winning value is found, and faults on the way are passed", async () => {
  const rules = `stats: { hp: { min: 1, max: 1 }, key: }
exchange: |
  if 1 / (key - 40) > 0 and key == 77 { foe.hp = 0 } else { hp = 0 }`;
  const { breakpoints } = await why(gameOf(rules, "name,hp,key\nA,1,10\nB,1,10"), "A", "B");
  expect(breakpoints).toMatchObject([
    { fighter: "A", stat: "hp", to: null, searched: [1, 1] },
    { fighter: "A", stat: "key", from: 10, to: 77, firstWins: 1, set: "A.key=77" },
    { fighter: "B", stat: "hp", to: null },
    { fighter: "B", stat: "key", to: null, firstWins: null, set: null, searched: [0, 310] },
  ]);
});

test("with dice: the breakpoint, a point's worth and an ability's, by counting faces", async () => {
  const rules = `stats: { hp: , aim: }
vars: { edge: 0 }
abilities: { Focus: { do: edge = 2 } }
exchange: |
  useAbility()
  if d20 <= aim + edge { foe.hp = 0 } else { hp = 0 }`;
  const result = await why(gameOf(rules, "name,hp,aim\nA,1,3\nB,1,0"), "A", "B");
  // At an aim of 8 it is even, which is not yet a flip.
  expect(result.breakpoints[1]).toMatchObject({ to: 9, firstWins: expect.closeTo(11 / 20, 12) });
  expect(result.stats[1]).toMatchObject({ stat: "aim", step: 1, gain: expect.closeTo(1 / 20, 12) });
  expect(result.abilities[0]).toMatchObject({
    ability: "Focus",
    firstWins: expect.closeTo(3 / 20, 12),
  });
  expect(result.seed).toBeNull();
});

test("each breakpoint's --set, or its sides, shows it", async () => {
  const game = builtinGame("d20");
  const sides = ["Wolf(hp=20)", "Goblin x2"] as const;
  const { breakpoints } = await why(game, ...sides);
  const found = breakpoints.filter(({ to }) => to !== null);
  expect(found.find(({ stat }) => stat === "hp")?.set).toBeNull();
  expect(found.length).toBeGreaterThan(5);
  for (const { set, sides: written, firstWins } of found) {
    expect((await odds(game, ...written)).first).toBeCloseTo(firstWins, 9);
    const [target, to] = set?.split("=") ?? [];
    if (set) {
      expect((await odds(applyEdits(game, [{ target, to }]), ...sides)).first).toBeCloseTo(
        firstWins,
        9,
      );
    }
  }
});

test("it opens in plain sentences", async () => {
  const rules = `stats: { hp: { min: 1 } }
abilities: { Smash: { when: side == 2, do: foe.hp -= 1 } }
turn: |
  useAbility()
  foe.hp -= 1`;
  // B falls to the tenth blow, by when it has dealt 18.
  expect(await whyTold(gameOf(rules, pair(16, 10)))).toBe(
    "B wins in 8 rounds with 20% of its health left. A would win with 3 more hp. Without Smash, B loses.",
  );
});

test("a change that brings in dice makes a favourite, not a winner", async () => {
  const rules = `stats: { hp: { min: 4, max: 4 }, crit: { type: number, min: 0, max: 1 } }
turn: foe.hp -= if(chance(crit), 2, 1)`;
  expect(await whyTold(gameOf(rules, "name,hp,crit\nA,4,0\nB,4,0"))).toBe(
    "A wins in 4 rounds with 25% of its health left. B would be the favourite with 0.21 more crit.",
  );
});

// A wins with the chance aim / 1000, so it is the favourite from 501.
const COIN = `stats: { hp: { min: 1, max: 1 }, aim: { min: 0, max: 600 } }
exchange: if d1000 <= aim { foe.hp = 0 } else { hp = 0 }`;

test("a sampled breakpoint is a true one, under any seed", async () => {
  const game = gameOf(COIN, "name,hp,aim\nA,1,400\nB,1,0");
  for (let seed = 0; seed < 6; seed++) {
    const options = { method: "sampled", samples: 1_000, seed: String(seed) } as const;
    const result = await why(game, "A", "B", options);
    const { to, firstWins, uncertainty, tooClose } = result.breakpoints[1];
    expect(to).toBeGreaterThan(500);
    expect(firstWins - uncertainty).toBeGreaterThan(0.5);
    expect(tooClose).toBeGreaterThan(440);
    expect(tooClose).toBeLessThan(to);
  }
});

test("a sampled change has the error of its paired difference", async () => {
  const rules = `stats: { hp: , might: , keen: }
rounds: 10
measures: { dealt: foe.start.hp - foe.hp }
exchange: foe.hp -= (might + between(1, 900)) * if(chance(keen / 100), 2, 1)`;
  const game = gameOf(rules, "name,hp,might,keen\nA,1,50,10\nB,1000000,0,0");
  const options = { method: "sampled", samples: 2_000, seed: "1" } as const;
  const { stats, breakpoints } = await why(game, "A", "B", options);
  // Ten blows of 500.5 on average, of which a tenth are doubled.
  for (const [stat, change, most] of [
    [1, 10 * 1.1, 0.1],
    [2, 10 * 500.5 * 0.01, 12],
  ]) {
    const [dealt] = stats[stat].measures;
    expect(Math.abs(dealt.change - change)).toBeLessThan(dealt.changeUncertainty);
    expect(dealt.changeUncertainty).toBeLessThan(most);
  }
  // A has lost already at 0 hp, and B falls in half the fights only at about 5,500.
  expect(breakpoints[0].to).toBeNull();
  expect(breakpoints[3].to).toBeLessThan(5_600);
  expect(breakpoints[3].firstWins).toBeGreaterThan(0.5);
});

test("a sampled edit that only makes fights longer is followed to their end", async () => {
  const rules = `stats: { hp: { min: 400, max: 400 } }
abilities: { Smite: { when: side == 1, do: foe.hp = 0 } }
turn: if side == 1 { foe.hp -= d2 - 1; useAbility() }`;
  const options = { method: "sampled", samples: 50, seed: "1" } as const;
  const { abilities } = await why(gameOf(rules, pair(400, 400)), "A", "B", options);
  expect(abilities[0]).toMatchObject({ fighter: "A", firstWins: 1, gain: 0 });
});

test("namesakes have the numbers that odds gives them", async () => {
  const game = gameOf("stats: { hp: }\nturn: foe.hp -= 1", pair(3, 4));
  const { odds, breakpoints } = await why(game, "A x2, B x2", "A(hp=9)");
  expect(odds.fighters.map(({ name }) => name)).toEqual(["A 1", "A 2", "B 1", "B 2", "A 3"]);
  expect(breakpoints.map(({ fighter }) => fighter)).toEqual(["A 1–2", "B", "A 3"]);
});

test("a sampled match within its error is too close to call", async () => {
  const game = gameOf(COIN, "name,hp,aim\nA,1,501\nB,1,0");
  const told = await whyTold(game, { method: "sampled", samples: 500, seed: "1" });
  expect(told).toMatch(/^It is too close to call: A wins .* \(±4\.4\)\./);
});
