import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";
import { describe, expect } from "vitest";
import { answer, goTo, openTab, pageTest, press, startFrom, visit } from "./browser.js";

async function audit(page: Page, view: string) {
  // The page has no frames, so axe needs no second tab in which to join their findings.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    view,
  ).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, view).toBe(page.viewportSize().width);
}

describe.each([
  ["light", 1300],
  ["dark", 360],
] as const)("no serious axe finding, and nothing off the side, %s at %i", (colorScheme, width) => {
  const options = { colorScheme, viewport: { width, height: 800 } };

  pageTest("in the home page and the three games", async () => {
    const page = await visit("#home", options);
    await audit(page, "home");
    for (const name of ["Battle Sim", "Arena", "Dodgeball"]) {
      await goTo(page, name);
      await page.locator(".verdict, .scoreboard").waitFor();
      await audit(page, name);
    }
  });

  pageTest("in the lab and its dialogs", async () => {
    const page = await visit("#lab", options);
    await answer(page);
    await audit(page, "Lab");
    for (const name of [/^Games/, "Share"]) {
      await press(page, name);
      await audit(page, String(name));
      await page.keyboard.press("Escape");
    }
  });

  pageTest("in the lab's answers", async () => {
    const page = await visit("#lab", options);
    await startFrom(page, "gamebook");
    await openTab(page, "Rules");
    for (const name of ["Fight", "Why", "Advice", "Vary", "Tournament", "Balance"]) {
      await openTab(page, name);
      await answer(page);
      await audit(page, name);
    }
  });
});
