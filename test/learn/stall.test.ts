import { expect, it } from "vitest";
import { parseMatch } from "../../src/analysis/match.js";
import { View } from "../../src/engine/learn/network/view.js";
import { StallWatch } from "../../src/engine/learn/stall.js";
import { FighterTable } from "../../src/engine/play/fighter-table.js";
import { gameOf } from "../lab.js";
import { ONE_EACH, ROLES } from "./games.js";

it.each([
  ["a circle of two positions", "guard = 1 - guard", [0, 0, 1, 2, 3]],
  ["no circle while something grows", "guard += 1", [0, 0, 0, 0, 0]],
  ["no circle where the game rolls", "guard = 1 - guard + floor(d6 / 7)", [0, 0, 0, 0, 0]],
])("a learner sees %s, in each fight afresh", (_, line, repeats) => {
  const game = gameOf(
    `${ROLES}vars: { guard: 0 }\nrounds: 5\nexchange: |
  let mine, theirs = chooseBoth(n in range(1, 2), n)
  ${line}`,
    ONE_EACH,
  );
  const match = parseMatch(game, "A", "B", ["learned", "learned"]);
  const { simulator } = FighterTable.forMatch(game, match, "1");
  const view = new View(simulator.lineup, simulator.state, 0);
  const watch = new StallWatch();
  const seen: number[] = [];
  simulator.state.decide = (choice, state) => {
    view.lookAt(choice, 0);
    seen.push(watch.repeatsAt(view, state));
    return [state.roller.pick(2), 0];
  };
  simulator.play(0);
  simulator.play(1);
  expect(seen).toEqual([...repeats, ...repeats]);
});
