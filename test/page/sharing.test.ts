import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync, inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { BUILTINS } from "../../src/rules/builtin-files.js";
import { copyToSend } from "../../src/rules/folder/copies.js";
import { gameOf } from "../../src/rules/folder/folder.js";
import { galleryGame, showcasePlace } from "../../src/web/saved/samples.js";
import { readLink, writeLink } from "../../src/web/sharing/link.js";
import { readSharedGames } from "../../src/web/sharing/shared-games.js";
import { run, scratchFolder } from "../cli/run.js";
import {
  answer,
  drop,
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

/** Runs `whowins web` with a stand-in for the browser, and gives the address that it was handed. */
async function launch(home: string, cwd: string) {
  const log = join(home, "opened");
  rmSync(log, { force: true });
  for (const opener of ["xdg-open", "open"]) {
    writeFileSync(join(home, opener), `#!/bin/sh\necho "$#:$1" > "${log}"\n`, { mode: 0o755 });
  }
  const { stdout } = run(["web"], { cwd, env: { HOME: home, PATH: home, XDG_CACHE_HOME: "" } });
  const address = stdout.trim().split("\n")[1];
  await expect.poll(() => existsSync(log) && readFileSync(log, "utf8")).toBe(`1:${address}\n`);
  return address;
}

const RULES = "format: 1\nname: Bugs\nstats: { hp: , hit: }\nhealth: hp\nturn: foe.hp -= hit\n";
const roster = (hp: number) => `name,hp,hit,notes\nAnt,${hp},3,SECRET\nBee,9,4,\n`;

test("a browser is handed one path in plain sight, with or without a game", async () => {
  const home = scratchFolder();
  const cached = join(home, ".cache", "whowins", "whowins.html");
  mkdirSync(dirname(cached), { recursive: true });
  writeFileSync(cached, '<!doctype html><script type="application/json" id="enclosed">{}</script>');
  const path = join(home, "whowins-page", "whowins.html");
  for (const files of [{}, { "whowins.yaml": RULES, "roster.csv": roster(5) }]) {
    expect(await launch(home, scratchFolder(files))).toBe(pathToFileURL(path).href);
    expect(readFileSync(path, "utf8")).toContain(pathToFileURL(cached).href);
  }
  expect(readFileSync(cached, "utf8")).toBe(readFileSync(PAGE_FILE, "utf8"));
});

pageTest("each tab says whether it shows the disk's version or the page's", async () => {
  const home = scratchFolder();
  const cwd = scratchFolder({ "whowins.yaml": RULES, "roster.csv": roster(5) });
  const address = await launch(home, cwd);
  const first = await visit(address);
  const another = async () => {
    const tab = await first.context().newPage();
    await tab.goto(await launch(home, cwd));
    return tab;
  };
  const hp = (tab) => field(tab, "hp of Ant").inputValue();
  expect(await field(first, "notes of Ant").inputValue()).toBe("SECRET");
  await type(first, "hp of Ant", "41");
  const second = await another();
  await sees(second, "with your edits in the page");
  expect(await hp(second)).toBe("41");

  writeFileSync(join(cwd, "roster.csv"), roster(7));
  const third = await another();
  await sees(third, /version on disk.*"Bugs \(edited in the page\)"/);
  expect(await hp(third)).toBe("7");
  await first.reload();
  await sees(first, /From .*whowins.yaml, and edited in the page/);
  expect(await hp(first)).toBe("41");
  await press(first, "Open the version on disk");
  await expect.poll(() => hp(first)).toBe("7");
});

pageTest(
  "a link and a saved page lack what the game does not read, and a backup has it",
  async () => {
    const page = await visit("#lab");
    await drop(page, { "whowins.yaml": RULES, "roster.csv": roster(5) });
    await field(page, "notes of Ant").waitFor();
    const cwd = scratchFolder();
    const saved = async (button: string) =>
      readFileSync(join(cwd, await save(page, button, cwd)), "utf8");
    expect(await saved("Download my games")).toContain("SECRET");
    const packed = Buffer.from((await linkOf(page)).split("share=1.")[1], "base64url");
    expect(String(inflateSync(packed))).toContain("Ant,5,3\\nBee,9,4");
    await press(page, "Share");
    await sees(page, 'Left out of roster.csv: the column "notes".');
    expect(await saved("Save the page")).not.toContain("SECRET");

    await page.keyboard.press("Escape");
    await goTo(page, "Arena");
    await press(page, "Share");
    await page.goBack();
    await page.getByRole("dialog").waitFor({ state: "detached" });
  },
);

test("a link to an unedited built-in is short, and opens it whole", async () => {
  for (const { name, showcase } of BUILTINS) {
    const game = { ...galleryGame(name), place: showcasePlace(showcase) };
    const content = copyToSend(game.content, []).folder;
    const link = await writeLink({ view: "lab", games: [{ ...game, content }] });
    expect(link.length, name).toBeLessThan(400);
    expect(await readLink(link)).toMatchObject({ games: [game], hasOtherBuiltin: false });
  }
});

test("a link that a release made from a Windows-1252 file opens whole", async () => {
  const { games } = await readLink(
    "#share=1.eJxtkMFugzAMhl8l8tlDanfoFGmXnfYMKxwMBBItdSgJRQjxRHuMvdgM66pW2iWJf3_273iGJvQnSqD3CBdnRtDgqQSElk4mgj7OjzKLLEErzypwMiylMzTOX-FrfrRhdByziU7-Hr3aabXLOSZKUatZ2U4rVNaJvORsDflktag5p6FnrZpgMtupp9eVyRkWvPn0ISbTZ1W8PLisWbQdbvxH-P7CwwGfc34L-IL7xxZtIP_PoLAUC0LnqTJ_P7z5CXgeTEwusGihrqMo0dXbDkDeUMg2qZ_uws4HacuD94IaU0vhDjaDjbJUuiTx7y08tSQLXCcpxUky5fROLGXHRuY1uJ1rX1d9rrbFIgP_AB9mlp8",
  );
  expect(gameOf(games[0].content).fighters[0]).toMatchObject({ name: "Zoë", stats: [77, 3] });
});

// Links hold these names, so each must stay in the gallery for good.
const LINKED_NAMES =
  "arena armies autobattler conquest d20 deckbuilder elements gamebook gauge intrigue monsters party pig ranks spells swordplay symbols tactics tagteam volley warband wounds";

test("a link to a built-in opens after that has changed, and says so", () => {
  for (const builtin of LINKED_NAMES.split(" ")) {
    const json = JSON.stringify({
      format: 3,
      view: "lab",
      games: [{ name: "", builtin, digest: "0" }],
    });
    expect(readSharedGames(json, "This link").hasOtherBuiltin).toBe(true);
  }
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
  const page = await visit(pathToFileURL(join(cwd, "report.html")).href);
  expect(await answer(page)).toBe(`${name} wins in 1 round with 100% of its health left.`);
  expect(await page.locator(".game-name").innerText()).toBe(basename(cwd));
  await openTab(page, "Fight");
  await sees(page, "<b>boo</b>");
  expect(await page.locator("img").count()).toBe(0);

  await press(page, "Share");
  const again = join(cwd, await save(page, "Save the page", cwd));
  expect(await answer(await visit(pathToFileURL(again).href))).toContain(name);
});
