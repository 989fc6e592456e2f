import { describe, expect, test } from "vitest";
import { check, fight, odds, parseGoals, tournament, tune, vary, why } from "../../src/lab.js";
import { distributionRows } from "../../src/report/odds/distribution.js";
import { run, runJson, scratchFolder } from "../cli/run.js";
import { gameOf, pair } from "../lab.js";

/** The attacker rolls as many d6 as it has dice, once, and each 4 or more takes 1 hp. */
const SHOT = `stats: { hp: , dice: }
rounds: 1
sides: [attacker, defender]
measures:
  dealt: foe.start.hp - foe.hp
  slew: not foe.standing
exchange: foe.hp -= hits(pool(dice, 6), 4)`;
const SHOOTERS = "name,hp,dice\nA,9,3\nB,2,1\nC,9,2";
const shot = gameOf(SHOT, SHOOTERS);

function folderOf(rules: string, roster: string, more = {}) {
  const files = { "whowins.yaml": `format: 1\nhealth: hp\n${rules}`, "roster.csv": roster };
  return { cwd: scratchFolder({ ...files, ...more }) };
}

const near = (value: number) => expect.closeTo(value, 9);
const goalsOf = (goal: string, change = "") =>
  parseGoals(`format: 1\ngoals:\n  - { ${goal} }\n${change}`);

describe("odds", () => {
  test("give each measure's distribution, with health below 0 read as 0", async () => {
    const result = await odds(shot, "A", "B");
    expect(result.swapped).toBeNull();
    expect(result.measures).toMatchObject([
      {
        name: "dealt",
        mean: near(11 / 8),
        uncertainty: expect.closeTo(0, 8),
        distribution: [1 / 8, 3 / 8, 4 / 8].map((it, value) => ({ value, chance: near(it) })),
      },
      expect.objectContaining({ name: "slew", mean: near(0.5) }),
    ]);
  });

  test("give a sampled mean the error of its spread, and never none", async () => {
    const options = { method: "sampled", samples: 10_000, seed: "s" };
    const [dealt, slew] = (await odds(shot, "A", "C", options)).measures;
    expect(dealt.uncertainty).toBeCloseTo((1.96 * Math.sqrt(3 / 4)) / 100, 3);
    expect(slew.mean).toBe(0);
    expect(slew.uncertainty).toBeGreaterThan(3 / 10_000);
  });

  test("count only the fights that end", async () => {
    const rules = `vars: { stuck: false }
measures: { left: foe.hp }
exchange: |
  if roundNumber == 1 { stuck = chance(risk) }
  if not stuck { foe.hp = 0 }
constants: { risk: 50% }`;
    const half = await odds(gameOf(rules, pair(1, 1)), "A", "B");
    expect(half.measures[0].distribution).toEqual([{ value: 0, chance: 1 }]);
    const never = await odds(gameOf(rules.replace("50%", "100%"), pair(1, 1)), "A", "B");
    expect(never.measures).toEqual([
      {
        name: "left",
        mean: null,
        uncertainty: 0,
        meanByWinner: [null, null],
        followsHabit: false,
        distribution: [],
      },
    ]);
  });

  test("bin very many values, and keep the mean", async () => {
    const rules = "rounds: 1\nmeasures: { left: hp }\nexchange: hp = 1000 * d30 + d1000";
    const [{ mean, binWidth, distribution }] = (await odds(gameOf(rules, pair(1, 1)), "A", "B"))
      .measures;
    expect([mean, binWidth, distribution.length]).toEqual([expect.closeTo(16_000.5, 5), 10, 3_001]);
    expect(distribution[1]).toEqual({ value: 1_010, chance: near(1 / 3_000) });
  });

  test("keep no more states for a measure that reads the health of the fallen", async () => {
    const rules = "initiative: 1\nturn: foe.hp -= d6";
    const measured = `${rules}\nmeasures:\n  left: sum(f in everyone, f.hp)`;
    const [plain, read] = await Promise.all(
      [rules, measured].map((it) => odds(gameOf(it, pair(5, 6)), "A x2", "B x2")),
    );
    expect(read.states).toBe(plain.states);
  });

  test("give each ending's chance, and count it under its outcome", async () => {
    const rules = `exchange: |
  let roll = d4
  if roll == 1 { endFight("fled") } else if roll == 2 { endFight("won", me) } else { hp = 0 }
  if roll > 9 { endFight("never") }`;
    expect(await odds(gameOf(rules, pair(1, 1)), "A", "B")).toMatchObject({
      first: near(0.25),
      draw: near(0.25),
      endings: [
        { name: "fled", chance: near(0.25) },
        { name: "won", chance: near(0.25) },
        { name: "never", chance: 0 },
      ],
    });
    const { stdout } = run(["odds", "A", "B"], folderOf(`stats: { hp: }\n${rules}`, pair(1, 1)));
    expect(stdout).toContain('A fight ends by "fled" 25.0% of the time and by "won" 25.0%.');
    expect(stdout).not.toContain("Both are out");
  });
});

