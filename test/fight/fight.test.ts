import { expect, test } from "vitest";
import { builtinGame, fight, odds } from "../../src/lab.js";
import { gameOf, pair } from "../lab.js";

test("a seed repeats a fight, and one without dice has none", () => {
  const play = (seed: string) => fight(builtinGame("d20"), "Knight, Priest", "Goblin x4", { seed });
  expect(play("a")).toEqual(play("a"));
  expect(play("a").events).not.toEqual(play("b").events);
  expect(fight(builtinGame("arena"), "Bolt", "Sage").seed).toBeNull();
});

test("the log has each roll, ability, line and change", () => {
  const rules = `turn: useAbility()
abilities:
  Smite:
    do: |
      let blow = 3d1
      say "for {blow}"
      foe.hp -= blow`;
  expect(fight(gameOf(rules, pair(1, 2)), "A", "B").events).toEqual([
    { type: "round", round: 1 },
    { type: "turn", fighter: 0, target: 1 },
    { type: "ability", fighter: 0, name: "Smite" },
    { type: "roll", fighter: 0, dice: "3d1", faces: [1, 1, 1], result: 3 },
    { type: "say", fighter: 0, text: "for 3" },
    { type: "change", fighter: 1, stat: "hp", from: 2, to: -1 },
    { type: "out", fighter: 1 },
  ]);
});

test("a fight that repeats itself is endless, with its loop", () => {
  // 10, 9, 8, 7, 6, 5, 4, and then 6, 5, 4 for ever.
  const result = fight(gameOf("turn: hp = if(hp > 4, hp - 1, 6)", pair(10, 10)), "A", "B");
  expect(result).toMatchObject({ ending: "endless", winner: null, loop: { from: 5, to: 7 } });
});

test("one that never repeats is stopped after a million rounds", () => {
  const result = fight(gameOf("turn: hp += 1", pair(1, 1)), "A", "B");
  expect(result).toMatchObject({ ending: "unfinished", rounds: 1_000_000 });
  expect(result.fighters[0].state.hp).toBe(1_000_001);
});

test.each([
  ["foe.hp -= floor(6 / (hp - 1))", /:5:\d+: .*zero.*A against B, in round 1, as A acted/s],
  ["foe.hp -= hp / 2", /floor/],
  ["repeat hp - 2 { hp += 1 }", /-1/],
  ["repeat 1000 { repeat 1000 { hp += 1 } }", /100,000 steps/],
  ["foe.hp -= first(fallen).hp", /nobody/],
  ["foe.hp -= (hp * 5000)d6", /1,000/],
])("%s is a fault that names its place", (script, message) => {
  const play = () => fight(gameOf(`turn: ${script}`, pair(1, 9)), "A", "B");
  expect(play).toThrow(expect.objectContaining({ code: "fault" }));
  expect(play).toThrow(message);
});

test("a fault behind a roll comes with a seed that reaches it", async () => {
  const game = gameOf("turn: foe.hp -= floor(20 / (d20 - 1))", pair(3, 3));
  const message = await odds(game, "A", "B").catch((error) => error.message);
  const [, seed] = /The seed (\S+) plays that fight/.exec(message) ?? [];
  expect(() => fight(game, "A", "B", { seed })).toThrow(/zero/);
});

test("a fault too rare to sample comes with a path", async () => {
  const rules = "turn: |\n  if chance(0.000000001) { hp = floor(1 / (hp - 2)) }\n  foe.hp -= 1";
  await expect(odds(gameOf(rules, pair(3, 5)), "A", "B")).rejects.toThrow(/rare roll as A acted/);
});
