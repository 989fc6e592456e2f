// Each expected figure is worked out from the few lines of rules beside it.
import { describe, expect, test } from "vitest";
import { fight, odds } from "../../src/lab.js";
import { gameOf, pair } from "../lab.js";

const SAMPLES = 4000;

/** One exchange, after which the measure is read. */
function once(script: string, more = "", roster = pair(3, 3), sheets = {}) {
  const exchange = `exchange: |\n  ${script.replaceAll("\n", "\n  ")}`;
  return gameOf(`vars: { got: 0 }\nmeasures: { m: got }\n${exchange}\n${more}`, roster, 1, sheets);
}

/** Exactly, and by sampling. */
async function expectShares(game, play: string, shares: Record<number, number>, second = "B") {
  for (const method of ["exact", "sampled"] as const) {
    const options = { play, method, seed: "1", ...(method === "sampled" && { samples: SAMPLES }) };
    const [{ distribution }] = (await odds(game, "A", second, options)).measures;
    expect(distribution.map(({ value }) => value)).toEqual(
      Object.keys(shares)
        .map(Number)
        .sort((a, b) => a - b),
    );
    for (const { value, chance } of distribution) {
      const error = method === "exact" ? 1e-12 : 2 / Math.sqrt(SAMPLES);
      expect(Math.abs(chance - shares[value]), `${method} ${value}`).toBeLessThan(error);
    }
  }
}

const THIRDS = { 1: 1 / 3, 2: 1 / 3, 3: 1 / 3 };
const HALVES = { 0: 0.5, 1: 0.5 };
const WORDS =
  "stats: { hp: , moves: { anyOf: [a, b, c] } }\ntables: { worth: { a: 1, b: 2, c: 3 } }";
const WITH_WORDS = 'name,hp,moves\nA,3,"b, c, a"\nB,5,"a, c"\nNone,3,';
const ROWS = "sheets: { arms: { stats: { might: } } }\nstats: { hp: , pack: { anyOf: arms } }";
const WITH_ROWS = [
  'name,hp,pack\nA,3,"Club x5, Axe"\nB,3,Axe\nNone,3,',
  { arms: "name,might\nAxe,2\nClub,1" },
] as const;

describe("a choice from a list", () => {
  test.each([
    ["the highest wins", "choose(n in range(1, 3), -abs(n - 2))", { 2: 1 }],
    ["the first wins a tie", "choose(n in range(1, 3), min(n, 2))", { 2: 1 }],
    ["a filter comes first", "choose(n in range(1, 3) where n < 3, n)", { 2: 1 }],
    ["no habit is to pick at random", "choose(n in range(1, 3))", THIRDS],
    ["the option needs no name then", "choose(range(1, 3))", THIRDS],
  ])("by habit, %s", (_, choice, shares) => expectShares(once(`got = ${choice}`), "habit", shares));

  test("at random, each option is as likely, whatever the habit", async () => {
    const game = once("got = choose(n in range(1, 3), n)");
    await expectShares(game, "random", THIRDS);
    await expectShares(game, "random,habit", THIRDS);
    await expectShares(game, "habit,random", { 3: 1 });
  });

  test("of words, of fighters and of rows, where a count makes no row likelier", async () => {
    const words = once("got = worth[choose(m in moves, worth[m])]", WORDS, WITH_WORDS);
    await expectShares(words, "habit", { 3: 1 });
    await expectShares(words, "random", THIRDS);
    const fighters = once("got = choose(e in foes, e.hp).hp");
    await expectShares(fighters, "habit", { 7: 1 }, "B, B(hp=7)");
    await expectShares(fighters, "random", { 3: 0.5, 7: 0.5 }, "B, B(hp=7)");
    const rows = once("got = choose(w in pack, w.might).might", ROWS, ...WITH_ROWS);
    await expectShares(rows, "habit", { 2: 1 });
    await expectShares(rows, "random", { 1: 0.5, 2: 0.5 });
  });

  test.each(["habit", "random"])(
    "an empty list gives nobody, or is a fault, under %s",
    async (play) => {
      const fighters = once("got = if(choose(e in foes where e.hp > 9, e.hp) == nobody, 1, 2)");
      await expectShares(fighters, play, { 1: 1 });
      const rows = once("got = if(choose(w in foe.pack) == nobody, 1, 2)", ROWS, ...WITH_ROWS);
      await expectShares(rows, play, { 1: 1 }, "None");
      const numbers = once("got = choose(n in range(1, 1 - 1), n)");
      expect(() => fight(numbers, "A", "B", { play })).toThrow(
        /This list has no (number|word) to pick/,
      );
      const words = once("got = worth[choose(moves)]", WORDS, WITH_WORDS);
      expect(() => fight(words, "None", "B", { play })).toThrow(
        /This list has no (number|word) to pick/,
      );
    },
  );

  test("a habit may read a die that was rolled before it", () =>
    expectShares(
      once("let die = d3\ngot = choose(n in range(1, 3), -abs(n - die))"),
      "habit",
      THIRDS,
    ));

  test("by habit it plays as `highest` does, roll for roll", () => {
    const [chosen, highest] = ["choose", "highest"].map((name) => {
      const game = gameOf(`target: ${name}(e in foes, e.hp)\nturn: foe.hp -= d4`, pair(20, 6));
      return fight(game, "A", "B x3", { seed: "1" }).events;
    });
    expect(chosen.filter(({ type }) => type !== "choice")).toEqual(highest);
  });
});

