import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { build, price } from "../../src/lab.js";
import { BUILD_KEYS, OPEN_KEYS, TEAM_KEYS } from "../../src/rules/builds/keys.js";
import { RULEBOOK_SCHEMA } from "../../src/rules/rulebook/schema.js";
import { readCaseFile } from "../cases.js";
import { gameOf } from "../lab.js";
import { book, expectRefusal } from "../rulebook/load.js";

test("the schema has the keys that the loader takes, and the worked games fit it", () => {
  const schema = JSON.parse(JSON.stringify(RULEBOOK_SCHEMA));
  const { properties } = schema.properties.builds.additionalProperties;
  expect(Object.keys(properties)).toEqual(BUILD_KEYS);
  expect(Object.keys(properties.team.properties)).toEqual(TEAM_KEYS);
  expect(Object.keys(properties.open.additionalProperties.anyOf[2].properties)).toEqual(OPEN_KEYS);
  const fits = new Ajv({ allowUnionTypes: true }).compile(schema);
  for (const game of ["points", "shop", "tug"]) {
    expect(fits(parse(readCaseFile(`${game}/whowins.yaml`))), game).toBe(true);
  }
});

const one = (open: string, rest = "") => `builds:\n  B: { from: A, open: { ${open} }${rest} }`;
const team = (keys: string, rest = "") => `builds:\n  B: { team: { ${keys} }${rest} }`;

test.each([
  ["builds:\n  §B: { from: A }", "either one fighter"],
  ["builds:\n  §B: { from: A, team: { size: 2 } }", "either one fighter"],
  ["builds:\n  B: { §teams: { size: 2 } }", 'Did you mean "team"?'],
  [`${team("size: 1")}\n  §b: { team: { size: 1 } }`, "case and spacing"],
  [one("§sped: 1..3"), 'Did you mean "speed"?'],
  [one("speed: §1.."), "both ends"],
  [one("speed: §1-3"), "two dots"],
  [one("speed: §0.5..3"), "a whole number"],
  [one("speed: { range: 1..3, step: §0 }"), "`step`"],
  [one("speed: { size: §1..3 }"), "is a number"],
  [one("speed: §[]"), "at least one value"],
  [one("element: §fire"), "write `any`"],
  [one("weapon: §any"), "[1d6, 2d4]"],
  [one("traits: §0..2"), "size: 0..2"],
  [one("traits: { size: §1, add: 1 }"), "or else changes"],
  [one("traits: { size: §-1..2 }"), "from 0 up"],
  [one("traits: { copies: §0 }"), "from 1 up"],
  [one("speed: 1..3", ", maxCost: §5"), "needs a `cost`"],
  [one("speed: 1..3", ", cost: speed, maxCost: §hp"), "name of a constant"],
  [one("speed: 1..3", ", cost: §flying"), "number"],
  [one("speed: 1..3", ", where: §speed"), "yes"],
  [one("speed: 1..3", ", cost: speed + §weapon"), "may not roll"],
  [one("speed: 1..3", ", cost: speed - §foe.speed"), "cannot read `foe`"],
  [one("speed: 1..3", ", where: §count(foes) > 1"), "cannot read `foes`"],
  [`vars: { edge: foe.hp }\n${one("speed: 1..3", ", cost: §edge")}`, "as this does on line 11"],
  [team("size: 2", ", cost: §count(allies)"), "the build's own `where`"],
  [team("size: 2", ", cost: speed * 2, prices: §hp"), "does not read `hp`"],
  [team("size: 2", ", cost: speed, prices: §gear.price"), 'no sheet is called "gear"'],
  [team("size: 2", ", cost: speed, prices: §flying"), "A price is a number"],
  [team("size: §0..2"), "from 1 up"],
  [team("size: §1..100"), "1..50"],
  [team("size: 2, ordered: §yes"), "true or false"],
  ["builds:\n  B: { team: §{ copies: 2 } }", "needs a `size`"],
])("%s is refused", (lines, words) => {
  expectRefusal(book(lines), words);
});

const RULES = `sheets: { gear: { stats: { price: } } }
stats: { hp: , fee: , bag: { anyOf: gear }, hat: { oneOf: gear } }
turn: foe.hp -= 1
`;

/** Asks of a rulebook with a § at the place that the message must give. */
async function expectMistake(ask, marked: string, words: string, options = { against: ["A"] }) {
  const roster = "name,hp,fee,bag,hat\nA,3,5,,\nC,4,7,,";
  const gear = "name,price\nCap,1\nRope,2";
  const game = gameOf(RULES + marked.replace("§", ""), roster, undefined, { gear });
  const { problems } = await ask(game, "B", options).catch((error) => error);
  expect(problems[0].message).toContain(words);
  expect(problems[0].position).toMatchObject({
    line: 7,
    column: marked.split("\n")[1].indexOf("§") + 1,
  });
}

test.each([
  ["builds:\n  B: { from: §Q, open: { hp: 1..2 } }", 'No fighter is called "Q"'],
  [one("hat: [Cap, §Rop]"), 'Did you mean "Rope"?'],
  [one("bag: { size: 1, of: [§Cap x2] }"), "use `copies`"],
  [one("§bag: { of: Cap }"), "`maxCost`"],
  [one("§bag: { size: 3, copies: 1 }"), "only 2 to pick"],
  [one("§bag: { remove: 1 }"), "only 0 to pick"],
  [one("hp: 3..9", ", cost: hp, maxCost: §2"), "each costs more than 2"],
  [one("hp: 3..9", ", where: hp §> 9"), "has no legal build"],
  [one("hat: [none, Cap]", ", cost: hat.§price"), "with A, before any fight"],
  [team("size: §3, copies: 1"), "only 2 to pick"],
  [team("size: 2", ", cost: fee, maxCost: §9"), "each costs more than 9"],
  [team("size: 2, where: hp §> 4"), "nobody in the roster"],
  [team("size: §1.."), "size: 1..99"],
])("%s has no answer", (marked, words) => expectMistake(build, marked, words));

test("a team must fit beside another like it", () =>
  expectMistake(build, team("size: §1..60"), "size: 1..50", { against: [] }));

test.each([
  ["builds:\n  §B: { team: { size: 2 }, cost: fee }", "needs a `cost` and a `maxCost`"],
  [team("size: 2", ", cost: fee §+ 1, maxCost: 20"), "Under `prices`"],
])("%s cannot be priced", (marked, words) => expectMistake(price, marked, words));
