import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { scratchFolder } from "../cli/run.js";
import {
  answer,
  field,
  goTo,
  openTab,
  PAGE,
  pageTest,
  press,
  rows,
  save,
  sees,
  startFrom,
  type,
  visit,
} from "./browser.js";

const names = async (page) => (await rows(page)).slice(1).map((row) => row.split(" ")[0]);

pageTest(
  "one history covers rows and rules, through changes of tab and view and a reload",
  async () => {
    const page = await visit("#lab");
    const before = await answer(page);
    const all = await names(page);
    await page.getByRole("button", { name: "Remove Priest" }).dblclick();
    await press(page, "Add a fighter");
    await page.keyboard.type("Cy the Bold");
    const edited = [...all.filter((name) => name !== "Priest"), "Cy"];
    expect(await names(page)).toEqual(edited);
    await openTab(page, "Rules");
    await page.locator(".cm-content").click();
    await page.keyboard.press("ControlOrMeta+A");
    await page.keyboard.type("x");
    await openTab(page, "Roster");
    await goTo(page, "Arena");
    await page.reload();
    await goTo(page, "Lab");
    await sees(page, "Add a fighter");

    await page.keyboard.press("ControlOrMeta+Z");
    await page.locator(".cm-line", { hasText: "format: 1" }).waitFor();
    expect(await answer(page)).toBe(before);
    for (let presses = 0; presses < 3; presses++) {
      await page.keyboard.press("ControlOrMeta+Z");
    }
    expect(await names(page)).toEqual(all);
    for (let presses = 0; presses < 3; presses++) {
      await page.keyboard.press("ControlOrMeta+Shift+Z");
    }
    expect(await names(page)).toEqual(edited);
    expect(await field(page, "name of Cy the Bold").count()).toBe(1);
  },
);

pageTest("games are added, renamed, copied, deleted and restored", async () => {
  const page = await visit("#lab");
  const listed = () => page.locator(".entry strong").allInnerTexts();
  await type(page, "hp of Knight", "31");
  for (const start of ["conquest", "conquest", "A blank game"]) {
    await startFrom(page, start);
  }
  expect(await answer(page)).toMatch(/^(Hero|Rival) wins/);
  await press(page, /^Games/);
  await type(page, "Name of the open game", "Mine");
  await press(page, "Copy Mine");
  await page.getByRole("button", { name: "Delete d20" }).dblclick();
  expect(await listed()).toEqual(["conquest", "Mine", "Mine copy"]);
  await page.reload();
  await press(page, /^Games/);
  await press(page, "Restore d20");
  await press(page, /^d20 1 edit/);
  expect(await field(page, "hp of Knight").inputValue()).toBe("31");
});

pageTest("two tabs share their edits, and each keeps its own place", async () => {
  const one = await visit("#lab");
  await type(one, "hp of Knight", "31");
  const two = await one.context().newPage();
  await two.goto(`${PAGE}#lab`);
  await type(two, "hp of Ogre", "60");
  await expect.poll(() => field(one, "hp of Ogre").inputValue()).toBe("60");
  expect(await field(two, "hp of Knight").inputValue()).toBe("31");

  await openTab(two, "Fight");
  await startFrom(two, "conquest");
  await one.reload();
  expect(await field(one, "hp of Knight").inputValue()).toBe("31");
  expect(await one.getByRole("tab", { selected: true }).first().innerText()).toBe("Odds");
  await two.reload();
  await field(two, "armies of Legion").waitFor();
});

pageTest("full storage is said at once, with a download that holds the games", async () => {
  const page = await visit("#lab");
  await answer(page);
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await type(page, "hp of Knight", "31");
  await sees(page, "Not saved.");
  const folder = scratchFolder();
  const rescued = join(folder, await save(page, "Download my games", folder));
  const other = await visit(pathToFileURL(rescued).href);
  expect(await field(other, "hp of Knight").inputValue()).toBe("31");
});

pageTest("blocked storage is said at once, and the page still works", async () => {
  const page = await visit("#lab");
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });
  await page.reload();
  await sees(page, "Not saved.");
  await type(page, "hp of Knight", "31");
  await press(page, "Undo");
  expect(await field(page, "hp of Knight").inputValue()).toBe("28");
});

pageTest(
  "the browser is asked to keep the games once one is edited, and its answer is shown",
  async () => {
    const page = await visit("#lab");
    await sees(page, "has not promised to keep your games");
    await page.evaluate(() => {
      navigator.storage.persist = async () => true;
    });
    await type(page, "hp of Knight", "31");
    await sees(page, "will keep your games");
  },
);
