import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { run, scratchFolder } from "../cli/run.js";
import { workbook } from "../table/workbook.js";
import {
  answer,
  drop,
  field,
  goTo,
  openTab,
  pageTest,
  press,
  save,
  sees,
  startFrom,
  type,
  visit,
} from "./browser.js";

const said = (...args: string[]) =>
  run([...args, "--rules", "d20", "--seed", "1"]).stdout.replaceAll("\n", " ");

pageTest("the figures are the command's", async () => {
  const page = await visit("#lab");
  expect(said("odds", "Knight", "Ogre")).toContain(await answer(page));
  await openTab(page, "Why");
  expect(said("why", "Knight", "Ogre")).toContain(await answer(page));
  await openTab(page, "Fight");
  expect(said("fight", "Knight", "Ogre")).toContain(await answer(page));

  const teams = ["Knight, Priest, Rogue, Barbarian", "Ogre, Captain, Wolf x2"];
  await page.getByLabel("First side").fill(teams[0]);
  await page.getByLabel("Second side").fill(teams[1]);
  await openTab(page, "Odds");
  expect(said("odds", ...teams)).toContain(await answer(page));
  await sees(page, /^Sampled/);
});

pageTest("a rulebook is edited into an error and out again", async () => {
  const page = await visit("#lab");
  const before = await answer(page);
  await openTab(page, "Rules");
  await page.locator(".cm-line", { hasText: "health:" }).click();
  await page.keyboard.press("End");
  await page.keyboard.type("p");
  await sees(page, 'Did you mean "hp"?');
  expect(await page.locator(".cm-lintRange-error").innerText()).toBe("hpp");
  await page.keyboard.press("Backspace");
  await page.locator(".cm-lintRange-error").waitFor({ state: "detached" });
  expect(await answer(page)).toBe(before);
});

pageTest("an answer is compared with the one before the edit, not with half of it", async () => {
  const page = await visit("#lab");
  const before = await answer(page);
  await type(page, "hp of Knight", "5");
  await answer(page);
  await page.keyboard.type("5");
  expect(said("odds", "Knight", "Ogre", "--set", "Knight.hp=55")).toContain(await answer(page));
  await sees(page, `Before the last edit: ${before}`);
});

pageTest("slow work shows a provisional answer, and can be stopped or overtaken", async () => {
  const page = await visit("#lab");
  await answer(page);
  await field(page, "hp of Knight").fill("4000");
  await field(page, "hp of Ogre").fill("4000");
  await page.locator(".findings.provisional").getByText("±").first().waitFor();
  await press(page, "Stop");
  await sees(page, "Stopped before the final answer.");
  await sees(page, "Provisional");
  await press(page, "Work it out");
  await page.getByRole("progressbar").waitFor();

  await field(page, "hp of Ogre").fill("52");
  await field(page, "hp of Knight").fill("29");
  expect(said("odds", "Knight", "Ogre", "--set", "Knight.hp=29")).toContain(await answer(page));
});

pageTest("a heat-map cell opens its match", async () => {
  const page = await visit("#lab");
  await startFrom(page, "conquest");
  await openTab(page, "Tournament");
  await answer(page);
  const S = [
    ["Armies", "Name"],
    [2, "Two"],
    [1, "One"],
  ];
  await drop(page, { "armies.xlsx": workbook({ S }) });
  // Osborne's table gives 0.754 for two attackers against one.
  await page.getByRole("button", { name: "Two vs One: wins 75.4%, loses 24.6%" }).click();
  await sees(page, "Over all of them, Two wins 75.4% of the time.");
});

pageTest("200 fighters are painted, and the keyboard opens a cell", async () => {
  const page = await visit("#lab");
  await startFrom(page, "arena");
  await openTab(page, "Tournament");
  await answer(page);
  const rows = Array.from({ length: 200 }, (_, row) => `f${row},R,${1 + row * 20},500,1,1`);
  await drop(page, { "many.csv": `name,class,hp,strength,speed,magic\n${rows.join("\n")}` });
  const map = page.getByRole("button", { name: /arrow keys/ });
  await map.press("ArrowDown");
  const [, first, second] = /(\S+) vs (\S+):/.exec(await page.locator(".readout").innerText());
  expect(await page.locator(".sheet tbody tr").count()).toBeLessThan(50);
  expect(await page.locator(".ticks span").count()).toBeGreaterThan(20);
  await map.press("Enter");
  expect(await answer(page)).toContain(`${first} wins`);
  expect(await page.getByLabel("Second side").inputValue()).toBe(second);
});

pageTest(
  "a patch outlasts a change of view, and is accepted, downloaded for the command, and undone",
  async () => {
    const page = await visit("#lab");
    await startFrom(page, "gamebook");
    await openTab(page, "Balance");
    await press(page, "Find it");
    expect(await page.evaluate(() => document.activeElement?.tagName)).toBe("BUTTON");
    await sees(page, "Accept the patch");
    await goTo(page, "Arena");
    await goTo(page, "Lab");
    await press(page, "Accept the patch");
    await sees(page, "All 3 goals are met.");

    const cwd = scratchFolder();
    for (const tab of ["Roster", "Rules", "Goals"]) {
      await openTab(page, tab);
      await save(page, "Download", cwd);
    }
    expect(run(["check"], { cwd }).stdout).toContain("All 3 goals are met.");
    expect(readFileSync(join(cwd, "whowins.yaml"), "utf8")).toContain("# The rules of a fight.");

    await press(page, "Undo");
    await sees(page, "2 of 3 goals are met.");
  },
);

pageTest(
  "the Vary grid gives undecided fights to neither side, and shows whole figures",
  async () => {
    const page = await visit("#lab");
    await openTab(page, "Rules");
    await page.locator(".cm-line", { hasText: "health: hp" }).click();
    await page.keyboard.press("End");
    await page.keyboard.type("\nrounds: 1");
    await field(page, "Second side").fill("Priest");
    await openTab(page, "Vary");
    await page.getByRole("combobox", { name: "Vary" }).fill("Knight.hp=100,200");
    await field(page, "Against, for a grid").fill("Priest.hp=1,200");
    await sees(page, "count for neither side");
    // Nobody can lose 100 hp in one round, so that cell has the colour of an even match.
    const cell = page.getByRole("button", {
      name: /Knight.hp = 100, Priest.hp = 200.*nobody 100%/,
    });
    expect(await cell.evaluate((it) => it.style.background)).toBe("rgb(244, 240, 232)");
    expect(await page.locator(".heat-map td button").first().innerText()).toMatch(/^\d+\.\d%$/);

    await field(page, "Against, for a grid").fill("");
    await page.getByRole("combobox", { name: "Vary" }).fill("Knight.hp=30");
    await expect
      .poll(() => page.locator(".findings.final .dot").count(), { timeout: 30_000 })
      .toBe(2);
  },
);
