import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "vitest";
import { drop, field, openTab, PHONE, pageTest, press, sees, type, visit } from "./browser.js";

// A side wins by its share of the pull, so fair prices are in proportion to that.
const FILES = {
  "whowins.yaml": `format: 1
stats: { hp: { default: 1 }, pull: , fee: }
health: hp
exchange: |
  let ours = sum(a in allies, a.pull) ^ 3
  let theirs = sum(f in foes, f.pull) ^ 3
  if chance(ours / (ours + theirs)) { for f in foes { f.hp = 0 } } else { for a in allies { a.hp = 0 } }
builds:
  Crew: { team: { size: 1..6 }, cost: fee, maxCost: 12 }
`,
  "roster.csv": "name,pull,fee\nMule,2,4\nYak,4,4\nOx,6,4\n",
};

pageTest("a build opens as a match, and new prices are accepted and undone", async () => {
  const page = await visit("#lab", PHONE);
  await drop(page, FILES);
  await openTab(page, "Builds");
  await sees(page, "Ox x3 beats every other build: the next best scores");
  await type(page, "Against", "Ox x3");
  await sees(page, "The best build is Ox x3: it scores 50.0% against Ox x3.");
  await sees(page, "What the best 5 take");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await press(page, "Odds of Yak, Ox x2");
  expect(await field(page, "First side").inputValue()).toBe("Yak, Ox x2");

  await openTab(page, "Prices");
  const wrong = "Too cheap: Ox should cost 6, not 4. Too dear: Mule should cost 2, not 4.";
  await sees(page, wrong);
  await page.getByRole("slider", { name: "Price against worth" }).focus();
  await sees(page, /^Mule costs 4, and is worth/);
  await press(page, "Accept the new prices");
  await sees(page, /^Keep the prices/);
  await press(page, /^Undo/);
  await sees(page, wrong);
});
