import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { run, scratchFolder } from "../cli/run.js";
import { workbook } from "../table/workbook.js";
import { answer, openTab, pageTest, press, sees, visit } from "./browser.js";

function drop(page, name: string, bytes: Uint8Array) {
  return page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [name, [...bytes]],
  );
}

const said = (...args: string[]) =>
  run([...args, "--rules", "d20", "--seed", "1"]).stdout.replaceAll("\n", " ");

pageTest("the figures are the command's", async () => {
  const page = await visit("#lab");
  expect(said("odds", "Knight", "Ogre")).toContain(await answer(page));
  await openTab(page, "Why");
  expect(said("why", "Knight", "Ogre")).toContain(await answer(page));
  await openTab(page, "Fight");
  expect(said("fight", "Knight", "Ogre")).toContain(await answer(page));

  const teams = ["Knight, Priest, Rogue, Barbarian", "Ogre, Captain, Wolf x2"];
  await page.getByLabel("First side").fill(teams[0]);
  await page.getByLabel("Second side").fill(teams[1]);
  await openTab(page, "Odds");
  expect(said("odds", ...teams)).toContain(await answer(page));
  await sees(page, /^Sampled/);
});

pageTest("a rulebook is edited into an error and out again", async () => {
  const page = await visit("#lab");
  const before = await answer(page);
  await openTab(page, "Rules");
  await page.locator(".cm-line", { hasText: "health:" }).click();
  await page.keyboard.press("End");
  await page.keyboard.type("p");
  await sees(page, 'Did you mean "hp"?');
  expect(await page.locator(".cm-lintRange-error").innerText()).toBe("hpp");
  await page.keyboard.press("Backspace");
  await page.locator(".cm-lintRange-error").waitFor({ state: "detached" });
  expect(await answer(page)).toBe(before);
});

pageTest(
  "an edit overtakes slow work and shows what it changed, and work can be stopped",
  async () => {
    const page = await visit("#lab");
    const before = await answer(page);
    const setHealth = async (knight: number, ogre: number) => {
      await page.getByLabel("hp of Knight").fill(String(knight));
      await page.getByLabel("hp of Ogre").fill(String(ogre));
    };
    await setHealth(4000, 4000);
    await page.getByRole("progressbar").waitFor();
    await setHealth(55, 52);
    expect(said("odds", "Knight", "Ogre", "--set", "Knight.hp=55")).toContain(await answer(page));
    await sees(page, `Before the last edit: ${before}`);

    await setHealth(4000, 4000);
    await press(page, "Stop");
    await setHealth(28, 52);
    await press(page, "Work it out");
    expect(await answer(page)).toBe(before);
  },
);

pageTest("a roster is dropped or pasted, and a heat-map cell opens its match", async () => {
  const page = await visit("#lab");
  await page.getByLabel("Start from").selectOption("conquest");
  await openTab(page, "Tournament");
  await answer(page);
  await drop(
    page,
    "armies.xlsx",
    workbook({
      S: [
        ["Armies", "Name"],
        [2, "Two"],
        [1, "One"],
      ],
    }),
  );
  // Osborne's table gives 0.754 for two attackers against one.
  await page.getByRole("button", { name: "Two v One: wins 75.4%, loses 24.6%" }).click();
  await sees(page, "Over all of them, Two wins 75.4% of the time.");
  await press(page, "Next turn");

  await page.locator('[data-cell="1,0"]').evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", 'x\t"The ""One"""\r\n3\tThree\r\n');
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await page.locator('[data-cell="1,0"][aria-invalid="true"]').waitFor();
  const cells = () =>
    page.locator(".sheet tbody input").evaluateAll((all) => all.map((it) => it.value));
  expect(await cells()).toEqual(["2", "Two", "x", 'The "One"', "3", "Three"]);
  await press(page, "Undo");
  expect(await cells()).toEqual(["2", "Two", "1", "One"]);
});

pageTest("200 fighters are painted, and the keyboard opens a cell", async () => {
  const page = await visit("#lab");
  await page.getByLabel("Start from").selectOption("arena");
  await openTab(page, "Tournament");
  await answer(page);
  const rows = Array.from({ length: 200 }, (_, row) => `f${row},R,${1 + row * 20},500,1,1`);
  await drop(
    page,
    "many.csv",
    Buffer.from(`name,class,hp,strength,speed,magic\n${rows.join("\n")}`),
  );
  const map = page.getByRole("button", { name: /arrow keys/ });
  await map.press("ArrowDown");
  const [, first, second] = /(\S+) v (\S+):/.exec(await page.locator(".readout").innerText()) ?? [];
  expect(await page.locator(".sheet tbody tr").count()).toBeLessThan(50);
  await map.press("Enter");
  expect(await answer(page)).toContain(`${first} wins`);
  expect(await page.getByLabel("Second side").inputValue()).toBe(second);
});

pageTest("a patch is accepted, downloaded for the command, and undone", async () => {
  const page = await visit("#lab");
  await page.getByLabel("Start from").selectOption("gamebook");
  await openTab(page, "Balance");
  await press(page, "Find it");
  await press(page, "Accept the patch");
  await sees(page, "All 3 goals are met.");

  const cwd = scratchFolder();
  for (const tab of ["Roster", "Rules", "Goals"]) {
    await openTab(page, tab);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    await download.saveAs(join(cwd, download.suggestedFilename()));
  }
  expect(run(["check"], { cwd }).stdout).toContain("All 3 goals are met.");
  expect(readFileSync(join(cwd, "whowins.yaml"), "utf8")).toContain("# The rules of a fight.");

  await press(page, "Undo");
  await sees(page, "2 of 3 goals are met.");
});
