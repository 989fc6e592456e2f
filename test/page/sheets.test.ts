import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { expect } from "vitest";
import { ROOT, run, scratchFolder } from "../cli/run.js";
import { workbook } from "../table/workbook.js";
import {
  answer,
  drop,
  field,
  linkOf,
  openTab,
  pageTest,
  press,
  save,
  sees,
  type,
  visit,
} from "./browser.js";

const [rules, roster, weapons] = ["whowins.yaml", "roster.csv", "weapons.csv"].map((name) =>
  readFileSync(join(ROOT, "test", "cases", "weapons", name), "utf8"),
);
// The two lines of that folder's odds.jsonl.
const AS_IT_IS = "Duelist wins 94.0% of the time.";
const AT_HALF = "Raider wins 52.0% of the time.";

pageTest("a linked sheet is edited beside the roster, and travels with the game", async () => {
  const page = await visit("#lab");
  await drop(page, { "whowins.yaml": rules, "roster.csv": roster });
  await openTab(page, "Weapons");
  await sees(page, "There is no weapons.csv yet.");
  await drop(page, { "Weapons (1).csv": weapons });
  await field(page, "Hit of Iron Sword").waitFor();
  expect(await answer(page)).toBe(AS_IT_IS);
  await type(page, "Hit of Iron Sword", "50%");
  expect(await answer(page)).toBe(AT_HALF);
  expect(await answer(await visit(await linkOf(page)))).toBe(AT_HALF);

  const folder = scratchFolder();
  const zip = unzipSync(readFileSync(join(folder, await save(page, "Download all", folder))));
  expect(run(["odds", "Duelist", "Raider"], { cwd: scratchFolder(zip) }).stdout).toContain(AT_HALF);
});

pageTest("a workbook's tabs are the sheets, and a patch edits one of them", async () => {
  const cwd = scratchFolder({
    "whowins.yaml": `${rules}roster: game.xlsx\n`,
    "goals.yaml":
      "format: 1\ngoals:\n  - match: Duelist vs Raider\n    wins: 40%..50%\nchange:\n  weapons.Iron Sword.hit: 50%..90%\n",
    "game.xlsx": workbook({
      Weapons: weapons
        .trim()
        .split("\n")
        .map((line) => line.split(",")),
      Secrets: [["The password"]],
      Fighters: [
        ["name", "hp", "weapon", "thrown"],
        ["Duelist", 16, "Iron Sword"],
        ["Raider", 18, "War Axe", "Hatchet x2, Javelin"],
      ],
    }),
  });
  expect(run(["web", "--out", "report.html"], { cwd }).status).toBe(0);
  expect(readFileSync(join(cwd, "report.html"), "utf8")).not.toContain("The password");
  const page = await visit(pathToFileURL(join(cwd, "report.html")).href);
  expect(await answer(page)).toBe(AS_IT_IS);

  await openTab(page, "Weapons");
  await openTab(page, "Balance");
  await press(page, "Find it");
  await page.locator("del", { hasText: "90%" }).waitFor();
  await press(page, "Accept the patch");
  await sees(page, "The goal is met.");
  expect(await field(page, "Hit of Iron Sword").inputValue()).toMatch(/^5\d%$/);
  const zip = unzipSync(readFileSync(join(cwd, await save(page, "Download all", cwd))));
  expect(run(["check"], { cwd: scratchFolder(zip) }).status).toBe(0);
});
