import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createGame, fight, parseRoster, parseRulebook } from "../../src/lab.js";
import { draftRulebook } from "../../src/rules/draft/draft.js";
import { openFile } from "../../src/table/open/open-file.js";
import { csvLine } from "../../src/table/write.js";
import { run, scratchFolder } from "../cli/run.js";
import { workbook } from "../table/workbook.js";
import { NEWT_AND_TOAD, read } from "./rules.js";

function draft(source: string | Uint8Array) {
  const { text, notes, fighters } = draftRulebook(openFile(source, "r.csv"));
  const rules = parseRulebook(text);
  const game = createGame(rules, parseRoster(source, rules));
  expect(fight(game, fighters[0], fighters[0], { seed: "a" }).winner).not.toBeNull();
  return { rules, text, notes: notes.join("\n"), fighters };
}

const BESTIARY = `My bestiary
#,Monster,Size,Class,Hit Points,Armor,Speed,Damage,CR,Flies?,Traits,Notes
1,Bog Imp,Small,Fiend,10 (3d4+3),13 (hide),20 ft.,5 (1d4+3),1/2,yes,"sly, quick",Found in the fens at night
2,Marsh Ogre,Large,Giant,59 (7d10+21),—,40 ft.,13 (2d8+4),2,no,,Likes ale.
3,Mimic,,Fiend,VARIES,12,15 ft.,7 (1d8+3),2,,sly,
`;

test("each column becomes a stat of its kind, with its heading as an alias", () => {
  const { rules, text, notes, fighters } = draft(BESTIARY);
  expect(rules.stats.map(({ name, type, aliases }) => `${aliases}: ${name} ${type}`)).toEqual([
    "Size: size oneOf",
    "Class: classStat oneOf",
    "Hit Points: hitPoints integer",
    "Armor: armor integer",
    "Speed: speed integer",
    "Damage: damage dice",
    "CR: cr number",
    "Flies?: flies boolean",
    "Traits: traits anyOf",
  ]);
  expect(fighters).toEqual(["Bog Imp", "Marsh Ogre"]);
  expect(text).toMatch(/health: hitPoints\n\n# PLACEHOLDER.*\nturn:.*\n.*damage/);
  for (const said of [
    'Names: "Monster"',
    'blank counts as 0 in "Armor"',
    'Left out "#"',
    'Left out "Notes"',
    '"Mimic"',
  ]) {
    expect(notes).toContain(said);
  }
});

test.each<string | Uint8Array>([
  "Unit;Wounds;Hit\nNewt;10;4\nToad;9;3\nAverage;9,5;3,5",
  "Type,Newt,Toad\nLife,10,9\nAttack,4,3",
  "Our pond, in short.\n\n| | HP | Bite |\n|-|-|-|\n| Newt | 10 | 4 |\n| Toad | 9 | 3 |",
  workbook({
    Prices: [
      ["Name", "Cost", "Weight", "Size"],
      ["Net", 1, 2, 3],
    ],
    Pond: [
      ["Card", "Health", "Power"],
      ["Newt", 10, 4],
      ["Toad", 9, 3],
    ],
  }),
])("it finds the table in any shape", (source) => {
  const { rules } = draft(source);
  expect(read(source, rules)).toEqual(NEWT_AND_TOAD);
  expect(rules.health).toBe(0);
});

test.each([
  ["Name,Form,HP\nMoth,,9\nMoth,Giant,20\nNewt,,1", 'Names: "Name" and "Form"'],
  ["Who,Life story,Cost\nA,Born in a ditch.,2", "No column looks like health"],
  ["Who,HP\nA,2d8", '"HP" holds dice'],
  ["Who;HP\nA;1.200\nB;900", 'Took the mark in "1.200"'],
  ["Who,HP,Range\nA,1,5\nB,1,melee\nC,1,far\nD,1,6", "2 of its cells are not numbers"],
])("%j says what it guessed", (text, note) => {
  expect(draft(text).notes).toContain(note);
});

test.each([
  ["", "is empty"],
  ["Newt,10,4\nToad,9,3", "no header row"],
  ["HP,Hit\n10,4", "no column of names"],
  ["Name,Notes\nNewt,It swims.", "no column of numbers"],
])("%j is refused", (text, message) => {
  expect(() => draft(text)).toThrow(message);
});

test("any headings and words give a rulebook that loads and reads the same numbers", () => {
  const odd = fc.string({
    unit: fc.constantFrom(..."ad2 _-.:#%'\"[{,é中\\"),
    minLength: 1,
    maxLength: 4,
  });
  const heading = fc.oneof(
    odd,
    fc.constantFrom("if", "max", "life", "side", "d6", "null", "chance"),
  );
  const column = fc.tuple(heading, fc.constantFrom("7", "1d4", "no", "null", "default", "It's"));
  fc.assert(
    fc.property(fc.array(column, { maxLength: 3 }), (columns) => {
      const row = (name: string, hp: number) => [name, hp, 2, ...columns.map(([, cell]) => cell)];
      const rows = [
        ["Name", "HP", "Hit", ...columns.map(([text]) => text)],
        row("Newt", 10),
        row("Toad", 9),
      ];
      const text = rows.map((cells) => csvLine(cells)).join("\n");
      expect(read(text, draft(text).rules).map((cells) => cells.slice(0, 3))).toEqual([
        ["Newt", 10, 2],
        ["Toad", 9, 2],
      ]);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("init --from leaves the file as it is, and the command that it suggests works", () => {
  const cwd = scratchFolder({ "my beasts.csv": BESTIARY });
  const { stdout } = run(["init", "--from", "my beasts.csv"], { cwd });
  expect(stdout).toContain('whowins odds "Bog Imp" "Marsh Ogre"');
  expect(run(["odds", "Bog Imp", "Marsh Ogre"], { cwd }).stdout).toContain("Marsh Ogre wins");
  expect(readFileSync(join(cwd, "my beasts.csv"), "utf8")).toBe(BESTIARY);
  expect(readdirSync(cwd).sort()).toEqual(["my beasts.csv", "whowins.schema.json", "whowins.yaml"]);
});

test.each([
  ["Sailor,HP,Weapon\nCook,9,cleaver\nBosun,8,pin", "Cook"],
  ["Pilot,Ship,HP\nAda,Wasp,9\nBo,Wasp,8\nCy,Moth,7", "Ada"],
  ["Faction,Weapon,HP\nRed,Sling,9\nRed,Pike,8\nBlue,Bow,7", "Sling"],
  ["Motto,Unit,HP\nOnward,Scout,9\nHold fast,Guard,8", "Scout"],
])("the names are found in %j", (table, first) => {
  expect(draft(table).fighters[0]).toBe(first);
});
