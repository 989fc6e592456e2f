import { expect } from "vitest";
import { drop, openTab, PHONE, pageTest, sees, visit } from "./browser.js";

const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

// The best bolt is the one whose rank is the sum of two dice, less 1. The larger dice change nothing.
const FILES = {
  "whowins.yaml": `format: 1
sheets: { bolts: { stats: { rank: } } }
stats: { hp: , bolts: { anyOf: bolts } }
health: hp
sides: [player, house]
exchange: |
  let wind = d8
  let rain = d7
  let red = d5
  let black = d5
  let bolt = choose(b in bolts, b.rank)
  let wins = if(bolt.rank == red + black - 1, 0.5, 0) + (wind + 8 * rain) / 200
  if chance(wins) { foe.hp = 0 } else { hp = 0 }
`,
  "bolts.csv": `name,rank\n${NUMBERS.map((it) => `Fire Bolt ${it},${it}\n`).join("")}`,
  "roster.csv": `name,hp,bolts\nAnn,1,"${NUMBERS.map((it) => `Fire Bolt ${it}`)}"\nBank,1,Fire Bolt 1\n`,
};

pageTest("the map opens on the values that decide, and tells like options apart", async () => {
  const page = await visit("#lab", PHONE);
  await drop(page, FILES);
  await openTab(page, "Advice");
  await sees(page, /Down: (red|black)\. Across: (red|black)\./);
  const squares = page.getByRole("table", { name: "The best pick" }).getByRole("button");
  const looks = await squares.evaluateAll((all) =>
    all.map((it) => [it.textContent, it.style.background]),
  );
  expect([0, 1].map((part) => new Set(looks.map((look) => look[part])).size)).toEqual([9, 9]);
  await sees(page, "8: Fire Bolt 8");
  await page.getByRole("combobox", { name: "Show" }).selectOption("Fire Bolt 8");
  expect((await squares.allInnerTexts()).filter(Boolean)).toEqual(["8", "8"]);
});
