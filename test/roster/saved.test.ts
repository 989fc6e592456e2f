import { expect, test } from "vitest";
import { parseRoster } from "../../src/lab.js";
import { read, rulesWith, SIMPLE } from "./rules.js";

const CLEAN = "name,hp,crit\nZoë,1200,0.25\nOld Ogre,30,0\n";

test.each<[string, string | Uint8Array]>([
  ["clean", CLEAN],
  ["Windows line ends", CLEAN.replaceAll("\n", "\r\n")],
  ["old Mac line ends", CLEAN.replaceAll("\n", "\r")],
  ["tabs", CLEAN.replaceAll(",", "\t")],
  ["a mark left in the text", `\ufeff${CLEAN}`],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["separate accents", CLEAN.normalize("NFD")],
  ["a sep= line", `sep=^\n${CLEAN.replaceAll(",", "^")}`],
  ["decimal commas", "name;hp;crit\nZoë;1.200;0,25\nOld Ogre;30,0;0\n"],
  ["thousands and percentages", 'name,hp,crit\nZoë,"1,200",25%\nOld Ogre,+30,\n'],
  [
    "titles full of commas",
    `Monsters, heroes, others, etc.\nName;draft 2\n\n${CLEAN.replaceAll(",", ";")}`,
  ],
  [
    "blank rows and columns",
    ",,,,\n,name,,hp,crit\n,Zoë,,1200,0.25\n  \n,,,,\n,Old Ogre,,30\n,,,,",
  ],
  [
    "any order, case and spacing",
    ' CRIT , Hit_Points ,Name\n0.25, 1200, "Zoë"\n0,30,Old\u00a0 Ogre ',
  ],
  ["a repeated header", CLEAN.replace("Old", "name,hp,crit\nOld")],
  ["an alias beside the stat", "name,hit points,hp,crit\nZoë,1,1200,0.25\nOld Ogre,1,30,0"],
  ["a row of totals", `${CLEAN}Total,1230,0.25\n`],
  ["a code fence", `\`\`\`csv\n${CLEAN}\`\`\`\n`],
])("%s", (_, source) => {
  expect(read(source)).toEqual([
    ["Zoë", 1200, 0.25],
    ["Old Ogre", 30, 0],
  ]);
});

test("classes go by name or alias, in any case", () => {
  const rules = rulesWith(
    "  hp: {}",
    "classes:\n  Robot: { aliases: [R] }\n  WarPriest: { aliases: [W] }",
  );
  const { fighters } = parseRoster("name,class,hp\na,war priest,1\nb, r ,1\nc,ROBOT,1", rules);
  expect(fighters.map((fighter) => fighter.class)).toEqual([1, 0, 0]);
});

test("the columns that nothing reads are named", () => {
  expect(parseRoster("name,hp,cost,,notes\nA,1,0.5,x,y", SIMPLE).notices).toEqual([
    'Ignored the columns "cost", D (no heading) and "notes".',
  ]);
  expect(parseRoster(CLEAN, SIMPLE).notices).toEqual([]);
});

test("any name works, and none keeps an escape sequence", () => {
  expect(
    read('name,hp\n__proto__,1\nconstructor,2\n"\x1b[31mRed\nOne",3').map(([name]) => name),
  ).toEqual(["__proto__", "constructor", "\ufffd[31mRed One"]);
});
