import { describe, expect, test } from "vitest";
import { advise, builtinGame, odds } from "../../src/lab.js";
import { run, runJson, scratchFolder } from "../cli/run.js";
import { caseGame, caseText, gameFrom } from "./games.js";

const HEAD = "format: 1\nhealth: hp\n";

async function adviceFor(game, first, second, options = {}) {
  const [side] = (await advise(game, first, second, options)).advice;
  return { ...side, choice: side.choices[0] };
}

describe("the scores", () => {
  test("are Johnston's for the gamebook", async () => {
    const { best, name } = await adviceFor(caseGame("luck"), "Hero", "Dragon");
    expect(name).toBe("Hero");
    expect(best.score).toBeCloseTo(0.5212732, 7);
  });

  test("are against the best reply, for each side that chooses", async () => {
    const { advice } = await advise(caseGame("pig"), "Ann(hp=30)", "Bob(hp=30)");
    expect(advice[0].best.score).toBeCloseTo(0.5679147444934834, 9);
    expect(advice[0].habit.score).toBeCloseTo(0.4618311158008935, 9);
    expect(advice[1].best.score).toBeCloseTo(1 - 0.5679147444934834, 9);
    expect(advice[1].againstHabit.best.score).toBeCloseTo(1 - 0.4618311158008935, 9);
  });

  test("can be against the habit", async () => {
    const { best } = await adviceFor(caseGame("ambush"), "Cat", "Bird", { against: "habit" });
    expect(best.score).toBeCloseTo(1 - 0.5 ** 9, 9);
  });
});

test("the habit's losses are ranked by visits times cost, and add up to what it gives away", async () => {
  // A bet is taken at 10%, 40% or 70%, each as likely. Declining wins half the time.
  const game = gameFrom(
    `${HEAD}stats: { hp: }\nexchange: |
      let odds = (3 * d3 - 2) / 10
      let wins = if(choose("Bet", true), odds, 0.5)
      if chance(wins) { foe.hp = 0 } else { hp = 0 }`,
    "name,hp\nA,1\nB,1",
  );
  const { choice, best, habit } = await adviceFor(game, "A", "B");
  expect(choice.losses.map(({ values }) => values.odds)).toEqual([0.1, 0.4]);
  expect(choice.losses[0].visits).toBeCloseTo(1 / 3, 12);
  expect(choice.losses[0].cost).toBeCloseTo(0.4, 12);
  expect(best.score - habit.score).toBeCloseTo((0.4 + 0.1) / 3, 12);
  expect(choice.rule.text).toBe("Bet when odds is 0.7 or more");
});

test("a secret pick's mix is the known one", async () => {
  // With n uses left the table is [[1, (n - 1) / n], [0, 1]], so the quick blow has n / (n + 1).
  const { choice } = await adviceFor(caseGame("ambush"), "Cat", "Bird");
  for (const { values, options } of choice.mixes) {
    expect(options[0].name).toBe("quick");
    expect(options[0].best).toBeCloseTo(values.uses / (values.uses + 1), 6);
  }
  expect(choice.mixes).toHaveLength(5);
});

