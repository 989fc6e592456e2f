import { expect } from "vitest";
import {
  answer,
  field,
  goTo,
  openTab,
  PHONE,
  pageTest,
  press,
  sees,
  startFrom,
  swipe,
  type,
  visit,
} from "./browser.js";

pageTest("a scroll moves no slider and no replay, and a sideways drag does", async () => {
  const page = await visit("#battle-sim", PHONE);
  const slider = page.locator(".slider").first();
  const strength = () => field(page, "Strength").inputValue();
  await swipe(page, slider, -60, 2);
  await expect.poll(strength).toBe("1");
  await page.keyboard.press("ControlOrMeta+Z");
  expect(await strength()).toBe("80");
  const scrolled = await page.evaluate(() => scrollY);
  await swipe(page, slider, 3, -120);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled + 60);
  expect(await strength()).toBe("80");

  await goTo(page, "Arena");
  const position = () => field(page, "Position").inputValue();
  for (const start of [".chart", ".transport .slider"]) {
    await swipe(page, page.locator(start), 3, -120);
    expect(await position()).toBe("0");
  }
  await page.locator(".chart").tap();
  await sees(page, /^Turn \d+: Bolt \d+, Sage \d+/);
  expect(await position()).not.toBe("0");
});

pageTest("the fighters, a wide scrubber and the newest lines share the screen", async () => {
  const page = await visit("#arena", PHONE);
  await press(page, "Skip to the end");
  const [teams, slider, newest] = await Promise.all(
    [".teams", ".transport .slider", ".commentary [aria-current]"].map((it) =>
      page.locator(it).boundingBox(),
    ),
  );
  expect(newest.y + newest.height - teams.y).toBeLessThan(PHONE.viewport.height - 100);
  expect(slider.width).toBeGreaterThan(250);
});

pageTest("a field stays still while it is typed in", async () => {
  const page = await visit("#arena", PHONE);
  const staysStill = async (label: string, texts: string[]) => {
    const input = field(page, label).first();
    await input.click();
    const { y } = await input.boundingBox();
    for (const text of texts) {
      await page.keyboard.press("ControlOrMeta+A");
      await page.keyboard.type(text);
      await page.locator('.answer[aria-busy="false"]').waitFor();
      await expect.poll(async () => Math.abs((await input.boundingBox()).y - y)).toBeLessThan(2);
    }
  };
  await staysStill("Strength", ["x", "500", "1"]);
  await goTo(page, "Lab");
  await answer(page);
  await staysStill("hp of Knight", ["x", "5"]);
});

pageTest("a row's name and a line's problem stay in view", async () => {
  const page = await visit("#lab", PHONE);
  await page.getByRole("button", { name: "Remove Ogre" }).focus();
  expect(await page.locator(".sheet").evaluate((it) => it.scrollLeft)).toBeGreaterThan(100);
  expect((await field(page, "name of Ogre").boundingBox()).x).toBeGreaterThan(0);

  await openTab(page, "Rules");
  const line = page.locator(".cm-line", { hasText: "format: 1" });
  await line.click();
  await page.keyboard.press("End");
  await page.keyboard.type("p");
  const problem = page.locator(".line-problem", { hasText: "format" });
  const gap = async () => (await problem.boundingBox()).y - (await line.boundingBox()).y;
  await expect.poll(async () => Math.abs(await gap()), { timeout: 30_000 }).toBeLessThan(100);
  await page.keyboard.press("ArrowDown");
  await problem.waitFor({ state: "detached" });
});

pageTest("long names and large figures fit, and the focus is never lost", async () => {
  const page = await visit("#dodgeball", PHONE);
  await type(page, "Players", "123456789012");
  expect(await field(page, "Players").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);

  await goTo(page, "Arena");
  await type(page, "Maximum HP", "2000000000");
  const meter = page.locator(".meter", { hasText: "/ 2000000000" });
  expect((await meter.locator("span").boundingBox()).height).toBeLessThan(30);

  await goTo(page, "Lab");
  await openTab(page, "Why");
  await page.getByRole("button", { name: /^Try/ }).first().press("Enter");
  await answer(page);
  expect(await page.evaluate(() => document.activeElement?.role)).toBe("tabpanel");

  await startFrom(page, "conquest");
  const long = "W".repeat(60);
  await field(page, "name of Horde").fill(long);
  await field(page, "First side").fill("Outpost");
  await field(page, "Second side").fill(long);
  await answer(page);
  const [left, right] = await Promise.all(
    (await page.locator(".total b").all()).map((it) => it.boundingBox()),
  );
  expect(await page.locator(".total b").allInnerTexts()).toEqual(["<0.0001%", ">99.9999%"]);
  expect(left.x + left.width).toBeLessThan(right.x);
  for (const tab of ["Odds", "Fight", "Why", "Advice", "Vary", "Tournament"]) {
    await openTab(page, tab);
    await answer(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), tab).toBe(375);
  }
});
