// What has been released must keep working. Add to these files, and never take away.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseRulebook } from "../../src/lab.js";
import { ROOT, run } from "../cli/run.js";
import { answer, PAGE, pageTest, sees, visit } from "../page/browser.js";
import { surface } from "./surface.js";

const FOLDER = join(ROOT, "test", "released");
const read = (path: string) => readFileSync(join(FOLDER, path), "utf8");

test("no export, flag or JSON field has gone, and each new one is listed", () => {
  const promised = read("surface.txt").trim().split("\n");
  const now = surface();
  expect(
    promised.filter((line) => !now.has(line)),
    "gone",
  ).toEqual([]);
  expect(
    [...now].filter((line) => !promised.includes(line)),
    "not in surface.txt",
  ).toEqual([]);
});

test.each(["arena", "conquest", "d20", "elements", "gamebook"])("the format 1 %s loads", (name) => {
  expect(parseRulebook(read(`format-1/${name}.yaml`)).stats.length).toBeGreaterThan(0);
});

test("format 1 goals, with a rulebook and roster that use everything, are checked", () => {
  const { status, stdout } = run(["check", join(FOLDER, "format-1", "goals.yaml")]);
  expect([status, stdout.split("\n")[0]]).toEqual([0, "All 7 goals are met."]);
});

async function expectWhole(page) {
  // Osborne's table gives 0.656 for three attackers against two.
  expect(await answer(page)).toBe("Nörth wins 65.6% of the time.");
  for (const [view, text] of [
    ["Battle Sim", "Rank: "],
    ["Arena", "Xephos wins in 9 rounds"],
    ["Dodgeball", "Player 3 wins!"],
  ]) {
    await page.getByRole("navigation").getByRole("link", { name: view }).click();
    await sees(page, text);
  }
}

pageTest("a format 1 link opens whole", async () => {
  await expectWhole(await visit(read("format-1/link.txt").trim()));
});

pageTest("format 1 saved work opens whole", async () => {
  const page = await visit(`${PAGE}#lab`);
  await page.evaluate(
    (work) => localStorage.setItem("whowins.work", work),
    read("format-1/work.json"),
  );
  await page.reload();
  await expectWhole(page);
});
