import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { ROOT, run, runJson, scratchFolder } from "./cli/run.js";
import { answer, openTab, pageTest, visit } from "./page/browser.js";

function copyOf(example: string) {
  const cwd = scratchFolder();
  cpSync(join(ROOT, "examples", example), cwd, { recursive: true });
  return { cwd };
}

describe.each([
  ["volley", "Heavy Guard", "Plasma Team"],
  ["party", "Paladin, Witch, Healer", "Drake"],
  ["wounds", "Guard", "Bandit"],
])("%s", (example, ...sides) => {
  test("its answers agree with each other", () => {
    const where = copyOf(example);
    expect(runJson(["fight", ...sides, "--seed", "1"], where).turns).toBeGreaterThan(0);
    const exact = runJson(["odds", ...sides], where);
    const sampled = runJson(["odds", ...sides, "--method", "sampled", "--seed", "1"], where);
    expect(exact.method).toBe("exact");
    expect(Math.abs(sampled.first - exact.first)).toBeLessThan(2 * sampled.uncertainty);
    expect(runJson(["tournament", ...sides], where).matrix.first[0][1]).toBe(exact.first);

    const { breakpoints } = runJson(["why", ...sides], where);
    const { set } = breakpoints.find(({ to }) => to !== null);
    const flipped = runJson(["odds", ...sides, "--set", set], where);
    expect(flipped.first > flipped.second).toBe(exact.first < exact.second);
  });

  test("it misses its goals until it is tuned", () => {
    const where = copyOf(example);
    const steps = [["check"], ["tune", "--write"], ["check"]];
    expect(steps.map((args) => run(args, where).status)).toEqual([1, 0, 0]);
  });

  pageTest("the page ranks its roster as the command does", async () => {
    const where = copyOf(example);
    run(["web", "--out", "page.html"], where);
    const page = await visit(pathToFileURL(join(where.cwd, "page.html")).href);
    await openTab(page, "Tournament");
    expect(run(["tournament"], where).stdout.replaceAll("\n", " ")).toContain(await answer(page));
  });
});
