import { expect, test } from "vitest";
import { parseMatch } from "../../src/analysis/match.js";
import type { Plays } from "../../src/core/play.js";
import { everyStepOf } from "../../src/engine/plan/steps.js";
import { FighterTable } from "../../src/engine/play/fighter-table.js";
import { withLateRolls } from "../../src/engine/solve/prepare/late-rolls.js";
import { gameOf, pair } from "../lab.js";

function stepsOf(turn: string, plays: Plays) {
  const game = gameOf(`turn: |\n  ${turn.replaceAll("\n", "\n  ")}`, pair(3, 3));
  const match = { ...parseMatch(game, "A", "B"), plays };
  return everyStepOf(FighterTable.forMatch(game, match, "1").simulator.lineup.plan);
}

const GUESS =
  'let die = d6\nlet high = choose("High", hp > 1)\nif high == (die > 3) { foe.hp -= 1 }';

test("only a side whose play is open has choose steps", () => {
  const sides = (plays: Plays) =>
    stepsOf(GUESS, plays).flatMap((step) => (step.do === "choose" ? step.pickers[0].side : []));
  expect(sides(["habit", "random"])).toEqual([]);
  expect(sides(["random", "best"])).toEqual([2]);
  expect(sides(["me", "best"])).toEqual([1, 2]);
});

test("a roll is not put off past a choice", () => {
  const turn = stepsOf(GUESS, ["best", "habit"]).find(
    (step) => step.do === "script" && step.kind === "turn",
  );
  const kinds = withLateRolls(turn?.do === "script" ? turn.body : []).map((step) => step.do);
  expect(kinds.filter((kind) => kind === "roll" || kind === "choose")).toEqual(["roll", "choose"]);
});
