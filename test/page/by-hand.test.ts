import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { readCaseFile } from "../cases.js";
import { answer, drop, linkOf, openTab, PHONE, pageTest, press, sees, visit } from "./browser.js";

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
  await press(other, "Roll again");
  await other.getByRole("button", { name: "Take back", disabled: true }).waitFor();
});
