import { expect, test } from "vitest";
import { odds } from "../../src/lab.js";
import { gameOf, pair } from "../lab.js";

function solved(rules: string, roster = pair(6, 6), first = "A", second = "B") {
  return odds(gameOf(`vars: { r: 0 }\n${rules}`, roster), first, second, { method: "exact" });
}

test.each([
  "turn: r = d4; foe.hp -= r",
  "turn: foe.hp -= r\nevents:\n  turnStart: r = d4",
  "turn: foe.r = d4; foe.suffer()\nactions:\n  suffer: hp -= r",
  "turn: if chance(50%) { r = d2 } else { r = d2 + 2 }; foe.hp -= r",
  "turn: r = d20; foe.hp -= d4",
])("a var that is written before it is read adds no states: %j", async (rules) => {
  const sides = [pair(6, 6), "A x2", "B x2"];
  const plain = await solved("turn: foe.hp -= d4", ...sides);
  const result = await solved(rules, ...sides);
  expect(result.states).toBe(plain.states);
  expect(result.first).toBeCloseTo(plain.first, 12);
});

// In each, A's first turn sets a var that something later reads, and that wins the fight half the time.
test.each([
  "turn: if side == 1 and roundNumber == 1 { r = d2 - 1 } else { foe.hp -= r * 9 }",
  "turn: if side == 1 and roundNumber == 1 { r = d2 - 1 }; if roundNumber == 2 { foe.hp -= r * 9 }",
  "turn: repeat 2 - roundNumber { r = (d2 - 1) * (2 - side) }; if roundNumber == 2 { foe.hp -= r * 9 }",
  'turn: r = d2 - 1; if side == 2 { hp -= foe.r * 9 }\nevents:\n  roundEnd: endFight("over")',
  'turn: r = (d2 - 1) * (2 - side)\nevents:\n  roundEnd: first(foes).hp -= r * 9; if hp > 0 and r == 0 and side == 1 { endFight("over") }',
  "turn: if side == 1 and roundNumber == 1 { foe.r = d2 - 1 }\nout: r == 1",
  "turn: mark(); if roundNumber == 2 { foe.hp -= r * 9 }\nactions:\n  mark: if roundNumber > 1 or side == 2 { return }; r = d2 - 1",
  "turn: for f in everyone { if f.side == 1 and side == 2 { hp -= f.r * 9 * (2 - roundNumber) }; f.r = d2 - 1 }",
])("one that is read later is kept: %j", async (rules) => {
  expect((await solved(`rounds: 2\n${rules}`)).first).toBeCloseTo(0.5, 12);
});

test("one that a measure reads is kept", async () => {
  const { measures } = await solved("turn: r = d4; foe.hp = 0\nmeasures: { roll: r }");
  expect(measures[0].mean).toBeCloseTo(2.5, 12);
});
