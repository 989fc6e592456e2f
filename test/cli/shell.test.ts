import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { COMMANDS } from "../../src/cli/entry/command-list.js";
import { CLI, run, scratchFolder } from "./run.js";

test("without a terminal or a command it prints help, the three games first", () => {
  const { status, stdout } = run([]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/help.*\n\nGames:\n {2}battle-sim .*\n {2}arena .*\n {2}dodgeball /s);
  expect(run(["help", "arena"]).stdout).toContain("Usage: whowins arena");
});

test.each(COMMANDS.map(({ name }) => name))("%s --help has an example", (name) => {
  expect(run([name, "--help"]).stdout).toMatch(new RegExp(`Examples:\n.*whowins ${name}`));
});

test.each([
  [["dodgebal"], `Unknown command 'dodgebal'. Did you mean dodgeball? See "whowins --help".`],
  [["arena", "--jsno"], `Did you mean --json? See "whowins arena --help".`],
  [["battle-sim", "--arithmetic", "c"], "exact, java"],
  [["dodgeball", "1", "2", "3"], "Too many arguments"],
  [["\u001b[2J\nx"], "\ufffd[2J x"],
])("the usage %j is refused in one line", (args, message) => {
  const { status, stdout, stderr } = run(args);
  expect([status, stdout, stderr.split("\n").length]).toEqual([2, "", 2]);
  expect(stderr).toContain(message);
});

test("output streams, and a closed pipe ends it quietly", async () => {
  // Printing all of this would take weeks.
  const child = spawn(process.execPath, [CLI, "dodgeball", "10000000", "3"]);
  const complaints = text(child.stderr);
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(await complaints).toMatch(/^[^\n]*--winner[^\n]*\n$/);
});

test("it ends when the game does, although its input stays open", async () => {
  const child = spawn(process.execPath, [CLI, "dodgeball"]);
  child.stdin.write("3 5\n");
  expect(await once(child, "exit")).toEqual([0, null]);
});

test.each([
  [["battle-sim"], "1 1 1 1 1 1 1 2 1 1 1 1 1 1"],
  [["arena"], "\n\n"],
  [["dodgeball"], "3 5"],
])("%j loads nothing of the lab", (args, stdin) => {
  // V8's coverage report names every file that was loaded, and the build marks each source in them.
  const folder = scratchFolder();
  expect(run(args, { stdin, env: { NODE_V8_COVERAGE: folder } }).status).toBe(0);
  const { result } = JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]), "utf8"));
  const parts = result
    .filter(({ url }) => url.startsWith("file:"))
    .flatMap(
      ({ url }) =>
        url.match(/(?<=node_modules\/)[^/]+/g) ??
        readFileSync(new URL(url), "utf8").match(/(?<=^\/\/ src\/)\w+/gm) ??
        [],
    );
  expect(parts).toContain("games");
  expect(["cli", "core", "games", "report", "commander", "fraction.js", "picocolors"]).toEqual(
    expect.arrayContaining(parts),
  );
});

test.each(["odds", "fight", "why", "advise"])(
  "%s of three sides says what can be asked",
  (name) => {
    const { status, stderr } = run([name, "Bolt", "Sage", "Xephos"]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/two sides.*team.*tournament/)]);
  },
);
