import { readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { run, scratchFolder } from "../cli/run.js";
import {
  answer,
  field,
  goTo,
  linkOf,
  openTab,
  PAGE,
  PAGE_FILE,
  pageTest,
  press,
  save,
  sees,
  type,
  visit,
} from "./browser.js";

test("the page is one small file that may reach no network", () => {
  expect(statSync(PAGE_FILE).size).toBeLessThan(2_500_000);
  const [, policy] =
    /Security-Policy" content="([^"]+)"/.exec(readFileSync(PAGE_FILE, "utf8")) ?? [];
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/https?:|\*|'self'|connect-src/);
});

pageTest("a link shows the same seeded fight in a fresh profile", async () => {
  const page = await visit("#lab");
  await openTab(page, "Fight");
  await page.getByLabel("hp of Knight").fill("77");
  await page.getByLabel("Seed").fill("Tuesday");
  await answer(page);
  const story = await page.locator(".commentary").innerText();
  const other = await visit(await linkOf(page));
  await answer(other);
  expect(await other.locator(".commentary").innerText()).toBe(story);
  expect(await other.getByLabel("hp of Knight").inputValue()).toBe("77");
});

pageTest("a link adds a game, whose edits are found again, and replaces nothing", async () => {
  const sender = await visit("#lab");
  await type(sender, "hp of Knight", "77");
  const link = await linkOf(sender);
  await goTo(sender, "Arena");
  await type(sender, "Name", "Sent");
  const arenaLink = await linkOf(sender);

  const page = await visit("#lab");
  const hp = (tab = page) => field(tab, "hp of Knight").inputValue();
  await type(page, "hp of Knight", "31");
  await goTo(page, "Arena");
  await type(page, "Name", "Mine");
  await page.goto(link);
  await expect.poll(hp).toBe("77");
  await type(page, "hp of Knight", "78");
  await page.goto(arenaLink);
  await sees(page, "This link added");
  await expect.poll(() => field(page, "Name").first().inputValue()).toBe("Sent");
  await press(page, /^Games/);
  await press(page, "My duel 1 edit");
  expect(await field(page, "Name").first().inputValue()).toBe("Mine");

  const later = await page.context().newPage();
  await later.goto(link);
  await sees(later, "This is your version.");
  expect(await hp(later)).toBe("78");
  await press(later, /^Games/);
  expect(await later.locator(".entry strong").allInnerTexts()).toEqual(["d20", "d20 2"]);
  await later.locator(".entry").first().click();
  expect(await hp(later)).toBe("31");
});

pageTest("the command opens one path each time, where edits are found again", async () => {
  const cwd = scratchFolder();
  // With no PATH it finds no browser to start.
  const env = { PATH: "", XDG_CACHE_HOME: cwd };
  const open = () => /file:\S+/.exec(run(["web", "--rules", "conquest"], { cwd, env }).stdout)?.[0];
  const address = open();
  const page = await visit(address);
  await type(page, "armies of Legion", "41");
  expect(open()).toBe(address);
  const later = await page.context().newPage();
  await later.goto(address);
  expect(await field(later, "armies of Legion").inputValue()).toBe("41");
  await later.goto("about:blank");
  await later.goto(address);
  expect(await field(later, "armies of Legion").inputValue()).toBe("41");
});

pageTest("a damaged, oversized or newer link says so", async () => {
  const link = await linkOf(await visit("#lab"));
  const bomb = deflateSync(" ".repeat(50_000_000)).toString("base64url");
  await sees(await visit(link.slice(0, -9)), "This link is damaged or incomplete");
  await sees(await visit(`${PAGE}#share=1.${bomb}`), "This link is too large to open");
  await sees(await visit(link.replace("share=1", "share=2")), "made by a newer whowins");
});

pageTest("a user's text stays text in the file that --out writes", async () => {
  const name = "</script><img src=x onerror=alert(1)><!--$&";
  const cwd = scratchFolder({
    "whowins.yaml":
      'format: 1\nstats: { hp: }\nhealth: hp\nturn: |\n  say "<b>boo</b>"\n  foe.hp = 0',
    "roster.csv": `name,hp\n${name},1\nB,1`,
  });
  expect(run(["web", "--out", "report.html"], { cwd }).status).toBe(0);
  expect(run(["web", "--out", "roster.csv"], { cwd }).stderr).toContain("left alone");
  const page = await visit(pathToFileURL(join(cwd, "report.html")).href);
  expect(await answer(page)).toBe(`${name} wins in 1 round with 100% left.`);
  expect(await page.locator(".game-name").innerText()).toBe(basename(cwd));
  await openTab(page, "Fight");
  await sees(page, "<b>boo</b>");
  expect(await page.locator("img").count()).toBe(0);

  await press(page, "Share");
  const again = join(cwd, await save(page, "Save the page", cwd));
  expect(await answer(await visit(pathToFileURL(again).href))).toContain(name);
});
