import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect } from "vitest";
import { readLink } from "../../src/web/sharing/link.js";
import { run, scratchFolder } from "../cli/run.js";
import { workbook } from "../table/workbook.js";
import {
  answer,
  drop,
  field,
  linkOf,
  openTab,
  pageTest,
  paste,
  press,
  rows,
  save,
  sees,
  startFrom,
  type,
  visit,
} from "./browser.js";

const RULES = `format: 1
stats: { hp: { type: number }, hit: { type: number }, damage: { type: number } }
health: hp
turn: if chance(hit) { foe.hp -= damage }
`;
const ROSTER = "name,hp,hit,damage\nAnt,10,0.5,3\nBee,12,0.6,2\n";

async function withGame(files: Record<string, string | Uint8Array>) {
  const page = await visit("#lab");
  await startFrom(page, "A blank game");
  await drop(page, files);
  await field(page, "Undo").and(page.locator('[aria-disabled="false"]')).waitFor();
  return page;
}

const odds = (cwd: string, ...args: string[]) =>
  run(["odds", "Ant", "Bee", ...args], { cwd }).stdout.split("\n")[0];

pageTest(
  "pasted cells land at the cursor, and a whole table replaces only from the corner",
  async () => {
    const page = await withGame({ "roster.csv": ROSTER, "rules.yaml": RULES });
    await paste(page, "hp of Ant", "30\r\n");
    await paste(page, "hp of Bee", "\t0.7\r\n9\t0.1\r\n");
    expect(await rows(page)).toEqual([
      "name hp hit damage",
      "Ant 30 0.5 3",
      "Bee  0.7 2",
      " 9 0.1 ",
    ]);
    await page.keyboard.press("ControlOrMeta+Z");
    await paste(page, "damage of Bee", "1.200\r\n");
    await sees(page, 'Nothing is pasted until you say what "1.200"');
    expect((await rows(page))[2]).toBe("Bee 12 0.6 2");
    await press(page, "It is 1200");
    await expect.poll(async () => (await rows(page))[2]).toBe("Bee 12 0.6 1200");
    await paste(page, "hit of Bee", "1,125\t1.250\r\n");
    await press(page, "It is 1.125");
    await expect.poll(async () => (await rows(page))[2]).toBe("Bee 12 1,1250 1250");
    await page.getByText("Nothing is pasted").waitFor({ state: "detached" });
    await page.keyboard.press("ControlOrMeta+Z");
    await page.keyboard.press("ControlOrMeta+Z");

    const table = 'name\thp\thit\tdamage\r\n"The ""Cat"""\t5\t1\t5\r\n';
    await paste(page, "name of Bee", table);
    expect((await rows(page)).slice(1)).toEqual([
      "Ant 30 0.5 3",
      "name hp hit damage",
      'The "Cat" 5 1 5',
    ]);
    await press(page, "Use it as the whole table");
    await field(page, "hp of Ant").waitFor({ state: "detached" });
    expect(await rows(page)).toEqual(["name hp hit damage", 'The "Cat" 5 1 5']);

    await paste(page, "Heading 1", "name,hp,hit,damage\nAnn,1,200,0.6,3\n");
    await sees(page, "has 5 cells, and the header has 4");
    await paste(page, "Heading 1", "name\thp\thit\tdamage\nAnn\t1\t1\t2\nBo\t2\t1\t1\n");
    await sees(page, "Ann wins in 1 round");
    await press(page, "Remove the column hit");
    expect(await rows(page)).toEqual(["name hp damage", "Ann 1 2", "Bo 2 1"]);
  },
);

pageTest("a roster dropped while the rules have a typo is kept until they are mended", async () => {
  const page = await withGame({ "rules.yaml": RULES.replace("health: hp", "health: hpp") });
  await drop(page, { "bugs.csv": ROSTER });
  await sees(page, "will be read once they are mended");
  await openTab(page, "Rules");
  await page.locator(".cm-line", { hasText: "health:" }).click();
  await page.keyboard.press("End");
  await page.keyboard.press("Backspace");
  const cwd = scratchFolder({ "whowins.yaml": RULES, "roster.csv": ROSTER });
  expect(await answer(page)).toBe(odds(cwd));

  await save(page, "Download all", cwd);
  const zip = unzipSync(readFileSync(join(cwd, "New game.zip")));
  expect(Object.keys(zip).sort()).toEqual(["bugs.csv", "whowins.yaml"]);
});

