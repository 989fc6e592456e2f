import { expect, test } from "vitest";
import { fight } from "../../src/lab.js";
import { armoury, GEAR, gameWith, PAIR } from "../sheets/games.js";

function load(script: string, others = "", roster = PAIR) {
  return gameWith(armoury(script, others), roster, { gear: GEAR });
}

test.each([
  ["hp -= sum(w in pack, w.might)", "Multiply by `pack[w]`"],
  ["hp -= count(foe.pack)", "`size(foe.pack)`"],
  ["weapon = random(w in pack)", "`roll(pack)`"],
  ["for w in pack { hp -= w.might }", "`repeat pack[w] { ... }`"],
])("%s is refused, but only where a fighter has several of a row", (script, advice) => {
  expect(() => load(script)).toThrow(advice);
  const game = load(script, "", PAIR.replace(/ x\d/g, ""));
  const [{ name }] = game.fighters;
  const [{ name: row }] = game.sheets[0].rows;
  expect(() => fight(game, name, name)).not.toThrow();
  expect(() => fight(game, `${name}(pack=${row} x2)`, name)).toThrow(advice);
});

test("so is one over a list whose counts a script raises", () => {
  const roster = PAIR.replace(/ x\d/g, "");
  expect(() => load("pack[weapon] += 1; hp -= count(pack)", "", roster)).toThrow("as one");
});

test.each([
  ["hp -= sum(w in pack, w.might * pack[w])"],
  ["hp -= count(w in pack where pack[w] > 0)"],
  ["if count(pack) > 0 { hp -= 1 }"],
  ["let best = weapon; for w in pack { if w.might > best.might { best = w } }"],
  ["weapon = highest(w in pack, w.might)"],
  ["for w in pack { spend(w) }", "actions:\n  spend(w): pack[w] -= 1"],
])("%s loads", (script, others = "") => {
  expect(() => load(script, others)).not.toThrow();
});
