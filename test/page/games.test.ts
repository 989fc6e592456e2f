import { expect } from "vitest";
import { readCases } from "../cases.js";
import { answer, field, goTo, middleOf, pageTest, press, sees, type, visit } from "./browser.js";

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

  await page.getByLabel("Critical hits").check();
  const hits = new Set();
  for (let strength = 2; strength < 30 && hits.size < 2; strength++) {
    await page.getByLabel("Strength").fill(String(strength));
    hits.add(await page.getByText("Critical hit!").count());
  }
  expect(hits.size).toBe(2);

  await page.getByLabel("A third class").check();
  await field(page, "Rogue").first().check();
  await page.getByLabel("A third class").uncheck();
  await sees(page, "A Rogue needs the third class.");
  await sees(page, "Check the cards");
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
  await answer(page);
  const position = () => page.getByLabel("Position").getAttribute("aria-valuetext");
  await press(page, "Next turn");
  expect(await position()).toBe(`turn 1 of ${turns}`);
  await press(page, "Play");
  await expect.poll(position, { timeout: 10_000 }).toMatch(/^turn [3-9]/);
  await press(page, "Skip to the end");
  await type(page, "Name", "Renamed");
  await answer(page);
  expect(await position()).toBe(`turn ${turns} of ${turns}`);
  expect(await page.locator(".chip", { hasText: "bonus" }).count()).toBe(0);
  expect(await page.locator(".meter:not(.slim) b").allInnerTexts()).toEqual([
    `${hp[0]} / ${first[1]}`,
    `${hp[1]} / ${second[1]}`,
  ]);
});

pageTest("the Arena's cap can be lifted, and a pick taken back", async () => {
  const page = await visit("#arena");
  const card = (side: number) => page.getByRole("region", { name: `Fighter ${side}` });
  for (const [index, [name, ...stats]] of [
    ["Anvil", 1200, 6, 40, 1],
    ["Piston", 500, 20, 40, 1],
  ].entries()) {
    await card(index + 1)
      .getByLabel("Name")
      .fill(name);
    await card(index + 1)
      .getByLabel("Robot")
      .check();
    for (const [at, stat] of stats.entries()) {
      await card(index + 1)
        .locator('input[type="text"]')
        .nth(at)
        .fill(String(stat));
    }
  }
  expect(await answer(page)).toMatch(/draw.*Piston/is);
  await page.getByLabel("Rounds before a draw").fill("none");
  expect(await answer(page)).toMatch(/^Piston wins in 134 rounds/);

  const name = () => card(1).getByLabel("Name").inputValue();
  await card(1).getByRole("button", { name: "Pick…" }).press("ArrowDown");
  expect(await name()).toBe("Anvil");
  await page.keyboard.press("Enter");
  await press(page, /^Wren/);
  expect(await name()).toBe("Wren");
  await page.keyboard.press("ControlOrMeta+Z");
  await expect.poll(name).toBe("Anvil");
});

pageTest("a double click does not land on what its first half brought up", async () => {
  const page = await visit("#home");
  const undo = page.getByRole("button", { name: "Undo", disabled: true });
  // The second half slips a little, as a hand does.
  const doubleClick = async (first, beneath) => {
    await first.scrollIntoViewIfNeeded();
    const { x, y } = await middleOf(first);
    await page.mouse.click(x, y);
    await beneath.evaluate(
      (it, [left, top]) => {
        it.style.cssText = `position: fixed; z-index: 9; width: 100px; left: ${left - 50}px; top: ${top - 10}px`;
      },
      [x, y],
    );
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.move(x - 20, y);
    await page.mouse.up({ clickCount: 2 });
  };
  await doubleClick(page.locator(".bill a").first(), page.locator(".slider").nth(1));
  expect(await undo.count()).toBe(1);

  await goTo(page, "Arena");
  await page.getByRole("button", { name: "Pick…" }).first().click();
  await doubleClick(page.getByRole("button", { name: /^Wren/ }), page.locator(".switch"));
  expect(await page.getByLabel("Simplified").isChecked()).toBe(false);
  await answer(page);
  await page.getByRole("button", { name: "Next turn" }).dblclick();
  expect(await field(page, "Position").inputValue()).toBe("2");
});

pageTest("the Arena's chart follows the replay, and keeps its scale over a gap", async () => {
  const page = await visit("#arena");
  await press(page, "Next turn");
  await sees(page, /^Turn 1: Bolt 260, Sage/);
  await press(page, "Next turn");
  await sees(page, /^Turn 2: /);

  for (const side of [0, 1]) {
    await field(page, "Maximum HP").nth(side).fill("9000000");
  }
  await page.getByLabel("Simplified").check();
  await page.getByLabel("Rounds before a draw").fill("none");
  await sees(page, "the log leaves rounds out");
  // Each blow is the same, so health falls in a straight line.
  const line = await page.locator("polyline.side-1").getAttribute("points");
  const points = line.split(" ").map((point) => point.split(",").map(Number));
  const [[x0, y0], [x1, y1]] = [points[0], points.at(-1)];
  const offLine = points.map(([x, y]) => Math.abs(y - y0 - ((x - x0) * (y1 - y0)) / (x1 - x0)));
  expect(Math.max(...offLine)).toBeLessThan(1);
  await press(page, "Skip to the end");
  await press(page, "Read from the start");
  await sees(page, "Round 1 · Bolt");
});

pageTest("Dodgeball plays the example and the full game", async () => {
  const page = await visit("#dodgeball");
  await page.getByLabel("Players", { exact: true }).fill("3");
  await page.getByLabel("Count", { exact: true }).fill("5");
  await page.getByRole("img", { name: "Still in: 1, 2, 3. Player 1 has the ball." }).waitFor();
  await sees(page, "Player 3 wins!");
  await page.locator('[aria-busy="false"]').waitFor();
  expect(await page.locator(".circle-lines li").allInnerTexts()).toEqual(["1* 2 3", "2* 3", "3*"]);
  await sees(page, "Order of leaving: 1, 2.");
  await press(page, "Next throw");
  await page.getByRole("img", { name: "Still in: 2, 3. Player 2 has the ball." }).waitFor();

  // With two players the thrower wins by a hit, or after a miss half the time: 30% + 10%.
  await page.getByLabel("Players", { exact: true }).fill("2");
  await page.getByLabel("The full game").check();
  await sees(page, "Seat 2 has the best chance, 60%.");
  const chart = page.getByRole("slider", { name: "Each seat's exact chance" });
  await chart.press("Home");
  await sees(page, "Seat 1: 40%");
  await chart.press("ArrowRight");
  await sees(page, "Seat 2: 60%");

  await type(page, "Catch", "30%");
  await sees(page, "Every seat has the same chance, 50%.");
  await type(page, "Catch", "50%");
  await sees(page, "best chance");

  await type(page, "Catch", "90%");
  await page.locator(".field", { hasText: "add up to 120%" }).getByLabel("Hit").waitFor();
  await page.locator(".findings.stale", { hasText: "best chance" }).waitFor();
  await type(page, "Catch", "50%");
  await type(page, "Players", "1001");
  await sees(page, "odds are shown for up to 1,000 players");
  await type(page, "Players", "999999999");
  await sees(page, "takes at most 100,000,000 players");
  expect(await page.locator("main").innerText()).not.toContain("--");
});
