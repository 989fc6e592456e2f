import { expect, test } from "vitest";
import { parseMatch } from "../../src/analysis/match.js";
import { FighterTable } from "../../src/engine/play/fighter-table.js";
import { createGame, parseRoster, parseRulebook } from "../../src/lab.js";

test("a line-up's code is kept, but not once many large ones have followed it", () => {
  const turn = "foe.hp -= d2; ".repeat(2_000);
  const rulebook = parseRulebook(`format: 1\nstats: { hp: }\nhealth: hp\nturn: ${turn}`);
  const game = createGame(rulebook, parseRoster("name,hp\nA,9\nB,9", rulebook));
  const lineupOf = (count: number) =>
    FighterTable.forMatch(game, parseMatch(game, `A x${count}`, "B"), "luck").simulator.lineup;

  const first = lineupOf(1);
  expect(lineupOf(1) === first).toBe(true);
  for (let count = 2; count <= 20; count++) {
    lineupOf(count);
  }
  expect(lineupOf(1) === first).toBe(false);
});
