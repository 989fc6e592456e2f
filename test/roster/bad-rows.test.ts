import { expect, test } from "vitest";
import {
  applyEdits,
  check,
  createGame,
  fight,
  parseGoals,
  parseRoster,
  tournament,
  tune,
} from "../../src/lab.js";
import { run, scratchFolder } from "../cli/run.js";
import { workbook } from "../table/workbook.js";
import { POND, pond } from "./rules.js";

const ROSTER = `Name,Form,HP,Hit
Newt,,10,4
Shapeshifter,,VARIES,2
Moth,,9,3
,,9,3
Moth,Giant,20,5
Toad,,9,3
Toad x2,,0,1
NEWT,,?,1
`;

const gameOf = (source: string | Uint8Array = ROSTER, rules = POND, skipBadRows?: boolean) =>
  createGame(rules, parseRoster(source, rules, { file: "r.csv", skipBadRows }));

test("rows that are not asked about give one notice", () => {
  expect(fight(gameOf(), "Newt", "toad")).toMatchObject({ winner: 1, rounds: 3 });
  expect(parseRoster(ROSTER, POND).notices).toEqual([
    'Ignored the column "Form".',
    'Left out 6 of 8 rows: 3 whose HP cannot be used (first in row 3, "Shapeshifter"), ' +
      '2 with a repeated name (first in row 4, "Moth") and 1 with no name (row 5).',
  ]);
});

test.each([
  ["shapeshifter", 'r.csv:3:3: Row 3 ("Shapeshifter"), column HP: "VARIES" is not'],
  ["Newt, Shapeshifter(hit=1) x2", '"VARIES" is not'],
  ["Shapeshiftr", 'Did you mean "Shapeshifter"?'],
  ["Moth", '"Moth" is the name in rows 4 and 6. The column "Form" tells them apart.'],
  ["Moth", "roster: { name: [Name, Form] }"],
  // A good row is never played in place of the bad one that was named.
  ["Toad x2", '"0" is not'],
  ["NEWT", '"?" is not'],
  ["newt", 'could be "Newt" or "NEWT"'],
])("asking for %s is refused", (side, message) => {
  expect(() => fight(gameOf(), side, "Toad")).toThrow(message);
});

test("an edit of a bad row is refused, and other edits keep it in mind", () => {
  expect(() => applyEdits(gameOf(), [{ target: "Moth.hp", to: 1 }])).toThrow("rows 4 and 6");
  expect(() => fight(applyEdits(gameOf(), [{ target: "Newt.hp", to: 1 }]), "Moth", "Toad")).toThrow(
    "rows 4 and 6",
  );
});

test("what plays the whole roster refuses, unless it may skip them", async () => {
  const everyone = parseGoals('format: 1\ngoals: [{ draws: ..1% }]\nchange: { "*.hp": 1..20 }');
  const oneMatch = parseGoals("format: 1\ngoals: [{ match: Newt vs Toad, wins: 50%.. }]");
  const refusal = /VARIES[\s\S]*6 rows cannot be used.*--skip-bad-rows/;
  await expect(tournament(gameOf())).rejects.toThrow(refusal);
  await expect(check(gameOf(), everyone)).rejects.toThrow(refusal);
  await expect(tune(gameOf(), everyone)).rejects.toThrow(refusal);
  expect((await check(gameOf(), oneMatch)).status).toBe("met");
  for (const result of await Promise.all([
    tournament(gameOf(), { sides: ["Newt", "Toad"] }),
    tournament(gameOf(ROSTER, POND, true)),
    tournament(gameOf(ROSTER, pond("roster: { skipBadRows: true }"))),
  ])) {
    expect(result.standings.map(({ name }) => name).sort()).toEqual(["Newt", "Toad"]);
  }
});

test.each(["Name,Hit,HP", "\nUnit,Damage,Weight", "Big ones\nBeast,Bite,Life"])(
  "the rows below the header %j are not read under the first one",
  (header) => {
    const game = gameOf(`Name,HP,Hit\nNewt,10,4\n${header}\nToad,3,9\n\nNAME,hp,hit\nMoth,9,3`);
    expect(game.fighters.map(({ name }) => name)).toEqual(["Newt", "Moth"]);
    expect(() => fight(game, "Newt", "Toad")).toThrow("not those of the first table");
  },
);

test.each([
  "Template,number,dice",
  "Eel,1,1\n\nSlime,VARIES,TBD",
  "Eel,1,1\nSlime,lots,few",
  "Eel,1,1\n\nName here,<hp>,<hit>",
])("%j is no header", (rows) => {
  expect(gameOf(`Name,HP,Hit\n${rows}\nToad,9,3`).fighters.at(-1).name).toBe("Toad");
});

test("a fighter on another sheet is pointed to", () => {
  const header = ["name", "hp"];
  const book = (eel: number | string) =>
    workbook({
      Pond: [header, ["Eel", eel]],
      Bog: [header, ["Imp", 1]],
      "Wet Marsh": [header, ["Newt", 10]],
    });
  expect(() => fight(gameOf(book(5)), "newt x2", "Eel")).toThrow('--sheet "Wet Marsh"');
  expect(() => gameOf(book("TBD"))).toThrow(/TBD[\s\S]*"Wet Marsh".*--sheet/);
  expect(gameOf(book(5), pond("roster: { sheet: Bog }")).fighters[0].name).toBe("Imp");
});

test("of two sheets that fit, neither is taken where that could matter", async () => {
  const header = ["name", "hp"];
  const book = (name: string) =>
    workbook({ Old: [header, ["Eel", 1], ["Imp", 2]], New: [header, [name, 9], ["Toad", 2]] });
  expect(() => gameOf(book("eel"))).toThrow(
    'has "eel" in both "Old" and "New". Choose the sheet with --sheet Old or --sheet New.',
  );
  expect(fight(gameOf(book("Newt")), "Eel", "Imp").winner).toBe(1);
  await expect(tournament(gameOf(book("Newt")))).rejects.toThrow(
    /other fighters in "New".*--sheet/,
  );
  const { standings } = await tournament(gameOf(book("eel"), pond("roster: { sheet: New }")));
  expect(standings.map(({ name }) => name)).toEqual(["eel", "Toad"]);
});

test("a fighter that a sort left above the header is a bad row", async () => {
  const game = gameOf("Pond life\nEel,3,1\nName,HP,Hit\nNewt,10,4\nToad,9,3");
  await expect(tournament(game)).rejects.toThrow('Row 2 ("Eel") stands above the header');
  const below = gameOf("Name,HP\nEel,3\n\nName,HP,Hit\nNewt,10,4\nToad,9,3");
  await expect(tournament(below)).rejects.toThrow('Row 2 ("Eel") stands above the header');
});

test.each(["Newt vs Toad vs Newt", "Newt versus Toad v Newt"])(
  "%s is told what can be asked",
  async (match) => {
    const answer = /A fight has two sides.*tournament/;
    expect(() => fight(gameOf(), match, "Toad")).toThrow(answer);
    const goals = parseGoals(`format: 1\ngoals: [{ match: ${match}, wins: 50%.. }]`);
    await expect(check(gameOf(), goals)).rejects.toThrow(answer);
  },
);

test("the command says what it left out, and check does not call such a roster valid", () => {
  const cwd = scratchFolder({ "whowins.yaml": POND.text, "roster.csv": ROSTER });
  expect(run(["check"], { cwd })).toMatchObject({ status: 2, stdout: "" });
  expect(run(["tournament", "--skip-bad-rows"], { cwd })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("Left out 6 of 8 rows"),
  });
});
