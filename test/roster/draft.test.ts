import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { build, createGame, fight, odds, parseRoster, parseRulebook } from "../../src/lab.js";
import { draftRulebook } from "../../src/rules/draft/draft.js";
import { madeUpTurn } from "../../src/rules/draft/placeholder.js";
import { openFile } from "../../src/table/open/open-file.js";
import { csvLine } from "../../src/table/text/write.js";
import { run, scratchFolder } from "../cli/run.js";
import { ods, odsRow, workbook } from "../table/workbook.js";
import { NEWT_AND_TOAD, read } from "./rules.js";

function draft(source: string | Uint8Array, options = {}) {
  const { text, notes, fighters, decks } = draftRulebook(openFile(source, "r.csv"), options);
  const rules = parseRulebook(text);
  const sheets = decks ? { cards: source } : undefined;
  const game = createGame(rules, parseRoster(decks?.content ?? source, rules, { sheets }));
  expect(fight(game, fighters[0], fighters[0], { seed: "a" }).winner).not.toBeNull();
  return { game, decks: decks?.content, rules, text, notes: notes.join("\n"), fighters };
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
  ["Who;HP\nA;1.200\nB;900", 'Took the mark in "1.200"'],
  ["Who,HP,Range\nA,1,5\nB,1,melee\nC,1,far\nD,1,6", "2 of its cells are not numbers"],
])("%j says what it guessed", (text, note) => {
  expect(draft(text).notes).toContain(note);
});

test.each([
  ["", "is empty"],
  ["1,Newt,10\n2,Toad,9", "--headings ColumnA,Name,HP"],
  ["Monster,Large,10\nImp,Small,3", "no header row"],
  ["Name,HP,Hit", "has no fighters"],
  ["Newt,10,4\nToad,9,3", "--headings Name,HP,Attack"],
  ["Rank,1,,2,\nTroop,Health,Attack,Health,Attack\nSlinger,14,4,18,6", "repeated headings"],
  ["Name,Grit,Name,Grit\nNewt,10,Toad,9", "repeated headings"],
  ["Who,HP\nA,2d8", '"HP" cannot be the health: it holds dice'],
  ["Who,HP,Hit\nA,#REF!,2", '"HP" cannot be the health'],
  ["Nimi,Kesto,Isku\nNewt,10,4", 'Name it with --health: "Kesto" or "Isku"'],
  ["Who,Life story,Cost\nA,Born in a ditch.,2", "Which column holds the health?"],
  ["Card,Damage,Copies\nJab,2,0", "no card of which a deck has a copy"],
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
  ["Foto,Bicho,HP\nimg/a1.png,Sapo,9\nimg/a2.png,Texugo,8", "Sapo"],
  ['|Foto|Bicho|HP|\n|-|-|-|\n|<img src="a.png">|Sapo|9|\n|<img src="b.png">|Texugo|8|', "Sapo"],
  ["|Bicho|HP|\n|-|-|\n|Sapo|9|\n\n## Notas\n**Sapo**\n- 20% de saltar.\n- 1, 2, 3", "Sapo"],
  ["Motto,Unit,HP\nOnward,Scout,9\nHold fast,Guard,8", "Scout"],
])("the names are found in %j", (table, first) => {
  expect(draft(table).fighters[0]).toBe(first);
});

test.each(["血量", "체력", "Здоровье", "ヒットポイント", "Vie", "Salud"])(
  "%s is the health",
  (word) => {
    expect(draft(`名称,攻击力,${word}\n石蟹,12,90`).notes).toContain(`Health: "${word}"`);
  },
);

test("the user may name the health, or say that no column holds it", () => {
  const table = "Nimi,Isku,Kesto,HP\nNewt,4,10,7";
  expect(draft(table, { health: "kesto" }).text).toContain("health: kesto");
  expect(draft(table, { health: "none" }).text).toContain("health: life");
  expect(() => draft(table, { health: "Kest" })).toThrow('No column is headed "Kest"');
});

const CARDS = `Card,Mana Cost,Damage,Block,Heal,# in Deck,Rules Text
Spark,1,4,,,2,Deal 4 damage.
"Ward, lesser",1,-,3,,1,Gain 3 block.
Tea,1,,,1,1,"Heal 1, and smile."
Hex,2,9,,,0,Not in the deck yet.`;

test("a sheet of cards gives a duel of decks, in which each column does what it says", async () => {
  const { game, decks, rules, text } = draft(CARDS);
  expect(decks).toBe('name,life,deck\nStarter,72,"Spark x2; Ward, lesser; Tea"\n');
  expect(game.sheets[0].notices.join()).not.toContain("Rules Text");
  // Two energy buy two cards. The Ward stops 3 of each 8, and so 20 life lasts until round 4.
  const match = ["Starter(life=20, deck=Ward, lesser)", "Starter(deck=Spark x2)"] as const;
  expect(await odds(game, ...match)).toMatchObject({ second: 1, meanRounds: 4 });
  expect(madeUpTurn(rules)).not.toBeNull();
  expect(madeUpTurn(parseRulebook(text.replace("shield = 0", "shield = 1")))).toBeNull();
});

test.each([
  [
    "Card,Color,Dmg\n+1 Axe,Red,1d6\nVine,Green,2\nRock,Neutral,1",
    ['Green,20,"Vine; Rock"', "Red,20,"],
  ],
  ["Name,Power,Copies\nJab,2.5,3", ["Starter,20,Jab x3"]],
  ["Card,Level\nJab,1", ["Starter,20,Jab"]],
])("the decks of %j are found", (cards, lines) => {
  const { decks } = draft(cards);
  expect(lines.filter((line) => !decks?.includes(`\n${line}`))).toEqual([]);
});

