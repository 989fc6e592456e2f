import { execSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { builtinGame, parseRoster, parseRulebook } from "../../src/lab.js";
import { BUILTINS } from "../../src/rules/builtin-files.js";
import { ROOT, run, scratchFolder } from "./run.js";
import { openTerminal, terminalTest } from "./terminal.js";

test.each(BUILTINS)(
  "init $name writes a game that loads, and fits the schema that it names",
  ({ name, goals }) => {
    const cwd = scratchFolder();
    const read = (file: string) => readFileSync(join(cwd, file), "utf8");
    expect(run(["init", name], { cwd })).toMatchObject({ status: 0, stderr: "" });

    const rulebook = read("whowins.yaml");
    const rules = parseRulebook(rulebook);
    const sheets = Object.fromEntries(rules.sheets.map((it) => [it.name, read(`${it.name}.csv`)]));
    const { fighters } = parseRoster(read("roster.csv"), rules, { sheets });
    expect(fighters).toEqual(builtinGame(name).fighters);
    const [, schema] = /^# yaml-language-server: \$schema=(\.\/.*)/.exec(rulebook);
    expect(new Ajv({ strict: false }).validate(JSON.parse(read(schema)), parse(rulebook))).toBe(
      true,
    );
    if (goals !== null) {
      // Goals that named the built-in would ignore every edit to the copy.
      expect(parse(read("goals.yaml")).rules ?? "whowins.yaml").toBe("whowins.yaml");
    }
  },
);

test("a file in the way is kept, and nothing else is written", () => {
  const cwd = scratchFolder({ "roster.csv": "mine" });
  mkdirSync(join(cwd, "whowins.schema.json"));
  expect(run(["init"], { cwd })).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("already has roster.csv and whowins.schema.json"),
  });
  expect(readdirSync(cwd).sort()).toEqual(["roster.csv", "whowins.schema.json"]);
  expect(readFileSync(join(cwd, "roster.csv"), "utf8")).toBe("mine");
});

test("the same game twice is no mistake, but another on top of it is", () => {
  const cwd = scratchFolder();
  const statuses = ["arena", "arena", "d20"].map((name) => run(["init", name], { cwd }).status);
  expect(statuses).toEqual([0, 0, 2]);
});

test("a wrong name lists the built-ins", () => {
  const cwd = scratchFolder();
  expect(run(["init", "chess"], { cwd }).stderr).toContain("Choose arena, gamebook, tactics, ");
  expect(readdirSync(cwd)).toEqual([]);
});

test("npm start works in the folder where it was typed", () => {
  const cwd = scratchFolder();
  execSync(`npm start --prefix "${ROOT}" -- init`, { cwd, stdio: "pipe" });
  expect(readdirSync(cwd)).toContain("whowins.yaml");
});

terminalTest.each([
  [["init\r", "\r", "q\r"], false],
  [["init\r", "y\r"], true],
])("from the menu, %j writes files: %s", async (answers, writes) => {
  const cwd = scratchFolder();
  const terminal = openTerminal("", undefined, cwd);
  for (const answer of answers) {
    await terminal.answer(answer);
  }
  expect((await terminal.finished()).status).toBe(0);
  expect(readdirSync(cwd).length > 0).toBe(writes);
});
