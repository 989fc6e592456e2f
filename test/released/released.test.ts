// What has been released must keep working. Add to these files, and never take away.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseGoals, parseRulebook } from "../../src/lab.js";
import { ROOT, run, runJson } from "../cli/run.js";
import {
  answer,
  field,
  goTo,
  openTab,
  PAGE,
  pageTest,
  press,
  sees,
  visit,
} from "../page/browser.js";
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

// Seeded fights and figures as they were when these games were stored.
const STORED_GAMES = JSON.parse(read("sheets-and-choices/answers.json"));

test.each(STORED_GAMES)("the stored $game plays as it did", async (stored) => {
  const { game, sides, play, fight, figures } = stored;
  const cwd = join(FOLDER, "sheets-and-choices", game);
  const asked = [...sides, "--seed", "1", "--play", play];
  expect(runJson(["fight", ...asked], { cwd })).toMatchObject(fight);
  const odds = runJson(["odds", ...asked, "--method", "sampled", "--samples", "500"], { cwd });
  expect([odds.first, odds.meanRounds]).toEqual(figures.map((it) => expect.closeTo(it, 6)));
  expect(parseGoals(read(`sheets-and-choices/${game}/goals.yaml`)).goals).not.toEqual([]);
});

async function expectMonsters(page) {
  await sees(page, "Mossback picks Thorn Lash in secret.");
  await openTab(page, "moves");
  expect(await field(page, "power of Dart").inputValue()).toBe("12");
}

pageTest("a link with sheets and picks opens whole", async () => {
  await expectMonsters(await visit(read("sheets-and-choices/link.txt").trim()));
});

pageTest("several saved games open whole, with their history and their places", async () => {
  const page = await visit("#home");
  await page.evaluate(
    (stored) => {
      localStorage.clear();
      sessionStorage.clear();
      Object.assign(localStorage, stored);
    },
    JSON.parse(read("sheets-and-choices/storage.json")),
  );
  await page.reload();
  await goTo(page, "Lab");
  await expectMonsters(page);
  await press(page, /^Games/);
  await press(page, "Restore pig");
  await press(page, "crew 5 edits");
  await sees(page, "The goal is met.");
  await press(page, /^Undo/);
  await sees(page, "The goal is not met.");
});
