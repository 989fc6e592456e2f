import { expect } from "vitest";
import { readCaseFile } from "../cases.js";
import { answer, drop, openTab, PHONE, pageTest, sees, visit } from "./browser.js";

pageTest("a deck is solved, and played by hand with its cards in sight", async () => {
  const page = await visit("#lab", PHONE);
  const files = ["whowins.yaml", "roster.csv", "cards.csv"];
  await drop(page, Object.fromEntries(files.map((it) => [it, readCaseFile(`climb/${it}`)])));
  await expect.poll(() => answer(page)).toContain("Lurker wins 52.3%");
  await openTab(page, "Fight");
  await page.getByLabel("First plays").selectOption("me");
  await sees(page, /Climber draws \w+, \w+, \w+ and \w+ from deck into hand/);
  await page.getByRole("button", { name: /^nobody/ }).click();
  await sees(page, /Climber moves .* from hand to discard/);
});
