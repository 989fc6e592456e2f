import { describe, expect, test } from "vitest";
import { check, fight, odds, parseGoals } from "../../src/lab.js";
import { expectOdds, gameOf, heard } from "./games.js";

const STATS = "stats: { hp: , pace: { type: number } }\n";

/** A, B and so on, with these waits. */
function gauged(rules: string, paces: number[], rounds: number | null = null, more = "") {
  const rows = paces.map((pace, index) => `${"ABC"[index]},1,${pace}`);
  const initiative = `initiative: { wait: pace, round: 100${more} }`;
  return gameOf(`${STATS}${initiative}\n${rules}`, `name,hp,pace\n${rows.join("\n")}`, rounds);
}

const TELL_ROUND = 'turn: say "{roundNumber}"';

describe("the order under a gauge", () => {
  test("a round includes its last instant", () => {
    expect(heard(gauged(TELL_ROUND, [100, 101], 2))).toBe("A 1, B 2, A 2");
  });

  test("a round in which nobody has a place still has its events", () => {
    const game = gauged(`${TELL_ROUND}\nevents:\n  roundEnd: say "{wait}"`, [250, 400], 3);
    expect(heard(game)).toBe("A 150, B 300, A 50, B 200, A 3, A 200, B 100");
  });

  test("a wait is rounded, and set before start and before turnStart", () => {
    const rules = `turn: return\nevents:\n  start: say "{wait}"\n  turnStart: say "{wait}"`;
    expect(heard(gauged(rules, [62.5, 200], 1))).toBe("A 63, B 200, A 63");
  });

  test("a change of speed leaves the present wait alone", () => {
    const rules = `turn: say "{foe.wait}"; foe.pace = 1000`;
    expect(heard(gauged(rules, [40, 90], 2))).toBe("A 50, A 10, B 30, A 970");
  });

  test("a wait below 0 is 0, and gives a place at once", () => {
    const rules = `vars: { fresh: true }\nturn: if fresh { wait -= 500 }; fresh = false; say "{wait}"`;
    expect(heard(gauged(rules, [100, 100], 1))).toBe("A 0, A 100, B 0, B 100");
  });

  test("the waits of those who are out go on", () => {
    const rules = `turn: if side == 2 { foe.hp = 0 }\nevents:\n  turnWhileOut: say "{roundNumber}"`;
    expect(heard(gauged(rules, [90, 1000, 80], 1), "A, B", "C")).toBe("A 1");
  });

  test("random ties are settled afresh each time", async () => {
    // Whoever is first at the second tie wins, and the first tie must not decide that.
    const rules = `vars: { led: false }
turn: |
  if roundNumber == 1 { led = foe.wait == 0 } else if led { endFight("twice", me) } else { endFight("not") }`;
    await expectOdds(gauged(rules, [100, 100], null, ", ties: random"), { first: 0.25, draw: 0.5 });
  });

  test("a wait may roll", async () => {
    const rules = "initiative: { wait: d6, round: 3 }\nturn: foe.hp = 0";
    // A strikes first on 21 of 36 rolls, and in round 2 if both rolled above 3.
    await expectOdds(gameOf(rules, "name,hp\nA,1\nB,1"), { first: 21 / 36, meanRounds: 1.25 });
  });

  test("the fallen hold nobody up", async () => {
    // C fells A at 10, and has two tries at B, at 20 and 30, before B strikes at 35.
    const rules = `turn: if side == 1 or foe.listed == 1 or chance(50%) { foe.hp = 0 }`;
    await expectOdds(gauged(rules, [11, 35, 10]), { first: 0.25 }, "A, B", "C");
  });

  test("a fight that nobody can win is endless, and no fault", async () => {
    const game = gauged("turn: if chance(50%) { wait = 0 }", [30, 70]);
    expect((await odds(game, "A", "B")).endless).toBeCloseTo(1, 9);
    expect(fight(gauged("turn: return", [30, 70]), "A", "B").ending).toBe("endless");
  });
});

describe("faults", () => {
  test.each([
    ["turn: wait = 0", null],
    ["turn: wait = 0", 5],
    ["vars: { turns: 0 }\nturn: turns += d2; wait = 0", null],
  ])("time stops: %j, with the cap %s", async (rules, rounds) => {
    const game = gauged(rules, [30, 70], rounds);
    expect(() => fight(game, "A", "B")).toThrow("time has stopped");
    await expect(odds(game, "A", "B")).rejects.toThrow("time has stopped");
  });

  test.each([null, 5])("the solver finds a rare stop, with the cap %s", (rounds) => {
    const rules = `vars: { stuck: false }
turn: if stuck or chance(0.0000001%) { stuck = true; wait = 0 } else { foe.hp = 0 }`;
    return expect(odds(gauged(rules, [30, 70], rounds), "A", "B")).rejects.toThrow("Time stops");
  });

  test("many turns at one instant are allowed if they end the fight", () => {
    const game = gauged("turn: foe.hp -= 1; wait = 0", [30, 70]);
    expect(fight(game, "A", "B(hp=5000)")).toMatchObject({ winner: 1, turns: 5000, rounds: 1 });
  });

  test("a wait is a whole number, and starts at 1 or more", () => {
    expect(() => fight(gauged("turn: return", [0.4, 1]), "A", "B")).toThrow("this one is 0.4");
    expect(() => fight(gauged("turn: wait += 0.5", [1, 1]), "A", "B")).toThrow("would make it 1.5");
  });
});

test.each([
  [2.44, "from 2.44 to 2"],
  [9.5, "from 9.5 to 10"],
])("rounding a wait of %d is a fault, played, sampled, solved or checked", async (pace, words) => {
  const game = gauged("turn: foe.hp -= d2 - 1", [7, pace]);
  expect(() => fight(game, "A", "B")).toThrow(words);
  for (const method of ["sampled", "exact"]) {
    await expect(odds(game, "A", "B", { method })).rejects.toThrow(words);
  }
  await expect(check(game, parseGoals("format: 1"))).rejects.toThrow(words);
});

test("so is a later wait, but not one that moves by 5% or less, or that the formula rounds", () => {
  const hasted = gauged("turn: pace = 1.5", [7, 9]);
  expect(() => fight(hasted, "A", "B")).toThrow("from 1.5 to 2");
  expect(fight(gauged("turn: foe.hp = 0", [10.49, 9.6]), "A", "B").winner).toBe(1);
  const rules = `${STATS}initiative: { wait: round(pace), round: 9 }\nturn: foe.hp = 0`;
  expect(fight(gameOf(rules, "name,hp,pace\nA,1,2.5\nB,1,2.4"), "A", "B").winner).toBe(2);
});
