import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { applyEdits, fight, odds, parseGoals, tune, vary, why } from "../../src/lab.js";
import { readCases } from "../cases.js";
import { run, runJson, scratchFolder } from "../cli/run.js";
import { workbook } from "../table/workbook.js";
import { gameWith, WEAPONS, weaponsGame } from "./games.js";

// Ann strikes first, and needs 5 blows to Bob's 4.
const RULES = `format: 1
sheets:
  gear: { stats: { might: { min: 1, aliases: [dmg.] }, bonus: { type: dice, default: 0 } } }
stats: { hp: , weapon: { oneOf: gear } }
health: hp
turn: foe.hp -= weapon.might + weapon.bonus`;
const ROSTER = "name,hp,weapon\nAnn,20,Club\nBob,20,Mk. 2\nGear,22,Club";
const GEAR = "Name;Might\r\nClub;4 (blunt)\r\nMk. 2;5\r\nSpare;9\r\n";
const GOALS = `format: 1
goals: [{ match: Ann vs Bob, wins: 100%.. }]
change:
  gear.*.might: 1..9
  gear.Mk. 2.might: { range: 1..9, weight: 3 }`;

const duel = () => gameWith(RULES, ROSTER, { gear: GEAR });

test.each([
  ["gear.Club.might", 5],
  ["GEAR. mk. 2 .dmg.", 4],
  ["gear.Club.bonus", "1d1"],
  ["Gear.hp", 1],
])("%s can be set, and the game that it came from is unchanged", (target, to) => {
  const game = duel();
  const rival = target === "Gear.hp" ? "Gear(weapon=Spare)" : "Bob";
  const before = fight(game, "Ann", rival);
  expect(fight(applyEdits(game, [{ target, to }]), "Ann", rival).winner).toBe(1);
  expect(fight(game, "Ann", rival)).toEqual({ ...before, seed: null });
  expect(before.winner).toBe(2);
});

test.each([
  ["weapons.Hatchett.hit", 1, 'no row called "Hatchett". Did you mean "Hatchet"?'],
  ["weapons.Hatchet.wieght", 1, 'no column called "wieght". Did you mean "weight"?'],
  ["weapon.Hatchet.hit", 1, 'No sheet is called "weapon". Did you mean "weapons"?'],
  ["weapons.Hatchet", 1, '"weapons.Iron Sword.hit"'],
  ["weapons.Hatchet.kind", "bow", "sword, axe or lance"],
  ["weapons.Hatchet.weight", 0.5, "a whole number"],
])("%s cannot be set to %s", (target, to, words) => {
  expect(() => applyEdits(weaponsGame(), [{ target, to }])).toThrow(words);
});

test("cells vary, alone or two at a time, but not those of a row that nobody has", async () => {
  const axes = ["gear.club.might=4,5", "gear.Mk. 2.bonus=0,2"];
  const { points, axes: named } = await vary(duel(), "Ann", "Bob", axes);
  expect(named[0].target).toBe("gear.Club.might");
  expect(points.map(({ first }) => first)).toEqual([0, 0, 1, 0]);
  await expect(vary(duel(), "Ann", "Bob", ["gear.Spare.might=1..3"])).rejects.toThrow(
    "would change nothing",
  );
});

test("the worked case comes out on threads, as a cell varies", () => {
  const args = ["odds", "Duelist", "Raider", "--vary", "weapons.Iron Sword.hit=90%,50%"];
  const { points } = runJson([...args, "--threads", "2"], { cwd: scratchFolder(WEAPONS) });
  expect(points.map(({ first }) => first)).toEqual(
    readCases("games")
      .filter(({ game }) => game === "weapons")
      .map((known) => expect.closeTo(known.odds.first, 9)),
  );
});

test("why finds the cells that flip a match", async () => {
  const { breakpoints } = await why(duel(), "Ann", "Bob");
  const cell = { sheet: "gear", stat: "might", shared: false, sides: null };
  expect(breakpoints.filter(({ sheet }) => sheet)).toMatchObject([
    { ...cell, fighter: "Club", side: 1, from: 4, to: 5, set: "gear.Club.might=5" },
    { ...cell, fighter: "Mk. 2", side: 2, from: 5, to: 4, set: "gear.Mk. 2.might=4" },
  ]);
});

