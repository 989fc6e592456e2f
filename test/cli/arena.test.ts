import { expect, test } from "vitest";
import { readCases } from "../cases.js";
import { run, runJson } from "./run.js";

const SAMPLES = ["Xephos A 200 13 21 10", "Tron R 180 20 8 12"];

test("a turn tells the ability, the damage, what speed took off, the healing and both bars", () => {
  const { stdout } = run(["arena", SAMPLES[1], "Sage Cleric 100 12 20 30"]);
  expect(stdout).toContain(`
Round 1 · Tron
  Tron uses Shockwave Punch (energy 24 → 19, bonus 0 → 20).
  Tron hits Sage for 35 (40 damage, less 5 for speed).
  Tron ████████████████ 180/180   Sage ██████████░░░░░░  65/100

Round 1 · Sage
  Sage uses Healing Light.
  Sage recovers 10 (hp 65 → 75, mana 150 → 125).
  Sage hits Tron for 28 (30 damage, less 2 for speed).
  Sage recovers 2 (hp 75 → 77, mana 125 → 131).
`);
});

test("--json and --simplified give a known duel's result", () => {
  const [{ first, second, simplified, ...whole }] = readCases("arena-duels");
  const args = ["arena", `A ${first.join(" ")}`, `B ${second.join(" ")}`];
  for (const [flags, { winner, turns, hp }] of [
    [[], whole],
    [["--simplified"], simplified],
  ]) {
    const fighters = hp.map((hp, index) => ({ side: index + 1, state: { hp } }));
    expect(runJson([...args, ...flags])).toMatchObject({ format: 1, winner, turns, fighters });
  }
});

test("a stalemate is a draw, shortened unless --full", () => {
  const args = ["arena", "A R 9 6 99 1", "B R 9 6 99 1"];
  expect(run(args).stdout).toMatch(
    /180 turns left out.*draw: both sides still stand after 100 rounds/s,
  );
  expect(run([...args, "--full"]).stdout.match(/^Round /gm)).toHaveLength(200);
});

test("it asks for missing fighters, and Enter takes the sample", () => {
  const expected = runJson(["arena", ...SAMPLES]);
  expect(runJson(["arena"], { stdin: "nonsense\r\n\r\n\r\n" })).toEqual(expected);
  expect(runJson(["arena", SAMPLES[0]], { stdin: SAMPLES[1] })).toEqual(expected);
});

test.each([
  [["Bob X 1 1 1 1"], 'Robot, Archer or Cleric (R, A or C), not "X"'],
  [["Bob R 1 1 0 1"], 'Speed of "Bob" must be a whole number from 1 to 2,147,483,647, not "0"'],
  [["Bob R 1 1 1"], 'such as "Xephos A 200 13 21 10", not "Bob R 1 1 1"'],
  [SAMPLES[0].split(" "), "Put each in quotes"],
])("%j is refused in one line", (fighters, message) => {
  const { status, stdout, stderr } = run(["arena", ...fighters, SAMPLES[1]]);
  expect([status, stdout, stderr.split("\n").length]).toEqual([2, "", 2]);
  expect(stderr).toContain(message);
});

const SLOW = ["arena", "Anvil R 1200 6 40 1", "Piston R 500 20 40 1"];

test("--rounds moves or lifts the cap, and a draw at the cap says what lies beyond it", () => {
  expect(run([...SLOW, "--rounds", "none"]).stdout).toContain("Piston wins in 134 rounds");
  expect(run([...SLOW, "--rounds", "133"]).stdout).toMatch(
    /after 133 rounds, the limit\. Without it, Piston would win in\s+134 rounds\./,
  );
  expect(run([...SLOW, "--rounds", "0"]).stderr).toContain('from 1 to 1,000,000, not "0"');
});
