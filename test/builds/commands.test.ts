import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readCaseFile } from "../cases.js";
import { run, runJson, scratchFolder } from "../cli/run.js";
import { openTerminal, terminalTest } from "../cli/terminal.js";

const RULES = readCaseFile("tug/whowins.yaml");
const roster = (mule: number, ox: number) =>
  `\ufeffname;pull;points;boss;note\r\nMule;20; ${mule} ;;"a;b"\r\nOx;60;${ox};;\r\nWinch;270;0;yes;\r\n`;

const small = () =>
  scratchFolder({
    "whowins.yaml": RULES.replace("1..14, copies: 3", "1..6").replace("200", "12"),
    "roster.csv": roster(4, 4),
  });

test("price --write changes only the prices, and without it nothing changes", () => {
  const cwd = small();
  const args = ["price", "--seed", "1", "--budget", "0.15"];
  expect(run(args, { cwd }).stdout).toContain("Too cheap: Ox should cost 6, not 4.");
  expect(readFileSync(join(cwd, "roster.csv"), "utf8")).toBe(roster(4, 4));
  expect(run([...args, "--write"], { cwd }).stderr).toContain("Wrote roster.csv.");
  expect(readFileSync(join(cwd, "roster.csv"), "utf8")).toBe(roster(2, 6));
});

const tug = () =>
  scratchFolder({ "whowins.yaml": RULES, "roster.csv": readCaseFile("tug/roster.csv") });

test("threads change no build", () => {
  const args = ["build", "--method", "sampled", "--samples", "2000", "--seed", "1", "--threads"];
  const [one, two] = ["1", "2"].map((count) => runJson([...args, count], { cwd: small() }));
  expect(two).toEqual(one);
  expect(one.builds).toHaveLength(9);
});

terminalTest("Ctrl-C prints the best builds so far", async () => {
  const terminal = openTerminal("build --against Winch --budget 8", undefined, tug());
  await terminal.typeAfter(/best so far/, "\x03");
  const { status, screen } = await terminal.finished();
  expect(status).toBe(130);
  expect(screen).toMatch(/Stopped\.\nProvisional.*\n\nThe best build found is /);
});
