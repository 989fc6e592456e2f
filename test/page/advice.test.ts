import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "vitest";
import { drop, field, openTab, PHONE, pageTest, press, sees, visit } from "./browser.js";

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

pageTest("an aim typed in the page is played for, by advice and against learned play", async () => {
  const page = await visit("#lab", PHONE);
  await drop(page, FILES);
  await openTab(page, "Advice");
  await sees(page, "Ann wins 61.4% with best play");
  const aim = field(page, "Aim, for best and learned play");
  await aim.fill("10 * score");
  await aim.press("Enter");
  await sees(page, "For Ann, 10 * score averages 6.14 with best play, and 5.83 by habit.");

  await openTab(page, "Fight");
  await page.getByLabel("First plays").selectOption("me");
  await page.getByLabel("Second plays").selectOption("learned");
  await page.getByLabel("Show worths").click();
  await sees(page, /no about [34]/);
  await press(page, /^no/);
  await sees(page, "Review, by estimates");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await aim.fill("");
  await openTab(page, "Advice");
  await sees(page, "Ann wins 61.4% with best play");
});