test("a deck of a long sheet has its first cards, and says so", () => {
  const names = Array.from({ length: 30 }, (_, at) => `C${at}`);
  const { decks, notes } = draft(`Card,Damage\n${names.join(",2\n")},2`);
  expect(decks).toContain(`"${names.slice(0, 12).join("; ")}"`);
  expect(notes).toContain("only its first 12 cards");
});

test("a workbook's tab of cards is found, or named", () => {
  const cards = [
    ["Name", "Damage"],
    ["Jab", 2],
  ];
  expect(draft(workbook({ Cards: cards })).decks).toContain("Starter,20,Jab");
  const book = workbook({
    Heroes: [
      ["Name", "HP"],
      ["Ann", 9],
    ],
    Cards: cards,
  });
  expect(draft(book).fighters).toEqual(["Ann"]);
  expect(draft(book, { sheet: "Cards" }).fighters).toEqual(["Starter"]);
});

test("cards that have a health are fighters, unless the user says that they are cards", () => {
  const cwd = scratchFolder({ "cards.csv": "Name,Attack,Health\nImp,2,1\nBolt,6," });
  const asFighters = draftRulebook(openFile("Card,Attack,Health\nImp,2,1", "r.csv"));
  expect(asFighters).toMatchObject({ decks: null, mayBeCards: true });
  expect(run(["init", "--from", "cards.csv", "--cards"], { cwd }).stdout).toContain("its 2 cards");
  expect(run(["fight", "Starter", "Starter"], { cwd }).stdout).toContain("Starter 1 wins");
});

test("a column of points gives a team to build, within each unit's limit", async () => {
  const { game } = draft("Unit,Pts,HP,Hit,Max\nImp,10,2,1,2\nOgre,30,9,3,1\nKing,-,9,9,1");
  const { builds, count } = await build(game, undefined, { against: ["King"] });
  // Up to two Imps and one Ogre, but not none.
  expect([count, builds[0].side, builds[0].cost]).toEqual([5, "Imp x2, Ogre", 50]);
});

test("formulas' errors do not cost a column its stat", () => {
  const { rules, fighters } = draft(
    "Card,Level,Power\nWarden,3,40\nFog,2,#N/A\nRally,1,#N/A\nScout,1,10",
    { health: "none" },
  );
  expect(rules.stats.map(({ name }) => name)).toEqual(["level", "power"]);
  expect(fighters).toHaveLength(4);
});

test("no fighter is lost to a column that the turn does not read", () => {
  const { fighters, notes } = draft("Name,Joins,HP,Hit\nAsh,1,9,3\nElm,2,8,4\nYew,bonus,7,5");
  expect(fighters).toEqual(["Ash", "Elm", "Yew"]);
  expect(notes).toContain('Left out "Joins": "bonus"');
});

test("a hidden column is left out, unless it is the only health", () => {
  const hidden = '<table:table-column table:visibility="collapse"/>';
  const columns = `${hidden}<table:table-column/>${hidden}${hidden}<table:table-column/>`;
  const rows = odsRow(["Key", "Who", "HP", "Fee", "Hit"]) + odsRow(["newt", "Newt", 10, 5, 4]);
  const book = ods({ Pond: columns + rows });
  expect(read(book, draft(book).rules)).toEqual([["Newt", 10, 4]]);
});

test("of two sheets with the same fighter, the user chooses", () => {
  const sheet = (name: string, hp: number) => [
    ["Name", "HP"],
    [name, hp],
  ];
  const book = workbook({ Old: sheet("Newt", 5), New: sheet("Newt", 10) });
  expect(() => draft(book)).toThrow("--sheet Old or --sheet New");
  expect(read(book, draft(book, { sheet: "New" }).rules)).toEqual([["Newt", 10]]);
  expect(draft(workbook({ A: sheet("Newt", 5), B: sheet("Toad", 9) })).fighters).toEqual(["Newt"]);
});

test("the rulebook keeps the encoding and the headings that init was given", () => {
  const cwd = scratchFolder({ "r.csv": Buffer.from("\xa3ucja,10,4\nToad,9,3", "latin1") });
  const flags = ["--encoding", "cp1250", "--headings", "Who, Grit, Hit", "--health", "Grit"];
  expect(run(["init", "--from", "r.csv", ...flags], { cwd })).toMatchObject({ status: 0 });
  expect(run(["odds", "Łucja", "Toad"], { cwd }).stdout).toContain("Łucja wins");
});

test.each<[string, (text: string) => string, boolean]>([
  ["as drafted", (text) => text, true],
  ["saved on Windows", (text) => text.replaceAll("\n", "\r\n"), true],
  ["with more keys", (text) => `${text}\n# Long enough\nrounds: 9\n`, true],
  ["with a new turn", (text) => text.replace("75%", "foe.armor / 20"), false],
  ["with a longer turn", (text) => `${text}\n  foe.hitPoints -= 1\n`, false],
  ["without its comment", (text) => text.replace(/# PLACEHOLDER.*/, ""), false],
])("a turn %s is made up or not", (_, edit, isMadeUp) => {
  expect(madeUpTurn(parseRulebook(edit(draft(BESTIARY).text))) !== null).toBe(isMadeUp);
});

test.each(["4", "max(1, round(攻击力))"])("the released turn that deals %s is made up", (blow) => {
  const text =
    "# PLACEHOLDER: this turn is made up, so that there is an answer at once. Replace it with yours.\n" +
    `turn: |\n  if chance(75%) { foe.life -= ${blow} }\n`;
  expect(madeUpTurn({ text, sheets: [] })).toContain("The turn is made up");
});
