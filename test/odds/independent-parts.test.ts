// Scripts whose halves the solver may run apart, and some that only look as if it could.
import { expect, test } from "vitest";
import { createGame, parseRoster, parseRulebook } from "../../src/lab.js";
import { compareOdds } from "../reference/compare.js";
import { matchOf } from "../reference/referee.js";

const VOLLEYS =
  "let a = hits(pool(min(hp, 2), 3), 1, 1)\nlet b = hits(pool(min(foe.hp, 2), 2), 1, 1)";

test.each([
  ["each overwrites what the other reads", `${VOLLEYS}\nfoe.hp -= a\nhp -= b`],
  [
    "the second reads the first's losses",
    "foe.hp -= d3 - 1\nhp -= hits(pool(max(0, foe.hp), 2), 1, 1)",
  ],
  [
    "both may write one field",
    `${VOLLEYS}\nif a > 0 { heat = 1 }\nif b > 1 { heat = 0 }\nfoe.hp -= a + heat\nhp -= b`,
  ],
  [
    "the last to write a field wins",
    "if d2 == 1 { heat = 2 }\nif d3 == 1 { heat = 0 }\nfoe.hp -= d2\nif foe.hp < 2 { hp -= heat + 1 }",
  ],
  ["two read one pool", "let p = pool(2, 3)\nfoe.hp -= hits(p, 1, 2)\nhp -= hits(p, 2, 3)"],
  [
    "a roll comes first",
    `if d2 == 1 { heat = 1 } else { heat = 0 }\n${VOLLEYS}\nfoe.hp -= a + heat\nhp -= b + heat`,
  ],
  [
    "what follows reads both",
    `${VOLLEYS}\nfoe.hp -= a\nhp -= b\nif a == b { heat = 1 }\nif hp < foe.hp { foe.hp -= heat }`,
  ],
  ["they swap values", "let mine = hp\nhp = foe.hp - d2\nfoe.hp = mine - d3 + 1"],
  [
    "they stand in a branch",
    `if hp > 1 {\n${VOLLEYS}\nfoe.hp -= a\nhp -= b\n} else { foe.hp -= d2; hp -= d2 - 1 }`,
  ],
])("the odds are the reference's where %s", async (_, script) => {
  const rulebook = parseRulebook(
    `format: 1\nstats: { hp: {} }\nvars: { heat: 0 }\nhealth: hp\nexchange: |\n${script.replace(/^/gm, "  ")}`,
  );
  const game = createGame(rulebook, parseRoster("name,hp\nRed,3\nBlue,3", rulebook));
  const match = matchOf(game, ["Red", "Blue"], ["habit", "habit"]);
  expect(await compareOdds(match, { plays: 20_000, lastDistinctRound: 1 })).toEqual([]);
});
