import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, run, runJson } from "./run.js";
import { openTerminal, terminalTest } from "./terminal.js";

const folderOf = (game: string) => join(ROOT, "test", "cases", game);
const PIG = ["fight", "Ann(hp=12)", "Bob(hp=12)", "--play", "me,habit", "--seed", "1"];
const inPig = (stdin = "") => ({ cwd: folderOf("pig"), stdin });
const standoff = () => openTerminal("fight Doc Kid --play me", undefined, folderOf("standoff"));

test("piped picks play a fight, a wrong one is asked again, and the flags that it gives replay it", () => {
  const piped = run(PIG, inPig(`no maybe\n${"y,".repeat(40)}`));
  expect(piped.status).toBe(0);
  expect(piped.stderr).toContain('not "maybe"');
  expect(piped.stdout).toContain("Ann: Hold?");
  const [, picks] = /To repeat this run: --seed 1 --picks (n,y\S*)/.exec(piped.stderr);
  const again = run([...PIG, "--picks", picks], inPig());
  const story = (text: string) =>
    text.split("\n").filter((line) => /^Round|^ {2}\S.*[.!]$|wins/.test(line));
  expect(story(again.stdout)).toEqual(story(piped.stdout));
  expect(again.stdout).not.toContain("Your pick (");
  expect(runJson([...PIG, "--picks", picks], inPig()).picks).toEqual(picks.split(","));
});

test("input that ends early is an error, which says how to go on", () => {
  const { status, stderr } = run(PIG, inPig("n"));
  expect(status).toBe(2);
  expect(stderr).toContain(
    "The input ended before pick 2.\nTo go on from here: --seed 1 --picks n\n",
  );
});

test("an option's whole name is one piped answer", () => {
  const args = ["fight", "Bolt", "Sage", "--play", "me,habit"];
  expect(run(args, { stdin: "no ability shockwave punch 2" }).stderr).toContain("--picks 2,1,2\n");
});

test("picks are refused where nobody plays by hand", () => {
  const { status, stderr } = run(["fight", "Bolt", "Sage", "--picks", "1"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("--play me,habit")]);
});

terminalTest(
  "a secret pick is not on the screen until both are in, nor is a slip in typing it",
  async () => {
    const terminal = standoff();
    for (const keys of ["shoat\r", "shoox\u007ft\r", "reload\r"]) {
      await terminal.answer(keys);
    }
    const { status, screen } = await terminal.finished();
    const [before, after] = screen.slice(screen.indexOf("unseen")).split("? reload\n");
    expect(before).toContain("none of the options");
    expect(before).not.toContain("sho");
    expect(after).toContain("Doc picks shoot in secret.");
    expect(status).toBe(0);
  },
);

terminalTest.each([
  ["Ctrl-C", "\u0003", 130],
  ["Ctrl-D", "\u0004", 0],
])("%s leaves cleanly, and keeps a secret pick that is waiting", async (_, key, expected) => {
  for (const before of [[], ["shoot\r"]]) {
    const terminal = standoff();
    for (const keys of ["block\r", "block\r", ...before, key]) {
      await terminal.answer(keys);
    }
    const { status, screen } = await terminal.finished();
    expect(status).toBe(expected);
    expect(screen).toMatch(/\nTo go on from here: --seed \w+ --picks 2,1\n$/);
  }
});
