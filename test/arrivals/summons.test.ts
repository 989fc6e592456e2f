// Each expected value is worked out from the manual's rules, beside its test.
import { expect, test } from "vitest";
import { fight, odds } from "../../src/lab.js";
import { gameOf } from "../lab.js";
import { exactly, saidIn } from "./games.js";

const ROSTER = "name,hp\nWitch,9\nKnight,8\nCat,1\nOwl,2\nHusk,0";

function said(rules: string, rounds: number, first = "Witch") {
  return saidIn(gameOf(rules, ROSTER, rounds), first, "Knight");
}

test("a summon takes the first free slot, or gives nobody", () => {
  const rules = `summons: 2
turn: |
  if start.hp == 9 {
    let cat = summon("Cat"); let owl = summon("Owl"); let more = summon("Cat")
    say "{cat} {cat.listed} {owl.listed} {owl.side} {more == nobody} {count(allies)}"
  }`;
  expect(said(rules, 1, "Witch, Husk")).toEqual(["1 Witch: Cat 1 3 4 1 true 3"]);
});

test("a slot is freed only once the settling has ended, and then no var holds its fighter", () => {
  const rules = `summons: 1
vars: { pet: nobody }
events:
  falls: say "{count(fallen)} {count(everyone)}"
turn: |
  if start.hp == 9 {
    say "{pet == nobody} {count(fallen)} {count(everyone)}"
    pet = summon("Cat"); say "{pet.hp}"; pet.hp = 0
    let more = summon("Cat"); say "{more == nobody}"
  }`;
  const round = ["Witch: true 0 2", "Witch: 1", "Witch: true", "Cat: 1 3"];
  expect(said(rules, 2)).toEqual([1, 2].flatMap((at) => round.map((line) => `${at} ${line}`)));
});

test("it starts afresh each time, with its vars worked out then", () => {
  const rules = `summons: 1
vars: { born: roundNumber }
events:
  start: if listed == 2 { say "{hp} {born} {start.born}"; hp = -5; born = 0 }
turn: if start.hp == 9 { summon("Owl") }`;
  expect(said(rules, 2)).toEqual(["1 Owl: 2 1 1", "2 Owl: 2 2 2"]);
});

const ONCE = 'turn: say "acts"; if start.hp == 9 and roundNumber == 1 { summon("Owl") }';
const actors = (lines: string[]) => lines.map((line) => line.replace(": acts", "")).join(", ");

test.each([
  ["", "1 Witch, 1 Knight, 2 Witch, 2 Owl, 2 Knight"],
  ["initiative: { by: -hp, each: round }", "1 Knight, 1 Witch, 2 Owl, 2 Knight, 2 Witch"],
  ["initiative: { by: -hp }", "1 Knight, 1 Witch, 2 Knight, 2 Witch, 2 Owl"],
  // Witch acts at 9, Knight at 8 and 16, and Owl at 11, 13 and 15.
  ["initiative: { wait: hp, round: 8 }", "1 Knight, 2 Witch, 2 Owl, 2 Owl, 2 Owl, 2 Knight"],
])("its place under %j", (initiative, order) => {
  const turn = initiative.includes("wait") ? ONCE.replace("roundNumber == 1", "true") : ONCE;
  expect(actors(said(`summons: 1\n${initiative}\n${turn}`, 2))).toBe(order);
});

test.each([
  ["", "1 Witch, 1 Knight, 2 Witch, 2 Owl, 2 Knight"],
  ["initiative: { by: hp, each: round }", "1 Witch, 1 Knight, 2 Witch, 2 Knight, 2 Owl"],
  ["initiative: 'if(hp == 2, 8.5, hp)'", "1 Witch, 1 Knight, 2 Witch, 2 Knight, 2 Owl"],
])("it inherits no place under %j", (initiative, order) => {
  const rules = `summons: 1
${initiative}
events:
  start: if hp == 9 { summon("Owl") }
  turnStart: if hp == 9 and roundNumber == 1 { for a in allies where a != me { a.hp = 0 } }
${ONCE}`;
  expect(actors(said(rules, 2))).toBe(order);
});

test("one who is summoned before the order is fixed has a place in it", () => {
  const rules = `summons: 1
initiative: { by: -hp }
events: { roundStart: 'if hp == 9 { summon("Owl") }' }
turn: say "acts"`;
  expect(actors(said(rules, 1))).toBe("1 Owl, 1 Knight, 1 Witch");
});

test("an action that a foe calls summons for the side of the one who runs it", () => {
  const rules = `summons: 1
actions: { help: 'let cat = summon("Cat"); say "{cat.side}"' }
turn: if side == 1 { foe.help() }`;
  expect(said(rules, 1)).toEqual(["1 Knight: 2"]);
});

