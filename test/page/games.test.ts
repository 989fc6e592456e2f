import { expect } from "vitest";
import { readCases } from "../cases.js";
import { pageTest, press, sees, visit } from "./browser.js";

pageTest("Battle Sim scores the example, and follows edits", async () => {
  const page = await visit("#battle-sim");
  await sees(page, "Fighter 1 wins!");
  expect(await page.locator(".total b").allInnerTexts()).toEqual(["130.0", "128.2"]);
  await page.getByLabel("Rank the winner").check();
  await sees(page, "Rank: Seasoned");
  await page.getByLabel("Strength").fill("101");
  await sees(page, /from 1 to 100/);
  await page.getByLabel("Strength").fill("1");
  await sees(page, "Fighter 2 wins!");
});

pageTest("the Arena plays a reference duel, and steps through it", async () => {
  const { first, second, hp, turns } = readCases("arena-duels")[1];
  const page = await visit("#arena");
  for (const [index, [, ...stats]] of [first, second].entries()) {
    const card = page.getByRole("region", { name: `Fighter ${index + 1}` });
    await card.getByLabel("Robot").check();
    for (const [at, stat] of stats.entries()) {
      await card.locator('input[type="text"]').nth(at).fill(String(stat));
    }
  }
  const position = () => page.getByLabel("Position").getAttribute("aria-valuetext");
  await press(page, "Next turn");
  expect(await position()).toBe(`turn 1 of ${turns}`);
  await press(page, "Play");
  await expect.poll(position, { timeout: 10_000 }).toMatch(/^turn [3-9]/);
  await press(page, "Skip to the end");
  expect(await page.locator(".meter:not(.slim) b").allInnerTexts()).toEqual([
    `${hp[0]} / ${first[1]}`,
    `${hp[1]} / ${second[1]}`,
  ]);
});

pageTest("Dodgeball plays the example and the full game", async () => {
  const page = await visit("#dodgeball");
  await page.getByLabel("Players", { exact: true }).fill("3");
  await page.getByLabel("Count", { exact: true }).fill("5");
  await page.getByRole("img", { name: "Still in: 1, 2, 3. Player 1 has the ball." }).waitFor();
  await sees(page, "Player 3 wins!");
  await page.locator('[aria-busy="false"]').waitFor();
  await press(page, "Next throw");
  await page.getByRole("img", { name: "Still in: 2, 3. Player 2 has the ball." }).waitFor();

  // With two players the thrower wins by a hit, or after a miss half the time: 30% + 10%.
  await page.getByLabel("Players", { exact: true }).fill("2");
  await page.getByLabel("The full game").check();
  await sees(page, "Seat 2 has the best chance, 60%.");
});
