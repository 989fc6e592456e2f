// A short run in Firefox, which is asked for by name:
//   WHOWINS_FIREFOX=/usr/bin/firefox-esr npx vitest run test/page/firefox
// Playwright needs a Firefox of its own making, so Puppeteer drives this one.
import { expect, onTestFinished, test } from "vitest";
import { run } from "../cli/run.js";
import { PAGE } from "./browser.js";

const executablePath = process.env.WHOWINS_FIREFOX;

test.runIf(executablePath)("in Firefox, work is edited, saved, undone and shared", async () => {
  const { launch } = await import("puppeteer-core");
  const browser = await launch({ browser: "firefox", executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors: unknown[] = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.setViewport({ width: 1280, height: 900 });

  const cell = (label: string) => `input[aria-label="${label}"]`;
  const click = (selector: string) => page.locator(selector).click();
  const press = (name: string) =>
    click(`::-p-xpath(//*[self::button or self::a][contains(., "${name}")])`);
  const control = async (key: string) => {
    await page.keyboard.down("Control");
    await page.keyboard.press(key);
    await page.keyboard.up("Control");
  };
  const answers = (...edits: string[]) => {
    const sets = edits.flatMap((edit) => ["--set", edit]);
    const [said] = run(["odds", "Knight", "Ogre", "--rules", "d20", ...sets]).stdout.split("\n");
    return page.waitForFunction(
      (wanted) => document.querySelector(".findings.final .verdict")?.textContent === wanted,
      {},
      said,
    );
  };

  await page.goto(`${PAGE}#lab`);
  await answers();
  await click(cell("hp of Knight"));
  await page.keyboard.type("55");
  await answers("Knight.hp=55");
  await press("Share");
  await page.waitForFunction(() => document.querySelector("dialog input")?.value);
  const link = await page.$eval(cell("Link"), ({ value }) => value);

  await page.reload();
  await click(cell("hp of Knight"));
  await control("c");
  await click(cell("hp of Ogre"));
  await control("v");
  await answers("Knight.hp=55", "Ogre.hp=55");
  await press("Rules");
  await click(".cm-content");
  await control("a");
  await page.keyboard.type("x");
  await page.waitForSelector(".findings.stale");
  for (let presses = 0; presses < 3; presses++) {
    await control("z");
  }
  await answers();

  await page.evaluate((to) => location.assign(to), link);
  await page.waitForSelector(".banner");
  await answers("Knight.hp=55");
  for (const [view, selector] of [
    ["Battle Sim", ".scoreboard .side-1"],
    ["Arena", ".commentary li"],
    ["Dodgeball", ".circle-lines li"],
  ]) {
    await press(view);
    await page.waitForSelector(selector);
  }
  expect(errors).toEqual([]);
});