describe("a rule of thumb, pasted in, scores what it says", () => {
  const MOVES = "name,power,aim\nJab,1,0.9\nCross,2,0.6\nHaymaker,5,0.25";
  const games = [
    ["luck", ["Hero(stamina=10)", "Dragon(stamina=10)"], 'choose("Test your luck", luck >= 7)'],
    ["pig", ["Ann(hp=12)", "Bob(hp=26)"], 'choose("Hold", pot >= 20)'],
    ["standoff", ["Doc", "Kid"], 'chooseBoth(m in moves where m != "shoot" or bullets > 0)'],
  ].map(([name, sides, call]) => ({
    name,
    sides,
    call,
    rules: caseText(name, "whowins.yaml"),
    roster: caseText(name, "roster.csv"),
  }));
  const own = (name, sides, rules, call, roster = "name,hp\nA,6\nB,6") => ({
    name,
    sides,
    call,
    roster,
    rules: HEAD + rules.replace("CALL", call),
  });

  test.each([
    ...games,
    own(
      "rows",
      ["A", "B"],
      `sheets: { moves: { stats: { power: , aim: { type: number } } } }
stats: { hp: , known: { anyOf: moves } }
turn: let m = CALL; if chance(m.aim) { foe.hp -= m.power }`,
      "choose(known)",
      'name,hp,known\nA,7,"Jab, Cross, Haymaker"\nB,7,"Jab, Cross, Haymaker"',
    ),
    own(
      "targets",
      ["A x2", "B x2"],
      "stats: { hp: }\ntarget: CALL\nturn: foe.hp -= d3",
      "choose(f in foes, f.hp)",
      "name,hp\nA,4\nB,4",
    ),
    own(
      "a pool",
      ["A", "B"],
      "stats: { hp: }\nturn: let p = pool(3, 6); if CALL { p = pool(3, 6) }; foe.hp -= hits(p, 5)",
      'choose("Roll again", false)',
    ),
    own(
      "a cap",
      ["A", "B"],
      "stats: { hp: }\nrounds: 3\nturn: if CALL { if chance(30%) { foe.hp -= 6 } } else { foe.hp -= d3 }",
      'choose("Gamble")',
    ),
    own(
      "an event",
      ["A", "B"],
      "stats: { hp: }\nvars: { herbs: 1 }\nturn: foe.hp -= d4\nevents:\n  turnStart: if herbs > 0 and CALL { herbs -= 1; hp = min(6, hp + 4) }",
      'choose("Heal", true)',
    ),
    own(
      "a choice that both sides have",
      ["A", "B"],
      "stats: { hp: }\nvars: { potions: 1 }\nturn: if potions > 0 and CALL { potions -= 1; hp = min(8, hp + 7) } else { foe.hp -= d4 }",
      'choose("Drink", hp < start.hp)',
      "name,hp\nA,8\nB,8",
    ),
  ])("$name", async ({ rules, roster, sides, call }) => {
    const sheets = rules.includes("sheets:") ? { moves: MOVES } : {};
    await expectPastesToHold(rules, roster, sheets, sides, ({ paste }) =>
      rules.replace(call, paste),
    );
  });

  test("an ability that both sides have", async () => {
    const rules = `${HEAD}stats: { hp: }\nvars: { charges: 1 }
turn: if not useAbility() { foe.hp -= d3 }
abilities:
  Mend:
    when: charges > 0
    do: charges -= 1; hp = min(7, hp + 6)`;
    await expectPastesToHold(rules, "name,hp\nA,7\nB,7", {}, ["A", "B"], ({ paste }) =>
      rules.replace("when: charges > 0", `when: charges > 0 and ${paste}`),
    );
  });

  async function expectPastesToHold(rules, roster, sheets, sides, pastedWith) {
    let gains = 0;
    for (const against of ["best", "habit", "random"]) {
      const { advice } = await advise(gameFrom(rules, roster, sheets), ...sides, { against });
      for (const { side, habit, choices } of advice) {
        const [{ rule }] = choices;
        gains += Number(!rule.keepsHabit);
        expect(rule.score > habit.score).toBe(!rule.keepsHabit);
        if (rule.paste !== null) {
          const play = side === 1 ? ["habit", against] : [against, "habit"];
          const pasted = gameFrom(pastedWith(rule), roster, sheets);
          const { score } = await odds(pasted, ...sides, { play });
          expect(rule.score).toBeCloseTo(side === 1 ? score : 1 - score, 8);
        }
      }
    }
    expect(gains).toBeGreaterThan(1);
  }
});

describe("a secret pick that is known in advance", () => {
  // Matching pennies: any one pick loses for sure to a foe who knows it, and a coin wins half the time.
  const pennies = gameFrom(
    `${HEAD}stats: { hp: }\nexchange: |
      let mine, theirs = chooseBoth(n in range(1, 2), n)
      if mine == theirs { foe.hp = 0 } else { hp = 0 }`,
    "name,hp\nA,1\nB,1",
  );

  test("costs only by being predictable, and is bettered by picking at random", async () => {
    const { choice } = await adviceFor(pennies, "A", "B");
    const half = expect.closeTo(0.5, 9);
    expect(choice.losses).toMatchObject([{ cost: half, predictable: half }]);
    expect(choice.rule).toMatchObject({ paste: "chooseBoth(n in range(1, 2))", score: half });
  });

  test("leaves a habit that nothing betters as it is", async () => {
    const { choice } = await adviceFor(pennies, "A", "B", { against: "habit" });
    expect(choice.rule).toMatchObject({
      keepsHabit: true,
      paste: "chooseBoth(n in range(1, 2), n)",
    });
  });
});

