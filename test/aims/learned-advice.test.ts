import { describe, expect, test } from "vitest";
import { withPastes } from "../../src/analysis/advise/choice/paste.js";
import { parseMatch } from "../../src/analysis/match.js";
import { FighterTable } from "../../src/engine/play/fighter-table.js";
import { advise, fightByHand, odds } from "../../src/lab.js";
import { run, runJson, scratchFolder } from "../cli/run.js";
import { gameOf, pair } from "../lab.js";
import { cardGame, wager } from "../learn/games.js";

const STRIKE = "choose(e in foes, e.hp)";
const PARTY = `initiative: { by: d20, ties: random }
turn: |
  if side == 1 and choose("Shout", true) { say "Ha!" }
  let t = if(side == 1, ${STRIKE}, random(foes))
  t.hp -= d12
`;
const ROSTER = "name,hp\nHero,30\nOrc,24";
const SIDES = ["Hero x4", "Orc x5"];
const QUICK = { budget: 0.2, samples: 2_000, seed: "1" };

/** A d6 is shown, and may be swapped for another. The higher it ends, the likelier the win. */
const SWAP = `vars: { die: 0 }
exchange: |
  die = d6
  if choose("Swap", false) { die = d6 }
  if chance(die / 6) { foe.hp = 0 } else { hp = 0 }`;

test("a party is advised by learned play, and told to strike the weakest", async () => {
  const { play, against, seed, advice } = await advise(gameOf(PARTY, ROSTER), ...SIDES, QUICK);
  expect([play, against, seed, advice.length]).toEqual(["learned", "learned", "1", 1]);
  const [{ random, habit, best, choices }] = advice;
  const [shout, strike] = choices;
  expect(habit.score).toBeLessThan(random.score);
  expect(best.score).toBeGreaterThan(random.score + 0.2);
  expect(strike.alone.score).toBeGreaterThan(random.score + 0.2);
  expect(Math.abs(shout.alone.score - habit.score)).toBeLessThan(2 * habit.uncertainty);
  expect([shout.rule.keepsHabit, shout.losses]).toEqual([true, []]);
  expect(strike.losses.length).toBeGreaterThan(0);
  expect(strike.rule.text).toContain("the weakest");
  const pasted = gameOf(PARTY.replace(STRIKE, strike.rule.paste), ROSTER);
  const again = await odds(pasted, ...SIDES, { method: "sampled", samples: 20_000, seed: "2" });
  expect(Math.abs(again.score - strike.rule.score)).toBeLessThan(2 * strike.rule.uncertainty);
}, 120_000);

test("best play that is asked for never turns into learned play, which its refusal names", async () => {
  const game = gameOf(PARTY, ROSTER);
  await expect(advise(game, ...SIDES, { play: "best" })).rejects.toThrow(/out of reach.*"learned"/);
  await expect(advise(game, ...SIDES, { play: "learned", method: "exact" })).rejects.toThrow(
    /both/,
  );
  await expect(advise(game, ...SIDES, { play: "habit" })).rejects.toThrow(/"best" or "learned"/);
}, 60_000);

test("under best play, each choice is worth what playing it alone gains", async () => {
  // Either yes adds its own share to a chance of a tenth.
  const rules = `exchange: |
  let odds = 0.1 + if(choose("Small", false), 0.2, 0) + if(choose("Large", false), 0.5, 0)
  if chance(odds) { foe.hp = 0 } else { hp = 0 }`;
  const [{ random, choices }] = (await advise(gameOf(rules, pair(1, 1)), "A", "B")).advice;
  const scores = [random, ...choices.map(({ alone }) => alone)].map(({ score }) => score);
  expect(scores).toEqual([0.45, 0.3, 0.6].map((it) => expect.closeTo(it, 12)));
});

