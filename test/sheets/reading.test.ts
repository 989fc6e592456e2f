import { expect, test } from "vitest";
import { applyEdits, createGame, fight, parseRoster, parseRulebook } from "../../src/lab.js";
import { workbook } from "../table/workbook.js";
import { gameWith } from "./games.js";

const rules = (sheet = "", pack = "") => `format: 1
sheets:
  gear: { stats: { might: }${sheet} }
stats:
  hp:
  weapon: { oneOf: gear }
  pack: { anyOf: gear${pack} }
health: hp
turn: foe.hp -= 1`;

const GEAR = 'name,might\nClub,1\nJavelin,2\n"Bow, long",3\nBow,4\nPotion x2,5\nAxe (big),6\nOdd,?';

function roster(weapon: string, pack: string) {
  return `name,hp,weapon,pack\nAnn,9,"${weapon}","${pack}"\nBob,9,Club,`;
}

function mightOfClub(game) {
  return game.sheets[0].rows.find(({ name }) => name === "Club").stats[0];
}

function packOf(game) {
  return game.fighters[0].stats[2].rows.map(({ name, count }) => `${count}:${name}`).join("|");
}

test.each([
  ["", ""],
  ["none", ""],
  ["Javelin x3, Club", "3:Javelin|1:Club"],
  [" club ;JAVELIN X 2;", "1:Club|2:Javelin"],
  ["Club\nJavelin×4", "1:Club|4:Javelin"],
  ["Club, Javelin, Club x2", "3:Club|1:Javelin"],
  ["3 Club, 2x Javelin, Bow (4)", "3:Club|2:Javelin|4:Bow"],
  ["Club x0", "0:Club"],
  ["Bow, long x2, Bow", "2:Bow, long|1:Bow"],
  ["Potion x2, Potion x2 x3", "4:Potion x2"],
])("the cell %j lists %j", (cell, expected) => {
  expect(packOf(gameWith(rules(), roster("Club", cell), { gear: GEAR }))).toBe(expected);
});

test.each([
  ["Clbu", "", /^roster:2:3: .*no row called "Clbu". Did you mean "Club"\?/],
  ["Club", "Club, Javlin x2", /^roster:2:4: .*no row called "Javlin". Did you mean "Javelin"\?/],
  ["Club", "Club x1.5", /whole number/],
  ["Club", "Club x-1", /whole number/],
  ["Club", "Club x99999999999999999", /too many/],
  ["Club x2", "", /anyOf: gear/],
  ["Odd", "", /"Odd" of "gear" cannot be used. gear.csv:8:2/],
])("the cells %j and %j stop only the questions about their fighter", (weapon, pack, message) => {
  const game = gameWith(rules(), roster(weapon, pack), { gear: GEAR });
  expect(fight(game, "Bob", "Bob").winner).toBe(1);
  expect(() => fight(game, "Ann", "Bob")).toThrow(message);
});

test("a blank cell takes a default that names rows", () => {
  const game = gameWith(rules("", ", default: [Club x2, bow]"), roster("Club", ""), { gear: GEAR });
  expect(packOf(game)).toBe("2:Club|1:Bow");
});

test("a variant and an edit name rows as a cell does", () => {
  const game = gameWith(rules(), roster("Club", ""), { gear: GEAR });
  const side = "Ann(weapon=axe (big), pack=Club x2; Bow, long, hp=3) x2";
  expect(fight(game, side, "Bob(weapon=Club)").fighters[1].start).toEqual({
    hp: 3,
    weapon: "Axe (big)",
    pack: "Club x2, Bow, long",
  });
  expect(packOf(applyEdits(game, [{ target: "Ann.pack", to: "Bow x2" }]))).toBe("2:Bow");
  expect(() => fight(game, "Ann(weapon=Clbu)", "Bob")).toThrow('Did you mean "Club"?');
});

test("a workbook's tabs are the sheets, and are never taken for the roster", () => {
  const file = workbook({
    Gear: [
      ["Name", "Might", "HP", "Weapon", "Pack"],
      ["Club", 4],
    ],
    Heroes: [
      ["Name", "HP", "Weapon", "Pack"],
      ["Ann", 9, "Club"],
    ],
  });
  expect(mightOfClub(gameWith(rules(), file))).toBe(4);
  expect(mightOfClub(gameWith(rules(), file, { gear: "name,might\nClub,9" }))).toBe(9);
});

test("a sheet takes the keys that the roster does", () => {
  const gear = workbook({
    Old: [
      ["Item", "Might"],
      ["Club", 1],
    ],
    New: [
      ["Item", "Might"],
      ["Club", 5],
    ],
  });
  const game = gameWith(rules(", sheet: New, name: Item"), roster("Club", ""), { gear });
  expect(mightOfClub(game)).toBe(5);
});

test("a sheet that is missing, unknown or of other rules is refused", () => {
  const rulebook = parseRulebook(rules());
  const text = roster("Club", "");
  expect(() => parseRoster(text, rulebook)).toThrow(/^whowins.yaml:3:3: .*gear.csv/);
  expect(() => parseRoster(text, rulebook, { sheets: { gaer: GEAR } })).toThrow('"gear"');
  expect(() => parseRoster(text, rulebook, { sheets: { gear: 5 } })).toThrow(/text/);
  const read = parseRoster(text, rulebook, { sheets: { gear: GEAR } });
  const other = parseRulebook(rules().replace("{ might: }", "{ cost: , might: }"));
  expect(() => createGame(other, read)).toThrow("other rules");
});
