import { expect } from "vitest";
import {
  answer,
  field,
  goTo,
  middleOf,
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

pageTest("a touch that stops a coasting scroll moves no slider, even if it slips", async () => {
  const page = await visit("#battle-sim", PHONE);
  const session = await page.context().newCDPSession(page);
  const values = () => page.locator("input").evaluateAll((all) => all.map(({ value }) => value));
  const before = await values();
  // Sliders fill the screen, so that the touch lands on one wherever the page has got to.
  await page.addStyleTag({ content: ".slider { height: 900px } .field.sliding { row-gap: 0 }" });
  const { x } = await middleOf(page.locator(".slider").first());
  const touch = async (path: number[][]) => {
    const start = Date.now() / 1000;
    const send = (type: string, touchPoints: object[], step: number) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints,
        timestamp: start + step / 100,
      });
    await Promise.all([
      ...path.map(([across, y], at) =>
        send(at ? "touchMove" : "touchStart", [{ x: x + across, y }], at),
      ),
      send("touchEnd", [], path.length - 1),
    ]);
  };
  for (const slips of [[0], [0, 15, 30]]) {
    // A slow machine might miss the coast, so it is made to last until the next touch.
    await page.evaluate(() => {
      const creep = () => {
        scrollBy(0, 1);
        const frame = requestAnimationFrame(creep);
        document.body.ontouchstart = () => cancelAnimationFrame(frame);
      };
      addEventListener("touchend", creep, { once: true });
    });
    const from = await page.evaluate(() => scrollY);
    await touch([600, 550, 500, 450, 400, 350].map((y) => [0, y]));
    // The finger went 250 pixels, so the page is coasting once it has gone further.
    await page.waitForFunction((past) => scrollY > past, from + 300);
    await touch(slips.map((across) => [across, 400]));
    expect(await values()).toEqual(before);
  }
  await page.touchscreen.tap(x, 400);
  expect(await values()).toEqual(before);
});

pageTest("a gallery card opens on its question and answer, and Back returns to it", async () => {
  const page = await visit("#home", PHONE);
  const card = page.getByRole("button", { name: /^d20/ });
  const question = await card.locator("em").innerText();
  await card.tap();
  await answer(page);
  for (const part of [page.getByRole("heading", { name: question }), page.locator(".verdict")]) {
    const { y, height } = await part.boundingBox();
    expect([y >= 0, y + height < PHONE.viewport.height]).toEqual([true, true]);
  }
  await openTab(page, "Fight");
  await page.getByText(question).waitFor({ state: "detached" });
  await page.goBack();
  await page.locator(".gallery :focus", { hasText: question }).waitFor();
  expect(Math.abs((await middleOf(card)).y - PHONE.viewport.height / 2)).toBeLessThan(100);
});

pageTest("neither the scoreboard nor Undo covers the focused field", async () => {
  const page = await visit("#battle-sim", PHONE);
  const isClear = () =>
    page.evaluate(() => {
      const { top, bottom } = document.activeElement.getBoundingClientRect();
      const boxOf = (selector) => document.querySelector(selector).getBoundingClientRect();
      return top >= boxOf(".scoreboard").bottom && bottom <= boxOf(".history").top;
    });
  await page.getByLabel("Rank the winner").check();
  await field(page, "Gear multiplier").last().focus();
  for (const key of ["Shift+Tab", "Tab"]) {
    for (let presses = 0; presses < 12; presses++) {
      await page.keyboard.press(key);
      expect(await isClear(), `${key} ${presses}`).toBe(true);
    }
  }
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
  await goTo(page, "Dodgeball");
  await answer(page);
  await staysStill("Players", ["5000", "x", "1"]);
  await goTo(page, "Lab");
  await answer(page);
  await staysStill("hp of Knight", ["x", "5"]);
});

pageTest("a field stays still though a key comes just as the page grows above it", async () => {
  const page = await visit("#lab", PHONE);
  await answer(page);
  const input = field(page, "hp of Knight");
  await input.click();
  const { y } = await input.boundingBox();
  await input.evaluate((it) => {
    document.querySelector("main").style.paddingTop = "300px";
    it.dispatchEvent(new InputEvent("beforeinput", { bubbles: true, inputType: "insertText" }));
  });
  await expect.poll(async () => Math.abs((await input.boundingBox()).y - y)).toBeLessThan(2);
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

pageTest("the common key comes first, Tab takes it, and Tab then leaves the editor", async () => {
  const page = await visit("#lab");
  await openTab(page, "Rules");
  await page.locator(".cm-line", { hasText: "format: 1" }).click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type("ev");
  await page.getByRole("option", { name: /^events/, selected: true }).waitFor();
  // For a moment after it opens, the list takes no keys.
  await page.waitForTimeout(100);
  await page.keyboard.press("Tab");
  await page.locator(".cm-line", { hasText: "events:" }).waitFor();
  await page.keyboard.press("Tab");
  expect(await page.locator(".cm-content:focus").count()).toBe(0);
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
  expect(await page.locator(".total b").allInnerTexts()).toEqual(["<0.01%", ">99.99%"]);
  expect(left.x + left.width).toBeLessThan(right.x);
  for (const tab of ["Odds", "Fight", "Why", "Advice", "Vary", "Tournament"]) {
    await openTab(page, tab);
    await answer(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), tab).toBe(375);
  }
});
