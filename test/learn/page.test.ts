// Practice would magnify a difference in any last digit, so equal figures show that the engines agree.
import { expect, test } from "vitest";
import { run, scratchFolder } from "../cli/run.js";
import { PAGE, pageTest, sees, visit } from "../page/browser.js";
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

function pickBudget(times) {
  const labels = [...document.querySelectorAll(".segments label")];
  const label = labels.find(({ textContent }) => textContent === `${times}×`);
  label?.click();
  return label !== undefined;
}

type Evaluate = (script: string) => Promise<unknown>;

function patiently(evaluate: Evaluate, script: string) {
  return expect.poll(() => evaluate(script), { timeout: 100_000 });
}

async function startPractice(evaluate: Evaluate) {
  await patiently(evaluate, 'document.querySelector(".answer") !== null').toBe(true);
  await evaluate(`(${dropFiles})(${JSON.stringify(FILES)})`);
  await patiently(evaluate, `(${pickLearned})()`).toBe(true);
  await patiently(evaluate, `(${pickBudget})(16)`).toBe(true);
}

async function agreesWithCommand(evaluate: Evaluate) {
  await evaluate(`(${pickBudget})(0.25)`);
  const ask = "odds Ann Bob --play learned,habit --seed 1 --budget 0.25".split(" ");
  const { stdout } = run(ask, { cwd: scratchFolder(FILES) });
  const [told] = PRACTICE.exec(stdout.replaceAll("\n", " "));
  await patiently(evaluate, "document.body.innerText").toMatch(PRACTICE);
  expect(await evaluate("document.body.innerText")).toContain(told);
}

pageTest(
  "the page shows the score so far, stops when told, and learns as the command does",
  async () => {
    const page = await visit("#lab");
    const evaluate: Evaluate = (script) => page.evaluate(script);
    await startPractice(evaluate);
    await sees(page, /^Ann scores [\d.]+% \(±[\d.]+\) so far, after [\d,]+ fights/);
    const workers = page.workers().length;
    await page.getByRole("button", { name: "Stop" }).click();
    await expect.poll(() => page.workers().length, { timeout: 20_000 }).toBeLessThan(workers);
    await sees(page, "Stopped before the final answer.");
    await agreesWithCommand(evaluate);
  },
);

test.runIf(process.env.WHOWINS_OTHER_BROWSERS)(
  "and so it does in Firefox",
  async () => {
    const driver = await firefox();
    await driver.open(`${PAGE}#lab`);
    await startPractice(driver.evaluate);
    await agreesWithCommand(driver.evaluate);
  },
  300_000,
);