test("a stat can say whom to summon", () => {
  const rules = `stats: { hp: , pet: { oneOf: [Cat, Owl] } }
summons: 1
turn: let it = summon(pet); say "{it.hp}"`;
  const game = gameOf(rules, "name,hp,pet\nWitch,9,Owl\nCat,1,Cat\nOwl,2,Cat", 1);
  expect(saidIn(game, "Witch", "Witch(pet=Cat)")).toEqual(["1 Witch 1: 2", "1 Witch 2: 1"]);
});

test("a summon keeps its side in the fight, but is not in the margin or among the fighters", async () => {
  const rules = `summons: 1
events: { falls: 'if start.hp == 9 { summon("Cat") }' }
turn: if start.hp == 9 { hp = 0 } else if d2 == 1 { foe.hp = 0 }`;
  // Knight has one toss before the Cat's first, and then they take turns: 1/2 + 1/2 * 1/3.
  const result = await exactly(gameOf(rules, ROSTER), "Witch", "Knight");
  expect(result.second).toBeCloseTo(2 / 3, 10);
  expect(result.margin).toBeCloseTo(-2 / 3, 10);
  expect(result.fighters.map(({ name }) => name)).toEqual(["Witch", "Knight"]);
  expect(result.fighters[1].standing).toBeCloseTo(2 / 3, 10);
});

test("a standing summon keeps the next wave out, and rolls with it", async () => {
  const rules = `summons: 1
initiative: { by: -hp }
turn: |
  say "acts"
  if hp == 9 and roundNumber == 1 { summon("Owl") }
  if hp == 8 and roundNumber == 2 { hp = 0 }`;
  expect(actors(saidIn(gameOf(rules, ROSTER, 3), "Witch", "Knight then Cat"))).toBe(
    "1 Knight, 1 Witch, 2 Knight, 3 Cat, 3 Owl, 3 Witch",
  );
});

test("summoning for ever is an endless fight", async () => {
  const rules = 'summons: 2\nturn: if start.hp == 9 { summon("Husk") }';
  expect((await odds(gameOf(rules, ROSTER), "Witch", "Knight")).endless).toBe(1);
});

test("the log has summons after the fighters, in the order of their arrival", () => {
  const rules = `summons: 2
turn: if side == 2 and listed == 1 { let cat = summon("Cat"); cat.hp = 0; summon("Owl") }`;
  const result = fight(gameOf(rules, ROSTER, 1), "Witch", "Knight");
  expect(result.fighters).toHaveLength(2);
  // Either side could summon them, so the first side has the numbers 1 and 2.
  expect(result.summons).toMatchObject([
    { name: "Cat 3", side: 2, start: { hp: 1 }, state: { hp: 0 }, standing: false },
    { name: "Owl 4", side: 2, start: { hp: 2 }, state: { hp: 2 }, standing: true },
  ]);
  expect(result.events.slice(2)).toEqual([
    { type: "turn", fighter: 1, target: 0 },
    { type: "summon", fighter: 1, summoned: 2, state: { hp: 1 } },
    { type: "change", fighter: 2, stat: "hp", from: 1, to: 0 },
    { type: "summon", fighter: 1, summoned: 3, state: { hp: 2 } },
    { type: "out", fighter: 2 },
    { type: "gone", fighter: 2 },
  ]);
});

test("slots count toward a fight's fighters", () => {
  const game = gameOf('summons: 4\nturn: summon("Cat")', ROSTER, 1);
  expect(() => fight(game, "Witch x90", "Knight x3")).toThrow("this one has 101, counting");
});

test("a freed slot holds nothing", async () => {
  const statesWith = async (die: string) => {
    const rules = `summons: 1
vars: { pet: nobody, scar: 0 }
turn: |
  if side == 1 { pet = summon("Owl"); pet.scar = ${die}; pet.hp = -${die} }
  else if d2 == 1 { foe.hp = 0 }`;
    return (await odds(gameOf(rules, ROSTER), "Witch", "Knight")).states;
  };
  expect(await statesWith("d20")).toBe(await statesWith("1"));
});

test("reading from a summon that found no slot says so", () => {
  const game = gameOf('summons: 1\nturn: let cat = summon("Cat"); cat.hp = 3', ROSTER);
  expect(() => fight(game, "Witch", "Knight")).toThrow("a summon found no free slot");
});

test("a choice may stand in a summon's start, even if it enters out", async () => {
  const rules = `summons: 1
vars: { luck: 0 }
events:
  start: |
    if listed == 2 {
      luck = d2
      if choose("Strike", false) { if luck == 2 { endFight("luck", me) } else { endFight("slip", first(foes)) } }
    }
turn: if side == 1 { summon("Husk") }`;
  // It strikes on a 2, which comes in one of two rounds three times in four. The rest is a draw.
  const game = gameOf(rules, ROSTER, 2);
  expect((await odds(game, "Witch", "Knight", { play: "best" })).score).toBeCloseTo(7 / 8, 9);
});
