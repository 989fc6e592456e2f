import { expect, test } from "vitest";
import { armoury, GEAR, gameWith, PAIR } from "../sheets/games.js";

function noticesFor(script: string, others = "", roster = PAIR) {
  return gameWith(armoury(script, others), roster, { gear: GEAR }).notices;
}

test.each([
  ["hp -= sum(w in pack, w.might)", "Multiply by `pack[w]`"],
  ["hp -= count(foe.pack)", "`sum` with `foe.pack[each]`"],
  ["weapon = random(w in pack)", "To weigh the pick"],
  ["for w in pack { hp -= w.might }", "`repeat pack[w] { ... }`"],
])("%s gets a notice, but only where a cell has a count", (script, advice) => {
  expect(noticesFor(script)).toEqual([
    { message: expect.stringContaining(advice), position: expect.objectContaining({ line: 20 }) },
  ]);
  expect(noticesFor(script, "", PAIR.replace(/ x\d/g, ""))).toEqual([]);
});

test.each([
  ["hp -= sum(w in pack, w.might * pack[w])"],
  ["hp -= count(w in pack where pack[w] > 0)"],
  ["weapon = highest(w in pack, w.might)"],
  ["for w in pack { spend(w) }", "actions:\n  spend(w): pack[w] -= 1"],
])("%s gets none", (script, others = "") => {
  expect(noticesFor(script, others)).toEqual([]);
});
