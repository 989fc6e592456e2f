import { expect, test } from "vitest";
import { fight, odds } from "../../src/lab.js";
import { expectRefusal, turn } from "../rulebook/load.js";
import { said as saidWithGear } from "../sheets/games.js";
import { expectChance, once, said } from "./games.js";

const THREE = "Bob, Cy, Di";

test.each([
  ['for n in range(1, speed) { say "{n}" }', "1|2|3"],
  ['for n in range(speed, 2) { say "{n}" }', ""],
  ['for n in range(-2, 2) where n != 0 { say "{n}" }', "-2|-1|1|2"],
  [
    'say "{sum(n in range(1, 100), n)} {count(range(0, speed))} {any(range(1, 2 - speed))}"',
    "5050 4 false",
  ],
  [
    'say "{first(range(-1, 4))} {any(range(-1, -1))} {lowest(n in range(-3, 3), abs(n + 1))}"',
    "-1 true -1",
  ],
  ['say "{highest(n in range(-1, 5), -n)}"', "-1"],
  ['let top = 3\nfor n in range(1, top) { top = 1; say "{n}" }', "1|2|3"],
  ['let low = 1\nfor n in range(low, 3) { low = 9; say "{n}" }', "1|2|3"],
  ['for n in range(1, 5) where n <= speed { speed -= 1; say "{n}" }', "1|2|3"],
  ['let most = 2\nfor n in range(1, 5) where n <= most { most = 5; say "{n} {most}" }', "1 5|2 5"],
  ['for n in range(1, 6) by mod(n, 3) { say "{n}" }', "2|5|1|4|3|6"],
  ['for n in range(1, 3) by n { for m in range(1, n) by m { say "{n}{m}" } }', "33|32|31|22|21|11"],
])("%s", (script, expected) => {
  expect(said(script)).toBe(expected);
});

test.each([
  ['for e in foes by e.speed { say "{e}" }', "Cy|Bob|Di"],
  ['for e in foes where e.speed < 9 by -e.speed { say "{e}" }', "Bob|Di"],
  ['for e in foes by e.speed { e.speed = 0; foe.speed += 20; say "{e}" }', "Cy|Bob|Di"],
  ['for e in foes by e.speed { for f in foes { f.hp = 0 }; say "{e}" }', "Cy|Bob|Di"],
  ['let sign = 1\nfor e in foes by sign * e.speed { sign = -1; say "{e}" }', "Cy|Bob|Di"],
  ['for e in foes by e.speed { say "{e}"; if e.speed == 5 { return } }', "Cy|Bob"],
  ['for e in fallen by e.speed { say "{e}" }', ""],
])("the members and their order are taken once: %s", (script, expected) => {
  expect(said(script, "", THREE)).toBe(expected);
});

test("rows and words are put in order too", () => {
  expect(saidWithGear('for w in pack by -w.might { say "{w}" }')).toBe("Arrow|Club|Javelin");
  expect(saidWithGear('for w in pack by pack[w] { pack[w] = 0; say "{w}" }')).toBe(
    "Javelin|Arrow|Club",
  );
  expect(saidWithGear('for t in traits by if(t == "slow", 1, 0) { say "{t}" }')).toBe("slow|drain");
});

test("an order that the dice decide is solved and sampled", async () => {
  const script = `for e in foes { e.speed = d3 }
let place = 0
let code = 0
for e in foes by e.speed { e.speed = 0; place += 1; if e == foe { code = place } }
if code == 2 { for e in foes { e.hp = 0 } }`;
  // The first foe is second when exactly one of the other two rolls higher.
  const expected = (2 * (2 / 3) * (1 / 3) + 2 * (1 / 3) * (2 / 3) + 0) / 3;
  await expectChance(once(script), "Ann", THREE, expected);
});

test("a pick from a range is even", async () => {
  const script = "if random(n in range(-2, d4) where n != 0) == -1 { foe.hp = 0 }";
  await expectChance(once(script), "Ann", "Bob", (1 / 3 + 1 / 4 + 1 / 5 + 1 / 6) / 4);
});

test.each([
  ["hp = first(range(speed, 1))", "no number to pick"],
  ["hp = count(range(1, speed / 2))", "high end of range must be a whole number"],
  ["hp = count(range(1, 1e12))", "100,000 steps"],
  ["for n in range(1, 1000) by n { hp += 1 }", "100,000 steps"],
])("%s is a fault", async (script, words) => {
  expect(() => fight(once(script), "Ann", "Bob")).toThrow(words);
  await expect(odds(once(script), "Ann", "Bob")).rejects.toThrow(words);
});

test.each([
  [turn("for n in §range(3) { hp += n }"), "`range(1, 3)`"],
  [turn("for n in range(1, §2.5) { hp += n }"), "whole number"],
  [turn("let all = §range(1, 3)"), "A list of numbers cannot be copied"],
  [turn("hp -= §range(1, 3)"), "`between(1, 3)`"],
  [turn('say "{§range(1, 3)}"'), "cannot be said"],
  [turn("for e in foes by §d6 { e.hp -= 1 }"), "may not roll"],
  [turn("for e in foes by e.§flying { e.hp -= 1 }"), "needs a number"],
  [turn("for e in foes by e.hp §where e.flying { e.hp -= 1 }"), "`where` comes before `by`"],
  [turn("let weak = first(e in foes §by e.hp)"), "`highest(e in foes, e.hp)`"],
  [turn("for n in §range(3, 1) { hp += n }"), "`for n in range(1, 3) by n { ... }`"],
])("a mistake with a list is refused: %#", expectRefusal);

test("a rulebook's own names hide the new ones", () => {
  const own = `vars: { by: 2, average: 4 }
actions:
  range(a, b): return a + b
  reroll: say "mine"
  explode(n): say "{n}"`;
  const script = "reroll()\nfor e in foes where e.hp > by by by { explode(range(by, average)) }";
  expect(said(script, own)).toBe("mine|6");
});
