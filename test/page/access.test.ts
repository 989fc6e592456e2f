import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "vitest";
import { answer, openTab, pageTest, press, visit } from "./browser.js";

for (const [colorScheme, width] of [
  ["light", 1300],
  ["dark", 360],
] as const) {
  pageTest(
    `no view has a serious axe finding or runs off the side, ${colorScheme} at ${width}`,
    async () => {
      const page = await visit("#home", { colorScheme, viewport: { width, height: 800 } });
      const audit = async (view: string) => {
        const { violations } = await new AxeBuilder({ page }).analyze();
        const serious = violations.filter(
          ({ impact }) => impact === "serious" || impact === "critical",
        );
        expect(
          serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          view,
        ).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(width);
      };
      await audit("home");
      for (const name of ["Battle Sim", "Arena", "Dodgeball", "Lab"]) {
        await page.getByRole("navigation").getByRole("link", { name }).click();
        await page.locator(".verdict, .scoreboard").waitFor();
        await audit(name);
      }
      await press(page, /^Games/);
      await audit("Games");
      await press(page, "gamebook");
      await openTab(page, "Rules");
      for (const name of ["Fight", "Why", "Advice", "Vary", "Tournament", "Balance"]) {
        await openTab(page, name);
        await answer(page);
        await audit(name);
      }
      await press(page, "Share");
      await audit("Share");
    },
  );
}
