import { expect, test } from "vitest";
import { fight, odds } from "../../src/lab.js";
import { readDice } from "../../src/rules/cells/dice.js";
import { cardGame, PILES, told } from "./games.js";

const withPile = (pile: string) => ({ piles: `${PILES}\n  other: ${pile}` });

test.each([
  ["draw(deck, other)", withPile("{ pile: runes }"), /10:14: .*"runes".*`pile: cards`/],
  ["draw(deck, hand, 1.5)", {}, /10:20: The number of cards must be a whole number/],
  ["draw(deck, hand, hp / 4)", {}, /10:3: .* here it is 2.5. Put floor/],
  ["draw(deck, 3)", {}, /10:14: .*`draw\(deck, hand, 3\)`/],
  ["let n = roll(d6)", {}, /10:16: .*need no `roll`/],
  ["roll(deck)", {}, /10:3: This works out a value and does nothing with it/],
  ["let c = draw(deck, hand, 2)", {}, /10:11: With a count, `draw` gives nothing/],
  ["let c = moveAll(deck)", {}, /10:11: `moveAll` gives nothing/],
  ["hp = size(foes)", {}, /10:13: .*use `count`/],
  ["draw(start.deck)", {}, /Leave out `start`/],
  [
    'move("Curse", deck)',
    {},
    /10:3: There is no "Curse" in "deck" to move.*`move\(card, from, deck\)`/,
  ],
  ["repeat 2 { break }", {}, /10:14: .*To leave a loop early, `return`/],
  ['move("Jib", deck)', {}, /10:8: .*Did you mean "Jab"/],
  ["shown = random(hand)", {}, /10:11: .*`roll\(hand\)`/],
  ["hp = count(hand)", {}, /10:8: .*`size\(hand\)`/],
  ["hp = sum(c in foe.hand, c.power)", {}, /10:8: .*`size\(foe.hand\)`/],
  ["hp = chooseOrNone(range(1, 3))", {}, /10:8: Only a fighter or a row can be `nobody`/],
  ['say "{draw(deck)}"', {}, /may not roll dice/],
  ["hp = 2d{1,2}!", {}, /leave out the !/],
  ["hp = d{0.5,1}", {}, /each face is a whole number/],
  ["hp = 1", withPile("{ pile: card }"), /16:18: .*Did you mean "cards"/],
  ["hp = 1", withPile("{ anyOf: cards }"), /16:10: .*`{ pile: cards }`/],
  ["hp = 1", withPile("{ pile: cards, start: Jib x2 }"), /16:32: .*Did you mean "Jab"/],
  ["hp = 1", withPile("{ pile: cards, start: Jab x1.5 }"), /16:32: .*A count is a whole number/],
  ["hp = 1", withPile("{ pile: cards, open: maybe }"), /16:31: `open` can be true or false/],
  ["hp = 1", withPile("{ pile: cards, refill: other }"), /16:33: .*\(other → other\)/],
  ["hp = 1", withPile("{ pile: runes, refill: hand }"), /16:33: .*a pile of the same sheet/],
  ["hp = 1", { deck: ", refill: discrad" }, /7:33: .*Did you mean "discard"/],
  [
    "hp = 1",
    { deck: ", refill: other", ...withPile("{ pile: cards, refill: deck }") },
    /7:33: This `refill` leads back to itself \(deck → other → deck\)/,
  ],
  ["hp = 1", { piles: "front: d6" }, /`front` may not roll dice/],
  [
    "draw(deck)",
    { roster: "name,hp,deck\nAnn,1,Jab x10001\nBob,1," },
    /7:3: "deck" would hold 10,001/,
  ],
  ["repeat 11 { roll(deck, hand, 1000) }", {}, /10:15: "hand" would hold 10,\d+ cards/],
  ['hand["Jab"] = 1e12', {}, /"hand" would hold 1,000,000,000,000 cards/],
])("%s, with %j", (script, options, message) => {
  expect(() => told(script, options)).toThrow(message);
});

test("only the rows in play count toward the limit", async () => {
  const names = Array.from({ length: 1_200 }, (_, row) => `C${row}`);
  const cards = ["name,power", ...names.map((name) => `${name},1`)].join("\n");
  const decks = names
    .slice(0, 6)
    .map((name, at) => `${name},1,${names.slice(200 * at, 200 * at + 200).join(";")}`);
  const game = cardGame("draw(deck, hand, 5)", {
    cards,
    roster: ["name,hp,deck", ...decks].join("\n"),
  });
  expect(fight(game, "C0", "C5").fighters[0].state.hand.split(", ")).toHaveLength(5);
  await expect(odds(game, "C0, C1, C2", "C3, C4, C5")).rejects.toThrow(
    /up to 1,000 different rows/,
  );
});

test.each([
  [
    "2D{ 3; -1, 0 } - d{-2,5} + 4",
    "2d{3;-1,0}-d{-2,5}+4",
    [
      [-1, 0, 3],
      [-2, 5],
    ],
  ],
  ["4df+1", "4dF+1", [[-1, 0, 1]]],
])("the cell %s", (cell, text, faces) => {
  const { value } = readDice(cell);
  expect([value.text, value.terms.map((term) => term.faces)]).toEqual([text, faces]);
});
