import { linkSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { workbook } from "../table/workbook.js";
import { run, scratchFolder } from "./run.js";
import { openTerminal, terminalTest } from "./terminal.js";

const rules = (aim: string) =>
  `\ufeff# Café\r\nformat: 1\r\nstats: { hp: }\r\nconstants:\r\n  aim:   ${aim}  # keep me\r\nhealth: hp\r\n` +
  "exchange: |\r\n  if chance(aim) { foe.hp -= 1 } else { hp = 0 }\r\n";
const roster = (hp: string) =>
  `sep=;\r\nMy game;;\r\n\r\nHP ; Name;note\r\n1;Zoë;"a;b"\r\n "${hp}" ;B;\r\n`;
const GOALS = `format: 1
goals:
  - { match: B(hp=1) vs Zoë, wins: 60%.. }
  - { match: Zoë vs B, wins: 30%.. }
change:
  aim: { range: 0..1, step: 10% }
  B.hp: 1..20`;

test.each(["latin1", "utf16le", "utf8"] as const)(
  "--write changes only the values in %s",
  (encoding) => {
    const files = (aim: string, hp: string) => ({
      "whowins.yaml": Buffer.from(rules(aim), encoding === "latin1" ? "utf8" : encoding),
      "roster.csv": Buffer.from(roster(hp), encoding),
      "goals.yaml": Buffer.from(GOALS),
    });
    const cwd = scratchFolder(files("50%", "3"));
    const contents = () =>
      Object.fromEntries(readdirSync(cwd).map((name) => [name, readFileSync(join(cwd, name))]));
    const named = ["--encoding", encoding === "utf16le" ? "utf-16le" : encoding];
    expect(run(["tune", ...named], { cwd }).status).toBe(0);
    expect(contents()).toEqual(files("50%", "3"));
    expect(run(["tune", "--write", ...named], { cwd }).stderr).toContain(
      "Wrote whowins.yaml and roster.csv.",
    );
    expect(contents()).toEqual(files("60%", "2"));
  },
);

test("a workbook's cells are listed", () => {
  const book = workbook({
    Units: [
      ["name", "hp"],
      ["Zoë", 1],
      ["B", 3],
    ],
  });
  const cwd = scratchFolder({
    "whowins.yaml": rules("60%"),
    "units.xlsx": book,
    "goals.yaml": GOALS,
  });
  const { stdout } = run(["tune", "--write", "--roster", "units.xlsx"], { cwd });
  expect(stdout).toMatch(/"Units":\n.*\n {2}B3 +3 +2\n/);
  expect(readFileSync(join(cwd, "units.xlsx"))).toEqual(Buffer.from(book));
});

test("a cell that two sheets read, by any path, is not written", () => {
  const cwd = scratchFolder({
    "whowins.yaml": `format: 1
sheets:
  main: { file: w.csv, stats: { might: } }
  off: { file: link.csv, stats: { might: } }
stats: { hp: , a: { oneOf: main }, b: { oneOf: off } }
health: hp
turn: foe.hp -= if(side == 1, a.might, b.might)`,
    "roster.csv": "name,hp,a,b\nAnn,10,Club,Club\nBob,6,Club,Club\n",
    "w.csv": "name,might\nClub,2\n",
    "goals.yaml":
      "format: 1\ngoals: [{ match: Bob vs Ann, wins: 100%.. }]\nchange: { main.Club.might: 1..5 }",
  });
  linkSync(join(cwd, "w.csv"), join(cwd, "link.csv"));
  expect(run(["tune", "--write"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"off.Club.might" would be 4, and not 2'),
  });
  expect(readFileSync(join(cwd, "w.csv"), "utf8")).toBe("name,might\nClub,2\n");
});

test("a built-in points to init", () => {
  const { status, stderr } = run(["tune", "--write", "--rules", "conquest"], {
    cwd: scratchFolder(),
  });
  expect(status).toBe(2);
  expect(stderr).toContain('"whowins init conquest"');
});

test.each(["arena", "d20", "conquest", "gamebook", "elements"])(
  "the %s sample fails, is tuned, and passes",
  (name) => {
    const cwd = scratchFolder();
    const steps = [["init", name], ["check"], ["tune", "--write"], ["check"]];
    expect(steps.map((args) => run(args, { cwd }).status)).toEqual([0, 1, 0, 0]);
  },
);

test("with no goals, check only validates", () => {
  const cwd = scratchFolder({ "whowins.yaml": rules("1"), "roster.csv": roster("3") });
  expect(run(["check"], { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("are valid"),
  });
  writeFileSync(join(cwd, "roster.csv"), roster("three"));
  expect(run(["check"], { cwd }).status).toBe(2);
});

terminalTest("Ctrl-C prints the best patch so far", async () => {
  const terminal = openTerminal("tune --rules arena --budget 1000");
  await terminal.typeAfter(/best patch so far/, "\x03");
  const { status, screen } = await terminal.finished();
  expect(status).toBe(130);
  expect(screen).toMatch(/Stopped\.\nThe best patch so far.*\n\n {2}Edit/);
});

test("--write puts copies in the goals file, and a count in its list as that was written", () => {
  const files = (goblins: number, deck: string) => ({
    "whowins.yaml": `format: 1
sheets: { cards: { stats: { damage: } } }
stats: { hp: , deck: { anyOf: cards } }
health: hp
turn: foe.hp -= sum(c in deck, deck[c] * c.damage)
`,
    "cards.csv": "name,damage\nJab,1\nKick,2\n",
    "roster.csv": `name,hp,deck\nHero,20,"${deck}"\nGoblin,4,Jab\n`,
    // A blow must fell a Goblin, and five Goblins deal 4 + 3 + 2 + 1.
    "goals.yaml": `\ufeffformat: 1\r
goals:\r
  - { match: Hero vs Goblin x${goblins}, margin: 50% } # Goblin x2\r
change: { Goblin.count: 1..5, Hero.deck.Jab: 0..2 }\r
`,
  });
  const cwd = scratchFolder(files(2, "jab, 1 Kick"));
  expect(run(["tune", "--write"], { cwd }).stderr).toContain("Wrote goals.yaml and roster.csv.");
  expect(
    Object.fromEntries(
      readdirSync(cwd).map((name) => [name, readFileSync(join(cwd, name), "utf8")]),
    ),
  ).toEqual(files(5, "Jab x2, 1 Kick"));
});
