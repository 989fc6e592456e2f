// Each expected value is worked out from the manual's rules, beside its test.
import { expect, test } from "vitest";
import { fight, odds } from "../../src/lab.js";
import { gameOf } from "../lab.js";
import { exactly, saidIn } from "./games.js";

const ROSTER = "name,hp\nHero,9\nRat,1\nBat,1\nHusk,0";
const COIN = "turn: if side == 1 and d2 == 1 { foe.hp -= 1 }";

test("a wave ends the round early, and enters before the next", () => {
  const rules = `turn: say "turn"; foe.hp -= 1
events:
  start: say "start"
  turnEnd: say "turnEnd"
  roundEnd: say "roundEnd"
  nextWave: say "nextWave, {count(everyone)} in"`;
  expect(saidIn(gameOf(rules, ROSTER), "Hero, Husk", "Rat then Bat").slice(3)).toEqual([
    "1 Hero: turn",
    "1 Hero: turnEnd",
    "1 Hero: roundEnd",
    "1 Hero: nextWave, 4 in",
    "1 Bat: start",
    "2 Hero: turn",
  ]);
});

test("lists leave out a wave to come, and keep one that has fallen", () => {
  const rules = `turn: |
  say "{listed}: {count(foes)} {count(fallen)} {count(everyone)}"
  if side == 2 { hp = 0 }`;
  expect(saidIn(gameOf(rules, ROSTER), "Hero", "Rat then Bat")).toEqual([
    "1 Hero: 1: 1 0 2",
    "1 Rat: 1: 1 0 2",
    "2 Hero: 1: 1 0 3",
    "2 Bat: 2: 1 1 3",
  ]);
});

test("a wave's vars are worked out as it enters", () => {
  const rules = `vars: { seen: foe.hp + 100 * count(allies) }
turn: |
  if side == 2 { seen += 1; say "{start.seen} {seen}"; foe.hp -= 2; hp = 0 }`;
  expect(saidIn(gameOf(rules, ROSTER), "Hero", "Rat then Bat x2")).toEqual([
    "1 Rat: 109 110",
    "2 Bat 1: 207 208",
    "2 Bat 2: 207 208",
  ]);
});

test("waves that are out as they enter give way at once, and take no round", async () => {
  const game = gameOf("turn: foe.hp -= 1", ROSTER, 1);
  const result = await exactly(game, "Hero", "Husk then Husk then Rat");
  expect(result).toMatchObject({ first: 1, meanRounds: 1, waves: [[1], [1, 1, 1]] });
  expect(await exactly(game, "Hero", "Husk then Husk")).toMatchObject({ first: 1, meanRounds: 0 });
});

test("no wave enters after the cap's round, and one that never entered has all its health", async () => {
  // Rat falls in round 1 half the time, and only then does Bat enter, to fall half the time.
  const result = await exactly(gameOf(COIN, ROSTER, 2), "Hero", "Rat then Bat");
  expect(result.first).toBeCloseTo(1 / 4, 12);
  expect(result.cap).toBeCloseTo(3 / 4, 12);
  expect(result.waves[1][1]).toBeCloseTo(1 / 2, 12);
  // Each of two coins takes half of the second side's health.
  expect(result.margin).toBeCloseTo(1 / 2, 12);
  expect(result.fighters[2].health).toBeCloseTo(3 / 4, 12);
  expect(result.fighters[2].standing).toBeCloseTo(1 / 4, 12);
});

test("a measure at the cap sees no wave that did not enter", async () => {
  const rules = `${COIN}\nmeasures: { met: count(everyone) }`;
  const { measures } = await exactly(gameOf(rules, ROSTER, 2), "Hero", "Rat then Bat");
  expect(measures[0].mean).toBeCloseTo(2.5, 12);
});

test("the margin has a wave's health as it entered", async () => {
  const rules = `stats: { size: }
vars: { hp: foe.size }
turn: if side == 2 { foe.size = 3; hp -= 1 }`;
  const game = gameOf(rules, "name,size\nHero,1\nRat,1", 2);
  // Hero keeps all its hp. The Rats start with 1 and 3, and end with 0 and 2.
  expect((await exactly(game, "Hero", "Rat then Rat")).margin).toBeCloseTo(1 - 2 / 4, 12);
});

test("a side with a wave to come wins when both are down, and two waves enter together", async () => {
  const game = gameOf("turn: foe.hp = 0; hp = 0", ROSTER);
  expect(await exactly(game, "Rat", "Rat then Bat")).toMatchObject({
    second: 1,
    waves: [[1], [1, 0]],
  });
  expect(await exactly(game, "Rat then Bat", "Rat then Bat")).toMatchObject({
    draw: 1,
    meanRounds: 2,
  });
});

