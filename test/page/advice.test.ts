import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "vitest";
import { drop, openTab, PHONE, pageTest, sees, visit } from "./browser.js";

// A bet wins if a d6 comes under the sum of two cards. Declining wins two times in five.
const FILES = {
  "whowins.yaml": `format: 1
stats: { hp: }
health: hp
sides: [player, house]
exchange: |
  let red = d3
  let black = d4
  let wins = if(choose("Bet", true), (red + black - 1) / 6, 0.4)
  if chance(wins) { foe.hp = 0 } else { hp = 0 }
`,
  "roster.csv": "name,hp\nAnn,1\nBank,1\n",
};

pageTest("advice has a map of the best pick, which the keyboard can read", async () => {
  const page = await visit("#lab", PHONE);
  await drop(page, FILES);
  await openTab(page, "Advice");
  // The sums from 2 to 7 come 1, 2, 3, 3, 2 and 1 times in 12, and the two lowest decline.
  await sees(page, "Ann wins 61.4% with best play, and 58.3% by habit.");
  const map = page.getByRole("table", { name: "The best pick" });
  await map.getByRole("button", { name: /^black 2, red 2: yes/ }).focus();
  await page.keyboard.press("ArrowLeft");
  await sees(page, "black 1, red 2: no. Worth: yes 33.3%, no 40.0%.");

  await page.getByRole("combobox", { name: "Across" }).selectOption("red");
  await sees(page, "Down: black. Across: red.");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
