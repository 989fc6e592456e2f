import { expect, test } from "vitest";
import { fight } from "../../src/lab.js";
import { narrate } from "../../src/report/fight/replay.js";
import { said } from "../scripts/games.js";
import { cardGame, PILES, sentencesOf, told } from "./games.js";

test("cards are told by name, with their lists and each reshuffle", () => {
  const script = `draw(deck, hand, 3); move("Maul", hand, discard); draw(deck, foe.hand, 2); moveAll(hand)`;
  expect(told(script, { deck: ", refill: discard" })).toEqual([
    "Ann draws Jab, Jab and Maul from deck into hand.",
    "Ann moves Maul from hand to discard.",
    "Ann shuffles discard into deck (1 card).",
    "Ann draws Maul from deck into Bob's hand.",
    "Ann moves Jab and Jab from hand out of play.",
  ]);
});

test("a roll shows its faces, and many copies are counted", () => {
  const roster = "name,hp,deck\nAnn,1,Jab\nBob,1,";
  expect(told("roll(deck, hand, 12); let none = roll(foe.deck)", { roster })).toEqual([
    "Ann rolls deck into hand: Jab x12.",
  ]);
});

test("a shared pile is its side's, whoever draws from it", () => {
  const piles = "shared:\n  bag: { pile: cards, start: Jab }\nfront: listed";
  const result = fight(cardGame("draw(foe.bag, bag)", { piles }), "Bob, Ann", "Bob");
  expect(sentencesOf(result)).toEqual(["Ann draws Jab from the other side's bag into bag."]);
});

test("a step's states follow the cards", () => {
  const result = fight(cardGame("moveAll(foe.deck, deck); draw(deck, hand, 0)"), "Ann", "Bob");
  const [ann, bob] = narrate(result).steps.at(-1).states;
  expect([ann.deck, bob.deck]).toEqual(["Maul, Jab x3, Curse x2", "none"]);
  expect(ann).toEqual(result.fighters[0].state);
});

test("a stat runs through its cell first, and a pile in its sheet's order", () => {
  const script = `moveAll(foe.deck, deck); for c in deck where deck[c] > 0 { say "{c}" }
moveAll(deck, hand); say "{hand}; {start.deck}; {size(hand)} of {count(hand)}"`;
  expect(told(script).filter((line) => line.startsWith("Ann:"))).toEqual([
    "Ann: Maul.",
    "Ann: Jab.",
    "Ann: Curse.",
    "Ann: Jab x3, Maul, Curse x2; Maul, Jab x2; 6 of 3.",
  ]);
});

test("a pile starts as it is told, and vars below it can read it", () => {
  const piles = `${PILES}\n  bag: { pile: cards, start: [Curse, Unused x2] }\n  held: size(bag)`;
  expect(told('moveAll(bag); say "{held} {start.bag} {bag}"', { piles }).at(-1)).toBe(
    "Ann: 3 Unused x2, Curse none.",
  );
});

test("dice with their own numbers roll them", () => {
  expect(
    said('let n = 3d{4} + d{-2,-2}; say "{n} {average(4dF + d{0,0,3})} {average(2d{0,4}kh1)}"'),
  ).toBe("10 1 3");
  expect(told("hp -= 2d{3,3}")[0]).toBe("A roll of 2d{3,3}: 3 + 3 = 6.");
});

test("the new functions take no names away", () => {
  const piles = `${PILES}\n  dF: 2\n  d: true\nactions:\n  size(n): return n + dF`;
  const script = 'let roll = roll(deck); if d{ say "{size(1)} {roll.power > 0}" }';
  expect(told(script, { piles }).at(-1)).toBe("Ann: 3 true.");
});
