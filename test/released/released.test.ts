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
const STORED_GAMES = ["sheets-and-choices", "piles-and-builds"].flatMap((kind) =>
  JSON.parse(read(`${kind}/answers.json`)).map((stored) => ({ ...stored, kind })),
);

test.each(STORED_GAMES)("the stored $game plays as it did", async (stored) => {
  const { kind, game, sides, play, fight, figures } = stored;
  const cwd = join(FOLDER, kind, game);
  const asked = [...sides, "--seed", "1", "--play", play];
  expect(runJson(["fight", ...asked], { cwd })).toMatchObject(fight);
  const odds = runJson(["odds", ...asked, "--method", "sampled", "--samples", "500"], { cwd });
  expect([odds.first, odds.meanRounds]).toEqual(figures.map((it) => expect.closeTo(it, 6)));
  expect(parseGoals(read(`${kind}/${game}/goals.yaml`)).goals).not.toEqual([]);
});

async function expectMonsters(page) {
  await sees(page, "Mossback picks Thorn Lash in secret.");
  await openTab(page, "moves");
  expect(await field(page, "power of Dart").inputValue()).toBe("12");
}

pageTest("a link with sheets and picks opens whole", async () => {
  await expectMonsters(await visit(read("sheets-and-choices/link.txt").trim()));
});

async function labWithStorage(path: string) {
  const page = await visit("#home");
  await page.evaluate(
    (stored) => {
      localStorage.clear();
      sessionStorage.clear();
      Object.assign(localStorage, stored);
    },
    JSON.parse(read(path)),
  );
  await page.reload();
  await goTo(page, "Lab");
  return page;
}

pageTest("several saved games open whole, with their history and their places", async () => {
  const page = await labWithStorage("sheets-and-choices/storage.json");
  await expectMonsters(page);
  await press(page, /^Games/);
  await press(page, "Restore pig");
  await press(page, "crew 5 edits");
  await sees(page, "The goal is met.");
  await press(page, /^Undo/);
  await sees(page, "The goal is not met.");
});

// Counted apart from the engine: 40 heroes with 3 dice each, and 3, 8 and 9 bands of one, two and three.
test.each([
  ["cards", "Dummy", 120],
  ["teams", "Troll", 20],
])("the stored %s has the builds that it had", (game, foe, count) => {
  const cwd = join(FOLDER, "piles-and-builds", game);
  const quick = ["--method", "sampled", "--samples", "20", "--budget", "0.01"];
  expect(runJson(["build", "--against", foe, ...quick], { cwd }).count).toBe(count);
});

test("stored goals that range, aim and learn are checked", () => {
  const cwd = join(FOLDER, "piles-and-builds", "cards");
  const { goals } = runJson(["check", "--samples", "200", "--budget", "0.01"], { cwd });
  expect(goals.map(({ vary }) => vary?.points.length)).toEqual([4, undefined, undefined]);
});

async function expectTeams(page) {
  expect(await answer(page)).toMatch(/Guard.* against Troll/);
  expect(await field(page, "points of Guard").inputValue()).toBe("15");
}

pageTest("a link and a saved game open on their question about builds", async () => {
  await expectTeams(await visit(read("piles-and-builds/link.txt").trim()));
  const page = await labWithStorage("piles-and-builds/storage.json");
  await expectTeams(page);
  await press(page, /^Undo/);
  await expect.poll(() => field(page, "points of Guard").inputValue()).toBe("20");
});
