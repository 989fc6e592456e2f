import { describe, expect, test } from "vitest";
import { advise, fight, fightByHand, odds, parseRulebook, withAim } from "../../src/lab.js";
import { gameFrom } from "../best/games.js";
import { readCaseFile } from "../cases.js";
import { run, scratchFolder } from "../cli/run.js";
import { gameOf } from "../lab.js";

const DIG = `stats: { hp: { default: 1 }, tries: { default: 0 } }
vars: { loot: 0 }
rounds: 1
sides: [digger, mine]
measures: { haul: loot }
exchange: |
  loot = d8
  repeat tries {
    if not choose("Dig again", loot < 2) { return }
    loot = d8
  }
`;
const MOLE = "name,tries\nMole,2\nSeam,";
const dig = (aim = "haul") => gameOf(`${DIG}aim: ${aim}`, MOLE);
// One die averages 4.5. With one more try it is kept from 5, for 5.5, and with two from 6.
const BEST_HAUL = (5 * 5.5 + 6 + 7 + 8) / 8;

/** The second side gives up 1 or a d4 of the first side's `hp`, which is 10. */
const TOLL = `rounds: 1\nturn: |\n  if side == 2 { foe.hp -= if(choose("Gamble", false), d4, 1) }\naim: hp`;
const PAIR = "name,hp\nA,10\nB,10";

describe("best play", () => {
  test("plays for the aim, and the aim may be replaced", async () => {
    const { aim, measures } = await odds(dig(), "Mole", "Seam", { play: "best" });
    expect(aim).toMatchObject({ formula: "haul", mean: expect.closeTo(BEST_HAUL, 10) });
    expect(measures[0].followsHabit).toBe(false);
    const least = await odds(withAim(dig(), "0 - haul"), "Mole", "Seam", { play: "best" });
    expect(least.measures[0].mean).toBeCloseTo(9 - BEST_HAUL, 10);
  });

  test("loses least health in a deck fight, whose loops all end", async () => {
    const [rules, roster, cards] = ["whowins.yaml", "roster.csv", "cards.csv"].map((file) =>
      readCaseFile(`climb/${file}`),
    );
    const game = withAim(gameFrom(rules, roster, { cards }), "0 - hpLost");
    const { measures } = await odds(game, "Climber", "Lurker", { play: "best" });
    expect(measures[0].mean).toBeCloseTo(8.573908710739902, 8);
  }, 60_000);

  test("has the second side play against it, and in the swapped match the other", async () => {
    const { aim, swapped } = await odds(gameOf(TOLL, PAIR), "A", "B(hp=6)", { play: "best" });
    expect([aim.mean, swapped.aim.mean]).toEqual([7.5, 3.5]);
  });

  test("weighs the rounds that a fight takes, without a cap", async () => {
    // A sure blow always takes 3 rounds, and a wild one 2 on average.
    const rules = `turn: |
  if side == 1 and choose("Wild", false) { foe.hp -= 3 * (d2 - 1) } else if side == 1 { foe.hp -= 1 }
aim: 0 - roundNumber`;
    const { aim } = await odds(gameOf(rules, PAIR), "A", "B(hp=3)", { play: "best" });
    expect(aim.mean).toBeCloseTo(-2, 9);
  });

  test("asks for a cap where picks could keep a fight going, and names learned play", async () => {
    const rules = `turn: if choose("Strike", true) { foe.hp -= d2 }\naim: hp`;
    await expect(odds(gameOf(rules, PAIR), "A", "B", { play: "best" })).rejects.toThrow(
      /needs a cap on rounds\. With some picks the fight would never end.*--rounds 100.*"learned"/,
    );
    expect((await odds(gameOf(rules, PAIR, 3), "A", "B", { play: "best" })).aim.mean).toBe(5.5);
  });

  test("names a counter that picks could raise for ever", async () => {
    const rules = `vars: { coins: 0 }
turn: if choose("Strike", true) { foe.hp -= d2 } else { coins += 1 }
aim: coins`;
    await expect(odds(gameOf(rules, PAIR), "A", "B", { play: "best" })).rejects.toThrow(
      /needs a cap on rounds\. With some picks "coins" grows without end/,
    );
  });

  test("is not misled by the values met so far, where the best lies far off", async () => {
    const rules = `vars: { n: 0 }
exchange: if n < 40000 and choose("Go on", true) { n += 1 } else { foe.hp = 0 }
aim: if(n == 40000, 5, 1)`;
    const { aim } = await odds(gameOf(rules, PAIR), "A", "B", { play: "best,habit" });
    expect(aim.mean).toBe(5);
  });
});