test("the command gives one answer for a seed on any number of threads", () => {
  const rules = `format: 1\nhealth: hp\nstats: { hp: }\n${SWAP}`;
  const cwd = scratchFolder({ "whowins.yaml": rules, "roster.csv": pair(1, 1) });
  const flags = "advise A B --play learned --budget 0.02 --samples 4000 --seed 1".split(" ");
  const [one, two] = ["1", "2"].map((count) => runJson([...flags, "--threads", count], { cwd }));
  expect(two).toEqual(one);
  expect(one.advice[0].choices[0].rule.paste).toBe('choose("Swap", die <= 3)');
  const asked = "fight A B --play me,learned --budget 0.02 --seed 1".split(" ");
  const { stdout } = run(asked, { cwd, stdin: "? n" });
  expect(stdout).toMatch(/worth about [\d.]+% \(±\d.*Review, by estimates/s);
}, 120_000);

test("against learned play, a person's worths are near the true ones, and the review adds up", () => {
  const options = { play: "me,learned", budget: 0.05, seed: "1" };
  const played = fightByHand(gameOf(SWAP, pair(1, 1)), "A", "B", options);
  const die = played.fight.events.findLast(({ type }) => type === "change").to;
  expect(played.estimated).toBe(true);
  const found = played.worths();
  const worths = found.map(({ worth }) => worth);
  for (const [option, truth] of [3.5 / 6, die / 6].entries()) {
    expect(found[option].uncertainty).toBeLessThan(0.02);
    expect(Math.abs(worths[option] - truth)).toBeLessThan(1.5 * found[option].uncertainty);
  }
  const { start, cost, luck, score, estimated } = played.pick(die > 3 ? "y" : "n").review();
  expect(estimated).toBe(true);
  expect(start).toBeCloseTo(4.25 / 6, 1);
  expect(cost).toBeCloseTo(Math.abs(worths[0] - worths[1]), 1);
  expect(start - cost + luck).toBeCloseTo(score, 12);
}, 60_000);

test("a worth is of the fight so far, and gives away no secret pick, die to come or hidden card", () => {
  const worthsIn = (game) =>
    fightByHand(game, "A", "B", { play: "me,learned", budget: 0.01, seed: "1" })
      .worths()
      .map(({ worth }) => worth);
  const about = (chance, digits = 1) => Array(2).fill(expect.closeTo(chance, digits));
  const guess = (what) =>
    wager(`let mine, theirs = chooseBoth(n in range(1, 2))\nlet face = d2`, `mine == ${what}`);
  expect(worthsIn(guess("theirs"))).toEqual(about(0.5, 0.5));
  expect(worthsIn(guess("face"))).toEqual(about(0.5));
  const hidden = "sum(c in foe.hand, foe.hand[c] * c.rank)";
  expect(worthsIn(cardGame(`let wins = if(choose(n in range(0, 1)) == ${hidden}, 1, 0)`))).toEqual(
    about(0.5, 0.5),
  );
  const twice = wager(
    "let a, b = chooseBoth(n in range(1, 2))\nlet face = d2\nlet named = choose(n in range(1, 2))",
    "named == 1 + mod(a + b + face, 2)",
  );
  for (const seed of ["1", "2", "3"]) {
    const played = fightByHand(twice, "A", "B", {
      play: "me,learned",
      budget: 0.005,
      seed,
      picks: ["2"],
    });
    const wins = ["1", "2"].map((pick) => Number(played.pick(pick).fight.winner === 1));
    expect(played.worths().map(({ worth }) => worth)).toEqual(wins);
  }
});

describe("a rule of thumb is pasted", () => {
  const blow = (choice) => `if ${choice} { foe.hp = 0 } else { hp = 0 }`;
  const [never, always] = ["false", "hp > 0"].map((habit) => `choose("Win (it's easy)", ${habit})`);
  const win = "do: foe.hp = 0";
  const uses = "turn: useAbility(); hp = 0\nabilities:\n  Win:";

  test.each([
    ["into a plain script", `turn: ${blow(never)}`, always],
    ["between single quotes", `turn: '${blow(never).replace("'", "''")}'`, always],
    ["between double quotes", `turn: ${JSON.stringify(blow(never))}`, always],
    [
      "into a block",
      `turn: |\r\n  hp = 1\r\n  ${blow(never.replace(", ", ",\r\n    "))}\r\n`,
      always,
    ],
  ])("%s", async (_, rules, paste) => {
    expect((await odds(pastedInto(rules, paste, null), "A", "B")).first).toBe(1);
  });

  test.each([
    ["onto an ability's `when`", `${uses}\n    when: hp > 0 or hp > 1\n    ${win}`],
    ["as its first `when`", `${uses}\n    ${win}`],
    ["between its braces", `${uses} { ${win} }`],
  ])("%s", async (_, rules) => {
    expect((await odds(pastedInto(rules, "side != 1", "Win"), "A", "B")).second).toBe(1);
  });

  function pastedInto(rules, paste, ability) {
    const game = gameOf(rules, pair(1, 1));
    const match = parseMatch(game, "A", "B", ["best", "best"]);
    const [site] = FighterTable.forMatch(game, match, "").simulator.lineup.plan.choices;
    return withPastes(game, [{ site, words: { paste, ability } }]);
  }
});
