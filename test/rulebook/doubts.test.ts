import { expect, test } from "vitest";
import { fight, odds, parseRulebook } from "../../src/lab.js";
import { gameOf } from "../lab.js";
import { book, expectRefusal, turn } from "./load.js";

const ACTIONS = "actions:\n  volley(die): return hits(pool(3, §die), 5)";

test.each([
  [turn("foe.hp -= hits(pool(5, §d10), 8)"), "`pool(5, 10)`"],
  [turn("foe.hp -= hits(pool(speed, §1d6), 5)"), "`pool(n, 6)`"],
  [turn("foe.hp -= hits(pool(5, d10 §+ 1), 8)"), "`pool(5, 10)`"],
  [turn("foe.hp -= hits(pool(5, §if(flying, d8, d6)), 8)"), "`pool(5, 8)`"],
  [turn("let die = d12\nfoe.hp -= hits(pool(2, §die), 8)"), "`pool(2, 12)`"],
  [turn("foe.hp -= volley(d4)", ACTIONS), "`pool(3, 4)`"],
  [turn("foe.hp -= hits(pool(5, §weapon), 4)"), "10, not d10"],
  [turn("foe.hp -= (speed)d(foe.§weapon)"), 'rolls "weapon"'],
  [turn("foe.hp -= (speed)d(§d8)"), "`(n)d8`"],
  [turn("foe.hp -= 2d(§2d4)"), "`between(1, 4)`"],
  [
    book(`sheets: { gear: { stats: { die: { type: dice } } } }
stats: { hp: , held: { oneOf: gear } }
turn: foe.hp -= hits(pool(2, held.§die), 4)`),
    'rolls "die"',
  ],
])("a roll where a number of sides belongs is refused: %#", expectRefusal);

const measure = (formula, others = "") => book(`${others}\nmeasures:\n  m: ${formula}`);

test.each([
  [measure("§count(f in foes where not f.standing)"), "f.side != side and not f.standing"],
  [measure("§count(f in allies where f.hp <= 0)"), "f.side == side and not f.standing"],
  [measure("§any(f in foes where f.flying and f.standing == false)"), "nobody in it can pass"],
  [measure("§sum(f in foes, f.start.hp - f.hp)"), "would leave out those who have fallen"],
  [measure("§count(f in foes where f.flying)"), "`f in foes where f.standing`"],
  [measure("§sum(a in allies, a.hp)", "out: flying"), "would leave out"],
  [measure("lost", "derived:\n  lost: §sum(a in allies, a.start.hp - a.hp)"), "would leave out"],
  [turn("§for a in allies where a.hp <= 0 { a.hp = 1 }"), "nobody in it can pass"],
])("a list of the standing is refused where the fallen may be meant: %#", expectRefusal);

test.each([
  turn("foe.hp -= hits(pool(d6, 6), 5)"),
  turn("foe.hp -= hits(pool(weapon, speed), 5)"),
  turn("foe.hp -= hits(pool(5, between(1, 10)), 8) + d(floor(weapon))"),
  turn("let size = 2 + 2 * d3\nfoe.hp -= d(size)"),
  turn("foe.hp -= d(speed)", "events:\n  start: speed = 3d6"),
  turn("foe.hp -= volley(4)", ACTIONS.replace("§", "")),
  turn("for a in allies where a.hp <= 0 { a.hp = 1 }", "out: hp < -5"),
  measure("count(foes) + sum(a in allies, a.hp)"),
  measure("sum(a in allies where a.standing, a.speed) + count(f in foes where f.hp > 5)"),
  measure("pace", "derived:\n  pace: sum(a in allies, a.speed)\nturn: foe.hp -= pace"),
])("rules that mean what they say load: %#", (text) => {
  expect(() => parseRulebook(text)).not.toThrow();
});

function blowWith(chance: number) {
  const rules = "stats: { hp: , aim: { type: number } }\nexchange: if chance(aim) { foe.hp = 0 }";
  return gameOf(rules, `name,hp,aim\nA,1,${chance}\nB,1,0`, 1);
}

const FIRST_WINS = [
  async (game) => Number(fight(game, "A", "B").winner === 1),
  async (game) => (await odds(game, "A", "B", { method: "sampled", samples: 20 })).first,
  async (game) => (await odds(game, "A", "B", { method: "exact" })).first,
];

test.each([
  [25, "this one is 25, which is 2500%. If it means 25%"],
  [2.01, "201%"],
  [-1.5, "clamp(..., 0, 1)"],
])("a chance of %d is a fault, played, sampled or solved", async (chance, words) => {
  for (const way of FIRST_WINS) {
    await expect(way(blowWith(chance))).rejects.toThrow(words);
  }
});

test.each([
  [1.2, 1],
  [2, 1],
  [-1, 0],
])("a chance of %d is held to %d", async (chance, held) => {
  for (const way of FIRST_WINS) {
    expect(await way(blowWith(chance))).toBe(held);
  }
});
