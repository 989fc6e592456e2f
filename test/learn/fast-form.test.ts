import { expect, it } from "vitest";
import { parseMatch } from "../../src/analysis/match.js";
import { learn, playByPolicy } from "../../src/engine/learn/learn.js";
import { FighterTable } from "../../src/engine/play/fighter-table.js";
import { finish } from "../../src/engine/work.js";
import { builtinGame } from "../../src/lab.js";

it.each([
  ["spells", "Blade, Stormcaller, Herbalist", "Marsh Ox, Wisp x3"],
  ["deckbuilder", "Sweep", "Chimney Troll"],
  ["symbols", "Corsair", "Deckhand"],
])(
  "a learner plays %s alike in the fast form and the general one, in any order",
  (name, first, second) => {
    const game = builtinGame(name);
    const match = parseMatch(game, first, second, ["learned", "habit"]);
    const { simulator } = FighterTable.forMatch(game, match, "1");
    const { practised } = finish(learn(simulator, { budget: 0.002 }));
    const fights = [...Array(40).keys()];
    const [fast, general] = [simulator.twin(), simulator.twin()];
    playByPolicy(practised, fast);
    playByPolicy(practised, general);
    const quickly = fights.map((it) => [fast.playQuickly(it), fast.effort, ...fast.state.memory]);
    const inFull = fights
      .toReversed()
      .map((it) => [finish(general.playInFull(it)), general.effort, ...general.state.memory]);
    expect(quickly).toEqual(inFull.toReversed());
  },
);
