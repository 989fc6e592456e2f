// Practice would magnify a difference in any last digit, so equal figures show that the engines agree.
import { expect, test } from "vitest";
import { run, scratchFolder } from "../cli/run.js";
import { PAGE, pageTest, visit } from "../page/browser.js";
import { firefox } from "../page/other-browsers.js";

const FILES = {
  "whowins.yaml": `format: 1
stats: { hp: }
health: hp
sides: [one, other]
turn: foe.hp -= if(choose("Gamble", true), d8 - 1, 3)
`,
  "roster.csv": "name,hp\nAnn,7\nBob,7\n",
};
const PRACTICE = /After [\d,]+ fights of practice Ann scores [\d.]+%/;

function dropFiles(files) {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of Object.entries(files)) {
    dataTransfer.items.add(new File([text], name));
  }
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}

function pickLearned() {
  const select = document.querySelector(".plays .side-1 select");
  if (select && document.body.textContent.includes("Ann")) {
    select.value = "learned";
    return select.dispatchEvent(new Event("change", { bubbles: true }));
  }
  return false;
}

async function agreesWithCommand(evaluate: (script: string) => Promise<unknown>) {
  const patiently = (script: string) => expect.poll(() => evaluate(script), { timeout: 100_000 });
  await patiently('document.querySelector(".answer") !== null').toBe(true);
  await evaluate(`(${dropFiles})(${JSON.stringify(FILES)})`);
  await patiently(`(${pickLearned})()`).toBe(true);
  const ask = ["odds", "Ann", "Bob", "--play", "learned,habit", "--seed", "1"];
  const { stdout } = run(ask, { cwd: scratchFolder(FILES) });
  const [told] = PRACTICE.exec(stdout.replaceAll("\n", " "));
  await patiently("document.body.innerText").toMatch(PRACTICE);
  expect(await evaluate("document.body.innerText")).toContain(told);
}

pageTest("the page learns just as the command does", async () => {
  const page = await visit("#lab");
  await agreesWithCommand((script) => page.evaluate(script));
});

test.runIf(process.env.WHOWINS_OTHER_BROWSERS)(
  "and so it does in Firefox",
  async () => {
    const driver = await firefox();
    await driver.open(`${PAGE}#lab`);
    await agreesWithCommand(driver.evaluate);
  },
  300_000,
);
