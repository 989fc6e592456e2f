import { expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { applyEdits, builtinGame, check, parseGoals, tune } from "../../src/lab.js";
import { tuningReport } from "../../src/report/goals/tuning.js";
import { gameOf, pair } from "../lab.js";

type Change = [target: string, from: number, low: number, high: number, weight?: number];

function goalsOf(goals: string, changes: Change[]) {
  const lines = changes.map(
    ([target, , low, high, weight = 1]) =>
      `  ${target}: { range: ${low}..${high}, weight: ${weight} }`,
  );
  return parseGoals(`format: 1\ngoals:\n${goals}\nchange:\n${lines.join("\n")}`);
}

/** The least cost of meeting the goals, by checking every combination. */
async function bruteForce(game, goals, [change, ...rest]: Change[]): Promise<number> {
  if (!change) {
    return (await check(game, goals)).status === "met" ? 0 : Infinity;
  }
  const [target, from, low, high, weight = 1] = change;
  let least = Infinity;
  for (const to of new Set([
    from,
    ...Array.from({ length: high - low + 1 }, (_, at) => low + at),
  ])) {
    const others = await bruteForce(applyEdits(game, [{ target, to }]), goals, rest);
    least = Math.min(least, others + (weight * Math.abs(to - from)) / (high - low));
  }
  return least;
}

async function expectBest(game, text: string, changes: Change[]) {
  const goals = goalsOf(text, changes);
  const least = await bruteForce(game, goals, changes);
  expect(await tune(game, goals)).toMatchObject(
    least === Infinity
      ? { status: "impossible", minimal: false }
      : { status: "met", minimal: true, cost: expect.closeTo(least, 9) },
  );
  return least;
}

test("without dice it agrees with brute force", async () => {
  const random = new Random("tune");
  const costs = [];
  for (let round = 0; round < 12; round++) {
    const low = random.below(80) - 40;
    const goals = `  - { match: Bolt vs Sage, order: both, margin: ${low}%..${low + 2}%, rounds: 1..12 }`;
    costs.push(
      await expectBest(builtinGame("arena"), goals, [
        ["Bolt.strength", 30, 27, 34],
        ["Sage.magic", 33, 34, 38, 0.5],
        ["clericAbilityCost", 25, 20, 28, 2],
      ]),
    );
  }
  expect(costs).toContain(Infinity);
  expect(new Set(costs).size).toBeGreaterThan(4);
});

test("and for a tournament", async () => {
  const goals = "  - { every: class, score: 40%..62% }\n  - { every: fighter, score: 10%..90% }";
  const changes: Change[] = [
    ["Ember.magic", 42, 36, 44],
    ["Sage.strength", 18, 14, 20],
    ["Rusty.speed", 8, 6, 13],
  ];
  expect(await expectBest(builtinGame("arena"), goals, changes)).toBeLessThan(Infinity);
});

test.each(["30%..34%", "60%..70%", "99%..100%"])("with dice it agrees for %s", async (range) => {
  const goals = `  - { match: Goblin vs Wolf, wins: ${range} }\n  - { match: Rogue vs Rogue(hp=9), wins: ..85% }`;
  await expectBest(builtinGame("d20"), goals, [
    ["Goblin.hp", 9, 7, 14],
    ["Wolf.armor", 13, 9, 14],
    ["Rogue.hp", 20, 17, 20],
  ]);
});

test("a million combinations are searched to a proof", async () => {
  const changes: Change[] = [
    ["Bolt.hp", 260, 1, 100],
    ["Bolt.speed", 16, 1, 100],
    ["Sage.speed", 16, 1, 100],
  ];
  const result = await tune(
    builtinGame("arena"),
    goalsOf("  - { match: Bolt vs Sage, rounds: 101.. }", changes),
  );
  expect(result).toMatchObject({ status: "impossible", conflicts: [["Bolt vs Sage: rounds"]] });
  expect(result.evaluations).toBeGreaterThanOrEqual(1_000_000);
});

const aimed = gameOf(
  "stats: { hp: , aim: }\nexchange: |\n  if d20 <= aim { foe.hp = 0 } else { hp = 0 }",
  "name,hp,aim\nA,1,5\nB,1,5\nC,1,5",
);

test("it names the goals that conflict, and the bound in the way", async () => {
  const clash =
    "  - { match: A vs B, wins: 50%.. }\n  - { match: A vs B, draws: 0% }\n  - { match: A vs C, wins: ..40% }";
  const { conflicts } = await tune(aimed, goalsOf(clash, [["A.aim", 5, 1, 20]]));
  expect(conflicts).toEqual([["A vs B: wins", "A vs C: wins"]]);

  const short = await tune(
    aimed,
    goalsOf("  - { match: A vs B, wins: 50%.. }", [["A.aim", 5, 1, 8]]),
  );
  expect(short.edits).toEqual([{ target: "A.aim", from: 5, to: 8 }]);
  expect(short.bounds).toEqual([{ target: "A.aim", end: "high", value: 8 }]);
});

test("a sampled search claims no proof, and repeats", async () => {
  const goals = goalsOf("  - { match: A vs B, wins: 57%..70% }", [["A.aim", 5, 1, 20]]);
  const result = await tune(aimed, goals, { method: "sampled" });
  expect(result).toMatchObject({ status: "met", minimal: false, edits: [{ to: 12 }] });
  expect(await tune(aimed, goals, { method: "sampled" })).toEqual(result);
});

test("fractions keep to their step, and a value at which the rules fail is passed over", async () => {
  const game = gameOf(
    "constants: { aim: 0.0625 }\nexchange: |\n  if chance(aim + 0 / (aim - 0.3)) { foe.hp = 0 } else { hp = 0 }",
    pair(1, 1),
  );
  const goals = parseGoals(`format: 1
goals: [{ match: A vs B, wins: 25%.. }]
change: { aim: { range: 0..1, step: 0.1 } }`);
  expect(await tune(game, goals)).toMatchObject({
    cost: 0.3375,
    edits: [{ from: 0.0625, to: 0.4 }],
  });
});

test("a large space is searched without a claim, and a signal stops it with a patch in hand", async () => {
  const game = builtinGame("arena");
  const goals = parseGoals(`format: 1
goals: [{ every: fighter, score: 40%..60% }]
change: { "*.hp": 100..500, "*.strength": 5..60, "*.magic": 5..60 }`);
  const result = await tune(game, goals, { budget: 0.2 });
  expect(result).toMatchObject({ status: "met", minimal: false });
  expect((await check(applyEdits(game, result.edits), goals)).status).toBe("met");

  const stopper = new AbortController();
  const onPatch = ({ edits }) => edits.length > 0 && stopper.abort(new Error("enough"));
  await expect(tune(game, goals, { signal: stopper.signal, onPatch })).rejects.toThrow("enough");
});

test.each([
  ["1", "100%..300%", "met", "in steps of 2%."],
  ["1", "1.0..3.0", "met", "in steps of 0.02."],
  ["100%", "1..3", "met", "in steps of 2%."],
  ["1", "1..3", "impossible", "all were tried, in steps of 1."],
])("a constant of %s over %s is %s", async (value, range, status, claim) => {
  // A wins with the chance boost / 3, so it needs a boost from 1.35 to 1.65.
  const rules = `constants: { boost: ${value} }
exchange: if chance(boost / 3) { foe.hp = 0 } else { hp = 0 }`;
  const goals = parseGoals(
    `format: 1\ngoals: [{ match: A vs B, wins: 45%..55% }]\nchange: { boost: ${range} }`,
  );
  const tuning = await tune(gameOf(rules, pair(1, 1)), goals);
  expect(tuning).toMatchObject(status === "met" ? { status, edits: [{ to: 1.36 }] } : { status });
  expect(JSON.stringify(tuningReport(tuning))).toContain(claim);
});
