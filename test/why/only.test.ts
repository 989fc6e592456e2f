import { expect, test } from "vitest";
import { applyEdits, builtinGame, odds, vary, why } from "../../src/lab.js";
import { gameOf } from "../lab.js";

// The first side wins if a d20 is at most its cards' damage, which for the Hero is 4.
const decks = gameOf(
  `sheets: { cards: { stats: { damage: } } }
stats: { hp: , deck: { anyOf: cards } }
exchange: if d20 <= sum(c in deck, deck[c] * c.damage) { foe.hp = 0 } else { hp = 0 }`,
  'name,hp,deck\nHero,1,"Jab x2, Kick"\n"Ogre, Elder",1,',
  undefined,
  { cards: "name,damage\nJab,1\nKick,2\nMaul,5" },
);
const namesIn = ({ breakpoints, abilities }) =>
  [...breakpoints, ...abilities].map((it) => `${it.fighter}.${it.stat ?? it.ability}`);

test("why tries the counts in a list, and each flip can be seen both ways", async () => {
  const { breakpoints, stats } = await why(decks, "Hero", "Ogre, Elder");
  const counts = breakpoints.filter(({ stat }) => stat.startsWith("deck."));
  expect(counts.map(({ set }) => set)).toEqual(["Hero.deck.Jab=9", "Hero.deck.Kick=5"]);
  expect(stats.find(({ stat }) => stat === "deck.Kick").gain).toBeCloseTo(0.1, 9);
  expect((await odds(decks, ...counts[0].sides)).first).toBeCloseTo(0.55, 9);
  const edited = applyEdits(decks, [{ target: "Hero.deck.Kick", to: 5 }]);
  expect((await odds(edited, "Hero", "Ogre, Elder")).first).toBeCloseTo(0.6, 9);
});

test("one axis may bring in the row whose cell the other varies", async () => {
  const axes = ["Hero.deck.Maul=0..1", "cards.Maul.damage=3,6"];
  const { points } = await vary(decks, "Hero", "Ogre, Elder", axes);
  expect(points.map(({ first }) => Math.round(20 * first))).toEqual([4, 4, 7, 10]);
});

test.each([
  ["*.HP", ["Hero.hp", "Ogre, Elder.hp"]],
  ["Ogre, Elder.*, cards.Jab", ["Ogre, Elder.hp", "Jab.damage"]],
  [["Hero"], ["Hero.hp", "Hero.deck.Jab", "Hero.deck.Kick"]],
  ["Hero.deck.*", ["Hero.deck.Jab", "Hero.deck.Kick", "Hero.deck.Maul"]],
  ["*.damage", ["Jab.damage", "Kick.damage"]],
])("only %s", async (only, names) => {
  expect(namesIn(await why(decks, "Hero", "Ogre, Elder", { only }))).toEqual(names);
});

test("only changes no finding, and picks among abilities too", async () => {
  const game = builtinGame("arena");
  const [all, some] = [
    await why(game, "Bolt", "Sage"),
    await why(game, "Bolt", "Sage", { only: "Sage.*" }),
  ];
  for (const key of ["breakpoints", "abilities"]) {
    expect(some[key]).toEqual(all[key].filter(({ fighter }) => fighter === "Sage"));
    expect(some[key]).not.toEqual([]);
  }
});

test.each([
  ["Hero.hp, Hero.dek.Jab", 'Did you mean "Hero.deck.Jab"'],
  ["hp", '"*.hp"'],
  ["difficulty", "use odds with --vary"],
  [" , ", "some targets"],
])("only %s is refused", async (only, message) => {
  await expect(why(decks, "Hero", "Ogre, Elder", { only })).rejects.toThrow(message);
});
