// The main path in Firefox and in WebKit. It needs Debian's firefox-esr, webkit2gtk-driver and xvfb,
// and runs only when it is asked for:
//   WHOWINS_OTHER_BROWSERS=1 xvfb-run -a npx vitest run test/page/other-browsers
import { expect, test } from "vitest";
import { run } from "../cli/run.js";
import { PAGE } from "./browser.js";
import { type Driver, firefox, webkit } from "./other-browsers.js";

/** What a person does, in any browser. An element is the first with that selector and text. */
function personAt(driver: Driver) {
  const inPage = (script, ...inputs: unknown[]) =>
    driver.evaluate(`(${script})(...${JSON.stringify(inputs)})`);
  const waitFor = (script, ...inputs: unknown[]) =>
    expect.poll(() => inPage(script, ...inputs), { timeout: 30_000, message: String(inputs) });
  const middleOf = (selector: string, text: string) => {
    const found = [...document.querySelectorAll(selector)].find((it) =>
      it.textContent.includes(text),
    );
    found?.scrollIntoView({ block: "center" });
    const box = found?.getBoundingClientRect();
    return box ? [box.x + box.width / 2, box.y + box.height / 2].map(Math.round) : null;
  };
  const sees = (selector: string, text = "") => waitFor(middleOf, selector, text).not.toBeNull();
  const click = async (selector: string, text = "", across = 0) => {
    await sees(selector, text);
    const [x, y] = await inPage(middleOf, selector, text);
    await driver.press(x, y, across);
  };
  const type = async (text: string) => {
    for (const key of text) {
      await driver.chord(key);
    }
  };
  return { inPage, sees, click, type };
}

const browserTest = test.runIf(process.env.WHOWINS_OTHER_BROWSERS).each([
  ["Firefox", firefox],
  ["WebKit", webkit],
]);

browserTest(
  "in %s, the games are played, and one is edited, saved, undone and shared",
  async (_, launch) => {
    const driver = await launch();
    const { inPage, sees, click, type } = personAt(driver);
    const watchErrors = () =>
      inPage(() =>
        addEventListener("error", ({ message }) => sessionStorage.setItem("error", message)),
      );
    const box = (label: string) => `input[aria-label="${label}"]`;
    const answers = (...edits: string[]) => {
      const sets = edits.flatMap((edit) => ["--set", edit]);
      const [said] = run(["odds", "Knight", "Ogre", "--rules", "d20", ...sets]).stdout.split("\n");
      return sees(".findings.final .verdict", said);
    };

    await driver.open(PAGE);
    await watchErrors();
    await click(".bill a", "Battle Sim");
    await sees(".scoreboard", "Fighter 1 wins!");
    await click(".slider", "", -100);
    await sees(".scoreboard", "Fighter 2 wins!");
    await click("nav a", "Arena");
    await click('[aria-label="Skip to the end"]');
    await sees(".commentary [aria-current]", "Bolt is out");
    await click("nav a", "Dodgeball");
    await sees(".verdict", "wins!");

    await click("nav a", "Lab");
    await answers();
    await click(box("hp of Knight"));
    await type("55");
    await answers("Knight.hp=55");
    await click("button", "Share");
    await sees("dialog", "Copy");
    const linkIn = (selector: string) => document.querySelector(selector)?.value;
    await expect.poll(() => inPage(linkIn, box("Link")), { timeout: 30_000 }).toContain("#share=");
    const link = await inPage(linkIn, box("Link"));

    await driver.reload();
    await watchErrors();
    await click(box("hp of Knight"));
    await driver.chord("Control", "c");
    await click(box("hp of Ogre"));
    await driver.chord("Control", "v");
    await answers("Knight.hp=55", "Ogre.hp=55");
    await click("button", "Rules");
    await click(".cm-content");
    await driver.chord("Control", "a");
    await type("x");
    await sees(".findings.stale");
    for (let presses = 0; presses < 3; presses++) {
      await driver.chord("Control", "z");
    }
    await answers();
    await inPage((to: string) => location.assign(to), link);
    await sees(".banner");
    await answers("Knight.hp=55");

    await click(".wordmark");
    await click(".gallery button", "swordplay");
    await sees(".gallery-question", "Does skill beat fury");
    await sees(".findings.final .verdict", "Maestro");
    await inPage(() => history.back());
    await sees(".gallery :focus", "swordplay");
    expect(await inPage(() => sessionStorage.getItem("error"))).toBeNull();
  },
  300_000,
);
