import { expect, test } from "vitest";
import { book, expectRefusal } from "../rulebook/load.js";
import { armoury, GEAR, gameWith, PAIR } from "./games.js";

test.each([
  ["hp = weapon.§migth", 'no column called "migth". Did you mean "might"?'],
  ["hp = §might", "`weapon.might`"],
  ["hp = §weapon", "one of its columns"],
  ['say "{weapon.§name}"', "Leave out `.name`"],
  ["hp = first(pack).§count", "`pack[w]`"],
  ["hp = §pack.might", "`first(pack)`"],
  ["let all = §pack", "cannot be copied"],
  ["hp = §gear.might", "`oneOf: gear`"],
  ['hp = §gear["Club"].might', "`oneOf: gear`"],
  ["for w in §gear { hp += 1 }", "`anyOf: gear`"],
  ["for w in §pakc { hp += 1 }", 'Did you mean "pack"?'],
  ["for w in §weapon { hp += 1 }", "pack, traits or range(1, n)"],
  ["weapon.§might += 1", "a sheet's cell"],
  ["§pack = weapon", "`pack[row] -= 1`"],
  ["start.pack§[weapon] = 1", "Leave out `start`"],
  ["hp = weapon.§start.might", "no `start`"],
  ["weapon = §foe", 'needs a row of "gear"'],
  ["hp = pack[§1]", 'needs a row of "gear"'],
  ['hp = traits§["slow"]', "Only rows have counts"],
  ["if weapon §== foe { hp = 1 }", "never the same"],
  ['if weapon.kind == §"shrap" { hp = 1 }', 'Did you mean "sharp"?'],
  ["weapon = highest(w in pack, w.§damage)", "may not roll"],
  ["hp = foe[weapon.§ammo]", 'This can be "Arrow", and no stat is called that'],
  ['let k = weapon.kind\nhp = foe[§k]\nk = "slow"', 'This can be "slow"'],
  ['hp = foe[§if(hp > 1, "hp", "weapon")]', "Give them one type"],
  ["hp = weapon[weapon.§kind]", 'no column of "gear" is called that'],
  ['hp = count(me[§"pack"])', "cannot pick a list of rows"],
  ["hp = foe[§1]", "needs a word"],
])("%s is refused", (script, words) => {
  expectRefusal(armoury(script), words);
});

test.each([
  ["sheets:\n  gear:\nstats: { hp: , w: { oneOf: §gaer } }", 'Did you mean "gear"?'],
  ["stats: { hp: , w: { anyOf: §gear } }", "Declare it under `sheets`"],
  ["sheets:\n  gear: §gear.csv\nstats: { hp: , w: { oneOf: gear } }", "file: gear.csv"],
  ["sheets:\n  §gear.csv:", "under `file`"],
  ["sheets:\n  gear: { §might: 1 }", 'no key called "might"'],
  ["sheets:\n  gear:\n  §Gear:", "already stands for"],
  ["sheets:\n  gear: { stats: { §name: } }", "column of names"],
  ["sheets:\n  gear: { stats: { next: { oneOf: §gear } } }", "cannot name another sheet"],
  ["sheets:\n  gear:\nstats: { hp: , w: { oneOf: gear, min: §1 } }", "Only an integer"],
])("%j is refused", (lines, words) => {
  expectRefusal(book(lines), words);
});

test("rows of different sheets are never mixed", () => {
  const lines =
    "sheets: { a: , b: }\nstats: { hp: , x: { oneOf: a }, y: { oneOf: b } }\nturn: x = §y";
  expectRefusal(book(lines), 'needs a row of "a", but `y` is a row of "b"');
});

test.each([
  [
    armoury('if weapon == "Clbu" { hp = 1 }'),
    GEAR,
    /^whowins.yaml:20:16: .*"Clbu". Did you mean "Club"/,
  ],
  [armoury("hp = pack[weapon.ammo]"), GEAR.replace("\nArrow", "\nBolt"), /"ammo" can be "Arrow"/],
  [
    armoury("return").replace("oneOf: gear", "oneOf: gear, default: Fist"),
    GEAR,
    /^whowins.yaml:14:.*"Fist"/,
  ],
])("a row that the rules name must be in its sheet: %#", (rules, gear, message) => {
  expect(() => gameWith(rules, PAIR, { gear })).toThrow(message);
});

test("a word is no row where two sheets have the column", () => {
  const sheets = "sheets: { a: { stats: { cost: } }, b: { stats: { cost: } } }";
  expectRefusal(book(`${sheets}\nturn: hp = element.§cost`), 'a row of "a" or of "b"');
});
