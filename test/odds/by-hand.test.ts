// Each expected value is worked out beside its test, by counting or by a closed formula.
import { expect, test } from "vitest";
import { odds } from "../../src/lab.js";
import { gameOf, pair } from "../lab.js";

async function exact(rules: string, roster = pair(1, 1), sides = ["A", "B"], rounds?: number) {
  const result = await odds(gameOf(rules, roster, rounds), sides[0], sides[1]);
  const { first, second, draw, cap, endless, unresolved } = result;
  expect(result.method).toBe("exact");
  expect(first + second + draw + cap + endless + unresolved).toBeCloseTo(1, 11);
  return result;
}

/** The chance that a condition holds, as the first side's odds in a fight of one roll. */
async function chanceOf(condition: string) {
  return (await exact(`exchange: |\n  if ${condition} { foe.hp = 0 } else { hp = 0 }`)).first;
}

function binomial(n: number, k: number, p: number) {
  let ways = 1;
  for (let i = 1; i <= k; i++) {
    ways = (ways * (n - k + i)) / i;
  }
  return ways * p ** k * (1 - p) ** (n - k);
}

function atLeast(n: number, least: number, p: number) {
  return Array.from({ length: n - least + 1 }, (_, k) => binomial(n, least + k, p)).reduce(
    (sum, each) => sum + each,
  );
}

test.each([
  ["2d20kh1 >= 11", 1 - 0.5 ** 2],
  ["2d20kl1 >= 11", 0.5 ** 2],
  // Three sixes and any other die: 4 * 5 + 1 of the 1,296 rolls.
  ["4d6kh3 == 18", 21 / 1296],
  ["d6! >= 7", 1 / 6],
  ["d6! == 6", 0],
  ["d6! >= 15", (1 / 36) * (4 / 6)],
  ["between(85, 100) > 96", 4 / 16],
  ["hits(pool(20, 10), 8) >= 7", atLeast(20, 7, 0.3)],
  ["hits(pool(5, 6), 2, 3) == 2", binomial(5, 2, 1 / 3)],
  ["nth(pool(3, 6), 2) >= 5", atLeast(3, 2, 1 / 3)],
  ["(d2)d2 == 2", 0.5 * 0.5 + 0.5 * 0.25],
])("%s", async (condition, chance) => {
  expect(await chanceOf(condition)).toBeCloseTo(chance, 12);
});

test("both sides can be knocked out at once", async () => {
  const result = await exact(
    "exchange: |\n  if chance(1/2) { foe.hp -= 1 }\n  if chance(1/3) { hp -= 1 }",
  );
  // A round decides with chance 2/3: 1/3 for A alone, 1/6 for B alone and 1/6 for both.
  expect([result.first, result.second, result.draw]).toEqual(
    [1 / 2, 1 / 4, 1 / 4].map((chance) => expect.closeTo(chance, 12)),
  );
  expect(result.meanRounds).toBeCloseTo(1.5, 12);
});

test("a fight can be partly endless, and its mean is over those that end", async () => {
  const result = await exact(`vars: { jammed: false }
exchange: |
  if jammed { return }
  let roll = d4
  if roll == 1 { jammed = true } else if roll == 2 { foe.hp -= 1 }`);
  expect(result.endless).toBeCloseTo(0.5, 12);
  expect(result.first).toBeCloseTo(0.5, 12);
  expect(result.meanRounds).toBeCloseTo(2, 12);
});

test("a near-stalemate keeps its digits", async () => {
  const result = await exact(`exchange: |
  if chance(0.00000000000001 * 3 / 4) { foe.hp = 0 } else if chance(0.00000000000001 / 4) { hp = 0 }`);
  expect(result.first).toBeCloseTo(0.75, 9);
  expect((result.meanRounds ?? 0) / 1e14).toBeCloseTo(1, 9);
  expect(result.lengths).toBeNull();
});

test("healing that loops is the gambler's ruin", async () => {
  const rules =
    "exchange: |\n  if chance(49%) { hp += 1; foe.hp -= 1 } else { hp -= 1; foe.hp += 1 }";
  const result = await exact(rules, pair(120, 80));
  const ratio = 51 / 49;
  const wins = (ratio ** 120 - 1) / (ratio ** 200 - 1);
  expect(result.first).toBeCloseTo(wins, 10);
  expect(result.meanRounds).toBeCloseTo((120 - 200 * wins) / 0.02, 5);
});

