import { expect, test } from "vitest";
import { advise, fight, fightByHand, odds } from "../../src/lab.js";
import { run, scratchFolder } from "../cli/run.js";
import { gameWith } from "../sheets/games.js";
import { cardGame, PILES, told } from "./games.js";

const DRAWN = "let card = draw(foe.deck, foe.hand)";
const GUESS = 'if choose("Duck", card.power > 0) { hp -= 1 }';

test.each([
  'draw(foe.deck, foe.hand); if choose("Duck", foe.hand has "Jab") { hp -= 1 }',
  "draw(foe.deck, foe.hand); shown = choose(c in deck, foe.deck[c])",
  `${DRAWN}; ${GUESS}`,
  `${DRAWN}; move(card, foe.hand); ${GUESS}`,
  `let card = roll(deck, foe.hand); ${GUESS}`,
  `${DRAWN}; let n = 0; if card == "Jab" { n = 1 }; if choose("Duck", n > 0) { hp -= 1 }`,
  `${DRAWN}; if choose("Duck", foe.threat > 0) { hp -= 1 }`,
  `moveAll(foe.deck, foe.hand); for card in foe.hand { move(card, foe.hand); ${GUESS} }`,
  `moveAll(foe.deck, foe.hand); let card = foe.best(); ${GUESS}`,
  `${DRAWN}; ask(card)`,
])("a habit may not peek: %s", (script) => {
  const piles = `${PILES}
derived:
  threat: sum(c in hand, hand[c] * c.power)
actions:
  best: return choose(c in hand, c.power)
${script.includes("ask") ? `events:\n  ask(card): ${GUESS}` : ""}`;
  expect(() => told(script, { piles })).toThrow(
    /yaml:\d+:\d+: This habit reads cards that are hidden/,
  );
});

test.each([
  'draw(foe.deck, foe.hand); if choose("Duck", size(foe.hand) > size(foe.deck)) { hp -= 1 }',
  "moveAll(foe.deck, foe.hand); move(choose(c in foe.hand, c.power), foe.hand)",
  `let card = draw(deck, hand); ${GUESS}`,
  `let card = draw(foe.deck, hand); ${GUESS}`,
  `let card = draw(foe.deck, foe.discard); draw(foe.deck, foe.hand); ${GUESS}`,
  `${DRAWN}; shown = card; ${GUESS}`,
  `${DRAWN}; say "{card}"; ${GUESS}`,
  `${DRAWN}; move(card, foe.hand, foe.discard); ${GUESS}`,
  `${DRAWN}; if card == nobody { return }; let n = d6; if choose("Duck", n > 3) { hp -= 1 }`,
  "draw(deck, hand); draw(foe.deck, foe.hand); let a, b = chooseBoth(c in hand, hand[c] - size(foe.hand))",
])("a habit may read what it is shown: %s", (script) => {
  expect(told(script)).not.toEqual([]);
});

test.each([
  ["first(a in allies where a != me)", false],
  ["me", false],
  ["first(foes)", true],
  ["random(everyone)", true],
])(
  "a habit may read the cards of one kept in a var, if that is sure to be an ally: %s",
  (kept, peeks) => {
    const game = gameWith(
      `format: 1
sheets: { cards: { stats: { power: } } }
stats: { hp: , deck: { anyOf: cards } }
vars: { hand: { pile: cards }, friend: nobody }
health: hp
rounds: 2
turn: |
  draw(deck, hand)
  if friend != nobody and choose("Duck", friend.hand has "Jab") { hp -= 1 }
  friend = ${kept}`,
      "name,hp,deck\nAnn,9,Jab x2",
      { cards: "name,power\nJab,1" },
    );
    const play = expect(() => fight(game, "Ann x2", "Ann x2"));
    (peeks ? play : play.not).toThrow(peeks ? /This habit reads cards that are hidden/ : undefined);
  },
);

test("check finds a habit that peeks, with no goal to play", () => {
  const { rulebook } = cardGame(`${DRAWN}; ${GUESS}`);
  const cwd = scratchFolder({
    "whowins.yaml": rulebook.text,
    "roster.csv": "name,hp,deck\nAnn,9,Jab",
    "cards.csv": "name,power\nJab,1",
    "runes.csv": "name,glow\nFehu,1",
  });
  const { status, stderr } = run(["check"], { cwd });
  expect(stderr).toMatch(/whowins.yaml:10:\d+: This habit reads cards that are hidden/);
  expect(status).toBe(2);
});