test("endFight outranks a wave to come", async () => {
  const game = gameOf('turn: foe.hp = 0; endFight("rout")', ROSTER);
  expect(await exactly(game, "Hero", "Rat then Bat")).toMatchObject({
    draw: 1,
    waves: [[1], [1, 0]],
  });
});

test("one who is raised as the round ends keeps the next wave out", () => {
  const rules = `turn: if side == 1 { foe.hp = 0 }
events:
  roundEnd: if roundNumber == 1 { for f in everyone { f.hp = 1 } }
  nextWave: say "wave"`;
  expect(saidIn(gameOf(rules, ROSTER), "Hero", "Rat then Bat")).toEqual(["2 Hero: wave"]);
});

test("initiative is rolled afresh for each wave", async () => {
  const game = gameOf("initiative: { by: 0, ties: random }\nturn: foe.hp = 0", ROSTER);
  const result = await exactly(game, "Hero", "Rat then Bat then Rat");
  expect([result.first, result.swapped.second]).toEqual(
    [0.125, 0.125].map((it) => expect.closeTo(it, 12)),
  );
  expect(result.waves[1]).toEqual([1, 0.5, 0.25].map((it) => expect.closeTo(it, 12)));
});

test("under a gauge the waits carry on, and the new round is a whole one", () => {
  const rules = `initiative: { wait: 'if(side == 1, 4, 3)', round: 7 }
turn: say "{wait} {foe.wait}"; if side == 2 { hp = 0 }`;
  // Rat acts at 3, when Hero has 1 to wait. Bat enters then, and acts 3 later.
  expect(saidIn(gameOf(rules, ROSTER), "Hero", "Rat then Bat")).toEqual([
    "1 Rat: 3 1",
    "2 Hero: 4 2",
    "2 Bat: 3 2",
  ]);
});

test("an exchange goes on with the next wave", async () => {
  const game = gameOf("exchange: if d2 == 1 { foe.hp -= 1 } else { hp -= 1 }", ROSTER);
  // The first to win two tosses.
  const result = await exactly(game, "Rat then Bat", "Rat then Bat");
  expect([result.first, result.meanRounds]).toEqual([0.5, 2.5].map((it) => expect.closeTo(it, 12)));
});

test("a wave that enters an endless fight has entered", async () => {
  const rules = "turn: if hp == 9 { hp = 1; if d4 == 1 { foe.hp = 0 } }";
  const result = await odds(gameOf(rules, ROSTER), "Hero", "Rat then Bat");
  expect([result.endless, result.waves[1][1]]).toEqual(
    [1, 0.25].map((it) => expect.closeTo(it, 12)),
  );
});

test("the log shows each wave that enters", () => {
  const result = fight(gameOf("turn: foe.hp -= 5", ROSTER), "Rat", "Rat then Hero then Bat");
  expect(result.events.filter(({ type }) => type === "wave")).toEqual([
    { type: "wave", side: 2, wave: 2, fighters: [2], states: [{ hp: 9 }] },
  ]);
  expect(result.events.filter(({ type }) => type === "back")).toEqual([]);
  expect(result.fighters.slice(2)).toMatchObject([
    { wave: 2, entered: true, standing: true },
    { wave: 3, entered: false, standing: false },
  ]);
});

test("time counts only what has passed of a round that a wave cut short", () => {
  const rules = "initiative: { wait: 4, round: 7 }\nturn: if side == 1 { foe.hp -= 1 }";
  // Rat falls at 4, so round 2 runs from 4 to 11.
  const { events } = fight(gameOf(rules, "name,hp\nHero,9\nRat,1\nBat,2"), "Hero", "Rat then Bat");
  const times = events.flatMap((event) => (event.type === "time" ? event.time : []));
  expect(times).toEqual([4, 8, 8, 11, 12]);
});

test("a health that depends on when its wave enters is reported as a mean", async () => {
  const rules = `stats: { size: }\nvars: { hp: size * roundNumber }\n${COIN}`;
  const game = gameOf(rules, "name,size\nHero,1\nRat,1\nBat,4", 3);
  // Bat enters with 8 after round 2, one time in four. Otherwise it has 4, entered or not.
  const { fighters } = await exactly(game, "Hero", "Rat then Bat");
  expect(fighters[2]).toMatchObject({ wave: 2, startHealth: expect.closeTo(5, 12) });
});

test("best play stops at the cap before a wave enters", async () => {
  const rules = `turn: if side == 1 and choose("Strike", false) { foe.hp = 0 }`;
  const scoreIn = async (rounds: number) =>
    (await odds(gameOf(rules, ROSTER, rounds), "Hero", "Rat then Husk", { play: "best" })).score;
  expect([await scoreIn(1), await scoreIn(2)]).toEqual([0.5, 1]);
});