test("a counter that grows without bound is followed until nothing is left", async () => {
  const result = await exact(`vars: { rage: 0 }
exchange: |
  rage += 1
  if chance(10%) { if mod(rage, 2) == 1 { foe.hp = 0 } else { hp = 0 } }`);
  expect(result.first).toBeCloseTo(0.1 / (1 - 0.81), 9);
  expect(result.unresolved).toBeLessThan(1e-9);
});

test("a roll too rare to follow at first is still found to end the fight", async () => {
  const result = await exact("exchange: |\n  if d10! > 180 { foe.hp = 0 }");
  expect([result.first, result.endless]).toEqual([expect.closeTo(1, 9), 0]);
  expect((result.meanRounds ?? 0) / 1e18).toBeCloseTo(1, 6);
});

test("repeat 20 is a binomial", async () => {
  const rules =
    "exchange: |\n  repeat 20 { if d6 >= 5 { foe.hp -= 1 } }\n  if foe.hp > 0 { hp = 0 }";
  expect((await exact(rules, pair(1, 8))).first).toBeCloseTo(atLeast(20, 8, 1 / 3), 12);
});

test("for rolls for each of its list", async () => {
  const rules = "turn: |\n  for enemy in foes { if chance(1/2) { enemy.hp = 0 } }";
  const result = await exact(rules, pair(1, 1), ["A", "B x3"], 1);
  expect(result.first).toBeCloseTo(1 / 8, 12);
  // Each B gets to strike, and hits, one time in four.
  expect(result.second).toBeCloseTo(1 - 0.75 ** 3, 12);
});

test("random picks each foe alike, and target chooses the foe", async () => {
  const roster = "name,hp\nA,1\nB,1\nC,5";
  const turn = "turn: |\n  if side == 1 { foe.hp -= 1 }";
  const standing = async (target: string) => {
    const { fighters } = await exact(`${target}\n${turn}`, roster, ["A", "C, B, C"], 1);
    return fighters[2].standing;
  };
  expect(await standing("target: random(foes)")).toBeCloseTo(2 / 3, 12);
  expect(await standing("target: lowest(e in foes, e.hp)")).toBe(0);
  expect(await standing("")).toBe(1);
});

test("ties in initiative go as listed, or at random", async () => {
  const first = async (ties: string) =>
    (await exact(`initiative: { by: d2, ties: ${ties} }\nturn: foe.hp = 0`)).first;
  expect(await first("listed")).toBeCloseTo(3 / 4, 12);
  expect(await first("random")).toBeCloseTo(1 / 2, 12);
});

test("a revived fighter stands and takes its turn", async () => {
  const rules = `stats: { hp: , job: { oneOf: [strike, revive] } }
target: highest(e in foes, if(e.job == "strike", 1, 0))
actions:
  rise: hp = 1
turn: |
  if job == "strike" { foe.hp = 0 } else if any(fallen) and chance(30%) { first(fallen).rise() }`;
  const roster = "name,hp,job\nA,1,strike\nB,1,revive\nC,1,strike";
  // A fells C, and is then felled by C only if B revives C at once. Otherwise A fells B.
  const result = await exact(rules, roster, ["A", "B, C"]);
  expect(result.second).toBeCloseTo(0.3, 12);
});

test("a cap, the lengths, the margin and the swapped match", async () => {
  const rules = "turn: |\n  if chance(1/2) { foe.hp = 0 }";
  const capped = await exact(rules, pair(1, 1), ["A", "B"], 2);
  expect([capped.first, capped.second, capped.cap]).toEqual([5 / 8, 5 / 16, 1 / 16]);
  expect(capped.meanRounds).toBe(1.25);

  const open = await exact(rules);
  expect(open.margin).toBeCloseTo(2 / 3 - 1 / 3, 12);
  expect(open.swapped.second).toBeCloseTo(1 / 3, 12);
  expect(open.lengths).toMatchObject({ median: 1, p90: 2 });
  expect(open.lengths?.histogram[1]).toEqual({ from: 2, to: 2, share: expect.closeTo(3 / 16, 6) });
});
