import { expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { build, odds } from "../../src/lab.js";
import { parseSide } from "../../src/rules/game/side.js";
import { readCases } from "../cases.js";
import { gameOf } from "../lab.js";
import { caseGame, contest, product, scoreByOdds, sum, upTo } from "./games.js";

const BEST = Object.fromEntries(readCases("builds").map(({ game, best }) => [game, best]));

test("shop: the cheapest gear that always wins", async () => {
  const game = caseGame("shop");
  const found = await build(game, "Kit", { against: ["Brute"], cheapest: 1 });
  expect({ count: found.count, cost: found.builds[0].cost }).toEqual(BEST.shop);
  expect(found).toMatchObject({ complete: true, mix: null, seed: null });
  for (const { side } of found.builds) {
    expect(await scoreByOdds(game, side, ["Brute"])).toBe(1);
  }
  const none = await build(game, "Kit", { against: ["Brute(hp=900)"], cheapest: 0.5 });
  expect(none).toMatchObject({ builds: [], nearest: { score: 0 } });
});

test("points: the best of all, and each scores in odds what was said", async () => {
  const [game, against] = [caseGame("points"), ["Bruiser", "Turtle"]];
  const { count, complete, builds } = await build(game, "Hero", { against, seed: "1" });
  expect([count, complete, builds.length]).toEqual([BEST.points.count, true, 10]);
  expect(builds[0].score).toBeCloseTo(BEST.points.score, 8);
  for (const { side, score, cost } of builds) {
    expect(await scoreByOdds(game, side, against)).toBeCloseTo(score, 8);
    expect(sum(side.match(/\d/g).map(Number))).toBe(cost);
    expect(cost).toBeLessThanOrEqual(12);
  }
});

test("tug: a search comes within a point of the best, and keeps to the rules", async () => {
  const game = caseGame("tug");
  const drafts = [];
  const options = { against: ["Winch"], seed: "1", onProvisional: (it) => drafts.push(it) };
  const { count, complete, builds } = await build(game, "Crew", options);
  expect([count, complete, drafts.length > 3]).toEqual([null, false, true]);
  expect(builds[0].score).toBeGreaterThan(BEST.tug.score - 0.01);
  for (const { side, score, cost } of builds) {
    const crew = side.split(", ").flatMap((item) => {
      const [name, copies = 1] = item.split(" x");
      expect(Number(copies)).toBeLessThanOrEqual(3);
      return Array(Number(copies)).fill(game.fighters.find((it) => it.name === name).stats);
    });
    const pull = sum(crew.map((stats) => stats[1])) ** 6;
    expect(score).toBeCloseTo(pull / (pull + 270 ** 6), 9);
    expect(sum(crew.map((stats) => stats[2]))).toBe(cost);
    expect(cost <= 200 && crew.length <= 14).toBe(true);
  }
});

/** Each maker gives a random game, and the cost and might of each legal build, found the long way. */
function randomFighter(random: Random) {
  const between = (low: number, high: number) => low + random.below(high - low + 1);
  const gear = upTo(3).map((at) => ({ name: `G${at}`, price: between(0, 5), edge: between(1, 9) }));
  const held = gear.map(() => between(0, 2));
  const [top, size, copies, maxCost] = [
    between(2, 4),
    between(1, 3),
    between(1, 3),
    between(10, 16),
  ];
  const isChanged = random.below(2) === 1;
  // A refund makes the cost fall as the list grows, so nothing may be skipped as too dear.
  const refund = random.below(2) * 3;
  const cell = gear.flatMap(({ name }, at) => (held[at] ? `${name} x${held[at]}` : [])).join("; ");
  const list = isChanged ? `add: 0..${size}, remove: 0..1` : `size: 1..${size}`;
  const game = contest(
    (side) => `first(${side}).might`,
    `sheets: { gear: { stats: { price: , edge: } } }
stats: { hp: { default: 1 }, level: , hat: { oneOf: gear }, bag: { anyOf: gear } }
vars: { fee: 2 * level }
derived:
  might: level * if(hat == nobody, 2, hat.edge) + sum(g in bag, bag[g] * g.edge)
builds:
  B:
    from: A
    open: { bag: { ${list}, copies: ${copies} }, level: 1..${top}, hat: [none, G0, G1] }
    where: hat == nobody or level > 1
    cost: fee + if(hat == nobody, 0, hat.price) + sum(g in bag, bag[g] * ${refund ? "(g.price - 3)" : "g.price"})
    maxCost: ${maxCost}`,
    `name,level,hat,bag\nA,1,,${cell}\nFoe,10,,`,
    { gear: `name,price,edge\n${gear.map((it) => Object.values(it)).join("\n")}` },
  );
  const fits = (counts) =>
    isChanged
      ? sum(counts.map((it, at) => Math.max(0, it - held[at]))) <= size &&
        sum(counts.map((it, at) => Math.max(0, held[at] - it))) <= 1 &&
        counts.every((it, at) => it <= Math.max(copies, held[at]))
      : sum(counts) >= 1 && sum(counts) <= size && Math.max(...counts) <= copies;
  const bags = product(gear.map(() => upTo(3))).filter(fits);
  const legal = product([upTo(top, 1), [null, gear[0], gear[1]], bags])
    .filter(([level, hat]) => !hat || level > 1)
    .map(([level, hat, bag]) => ({
      cost:
        2 * level + (hat?.price ?? 0) + sum(bag.map((it, at) => it * (gear[at].price - refund))),
      might: level * (hat?.edge ?? 2) + sum(bag.map((it, at) => it * gear[at].edge)),
    }));
  return { game, legal: legal.filter(({ cost }) => cost <= maxCost) };
}

function randomTeam(random: Random) {
  const between = (low: number, high: number) => low + random.below(high - low + 1);
  const units = upTo(4).map((at) => ({
    name: `U${at}`,
    pull: between(1, 9),
    fee: between(1, 6),
    lead: at % 2,
  }));
  const [size, copies, maxCost, ordered] = [
    between(2, 4),
    between(1, 3),
    between(8, 16),
    random.below(2) === 1,
  ];
  const game = contest(
    (side) => `sum(u in ${side}, u.pull * u.listed)`,
    `stats: { hp: { default: 1 }, pull: , fee: , lead: }
builds:
  B:
    team: { size: 1..${size}, copies: ${copies}, where: fee > 0, ordered: ${ordered} }
    where: count(a in allies where a.lead == 1) == 1 and not any(a in allies where a.pull > pull + 6)
    cost: fee
    maxCost: ${maxCost}`,
    `name,pull,fee,lead\n${units.map((it) => Object.values(it)).join("\n")}\nFoe,20,0,0`,
  );
  const legal = upTo(size, 1)
    .flatMap((length) => product(Array(length).fill(units)))
    .filter((team) => ordered || team.every((it, at) => at === 0 || team[at - 1].name <= it.name))
    .filter((team) => units.every((unit) => team.filter((it) => it === unit).length <= copies))
    .filter((team) => sum(team.map((it) => it.lead)) === 1)
    .filter((team) => team.every((a) => team.every((b) => b.pull <= a.pull + 6)))
    .map((team) => ({
      cost: sum(team.map((it) => it.fee)),
      might: sum(team.map((it, at) => it.pull * (at + 1))),
    }));
  return { game, legal: legal.filter(({ cost }) => cost <= maxCost) };
}

test.each(upTo(7))("random space %i agrees with brute force", async (seed) => {
  const { game, legal } = (seed % 2 ? randomTeam : randomFighter)(new Random(`space ${seed}`));
  const all = legal.map(({ cost, might }) => ({ cost, score: might / (might + 20) }));
  const options = { against: ["Foe"], seed: `${seed}` };
  const { count, complete, builds } = await build(game, "B", options);
  expect([count, complete]).toEqual([all.length, true]);
  const scores = all.map(({ score }) => score).sort((a, b) => b - a);
  expect(builds.map(({ score }) => score)).toEqual(
    scores.slice(0, 10).map((it) => expect.closeTo(it, 9)),
  );
  expect(await scoreByOdds(game, builds[0].side, ["Foe"])).toBeCloseTo(scores[0], 9);

  const cheapest = scores[scores.length >> 1];
  const costs = all.filter(({ score }) => score >= cheapest).map(({ cost }) => cost);
  const cheap = await build(game, "B", { ...options, cheapest });
  expect(cheap.builds.map(({ cost }) => cost)).toEqual(costs.sort((a, b) => a - b).slice(0, 10));
});

test("a long list with little to spend is counted, though its sizes allow billions", async () => {
  const game = contest(
    (side) => `first(${side}).worth`,
    `sheets: { gear: { stats: { price: } } }
stats: { hp: { default: 1 }, bag: { anyOf: gear } }
derived: { worth: "sum(g in bag, bag[g] * g.price)" }
builds: { B: { from: A, open: { bag: { size: 1.. } }, cost: worth, maxCost: 12 } }`,
    "name,bag\nA,P",
    { gear: "name,price\nP,2\nQ,3\nR,4\nS,5\nT,6" },
  );
  const ways = product([2, 3, 4, 5, 6].map((price) => upTo(6).map((count) => count * price)));
  const { count } = await build(game, "B", { against: ["A"] });
  expect(count).toBe(ways.filter((way) => sum(way) > 0 && sum(way) <= 12).length);
});

// Each hand beats the one before it, round the circle, and by more with a higher level.
const circle = (open: string) =>
  gameOf(
    `stats: { hp: { default: 1 }, hand: , level: }
exchange: |
  let ahead = mod(hand - foe.hand + 1, 3) - 1
  let stake = if(hand + foe.hand == 1, 0.2, 0.1)
  if chance(0.5 + ahead * stake + (level - foe.level) / 100) { foe.hp = 0 } else { hp = 0 }
builds: { B: { from: A, open: { ${open} } } }`,
    "name,hand,level\nA,0,0",
  );

test("where builds go round in a circle, the mix is the one that nothing beats", async () => {
  const { mix, builds, parts } = await build(circle("hand: 0..2, level: 0..9"), "B", { seed: "1" });
  // Each hand is played in proportion to the stake between the other two.
  expect(Object.fromEntries(mix.map(({ side, share }) => [side, share]))).toEqual({
    "A(hand=0, level=9)": expect.closeTo(0.25, 8),
    "A(hand=1, level=9)": expect.closeTo(0.25, 8),
    "A(hand=2, level=9)": expect.closeTo(0.5, 8),
  });
  expect(builds[0].score).toBeCloseTo(0.5, 8);
  expect(parts[1]).toMatchObject({ name: "level", least: 9, most: 9, range: [0, 9] });
});

test("one build that beats all is the whole mix", async () => {
  const { mix } = await build(circle("hand: 0..1, level: 0..9"), "B", { seed: "1" });
  expect(mix).toEqual([{ side: "A(hand=1, level=9)", share: 1 }]);
});

test("no build of a real fight scores over a half against the mix", async () => {
  const game = gameOf(
    `stats: { might: , skill: , guard: }
vars: { hp: 7 }
turn: if d8 + skill > 4 + foe.guard { foe.hp -= d2 + might }
builds: { B: { from: A, open: { might: 0..4, skill: 0..4, guard: 0..4 }, cost: might + skill + guard, maxCost: 5 } }`,
    "name,might,skill,guard\nA,0,0,0",
  );
  const { mix } = await build(game, "B", { seed: "1" });
  for (const [might, skill, guard] of product(Array(3).fill(upTo(4))).filter(
    (it) => sum(it) <= 5,
  )) {
    let score = 0;
    for (const { side, share } of mix) {
      score +=
        share *
        (await scoreByOdds(game, `A(might=${might}, skill=${skill}, guard=${guard})`, [side]));
    }
    expect(score).toBeLessThan(0.5 + 1e-6);
  }
});

test("a build takes the role that it is given", async () => {
  const game = caseGame("shop");
  const { builds } = await build(game, "Kit", { against: ["Brute"], as: "monster" });
  expect(builds[0].score).toBe(1 - (await odds(game, "Brute", builds[0].side)).score);
  await expect(build(game, "Kit", { against: ["Brute"], as: "boss" })).rejects.toThrow(
    '"hero" or "monster"',
  );
});

test("sampled finalists are judged afresh, with the luck that odds has under that seed", async () => {
  const game = circle("hand: 0..2, level: 0..9");
  const options = { method: "sampled", samples: 3000, seed: "s" } as const;
  const { builds, seed } = await build(game, "B", { ...options, against: ["A"] });
  const { score, swapped } = await odds(game, builds[0].side, "A", options);
  expect(builds[0].score).toBeCloseTo((score + 1 - swapped.score) / 2, 12);
  expect([seed, builds[0].uncertainty > 0.01]).toEqual(["s", true]);
});

// A card is drawn and played, and its hit is the aim. The habit passes up a Maul.
const drafting = (aim: string) =>
  gameOf(
    `sheets: { cards: { stats: { hit: , price: } } }
stats: { hp: , deck: { anyOf: cards } }
vars: { hand: { pile: cards }, dealt: 0 }
rounds: 1
exchange: |
  draw(deck, hand, 2)
  let card = choose(c in hand, -c.hit)
  dealt = card.hit
${aim}
builds:
  B: { from: A, open: { deck: { add: 1 } }, cost: "size(deck) + sum(c in deck, deck[c] * c.price)" }`,
    "name,hp,deck\nA,1,Jab x2",
    undefined,
    { cards: "name,hit,price\nJab,2,0\nCut,5,1\nMaul,8,4" },
  );

test("with an aim, a build is the first side, and is ranked by what its play makes of it", async () => {
  const game = drafting("aim: dealt");
  const ask = (options) => build(game, "B", { against: ["A(deck=none)"], seed: "1", ...options });
  expect((await ask({})).builds.map(({ aim }) => aim)).toEqual(
    [2, 2, 2].map((it) => expect.closeTo(it, 9)),
  );
  // The new card is among two of the three, two times in three.
  const { builds, as } = await ask({ play: "best,habit" });
  expect(as).toEqual([1]);
  expect(builds[0]).toMatchObject({
    side: "A(deck=Jab x2; Maul)",
    cost: 7,
    aim: expect.closeTo(6, 9),
  });
  const cheap = await ask({ play: "best,habit", cheapest: 3.5 });
  expect(cheap.builds.map(({ cost }) => cost)).toEqual([4, 7]);
  const [learnt] = (await ask({ play: "learned,habit", budget: 0.02 })).builds;
  expect(learnt.side).toBe(builds[0].side);
  expect(Math.abs(learnt.aim - 6)).toBeLessThan(2 * learnt.uncertainty);
});

test("decks that list the cards they lack score what odds gives them", async () => {
  const game = gameOf(
    `sheets: { cards: { stats: { power: } } }
stats: { hp: , deck: { anyOf: cards } }
turn: |
  let card = first(deck)
  foe.hp -= d2 + if(card == nobody, 0, card.power)
  move(card, deck)
  if size(deck) == 0 { draw(foe.deck, deck) }
builds: { Deck: { from: Ann, open: { deck: { size: 2 } } } }`,
    "name,hp,deck\nAnn,9,\nBob,9,Maul x2; Jab",
    undefined,
    { cards: "name,power\nJab,1\nCut,2\nMaul,3" },
  );
  const { builds, count } = await build(game, "Deck", { against: ["Bob"] });
  expect(count).toBe(6);
  for (const { side, score } of builds) {
    expect(side).not.toContain("x0");
    expect(score).toBeCloseTo(await scoreByOdds(game, side, ["Bob"]), 9);
  }
});

test("a mix is never of the random build with which its search opens", async () => {
  const game = contest(
    (side) => `sum(f in ${side}, f.might)`,
    "stats: { hp: { default: 1 }, might: { default: 1 } }\nbuilds: { B: { from: A, open: { might: 1..40 } } }",
    "name,might\nA,1",
  );
  const mixes: unknown[] = [];
  await build(game, "B", { seed: "1", onProvisional: ({ mix }) => mixes.push(mix?.[0].side) });
  expect([...new Set(mixes)]).toEqual([undefined, "A(might=40)"]);
});

function packGame(open: string, rows: readonly string[]) {
  const rules = `sheets: { gear: { stats: { fee: } } }
stats: { hp: , pack: { anyOf: gear } }
turn: foe.hp -= 1
builds: { Kit: { from: A, open: { pack: ${open} }, cost: size(pack) } }`;
  const gear = ["name,fee", ...rows.map((row) => `${row},1`)].join("\n");
  return gameOf(rules, `name,hp,pack\nA,1,${rows[0]}`, null, { gear });
}

test("an empty list stays empty beside a row called None", async () => {
  const game = packGame("{ size: 0..1 }", ["Axe", "None"]);
  const { builds } = await build(game, "Kit", { against: ["A"] });
  const packs = builds.map(({ side, cost }) => [cost, parseSide(game, side).members[0].stats[1]]);
  expect(packs).toContainEqual([0, { rows: [] }]);
});

test.each([
  ["{ size: 0..1001 }", 2, "at most 1,000 for one list"],
  ["{ add: 1.. }", 2, "at most 1,000 for one list"],
  ["{ size: 201, copies: 1 }", 201, "at most 200 different rows"],
])("the open list %s of %i rows is refused at its line", async (open, rows, cause) => {
  const game = packGame(
    open,
    upTo(rows, 1).map((row) => `G${row}`),
  );
  await expect(build(game, "Kit")).rejects.toThrow(new RegExp(`^whowins.yaml:6:.*${cause}`));
});
