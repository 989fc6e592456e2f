import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { ROOT } from "../cli/run.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe", "msedge.exe"];
const folders = (process.env.PATH ?? "").split(delimiter);
const executablePath =
  process.env.WHOWINS_BROWSER ??
  NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);

export const PAGE_FILE = join(ROOT, "dist", "whowins.html");
export const PAGE = pathToFileURL(PAGE_FILE).href;

/** Without a browser it skips and says why, or in CI fails. */
export function pageTest(name: string, body: () => Promise<void>) {
  if (executablePath || process.env.CI) {
    test(name, body);
  } else {
    console.warn(`Skipped "${name}": put Chromium on PATH, or its path in WHOWINS_BROWSER.`);
    test.skip(name, body);
  }
}

let browser: Browser | undefined;
afterAll(() => browser?.close());

/** Opens an address in a fresh profile. The test fails on any console error or network request. */
export async function visit(address: string, options: BrowserContextOptions = {}) {
  expect(executablePath, "Chromium").toBeDefined();
  browser ??= await chromium.launch({ executablePath });
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  const complaints: string[] = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("request", (it) => /^(file|blob|data):/.test(it.url()) || complaints.push(it.url()));
  onTestFinished(async () => {
    await context.close();
    expect(complaints).toEqual([]);
  });
  await page.goto(address.startsWith("#") ? PAGE + address : address);
  return page;
}

export function sees(page: Page, text: string | RegExp) {
  return page.getByText(text).first().waitFor();
}

export function press(page: Page, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true }).click();
}

export function openTab(page: Page, name: string) {
  return page.getByRole("tab", { name }).click();
}

/** The headline of the lab's answer, once it is up to date. */
export async function answer(page: Page) {
  return page.locator('.answer[aria-busy="false"] .findings:not(.stale) .verdict').innerText();
}
