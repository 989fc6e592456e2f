import { expect, test } from "vitest";
import {
  applyEdits,
  check,
  createGame,
  fight,
  odds,
  parseGoals,
  parseRoster,
  parseRulebook,
  tournament,
  tune,
} from "../../src/lab.js";
import { noticesOf, POND, pond, read, refusal, rulesWith } from "./rules.js";

const HEADER = "Name,HP,Hit\n";
const THREE = "Newt,10,4\nToad,9,3\nMoth,21,6\n";
const namesIn = (rows: string, header = HEADER, rules = POND) =>
  read(header + rows, rules)
    .map(([name]) => name)
    .join(" ");
const gameOf = (source, rules = POND, options = {}) =>
  createGame(rules, parseRoster(source, rules, options));
const entrantsOf = async (game) =>
  (await tournament(game)).standings
    .map(({ name }) => name)
    .sort()
    .join(" ");

// The hp come to 40, with a mean of 13.33; the hits come to 13, with a mean of 4.33.
test.each([
  `${THREE}Total,40,13`,
  `${THREE}Итого,38,12`,
  `${THREE}\nTotal,40,13\nAverage,13.33,4.33\nMin,9,3\nMax,21,6`,
  `${THREE}\nAverage,12,3\nStd dev,3,1\nParty total,35,8`,
  `${THREE}\nAverage,13,4`,
  `${THREE}Avg.,13,4\nMedian,10,4\nMAXIMUM:,21,\nPond total,40,13`,
  `Total,40,13\nMean,"13,3",-\n${THREE}`,
  "Newt,10,4\nToad,9,3\nSubtotal,19,7\nMoth,21,6\nSubtotal,21,6\nGrand total,40,13",
  `${THREE.replace("10", "10 (3d6)")}Average,13.3,4.3`,
])("%j has three fighters", async (rows) => {
  expect(await entrantsOf(gameOf(HEADER + rows))).toBe("Moth Newt Toad");
  expect(noticesOf(HEADER + rows)).toMatch(/Ignored rows? \d.*up the others/);
});