pageTest("a workbook keeps its numbers and its sheets, through edits and downloads", async () => {
  const sheet = (hp: number) => [
    ["name", "hp", "hit", "damage"],
    ["Ant", hp, "0,6", 1.125],
    ["Bee", 9, "0,5", 2],
  ];
  const files = {
    "whowins.yaml": RULES,
    "bugs.xlsx": workbook({ Old: sheet(10), New: sheet(20) }),
  };
  const cwd = scratchFolder(files);
  const page = await withGame(files);
  await sees(page, 'in both "Old" and "New"');
  await page.getByLabel("Sheet of bugs.xlsx").selectOption("New");
  await type(page, "hp of Bee", "11");
  const edited = odds(cwd, "--roster", "bugs.xlsx", "--sheet", "New", "--set", "Bee.hp=11");
  expect(await answer(page)).toBe(edited);
  expect(await save(page, "Download", cwd)).toBe("bugs - New.csv");
  expect(odds(cwd, "--roster", "bugs - New.csv")).toBe(edited);
  const zip = unzipSync(readFileSync(join(cwd, await save(page, "Download all", cwd))));
  expect(odds(scratchFolder({ ...files, ...zip }))).toBe(edited);

  const [header] = sheet(1);
  await drop(page, { "more.xlsx": workbook({ Plan: [header, ["Ant", "TBD"]], Done: sheet(77) }) });
  await press(page, 'Read the sheet "Done"');
  await expect.poll(() => field(page, "hp of Ant").inputValue()).toBe("77");
});

pageTest("an edit changes only its own cell of a Markdown or sideways table", async () => {
  const markdown = `# Bugs

| name | hp | hit | damage |
|:--|--:|--|--|
| **Ant** | 10 (3d6) | 0.5 | 3 |
| Bee | 12 | 0.6 | 2 |
| Fly | VARIES | 0.6 | 2 |
`;
  const page = await withGame({ "whowins.yaml": RULES, "bugs.md": markdown });
  const cwd = scratchFolder();
  const saved = async () => readFileSync(join(cwd, await save(page, "Download", cwd)), "utf8");
  await type(page, "hp of Bee", "7");
  expect(await saved()).toBe(markdown.replace("| 12 |", "| 7 |"));
  await page.locator('[aria-label="hp of Fly"][aria-invalid="true"]').waitFor();
  await answer(page);
  await openTab(page, "Tournament");
  await page.getByLabel("Skip bad rows").check();
  await answer(page);

  const sideways = "name;Ant;Bee\r\nhp;10;12\r\nhit;0,5;0,6\r\ndamage;3;2\r\n";
  await drop(page, { "roster.csv": sideways });
  await sees(page, "Read sideways");
  await type(page, "hit of Bee", "0,75");
  expect(await saved()).toBe(`\ufeff${sideways.replace("0,6", "0,75")}`);
});

pageTest("a spreadsheet that fits no open game starts one, and replaces nothing", async () => {
  const page = await visit("#lab");
  const monsters = "Monster,Hit Points,Damage\nAnt,10,1d4\nBee,12,1d6\n";
  await drop(page, { "monsters.csv": monsters });
  await press(page, "Start a new game from it");
  await sees(page, "The rules are a guess");
  const cwd = scratchFolder({ "monsters.csv": monsters });
  run(["init", "--from", "monsters.csv"], { cwd });
  const [caveat, verdict] = run(["odds", "Ant", "Bee"], { cwd }).stdout.split("\n\n");
  expect(caveat).toMatch(/^The turn is made up/);
  expect(await answer(page)).toBe(verdict.split("\n")[0]);
  const shown = await page.locator(".questions").innerText();
  expect(shown).toMatch(/The turn is made up.*Bee wins/s);
  await openTab(page, "Balance");
  await press(page, "Start with that one");
  await sees(page, '"*.hitPoints": 5..18');
  await press(page, /^Games/);
  expect(await page.locator(".entry").allInnerTexts()).toEqual(["d20 0 edits", "monsters 1 edit"]);
});

pageTest("a link made with an unused file open does not name it", async () => {
  const page = await withGame({
    "rules.yaml": RULES,
    "roster.csv": ROSTER,
    "plot.csv": "a,b\n1,2",
  });
  await openTab(page, "plot.csv");
  const shared = await readLink(new URL(await linkOf(page)).hash);
  expect(JSON.stringify(shared)).toContain("Ant,10");
  expect(JSON.stringify(shared)).not.toContain("plot.csv");
});

pageTest("another game's whole folder opens, and the old goals can be cleared", async () => {
  const page = await visit("#lab");
  await drop(page, {
    "whowins.yaml": RULES,
    "roster.csv": ROSTER,
    "whowins.schema.json": '{"a":1}',
  });
  await sees(page, "The goals are those from before");
  expect(await page.locator(".news").innerText()).not.toContain("JSON");
  await press(page, "Clear the goals");
  const cwd = scratchFolder();
  const zip = readFileSync(join(cwd, await save(page, "Download all", cwd)));
  expect(Object.keys(unzipSync(zip)).sort()).toEqual(["roster.csv", "whowins.yaml"]);
  await drop(page, { "game.zip": zip });
  await sees(page, "Unpack game.zip");
});