test("why gives the worth of a cell, for the first side where both have its row", async () => {
  const game = applyEdits(duel(), [{ target: "gear.Club.bonus", to: "d4" }]);
  const { stats, odds: before } = await why(game, "Ann", "Gear");
  const after = await odds(applyEdits(game, [{ target: "gear.Club.might", to: 5 }]), "Ann", "Gear");
  expect(stats.filter(({ sheet }) => sheet)).toMatchObject([
    { fighter: "Club", shared: true, side: 1, gain: expect.closeTo(after.first - before.first, 9) },
  ]);
});

test("the tuner edits the cheapest cell, and a line for one row wins over the star", async () => {
  expect(await tune(duel(), parseGoals(GOALS))).toMatchObject({
    status: "met",
    minimal: true,
    edits: [{ target: "gear.Club.might", from: 4, to: 5 }],
  });
});

test("tune --write changes only the value, in the sheet's own file", () => {
  const files = { "whowins.yaml": RULES, "roster.csv": ROSTER, "goals.yaml": GOALS };
  const cwd = scratchFolder({ ...files, "gear.csv": GEAR });
  expect(run(["tune", "--write"], { cwd }).stderr).toContain("Wrote gear.csv.");
  expect(readFileSync(join(cwd, "gear.csv"), "utf8")).toBe(GEAR.replace(";4", ";5"));
  expect(readFileSync(join(cwd, "roster.csv"), "utf8")).toBe(ROSTER);
});

test("tune --write makes the edits of two tables that share a file", () => {
  const tables = (hp: number, might: number) => `# Heroes

| Name | HP | Weapon |
|---|---|---|
| Ann | ${hp} | Club |
| Bob | 20 | Mk. 2 |

# Gear

| Name | Might |
|---|---|
| Club | ${might} |
| Mk. 2 | 5 |
`;
  const cwd = scratchFolder({
    "whowins.yaml": `${RULES.replace("{ stats", "{ file: game.md, sheet: Gear, stats")}\nroster: game.md`,
    "goals.yaml": GOALS.replace(/change:.*/s, "change: { Ann.hp: 15..16, gear.Club.might: 4..5 }"),
    "game.md": tables(15, 4),
  });
  expect(run(["tune", "--write"], { cwd }).stderr).toContain("Wrote game.md.");
  expect(readFileSync(join(cwd, "game.md"), "utf8")).toBe(tables(16, 5));
});

test("of a workbook's tab, tune --write names the cell to change", () => {
  const rows = (text: string) => text.split(/\r?\n/).map((line) => line.split(/[,;]/));
  const cwd = scratchFolder({
    "whowins.yaml": `${RULES}\nroster: game.xlsx`,
    "goals.yaml": GOALS,
    "game.xlsx": workbook({ Gear: rows(GEAR), Heroes: rows(ROSTER) }),
  });
  const { stdout, stderr } = run(["tune", "--write"], { cwd });
  expect(stderr).toContain('Sheet gear: game.xlsx, sheet "Gear", 3 rows.');
  expect(stdout).toMatch(/in the sheet "Gear":.*B2 +4 \(blunt\) +5 \(blunt\)/s);
});

test("a sheet's missing file is reported at its line of the rulebook", () => {
  const cwd = scratchFolder({ "whowins.yaml": RULES, "roster.csv": ROSTER });
  expect(run(["check"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^whowins.yaml:3:3: .*"gear.csv"/),
  });
});

test("check refuses a sheet's bad row, unless it is told to skip it", () => {
  const cwd = scratchFolder({
    "whowins.yaml": RULES,
    "roster.csv": ROSTER,
    "gear.csv": `${GEAR}Odd;0`,
  });
  expect(run(["check"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("gear.csv:5:2: "),
  });
  expect(run(["check", "--skip-bad-rows"], { cwd }).stdout).toContain("the rest of the sheets");
});