test.each([
  [`${THREE}Max,21,6`, "Max"],
  [`Min,9,3\n${THREE}`, "Min"],
  [`${THREE}Average,13,4`, "Average"],
  [`${THREE}Total,2,2`, "Total"],
  [`${THREE}Yhteensä,40,13`, "Yhteensä"],
  [`${THREE}\nCount,3,3`, "Count"],
  [`${THREE}\nStd dev,5,1\nWobble,2,2`, "Wobble"],
  ["Newt,10,4\nToad,9,3\nTeam total,19,7\nMoth,21,6", "Team total"],
])("in %j, %s plays when named, and a tournament asks", async (rows, name) => {
  const text = HEADER + rows;
  expect(fight(gameOf(text), name, "Toad").fighters[0].name).toBe(name);
  const everyone = parseGoals("format: 1\ngoals: [{ every: fighter, score: 0%.. }]");
  await expect(check(gameOf(text), everyone)).rejects.toThrow(`("${name}") may be a summary`);
  const [keep, ignore] = refusal(text, POND).message.match(/roster: \{.*/g);
  expect(await entrantsOf(gameOf(text, pond(keep)))).toContain(name);
  expect(await entrantsOf(gameOf(text, pond(ignore)))).toBe("Moth Newt Toad");
  const skipping = gameOf(text, POND, { skipBadRows: true });
  expect(await entrantsOf(skipping)).toBe("Moth Newt Toad");
  expect(fight(skipping, name, "Toad").fighters[0].name).toBe(name);
});

test.each([
  ["is the best at everything", `${THREE}Max,30,9`, "Newt Toad Moth Max"],
  ["ties with the best in one stat", `${THREE}Max,21,5`, "Newt Toad Moth Max"],
  [
    "ties with the best in the middle",
    "Newt,10,4\nToad,9,3\nMax,10,4\nMoth,1,1",
    "Newt Toad Max Moth",
  ],
  ["is a twin of the only other", "Newt,10,4\nMax,10,4", "Newt Max"],
  ["counts toward the total", `${THREE}Max,5,2\nTotal,45,15`, "Newt Toad Moth Max"],
  ["comes first", `Max,5,5\n${THREE}Total,45,18`, "Max Newt Toad Moth"],
])("a fighter called Max stays if it %s", (_, rows, names) => {
  expect(namesIn(rows)).toBe(names);
});

test("fighters who are called after the average are never taken for summaries", () => {
  const text = `${HEADER}Weak,5,1\nStrong,15,5\nBelow average,8,2\nAverage,10,3\nAbove average,12,4`;
  expect(parseRoster(text, POND).fighters).toHaveLength(5);
});

test("a fighter stays whose name only holds such a word", () => {
  expect(namesIn(`${THREE}Dim Sum,41,12`)).toBe("Newt Toad Moth Dim Sum");
  expect(namesIn("A,10,4\nB,8,2\nAverage Joe,9,3\nMad Max,10,4\nTotal Recall,60,1")).toBe(
    "A B Average Joe Mad Max Total Recall",
  );
});

test("a total of a column that is not read is still a total", () => {
  expect(namesIn("A,1,20\nB,2,30\nTotal,,50", "Name,HP,Cost\n")).toBe("A B");
});

test("a row with dice of its own is a fighter", () => {
  const rules = rulesWith("  hp:\n  bite: { type: dice }");
  expect(namesIn("A,1,d4\nB,2,d6\nMax,2,d6", "name,hp,bite\n", rules)).toBe("A B Max");
});

test("a label may stand beside a blank name", () => {
  expect(namesIn("1,A,1\n2,B,2\nTotal,,3", "#,Name,HP\n")).toBe("A B");
});

test("where every stat has a default, a name alone may be a title", () => {
  const rules = rulesWith("  hp: { default: 1 }\n  hit: { default: 1 }");
  expect(refusal(`${HEADER}Pond life,,\n${THREE}`, rules).message).toContain("may be a title");
});

const HIDING = [
  {
    name: "Pond",
    hidden: false,
    rows: [
      ["Name", "HP", "Hit"],
      ["Newt", 10, 4],
      ["Old Newt", 50, 9],
      ["Draft", "?", 1],
      ["Toad", 9, 3],
      ["Total", 69, 17],
    ],
    hiddenRows: [2, 3],
    notices: [],
  },
];

test("a hidden row and a summary play only when they are named, or kept", async () => {
  expect(await entrantsOf(gameOf(HIDING))).toBe("Newt Toad");
  expect(fight(gameOf(HIDING), "Old Newt", "Total").winner).toBe(2);
  const kept = pond("roster: { keepRows: [old newt, Total] }");
  expect(await entrantsOf(gameOf(HIDING, kept))).toBe("Newt Old Newt Toad Total");
});

test("a game's fighters are its whole roster, and an edit still reaches a hidden row", async () => {
  const rulebook = parseRulebook(
    "format: 1\nroster: { hideRows: Boss }\nstats: { hp: }\nhealth: hp\nturn: foe.hp -= 1",
  );
  const game = createGame(rulebook, parseRoster("name,hp\nBoss,9\nAnt,2\nBee,3", rulebook));
  const edited = applyEdits(game, [{ target: "Boss.hp", to: 1 }]);
  expect(edited.fighters.map(({ name }) => name)).toEqual(["Ant", "Bee"]);
  const chances = [await odds(game, "Boss", "Bee"), await odds(edited, "Boss", "Bee")];
  expect(chances.map(({ first }) => first)).toEqual([1, 0]);
});

test("the rulebook can hide a row of any file", async () => {
  const game = gameOf(HEADER + THREE, pond("roster: { hideRows: Moth }"));
  expect(await entrantsOf(game)).toBe("Newt Toad");
  expect(fight(game, "Newt", "Moth").winner).toBe(2);
});

test("goals about everyone leave them out, beside a match that names one", async () => {
  const goals = parseGoals(`format: 1
goals:
  - { every: fighter, score: 50%..50% }
  - { match: Toad vs Old Newt, wins: 100%.. }
change: { "*.hit": 1..9, Old Newt.hp: 1..50 }`);
  const { status, edits } = await tune(gameOf(HIDING), goals);
  expect(status).toBe("met");
  expect(edits.map(({ target }) => target).sort()).toEqual(["Old Newt.hp", "Toad.hit"]);
});

test("a sheet's summary can be named, and a star passes over it", async () => {
  const rules = parseRulebook(
    "format: 1\nsheets: { arms: { stats: { might: } } }\nstats: { hp: , arm: { oneOf: arms } }\nhealth: hp\nturn: foe.hp -= arm.might",
  );
  const sheets = { arms: "name,might\nClub,2\nAxe,3\nTotal,5" };
  const game = gameOf("name,hp,arm\nAnn,5,Club\nBob,5,Total", rules, { sheets });
  expect(fight(game, "Ann", "Bob")).toMatchObject({ winner: 2, rounds: 1 });
  const goals = parseGoals(
    'format: 1\ngoals: [{ match: Ann vs Bob, wins: 100%.. }]\nchange: { "arms.*.might": 1..4 }',
  );
  expect((await tune(game, goals)).status).not.toBe("met");
});
