import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "vitest";
import { answer, drop, openTab, PHONE, pageTest, sees, visit } from "./browser.js";

// Each model rolls a d6, and slays one on its skill or more.
const FILES = {
  "whowins.yaml": `format: 1
stats: { models: , skill: }
health: models
rounds: 1
sides: [attacker, defender]
measures: { slain: foe.start.models - foe.models, wiped: not foe.standing }
exchange: foe.models -= hits(pool(models, 6), skill)
`,
  "roster.csv": "name,models,skill\nArchers,4,4\nGuards,3,3\n",
};

async function visitGame(options = {}) {
  const page = await visit("#lab", options);
  await drop(page, FILES);
  await sees(page, "The round ends with 1.94 slain on average");
  return page;
}

pageTest("a measure is charted, plotted by Vary and tabled for each role", async () => {
  const page = await visitGame();
  const chart = page.getByRole("slider", { name: "The chance of at least each value of slain" });
  await chart.press("ArrowRight");
  expect(await chart.innerText()).toContain("slain 1: 25.0%, at least 93.8%");

  await openTab(page, "Vary");
  await page.getByRole("combobox", { name: "Vary" }).fill("Archers.models=1..3");
  await sees(page, 'The average of "slain" runs from 0.50');
  await page.getByRole("combobox", { name: "Plot" }).selectOption("wiped");
  expect(await answer(page)).toContain("12.5%");

  await openTab(page, "Tournament");
  const row = page
    .getByRole("region", { name: "As the defender" })
    .getByRole("row", { name: /Guards/ });
  expect((await row.innerText()).split(/\s+/)).toEqual(["Guards", "34.4%", "1.94", "31.3%"]);
});

pageTest("a measure's chart is read by a tap, and fits a phone", async () => {
  const page = await visitGame({ ...PHONE, colorScheme: "dark" });
  const chart = page.getByRole("slider", { name: "The chance of each value of slain" });
  await chart.tap({ position: { x: (await chart.boundingBox()).width - 30, y: 100 } });
  expect(await chart.innerText()).toContain("slain 3: 31.3%");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => /serious|critical/.test(impact))).toEqual([]);
});
