import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { resolveGoals } from "../../src/analysis/goals/resolve.js";
import { builtinGame, parseGoals } from "../../src/lab.js";
import { BUILTINS } from "../../src/rules/builtin-files.js";
import { ROOT, run, runJson, scratchFolder } from "../cli/run.js";
import { wordsOf } from "../docs/runner.js";
import { answer, field, openTab, pageTest, press, visit } from "../page/browser.js";

const LIST = run(["init", "--list"]).stdout;
const PROSE = LIST.replace(/\s+/g, " ");

function commandFor(name: string) {
  const [, line] = new RegExp(`whowins (.* --rules ${name})$`, "m").exec(LIST);
  return wordsOf(line);
}

test("the list starts with the three classic games, and writes nothing", () => {
  const names = LIST.match(/(?<=^ {2})\S+/gm);
  expect(names).toEqual(["battle-sim", "arena", "dodgeball", ...BUILTINS.map(({ name }) => name)]);
  expect(run(["init", "d20", "--list"], { cwd: scratchFolder() }).status).toBe(2);
});

test.each(BUILTINS)("$name answers its question as listed, with no notice", (builtin) => {
  const { name, showcase, sheets } = builtin;
  const game = builtinGame(name);
  expect(PROSE).toContain(`${name} ${game.rulebook.about} ${showcase.question}`);
  const { status, stderr } = run([...commandFor(name), "--seed", "1"], { cwd: scratchFolder() });
  const said = stderr
    .split("\n")
    .filter((line) => !/^(To repeat|To make these edits|$)/.test(line));
  expect([status, said.length], stderr).toEqual([0, 1 + sheets.length]);
  expect(resolveGoals(game, parseGoals(builtin.goals)).length).toBeGreaterThan(0);
  expect(readFileSync(join(ROOT, "docs", "gallery.md"), "utf8")).toContain(`../rulebooks/${name})`);
});

test("the list puts each game under its kind", () => {
  expect(LIST).toMatch(/^Duels\n\n {2}arena /m);
  expect(LIST).toMatch(/^Cards\n\n {2}deckbuilder /m);
});

test("a built-in's sheets serve another roster, and only a copy's can be written", () => {
  const roster = "name,models,guns,skill,drilled,toughness,wounds,save\nA,1,Rifle,4,no,3,1,7";
  const mine = { cwd: scratchFolder({ "mine.csv": roster }) };
  const { measures } = runJson(
    ["odds", "A", "A", "--rules", "volley", "--roster", "mine.csv"],
    mine,
  );
  // Two shots, each of which hits and wounds on 4+.
  expect(measures[0].mean).toBeCloseTo(1 - (3 / 4) ** 2, 12);

  const copy = { cwd: scratchFolder() };
  expect(run(["tune", "--write", "--rules", "volley"], copy).stderr).toContain("init volley");
  const steps = [["init", "volley"], ["check"], ["tune", "--write"], ["check"]];
  expect(steps.map((args) => run(args, copy).status)).toEqual([0, 1, 0, 0]);
});

pageTest("the page's gallery opens a game on its question, with its sheets", async () => {
  const page = await visit("#home");
  const cards = await page.locator(".gallery button").allTextContents();
  expect(cards).toEqual(BUILTINS.map((it) => `${it.name} ${it.about} ${it.showcase.question}`));
  await press(page, /^monsters/i);
  expect(run(commandFor("monsters")).stdout.replaceAll("\n", " ")).toContain(await answer(page));
  await openTab(page, "moves");
  expect(await field(page, "power of Dart").inputValue()).toBe("9");
});

pageTest("a card can ask for a build against a side", async () => {
  const page = await visit("#home");
  await press(page, /^deckbuilder/i);
  expect(await answer(page)).toMatch(/Flare.*Chimney Troll/);
});

pageTest("a card practises for as long as its command does", async () => {
  const page = await visit("#home");
  await press(page, /^spells/i);
  expect(await page.getByRole("radio", { name: "0.1×" }).isChecked()).toBe(true);
});

pageTest("web --rules carries each of a built-in's sheets", async () => {
  const cwd = scratchFolder();
  run(["web", "--rules", "monsters", "--out", "page.html"], { cwd });
  const page = await visit(pathToFileURL(join(cwd, "page.html")).href);
  await answer(page);
  await openTab(page, "types");
  expect(await field(page, "tide of Flame").inputValue()).toBe("2");
});