describe("a distribution's rows", () => {
  const rowsOf = (values: number[], chances = values.map(() => 1 / values.length)) =>
    distributionRows({ distribution: values.map((value, at) => ({ value, chance: chances[at] })) });

  test.each([
    [[0, 2], "0|1|2"],
    [[-100, 0.5, 100], "-100|0.5|100"],
    [[1.00001, 1.00002], "1.00001|1.00002"],
    [Array.from({ length: 40 }, (_, at) => at - 4), "-4 to -3|-2 to -1|0 to 1|"],
    [Array.from({ length: 40 }, (_, at) => at / 40), "0 to under 0.05|0.05 to under 0.1|"],
  ])("are labelled by their values: %#", (values, labels) => {
    const rows = rowsOf(values);
    expect(
      rows
        .map(({ label }) => label)
        .join("|")
        .slice(0, labels.length),
    ).toBe(labels);
    expect(rows.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
  });

  test("fold faint tails, and lose none of them", () => {
    expect(rowsOf([-900, 0, 1, 2, 900], [1e-4, 1e-4, 0.9996, 1e-4, 1e-4])).toMatchObject([
      { label: "0 or less", chance: near(2e-4), atLeast: 1 },
      { label: "1", atLeast: near(0.9998) },
      { label: "2 or more", atLeast: near(2e-4) },
    ]);
  });
});

describe("the command", () => {
  test("leads one round with its first measure, and gives no advice on the cap", () => {
    const { stdout } = run(["odds", "A", "C"], folderOf(SHOT, SHOOTERS));
    expect(stdout).toMatch(
      /^The round ends with 1.50 dealt on average.*\n\n +dealt +Chance +At least\n/,
    );
    expect(stdout).toMatch(/ 2 +37.5% +50.0%/);
    expect(stdout).not.toMatch(/Raise or remove|swapped/);
  });

  test("adds a measure, or replaces its namesake", () => {
    const added = ["--measure", "even=foe.hp == 8", "--measure", "dealt = 7"];
    const { measures } = runJson(["odds", "A", "C", ...added], folderOf(SHOT, SHOOTERS));
    expect(measures).toMatchObject([
      { name: "dealt", mean: near(7) },
      { name: "slew" },
      { name: "even", mean: near(3 / 8) },
    ]);
  });

  test.each([
    [["--measure", "hp==1"], "takes a name and a formula"],
    [["--measure", "x=d6"], "may not roll"],
    [["--measure", "x=1", "--measure", "X=2"], "twice"],
    [["--measure", "x=1/(hp-9)"], "as the fight ended"],
    [["--plot", "dealt"], "--plot says what a --vary shows"],
    [["--vary", "A.dice=1..2", "--plot", "delt"], 'Did you mean "dealt"?'],
  ])("refuses %j", (flags, message) => {
    const { status, stderr } = run(["odds", "A", "C", ...flags], folderOf(SHOT, SHOOTERS));
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});

test("a derived value in a measure is read of every fighter, sampled or solved", async () => {
  const rules = `vars: { blows: 0 }
derived: { tired: 2 * blows }
turn: blows = d2; if side == 2 { hp = 0 }
measures:
  all: sum(f in everyone, f.tired)`;
  // Each has one turn, and so a mean of 1.5 blows, though each B falls.
  for (const method of ["exact", "sampled"]) {
    const { measures } = await odds(gameOf(rules, pair(1, 1), 1), "A x2", "B x2", {
      method,
      seed: "s",
    });
    expect(measures[0].mean).toBeCloseTo(12, method === "exact" ? 9 : 1);
  }
});

describe("`foe` in a measure", () => {
  const oddsOf = (formula: string, second: string) =>
    odds(gameOf(`turn: foe.hp -= 1\nmeasures:\n  m: ${formula}`, pair(1, 1)), "A", second);

  test("is refused against a team", () =>
    expect(oddsOf("foe.hp", "B x2")).rejects.toThrow('one fighter or all of "B x2"'));

  test.each([
    ["foe.start.hp", "B", 1],
    ["count(f in everyone where f.side == foe.side)", "B x2", 2],
    ["first(f in everyone where f.side == 2).listed", "B x2", 1],
  ])("%s against %s is %d", async (formula, second, mean) => {
    expect((await oddsOf(formula, second)).measures[0].mean).toBe(mean);
  });
});

describe("a team's aim", () => {
  const oddsOf = (aim: string) =>
    odds(
      gameOf(
        `derived: { life: hp }\nturn: foe.hp -= 1\nmeasures: { left: hp }\naim: ${aim}`,
        pair(1, 1),
      ),
      "A x2",
      "B",
    );

  test.each(["hp", "life", "score + left"])("may not be %s", (aim) =>
    expect(oddsOf(aim)).rejects.toThrow('one fighter or all of "A x2"'),
  );

  test("may add up its fighters", async () =>
    expect((await oddsOf("sum(f in everyone where f.side == side, f.life)")).aim?.mean).toBe(2));
});

test("a fight gives its measures, unless it never ends", () => {
  const rules =
    "stats: { hp: }\nmeasures: { left: hp, alone: not foe.standing }\nturn: foe.hp -= 1";
  const { stdout } = run(
    ["fight", "A", "B", "--measure", "over=foe.hp"],
    folderOf(rules, pair(5, 2)),
  );
  expect(stdout).toContain('At the end, "left" is 4, "alone" is true and "over" is 0.');
  const endless = gameOf("measures: { left: hp }\nturn: foe.hp -= 0", pair(5, 2));
  expect(fight(endless, "A", "B")).not.toHaveProperty("measures");
});

test("vary gives each point's means", async () => {
  const { points } = await vary(shot, "A", "C", ["A.dice=1..3"]);
  expect(points.map(({ measures }) => measures[0].mean)).toEqual([0.5, 1, 1.5].map(near));
});

describe("why", () => {
  test("gives the means with one more point", async () => {
    const { swapped, stats } = await why(shot, "A", "C");
    const oneMore = stats.find(({ fighter, stat }) => fighter === "A" && stat === "dice");
    expect([swapped, oneMore.measures[0].mean]).toEqual([null, near(2)]);
  });

  test("keeps count of the rounds for a measure that reads them", async () => {
    const rules = "measures: { took: roundNumber }\nexchange: if d2 == 1 { foe.hp -= 1 }";
    const { stats } = await why(gameOf(rules, pair(1, 2)), "A", "B");
    expect(stats.map(({ measures }) => measures[0].mean)).toEqual(
      [4, 6].map((it) => expect.closeTo(it, 6)),
    );
  });
});

describe("a tournament", () => {
  test("reports each entrant in each role, with its measures as the first", async () => {
    const { standings } = await tournament(shot);
    const [a, b] = ["A", "B"].map((name) => standings.find((it) => it.name === name));
    // Only B can fall: to A half of the time, and to C a quarter.
    expect(a.roles).toMatchObject([
      { role: "attacker", wins: near(0.5), losses: 0, score: near(0.625) },
      { role: "defender", wins: 0, losses: 0, draws: near(2), score: 0.5 },
    ]);
    expect(b.roles[1]).toMatchObject({ losses: near(0.75), score: near(0.3125) });
    expect(a.measures[0].mean).toBeCloseTo((11 / 8 + 1.5) / 2, 9);
  });

  test("writes each role's figures as CSV", () => {
    const { stdout } = run(["tournament", "A", "C", "--csv"], folderOf(SHOT, SHOOTERS));
    const [header, row] = stdout.split("\n").map((line) => line.split(","));
    const figures = ["attacker dealt mean", "defender dealt mean", "defender score"];
    expect([row[0], ...figures.map((it) => Number(row[header.indexOf(it)]))]).toEqual([
      "A",
      near(1.5),
      near(1),
      0.5,
    ]);
  });

  test("reads measures where no dice are rolled", async () => {
    const game = gameOf("measures: { left: hp }\nturn: foe.hp -= 1", pair(5, 2));
    const { standings, dice } = await tournament(game);
    expect([dice, standings[0].measures[0].mean, standings[0].roles]).toEqual([
      false,
      4,
      undefined,
    ]);
  });
});

describe("a goal", () => {
  test("bounds a mean or a chance", async () => {
    const goals = goalsOf("match: A vs B, measures: { dealt: -1..1, slew: 40%..60% }");
    expect((await check(shot, goals)).goals).toMatchObject([
      { goal: "A vs B: mean of dealt", status: "unmet", off: near(3 / 8) },
      { measure: "chance", measureName: "slew", status: "met", value: near(0.5) },
    ]);
  });

  test.each([
    ["order: both, wins: 1%..", "attacker and the defender cannot be swapped"],
    ["measures: { delt: 1..2 }", 'goals.yaml:3:34: There is no measure called "delt". Did you'],
    ["measures: { slew: 40..60 }", "yes-or-no"],
    ["order: both, measures: { dealt: 1..2 }", "a measure is about the other side"],
    ["measures: 1..2", "gives each a range"],
    ["measures: { dealt: 1-2 }", "two dots"],
  ])("with %s is refused", async (keys, message) => {
    await expect(async () => check(shot, goalsOf(`match: A vs B, ${keys}`))).rejects.toThrow(
      message,
    );
  });

  test.each([
    ["with dice", SHOT, 6],
    ["without dice", SHOT.replace(/hits.*/, "2 * dice - 4"), 4],
  ])("is tuned %s", async (_, rules, to) => {
    const goals = goalsOf("match: A vs C, measures: { dealt: 3..4 }", "change: { A.dice: 1..9 }");
    expect(await tune(gameOf(rules, SHOOTERS), goals)).toMatchObject({
      status: "met",
      minimal: true,
      edits: [{ target: "A.dice", from: 3, to }],
    });
  });
});
