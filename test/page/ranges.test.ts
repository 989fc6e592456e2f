import { drop, openTab, pageTest, sees, visit } from "./browser.js";

// The Hero fells a Goblin a turn, so five of them deal 4 + 3 + 2 + 1 of its 20.
const FILES = {
  "whowins.yaml": `format: 1
stats: { hp: , hit: }
health: hp
measures: { lost: start.hp - hp }
turn: foe.hp -= hit
`,
  "roster.csv": "name,hp,hit\nHero,20,4\nGoblin,4,1\nOgre,30,5\n",
  "goals.yaml": `format: 1
goals:
  - match: Hero vs Goblin x2
    vary: Hero.hit=4..7
    measures: { lost: 10 }
change: { Goblin.count: 1..9 }
`,
};

pageTest(
  "why tries only some targets, a tournament ranks by a measure, and a fix sets copies",
  async () => {
    const page = await visit("#lab");
    await drop(page, FILES);
    await sees(page, "Hero wins");

    await openTab(page, "Why");
    await page.getByRole("textbox", { name: "Try only" }).fill("Goblin.hit");
    await sees(page, "No value in range flips it for Goblin's hit.");

    await openTab(page, "Tournament");
    await page.getByRole("combobox", { name: "Rank by" }).selectOption("lost");
    await sees(page, /"lost" is highest for Hero at 10\b.*lowest for Goblin at 4\b/);

    await openTab(page, "Balance");
    await sees(page, "It fails at Hero.hit=4 to 7.");
    await page.getByRole("button", { name: "Find it" }).click();
    await page.getByRole("button", { name: "Accept the patch" }).click();
    await sees(page, "The goal is met.");
    await sees(page, "Hero vs Goblin x5");
  },
);
