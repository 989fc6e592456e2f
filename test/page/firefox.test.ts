// A short run in Firefox, which is asked for by name:
//   WHOWINS_FIREFOX=/usr/bin/firefox-esr npx vitest run test/page/firefox
import { firefox } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { run } from "../cli/run.js";
import { answer, field, goTo, linkOf, PAGE, press, sees, startFrom, type } from "./browser.js";

const executablePath = process.env.WHOWINS_FIREFOX;

test.runIf(executablePath)("in Firefox, work is edited, saved, undone and shared", async () => {
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath });
  onTestFinished(() => browser.close());
  // This Firefox cannot be told which colour scheme to prefer.
  const page = await browser.newPage({ colorScheme: null });
  await page.goto(`${PAGE}#lab`);
  const before = await answer(page);
  await type(page, "hp of Knight", "55");
  const said = run(["odds", "Knight", "Ogre", "--rules", "d20", "--set", "Knight.hp=55"]).stdout;
  expect(said).toContain(await answer(page));
  const link = await linkOf(page);

  await page.reload();
  await field(page, "hp of Knight").click();
  await page.keyboard.press("ControlOrMeta+C");
  await field(page, "hp of Ogre").click();
  await page.keyboard.press("ControlOrMeta+V");
  expect(await field(page, "hp of Ogre").inputValue()).toBe("55");
  await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.press("ControlOrMeta+z");
  expect(await answer(page)).toBe(before);

  await startFrom(page, "conquest");
  await page.evaluate((to) => location.assign(to), link);
  await sees(page, "This link added");
  expect(said).toContain(await answer(page));

  await goTo(page, "Battle Sim");
  await sees(page, "Fighter 1 wins!");
  await goTo(page, "Arena");
  await press(page, "Skip to the end");
  await goTo(page, "Dodgeball");
  await sees(page, "1* 2 3");
});
