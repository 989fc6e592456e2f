import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { run, scratchFolder } from "../cli/run.js";
import { answer, openTab, PAGE, PAGE_FILE, pageTest, press, sees, visit } from "./browser.js";

async function linkOf(page) {
  await press(page, "Share");
  const field = page.getByLabel("Link", { exact: true });
  await expect.poll(() => field.inputValue()).toContain("#share=1.");
  return field.inputValue();
}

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

pageTest("work survives a reload, and a link replaces it only when asked", async () => {
  const link = await linkOf(await visit("#lab"));
  const page = await visit("#lab");
  const hp = () => page.getByLabel("hp of Knight").inputValue();
  await page.getByLabel("hp of Knight").fill("31");
  await page.reload();
  expect(await hp()).toBe("31");

  await page.goto(link);
  await expect.poll(hp).toBe("28");
  await press(page, "Back to my work");
  expect(await hp()).toBe("31");
  await page.goto(link);
  await press(page, "Replace my work with it");
  await page.reload();
  expect(await hp()).toBe("28");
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
  await openTab(page, "Fight");
  await sees(page, "<b>boo</b>");
  expect(await page.locator("img").count()).toBe(0);

  await press(page, "Share");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save the page"),
  ]);
  await download.saveAs(join(cwd, "again.html"));
  expect(await answer(await visit(pathToFileURL(join(cwd, "again.html")).href))).toContain(name);
});