// Both as Chromium hands them to a page. Excel ends each row with CRLF, and Sheets ends none.
const SPREADSHEETS = {
  Excel: (lines: string[]) => ({
    "text/plain": lines.map((line) => `${line}\r\n`).join(""),
    "text/html":
      '<html xmlns:x="urn:schemas-microsoft-com:office:excel"><meta name=ProgId content=Excel.Sheet>' +
      "<body><table><!--StartFragment--><tr><td>…</td></tr><!--EndFragment--></table></body></html>",
  }),
  Sheets: (lines: string[]) => ({
    "text/plain": lines.join("\n"),
    "text/html": /[\t\n]/.test(lines.join("\n"))
      ? '<google-sheets-html-origin><table xmlns="http://www.w3.org/1999/xhtml"></table>'
      : `<span data-sheets-root="1">${lines[0]}</span>`,
  }),
};

pageTest(
  "cells are pasted as Excel and Google Sheets copy them, and keep their lines",
  async () => {
    const page = await withGame({ "roster.csv": ROSTER, "rules.yaml": RULES });
    for (const copied of Object.values(SPREADSHEETS)) {
      const put = (label: string, lines: string[]) =>
        field(page, label).evaluate((input, flavours) => {
          const clipboardData = new DataTransfer();
          for (const [kind, text] of Object.entries(flavours)) {
            clipboardData.setData(kind, text);
          }
          input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
        }, copied(lines));
      await put("Heading 1", [
        "Name\tHP\tHit\tDamage\tNotes",
        'Ant\t10\t50%\t3\t"Bites.\nSays ""no"""',
        "Bee\t12\t60%\t2\t",
      ]);
      await field(page, "Notes of Ant").waitFor();
      await put("HP of Ant", ["30"]);
      await put("Hit of Ant", ["75%\t4", "25%\t\u00a01 "]);
      await expect
        .poll(() => rows(page))
        .toEqual(["Name HP Hit Damage Notes", 'Ant 30 75% 4 Bites.↵Says "no"', "Bee 12 25% 1 "]);
    }
    await field(page, "Notes of Ant").click();
    await page.keyboard.press("End");
    await page.keyboard.type("!");
    const cwd = scratchFolder();
    expect(readFileSync(join(cwd, await save(page, "Download", cwd)), "utf8")).toContain(
      '"Bites.\nSays ""no""!"',
    );
  },
);

pageTest("an edit keeps to its sheet, though another then fits better", async () => {
  const sheet = (name: string) => [
    ["name", "hp", "hit", "damage"],
    [name, 5, 1, 2],
  ];
  const bugs = workbook({ Ants: sheet("Ant"), Bees: sheet("Bee") });
  const page = await withGame({ "whowins.yaml": RULES, "bugs.xlsx": bugs });
  await type(page, "Heading 2", "life");
  await press(page, "Remove the column hit");
  expect(await rows(page)).toEqual(["name life damage", "Ant 5 2"]);
});

pageTest("a file that is not UTF-8 is read in the encoding that its owner picks", async () => {
  const page = await withGame({ "roster.csv": ROSTER, "rules.yaml": RULES });
  // "Żółw" in Windows-1250.
  await drop(page, { "roster.csv": Buffer.from(ROSTER.replace("Bee", "\xaf\xf3\xb3w"), "latin1") });
  await sees(page, "Line 3 of roster.csv is not UTF-8");
  expect((await rows(page))[2]).toBe("Bee 12 0.6 2");
  await field(page, "Encoding of roster.csv").selectOption("Żółw (Central European)");
  await press(page, "Read it so");
  await field(page, "hp of Żółw").waitFor();
});

pageTest("two spreadsheets that fit no game replace nothing, and each can start one", async () => {
  const page = await visit("#lab");
  await drop(page, {
    "ships.csv": "Ship,Timber,Guns\nKetch,10,2\nBrig,14,3\n",
    "ports.csv": "Port,Docks\nWick,2\nLeith,5\n",
  });
  await sees(page, "so nothing has changed");
  await field(page, "hp of Knight").waitFor();
  await press(page, "Start a new game from ships.csv");
  await press(page, '"Timber"');
  await field(page, "Timber of Brig").waitFor();
  await openTab(page, "ports.csv");

  await drop(page, { "spells.csv": "Spell,Mana,Damage\nSpark,1,2\nLash,2,5\n" });
  await press(page, "Start a new game from it");
  await press(page, "None: these are cards");
  expect(await field(page, "deck of Starter").inputValue()).toBe("Spark; Lash");
  await sees(page, /Starter 1 wins/);
});