test("best play is refused only while the other side holds a closed card", async () => {
  const choice = 'if choose("Strike") { foe.hp = 0 }';
  const solve = (script: string) => odds(cardGame(script), "Ann", "Bob", { play: "best,habit" });
  await expect(solve(`${DRAWN}; ${choice}`)).rejects.toThrow(/10:43: .*`open: true`.*`learned`/);
  expect((await solve(`draw(deck, hand); ${DRAWN}; moveAll(foe.hand); ${choice}`)).first).toBe(1);
});

const BY_HAND = `draw(deck, hand, 3); draw(foe.deck, foe.hand, 2)
let theirs = foe.pick(); let many = size(foe.hand); hp -= 1
move(chooseOrNone(c in hand, c.power), hand, discard)`;

test("a person sees their own hand, and of the other's only its size", () => {
  const piles = `${PILES}\nactions:\n  pick: return choose(c in hand, c.power)`;
  const roster = 'name,hp,deck\nAnn,1,"Maul, Jab x2"\nBob,1,Curse x3';
  const played = fightByHand(cardGame(BY_HAND, { piles, roster }), "Ann", "Bob", { seed: "s" });
  const { fight, question } = played;
  expect(fight.fighters.map(({ state }) => [state.deck, state.hand])).toEqual([
    ["none", "Jab x2, Maul"],
    ["1 card", "2 cards"],
  ]);
  expect(question.options.map(({ name }) => name)).toEqual(["Jab", "Maul", "nobody"]);
  expect(question.locals).toEqual({ many: 2 });
  expect(JSON.stringify([fight, question, played.pick("nobody").fight])).not.toContain("Curse");
});

test("where two people play, each sees their hand only as they are asked", () => {
  const piles = `${PILES}\nactions:\n  pick: return choose(c in hand, c.power)`;
  const script = BY_HAND.replace("foe.hand, 2", "foe.hand, 3");
  const played = fightByHand(cardGame(script, { piles }), "Ann", "Bob", { play: "me,me" });
  expect(played.fight.fighters.map(({ state }) => state.hand)).toEqual(["3 cards", "3 cards"]);
  expect(played.question.locals).toEqual({ deck: "none", hand: "Jab, Curse x2" });
  expect(played.pick("Jab").question.locals).toEqual({
    deck: "none",
    hand: "Jab x2, Maul",
    many: 3,
  });
});

test("advice tells a position by the cards in hand, and its rule can be pasted", async () => {
  const script = `draw(deck, hand, 2)
let card = chooseOrNone(c in hand, 0)
if card != nobody and chance(card.power / 4) { foe.hp = 0 }`;
  const [choice] = (await advise(cardGame(script), "Ann", "Bob", { policy: true })).advice[0]
    .choices;
  expect(choice.policy.values.find(({ name }) => name === "hand").at.toSorted()).toEqual([
    "Jab x2",
    "Jab, Maul",
  ]);
  const pasted = cardGame(script.replace(/chooseOrNone.*/, choice.rule.paste));
  expect((await odds(pasted, "Ann", "Bob")).first).toBeCloseTo(
    (1 / 3) * (1 / 4) + (2 / 3) * (3 / 4),
    10,
  );
});

test("a side that has nothing to choose is no second person", () => {
  const game = cardGame("draw(deck, hand, 3); shown = choose(c in hand)");
  const { fight } = fightByHand(game, "Ann", "Bob", { play: "me" });
  expect(fight.fighters.map(({ state }) => [state.hand, state.deck])).toEqual([
    ["Jab x2, Maul", "none"],
    ["none", "3 cards"],
  ]);
});

test("an event's habit may read the card that its own side hands it", () => {
  const piles = `${PILES}
events:
  play(card): ${GUESS}
  hurl(card): hp -= card.power
actions:
  lead: play(draw(deck, hand)); foe.hurl(draw(deck, hand))`;
  expect(
    told("lead(); foe.lead()", { piles }).filter((line) => line.includes("Duck")),
  ).toHaveLength(2);
});