describe("options", () => {
  const choiceIn = async (turn) => {
    const game = gameFrom(`${HEAD}stats: { hp: }\nturn: ${turn}`, "name,hp\nA,5\nB,5");
    return (await adviceFor(game, "A", "B")).choice;
  };

  test("that are never or always best are named", async () => {
    const choice = await choiceIn("let n = choose(range(1, 3)); if chance(n / 4) { foe.hp -= 2 }");
    expect(choice).toMatchObject({ matters: true, neverBest: ["1", "2"], alwaysBest: ["3"] });
  });

  test("that are always best are what the rule picks, though others are as good once the fight is won", async () => {
    const { choice } = await adviceFor(builtinGame("monsters"), "Brinefin", "Mossback", {
      against: "habit",
    });
    expect(choice).toMatchObject({ alwaysBest: ["Mirror"], rule: { text: "Pick Mirror" } });
  });

  test("that change nothing are no real choice", async () => {
    const choice = await choiceIn('if choose("Left") { foe.hp -= d4 } else { foe.hp -= 5 - d4 }');
    expect(choice).toMatchObject({ matters: false, neverBest: [], alwaysBest: [] });
  });

  test("that only wait are not called best", async () => {
    const { choice } = await adviceFor(caseGame("patience"), "Gambler(luck=80%)", "House");
    expect(choice).toMatchObject({ matters: true, alwaysBest: ["no"] });
    expect(choice.rule.score).toBeCloseTo(0.8, 12);
  });
});

describe("abilities", () => {
  // The one blast does 3, or 10 to a foe at 7 or less. Used at once, it leaves B standing for a turn too long.
  const RULES = `${HEAD}stats: { hp: }\nvars: { charges: 1 }
turn: if not useAbility() { foe.hp -= 3 }
classes:
  Mage:
    abilities:
      Blast:
        when: charges > 0
        do: charges -= 1; foe.hp -= if(foe.hp <= 7, 10, 3)
  Brute:`;
  const ROSTER = "name,class,hp\nA,Mage,6\nB,Brute,10";

  test("are said to be worth holding back where that wins", () => {
    const cwd = scratchFolder({ "whowins.yaml": RULES, "roster.csv": ROSTER });
    const { stdout } = run(["advise", "A", "B"], { cwd });
    expect(stdout).toMatch(/^A wins 100% with best play, and 0% by habit\./);
    expect(stdout.replaceAll("\n", " ")).toContain("Holding an ability back would win it for A.");
    const { rule } = runJson(["advise", "A", "B"], { cwd }).advice[0].choices[0];
    expect(rule).toMatchObject({ ability: "Blast", score: 1 });
  });

  test("are advised on in the Arena, for both sides", async () => {
    const { advice } = await advise(builtinGame("arena"), "Bolt", "Sage");
    expect(advice.map(({ name, choices }) => [name, choices[0].kind])).toEqual([
      ["Bolt", "ability"],
      ["Sage", "ability"],
    ]);
  });
});

test("--csv has a row for each option of each position", () => {
  const files = ["whowins.yaml", "roster.csv"].map((file) => [file, caseText("ambush", file)]);
  const cwd = scratchFolder(Object.fromEntries(files));
  const { stdout } = run(["advise", "Cat(uses=2)", "Bird", "--csv", "--against", "habit"], { cwd });
  const [heading, ...rows] = stdout.trim().split("\n");
  expect(heading).toBe("side,choice,line,position,uses,foe.uses,visits,option,worth,best");
  // The cat chooses with 2 uses or 1, and the bird with the cat at 2, 1 or 0.
  expect(rows).toHaveLength(2 * (2 + 3));
});

test("a match without choices says so", () => {
  const { stdout, status } = run(["advise", "Legion", "Fortress", "--rules", "conquest"]);
  expect([status, stdout]).toEqual([0, expect.stringContaining("Neither side meets a choice")]);
});