describe("a yes or a no", () => {
  test.each([
    ['choose("Go", hp == 3)', "habit", { 1: 1 }],
    ['choose("Go", hp == 2)', "habit", { 0: 1 }],
    ['choose("Go")', "habit", HALVES],
    ['choose("Go", true)', "random", HALVES],
  ])("%s under %s", (choice, play, shares) =>
    expectShares(once(`got = if(${choice}, 1, 0)`), play, shares),
  );

  test("in an action of the foe's, it is made for the foe's side", async () => {
    const game = once(
      "got = if(foe.defend(), 1, 0)",
      'actions:\n  defend(): return choose("Duck", true)',
    );
    await expectShares(game, "random,habit", { 1: 1 });
    await expectShares(game, "habit,random", HALVES);
  });

  test("in an event, it is made for that event's fighter", async () => {
    const game = once(
      "foe.struck()",
      'events:\n  struck(): if choose("Duck", true) { foe.got = 1 }',
    );
    await expectShares(game, "random,habit", { 1: 1 });
    await expectShares(game, "habit,random", HALVES);
  });
});

describe("a secret pick", () => {
  const game = once(
    "let mine, theirs = chooseBoth(m in moves, worth[m] * (foe.hp - hp))\ngot = 10 * worth[mine] + worth[theirs]",
    WORDS,
    WITH_WORDS,
  );

  test("has each side's own list and habit, with me and foe swapped", () =>
    expectShares(game, "habit", { 31: 1 }));

  test("is made by each side's own play", async () => {
    await expectShares(game, "habit,random", { 31: 0.5, 33: 0.5 });
    await expectShares(game, "random,habit", { 11: 1 / 3, 21: 1 / 3, 31: 1 / 3 });
    const sixths = Object.fromEntries([11, 13, 21, 23, 31, 33].map((both) => [both, 1 / 6]));
    await expectShares(game, "random", sixths);
  });
});

describe("useAbility()", () => {
  const game = once(
    "if not useAbility() { got = 9 }",
    "abilities:\n  Never: { when: hp > 5, do: got = 5 }\n  One: { when: true, do: got = 1 }\n  Two: { when: hp > 1, do: got = 2 }",
  );

  test("by habit uses the first that applies", () => expectShares(game, "habit", { 1: 1 }));

  test("at random uses any that applies, or none", () =>
    expectShares(game, "random", { 1: 1 / 3, 2: 1 / 3, 9: 1 / 3 }));
});

test("the score counts a half for what nobody wins, and the result names the play", async () => {
  const game = once("let n = choose(range(1, 4))\nif n <= 2 { foe.hp = 0 }\nif n == 3 { hp = 0 }");
  const result = await odds(game, "A", "B", { play: "random,habit" });
  expect(result).toMatchObject({ score: 0.625, play: ["random", "habit"] });
  expect((await odds(game, "A", "B")).play).toEqual(["habit", "habit"]);
});

test("a play gives a notice where it meets no choice", async () => {
  const noticesOf = async (script: string, play: string) =>
    (await odds(once(script), "A", "B", { play })).notices.join();
  expect(await noticesOf("got = d6", "random")).toContain("Neither side meets a choice");
  expect(await noticesOf("got = choose(range(1, 1))", "random")).toContain("Neither side");
  expect(await noticesOf("if hp > 5 { got = choose(range(1, 2)) }", "random")).toContain("Neither");
  expect(await noticesOf("got = choose(range(1, 2))", "random")).toBe("");
  expect(await noticesOf("got = d6", "habit")).toBe("");
});

test("the log has each pick", () => {
  const game = once('if choose("Go", true) { got = choose(n in range(1, 3), n) }');
  expect(fight(game, "A", "B").events.filter(({ type }) => type === "choice")).toEqual([
    { type: "choice", fighter: 0, kind: "yesOrNo", subject: "Go", pick: true },
    { type: "choice", fighter: 0, kind: "list", subject: "n in range(1, 3)", pick: 3 },
  ]);
});

test("a rulebook's own `choose` hides the built-in one", () =>
  expectShares(once("got = choose(4)", "actions:\n  choose(n): return n + 1"), "random", { 5: 1 }));
