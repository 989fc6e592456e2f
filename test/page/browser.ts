import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  type Browser,
  type BrowserContextOptions,
  chromium,
  type Locator,
  type Page,
} from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../cli/run.js";

/** The headless shell is the quickest. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "chrome.exe",
  "msedge.exe",
];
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

/** Shared by all the tests of a worker, and closed by Playwright as the worker exits. */
let browser: Browser | undefined;

/** Opens an address in a fresh profile. The test fails on any console error or network request. */
export async function visit(address: string, options: BrowserContextOptions = {}) {
  expect(executablePath, "Chromium").toBeDefined();
  browser ??= await chromium.launch({ executablePath });
  const context = await browser.newContext({
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const complaints: string[] = [];
  context.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  context.on("weberror", (it) => complaints.push(String(it.error())));
  context.on("request", (it) => /^(file|blob|data):/.test(it.url()) || complaints.push(it.url()));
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
  return page.locator('.answer[aria-busy="false"] .findings.final .verdict').innerText();
}

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

export function goTo(page: Page, view: string) {
  return page.getByRole("navigation").getByRole("link", { name: view }).click();
}

export async function startFrom(page: Page, builtin: string) {
  await press(page, /^Games/);
  // A game that is already in the list comes before the gallery's.
  await page
    .getByRole("button", { name: new RegExp(`^${builtin}`, "i") })
    .last()
    .click();
}

export function field(page: Page, label: string) {
  return page.getByLabel(label, { exact: true });
}

/** Replaces what a field holds, key by key. */
export async function type(page: Page, label: string, text: string) {
  await field(page, label).first().click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type(text);
}

export async function paste(page: Page, label: string, text: string) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await field(page, label).click();
  await page.keyboard.press("ControlOrMeta+V");
}

export function drop(page: Page, files: Record<string, string | Uint8Array>) {
  const listed = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]);
  return page.evaluate((all) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of all) {
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    }
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, listed);
}

/** The open table, a line for each row. */
export function rows(page: Page) {
  return page
    .locator(".sheet tbody tr")
    .evaluateAll((all) =>
      all.map((row) => [...row.querySelectorAll("input")].map(({ value }) => value).join(" ")),
    );
}

/** Gives the name of the file that the button saves. */
export async function save(page: Page, button: string, folder: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  await download.saveAs(join(folder, download.suggestedFilename()));
  return download.suggestedFilename();
}

export async function linkOf(page: Page) {
  await press(page, "Share");
  await expect.poll(() => field(page, "Link").inputValue()).toContain("#share=1.");
  const link = await field(page, "Link").inputValue();
  await page.keyboard.press("Escape");
  return link;
}

export async function middleOf(element: Locator) {
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A finger that comes down on an element, and moves this far. */
export async function swipe(page: Page, element: Locator, across: number, down: number) {
  await element.evaluate((it) => it.scrollIntoView({ block: "center" }));
  const { x, y, width, height } = await element.boundingBox();
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= 8; step++) {
    await session.send("Input.dispatchTouchEvent", {
      type: step === 0 ? "touchStart" : "touchMove",
      touchPoints: [
        { x: x + width / 3 + (across * step) / 8, y: y + height / 2 + (down * step) / 8 },
      ],
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
