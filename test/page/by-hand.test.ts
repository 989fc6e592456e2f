import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { readCaseFile } from "../cases.js";
import {
  answer,
  drop,
  field,
  linkOf,
  middleOf,
  openTab,
  PHONE,
  pageTest,
  press,
  sees,
  visit,
} from "./browser.js";

async function withCase(name: string, options = {}) {
  const page = await visit("#lab", options);
  const files = ["whowins.yaml", "roster.csv"].map((it) => [it, readCaseFile(`${name}/${it}`)]);
  await drop(page, Object.fromEntries(files));
  await page.getByLabel("First plays").waitFor();
  return page;
}

const settled = (page: Page) => page.locator('.answer[aria-busy="false"]').waitFor();

pageTest("each question takes the play, which a link keeps", async () => {
  const page = await withCase("luck");
  expect(await answer(page)).toContain("Dragon wins 69.0%");
  await page.getByLabel("First plays").selectOption("best");
  // Johnston's figure.
  expect(await answer(page)).toContain("Hero wins 52.1%");
  expect(await answer(await visit(await linkOf(page)))).toContain("Hero wins 52.1%");
  await openTab(page, "Tournament");
  await sees(page, "plays as well as can be");
  await drop(page, {
    "goals.yaml": "format: 1\ngoals:\n  - match: Hero vs Dragon\n    wins: 50%..\n",
  });
  await openTab(page, "Balance");
  await sees(page, "The goal is met.");
  await page.getByLabel("First plays").selectOption("habit");
  await sees(page, "The goal is not met.");
});

pageTest("two people play by keyboard, in secret, and a link goes on from there", async () => {
  const page = await withCase("standoff", { ...PHONE, colorScheme: "dark" });
  await openTab(page, "Fight");
  for (const label of ["First plays", "Second plays"]) {
    await page.getByLabel(label).selectOption("me");
  }
  await page.getByText("Show worths").click();
  await sees(page, "83.3%");
  await page.getByRole("button", { name: /^reload/ }).press("Enter");
  await sees(page, "The other pick is in");
  expect(await page.locator(".commentary").innerText()).not.toContain("reload");
  expect(await page.locator(".options :focus").count()).toBe(0);
  expect((await new AxeBuilder({ page }).include(".by-hand").analyze()).violations).toEqual([]);
  await page.keyboard.press("1");
  await sees(page, "Doc picks reload in secret.");

  const other = await visit(await linkOf(page));
  for (const name of ["shoot", "block"]) {
    await settled(other);
    await press(other, name);
  }
  await sees(other, "Doc wins in 2 rounds");
  await other.getByRole("heading", { name: "Review" }).waitFor();
  await press(other, "Take back");
  await sees(other, "The other pick is in");
  await press(other, "New fight");
  await other.getByRole("button", { name: "Take back", disabled: true }).waitFor();
});

const duelWith = (moves: string) => ({
  "whowins.yaml": `format: 1
sheets: { moves: { stats: { might: } } }
stats: { hp: , moves: { anyOf: moves } }
health: hp
turn: |
  let move = choose(m in moves, m.might)
  foe.hp -= move.might
`,
  "moves.csv": "name,might\njab,1\nhook,3\n",
  "roster.csv": `name,hp,moves\nAnn,9,"${moves}"\nBob,9,hook\n`,
});

pageTest("no tab, button, edit or double tap loses or changes a pick", async () => {
  const page = await visit("#lab", PHONE);
  await drop(page, duelWith("jab, hook"));
  await openTab(page, "Fight");
  await page.getByLabel("First plays").selectOption("me");
  const bobHas = async (hp: number) => {
    await page.locator(".findings.final .team.side-2", { hasText: `${hp} / 9` }).waitFor();
    await settled(page);
  };
  const jab = page.getByRole("button", { name: /^jab/ });
  await bobHas(9);
  await jab.scrollIntoViewIfNeeded();
  const { x, y } = await middleOf(jab);
  // The taps are timed, so that a slow machine cannot make two single taps of them.
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.2]) {
    const send = (type: string, touchPoints: object[]) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    await send("touchStart", [{ x, y }]);
    await send("touchEnd", []);
    await bobHas(8);
  }

  await openTab(page, "Odds");
  await page.getByLabel("Second plays").selectOption("random");
  await openTab(page, "Fight");
  await bobHas(8);
  await press(page, "New fight");
  await bobHas(9);
  await page.getByText("Earlier fights by hand (1)").click();
  await press(page, /^Go back to your 1 pick/);
  await bobHas(8);

  await field(page, "moves of Ann").fill("hook, ja");
  await page.locator(".by-hand .findings.stale").waitFor();
  await field(page, "moves of Ann").fill("hook, jab");
  await bobHas(8);
  expect(await page.locator(".options strong").allInnerTexts()).toEqual(["hook", "jab"]);

  // Three hooks would have won, so the jab threw the fight away.
  for (const hp of [5, 2]) {
    await page.getByRole("button", { name: /^hook/ }).press("Enter");
    await bobHas(hp);
  }
  await sees(page, "Ann: Pick from moves. Ann had hp 9; Bob had hp 9.");
  const cost = await page.getByText("100.0 points").last().boundingBox();
  expect(cost.x + cost.width).toBeLessThan(PHONE.viewport.width);
});