test("a measure has its mean over each side's wins, solved or sampled", async () => {
  const rules = `vars: { n: 0 }\nmeasures: { rolled: n }\nexchange: n = d6; if n > 2 { foe.hp = 0 } else { hp = 0 }`;
  const game = gameOf(rules, PAIR);
  const exact = await odds(game, "A", "B");
  expect(exact.aim).toBeNull();
  expect(exact.measures[0].meanByWinner).toEqual([
    expect.closeTo(4.5, 10),
    expect.closeTo(1.5, 10),
  ]);
  const sampled = await odds(game, "A", "B", { method: "sampled", samples: 20_000, seed: "1" });
  expect(sampled.measures[0].meanByWinner).toEqual([
    expect.closeTo(4.5, 1),
    expect.closeTo(1.5, 1),
  ]);
  expect((await odds(dig(), "Mole", "Seam")).measures[0].meanByWinner).toEqual([null, null]);
});

test("where best play leaves a measure to the habit, the report shows an aim that plays for it", async () => {
  const cwd = scratchFolder({
    "whowins.yaml": `format: 1\nhealth: hp\n${DIG}`,
    "roster.csv": MOLE,
  });
  const ask = async (...more) => (await run(["odds", "Mole", "Seam", ...more], { cwd })).stdout;
  const told = await ask("--play", "best");
  expect(told.replace(/\s+/g, " ")).toContain("so that measure still follows the habit");
  const aimed = await ask("--play", "best", "--aim", /^ *aim: (.*)$/m.exec(told)[1]);
  expect(aimed).toContain("6.06 haul");
  expect(aimed + (await ask())).not.toContain("indifferent");
});

describe("in the aim's units are", () => {
  test("the advice", async () => {
    const { aim, play, advice } = await advise(dig(), "Mole", "Seam");
    const [{ best, random, rules, choices }] = advice;
    expect([aim, play]).toEqual(["haul", "best"]);
    expect(best.aim).toBeCloseTo(BEST_HAUL, 10);
    expect(random.aim).toBeCloseTo(4.5, 10);
    // The habit cannot tell the tries apart. Digging again under 6 gets 5 / 8 * 5.4375 + 21 / 8.
    expect(rules.aim).toBeCloseTo(6.0234375, 10);
    expect(choices[0].losses[0].options.map(({ worth }) => worth)).toEqual([5.5, 2]);
  });

  test("the second side's advice, worths and review, which want it low", async () => {
    const game = gameOf(TOLL, PAIR);
    const [{ side, best, habit, choices }] = (await advise(game, "A", "B")).advice;
    expect([side, best.aim, habit.aim, choices[0].losses[0].cost]).toEqual([2, 7.5, 9, 1.5]);
    const played = fightByHand(game, "A", "B", { play: "habit,me", seed: "1" });
    expect(played.worths()).toEqual([
      { worth: 7.5, mix: 1 },
      { worth: 9, mix: 0 },
    ]);
    expect(played.pick("n").review()).toMatchObject({ start: 7.5, cost: 1.5, luck: 0, aim: 9 });
  });

  test("a fight's last word", () => {
    const { aim, measures } = fight(dig("2 * haul + score"), "Mole", "Seam", { seed: "1" });
    expect(aim.value).toBe(2 * measures[0].value + 0.5);
  });
});

describe("an aim is refused", () => {
  const parse = (more, aim) => () => parseRulebook(`format: 1\nhealth: hp\n${DIG}${more}`, { aim });

  test.each([
    ["aim: d6", undefined, /An aim .*roll/],
    ["aim: me", undefined, /An aim is a number or a yes-or-no/],
    ["aim: hual", undefined, /Did you mean "haul"/],
    ["aim:", undefined, /A formula is missing/],
    ["", "haul +", /--aim/],
    ["", 5, /The aim .*a formula, as text/],
    ["constants: { score: 3 }", "haul", /gives that name to a constant/],
  ])("%s %s", (more, aim, message) => {
    expect(parse(more, aim)).toThrow(message);
  });

  test("where `foe` could be a whole team", async () => {
    await expect(odds(dig("foe.hp"), "Mole", "Seam x2")).rejects.toThrow(/In the aim, `foe`/);
  });
});
