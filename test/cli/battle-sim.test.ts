import { expect, test } from "vitest";
import { readCaseFile } from "../cases.js";
import { run, runJson } from "./run.js";

const EXAMPLE = readCaseFile("battle-sim-example.txt");
const ANSWERS = "1 80 60 55 34 50 0.9 2 70 85 60 28 50 0.95";
const LINES = `${ANSWERS.replaceAll(" ", "\r\n")}\r\n`;

const play = (stdin, ...args) => run(["battle-sim", ...args], { stdin });

test.each([
  ["on one line, with no line end", ANSWERS],
  ["on Windows lines", LINES],
  ["with a BOM, tabs and blank lines", `\ufeff\n${ANSWERS.replaceAll(" ", "\t\n\n")}`],
  ["in UTF-16", Buffer.from(`\ufeff${LINES}`, "utf16le")],
])("answers %s give the example to the byte", (_, stdin) => {
  expect(play(stdin)).toEqual({ status: 0, stdout: EXAMPLE, stderr: "" });
});

test("--no-echo prints what a Java solution would", () => {
  expect(play(ANSWERS, "--no-echo").stdout).toBe(EXAMPLE.replace(/\? [\d.]+\n/g, "? "));
});

test("a class may be named, and a multiplier written in other ways", () => {
  const stdin = "warrior 80 60 55 34 50 0,9 MAGE 70 85 60 28 50 .95";
  expect(runJson(["battle-sim"], { stdin })).toMatchObject({
    format: 1,
    fighters: [
      { class: "Warrior", combat: 68.75, gear: 61.2, total: 129.95 },
      { class: "Mage", combat: 75, gear: 53.2, total: 128.2 },
    ],
    winner: 1,
  });
});

test("a wrong answer gets one line and the question again", () => {
  const { status, stdout, stderr } = play(
    "3 1 80.0 80 60 55 51 50 34 50 1.1 0.9 2 70 85 60 28 50 0.95",
  );
  expect(stderr.split("\n")).toEqual([
    '  The class must be 1 (Warrior) or 2 (Mage), not "3".',
    '  Strength must be a whole number from 1 to 100, not "80.0".',
    "  Level must be from 0 to the max level, 50, not 51.",
    '  Gear multiplier must be a number from 0.5 to 1.0, not "1.1".',
    "",
  ]);
  expect(stdout).toContain("  Level? 51\n  Max level? 50\n  Level? 34\n  Max level? 50\n");
  expect([status, stdout.endsWith("\nFighter 1 wins!\n")]).toEqual([0, true]);
});

test("input that ends early names the missing answer", () => {
  expect(play("1 80 60 55 34 50 0.9 2 70")).toMatchObject({
    status: 2,
    stderr: "The input ended before fighter 2's mana.\n",
  });
});

test("a flood of nonsense is cut short, and is never obeyed by the terminal", () => {
  const flood = play("\u001b[2J\n".repeat(500));
  expect([flood.status, flood.stderr.split("\n").length]).toEqual([2, 102]);
  expect(flood.stdout + flood.stderr).not.toContain("\u001b");
  expect(play("7".repeat(2_000_000)).stderr).toContain("at most 1,000,000 characters");
});

test("--arithmetic java finds Java's winner in a true tie", () => {
  const tie = "1 50 50 50 6 6 0.75 1 50 50 50 5 6 0.9";
  expect(play(tie).stdout).toMatch(/\n\nIt's a draw!\n$/);
  expect(play(tie, "--arithmetic", "java").stdout).toMatch(/\n\nFighter 2 wins!\n$/);
});

test("--stretch adds the Rogue, the advantage, the rank and at times a critical hit", () => {
  const runs = [..."abcdef"].map((seed) =>
    play("1 50 50 50 1 1 1 3 50 50 50 1 1 1", "--stretch", "--seed", seed),
  );
  expect(runs[0].stdout).toContain(
    "  1) Warrior, 2) Mage or 3) Rogue? 3\n  Agility? 50\n  Stealth? 50\n  Luck? 50\n",
  );
  expect(runs[0].stderr).toBe("To repeat this run: --seed a\n");
  expect(new Set(runs.map(({ stdout }) => stdout.split("\n\n").at(-1)))).toEqual(
    new Set(["Fighter 2 wins!\nRank: Elite\n", "Fighter 2 wins!\nRank: Elite\nCritical hit!\n"]),
  );
});
