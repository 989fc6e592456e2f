import { describe, expect, test } from "vitest";
import { bestPlayOf, playBy } from "../../src/analysis/assess/best-play.js";
import { parseMatch } from "../../src/analysis/match.js";
import { FighterTable } from "../../src/engine/play/fighter-table.js";
import { sample } from "../../src/engine/play/sample.js";
import { finish } from "../../src/engine/work.js";
import { odds } from "../../src/lab.js";
import { caseGame, gameFrom } from "./games.js";

const BEST = { play: "best" };

function gameOf(rules: string, hp = 1) {
  return gameFrom(`format: 1\nhealth: hp\nstats: { hp: }\n${rules}`, `name,hp\nA,${hp}\nB,${hp}`);
}

async function scoreOf(rules: string) {
  return (await odds(gameOf(`sides: [a, b]\n${rules}`), "A", "B", BEST)).score;
}

const SETTLE = "{ foe.hp = 0 } else { hp = 0 }";

describe("the chooser sees", () => {
  test("a die that was rolled before the choice, and none that is rolled after", async () => {
    const [roll, guess] = ["let die = d6", 'let high = choose("High")'];
    const verdict = `if high == (die > 3) ${SETTLE}`;
    expect(await scoreOf(`exchange: ${roll}; ${guess}; ${verdict}`)).toBeCloseTo(1, 12);
    expect(await scoreOf(`exchange: ${guess}; ${roll}; ${verdict}`)).toBeCloseTo(0.5, 12);
  });

  test("a pool that is first read after the choice", async () => {
    const guess = "let p = pool(4, 6); let n = choose(range(0, 4))";
    expect(await scoreOf(`exchange: ${guess}; if n == hits(p, 5) ${SETTLE}`)).toBeCloseTo(1, 12);
  });

  test("which dice it would roll again, but not how they will fall", async () => {
    // It keeps a 1 or a 6, and has two chances in six with any other.
    const turn = 'let p = pool(1, 6); if choose("Again") { p = reroll(p, 1, 6) }';
    const score = await scoreOf(`exchange: ${turn}; if hits(p, 2, 5) == 0 ${SETTLE}`);
    expect(score).toBeCloseTo(2 / 6 + (4 / 6) * (2 / 6), 12);
  });

  test("a large pool only as finely as it is read", async () => {
    const guess = "let p = pool(30, 10); let n = choose(range(0, 30))";
    const game = gameOf(`exchange: ${guess}; if n == hits(p, 8) ${SETTLE}`);
    expect((await odds(game, "A", "B", BEST)).states).toBeLessThan(40);
  });
});

test("under a cap, the best pick depends on the rounds left", async () => {
  // Keep a d6, worth a sixth for each pip, or wait for the next round's. At the cap nobody wins.
  const rules = `exchange: let die = d6; if choose("Keep") { if chance(die / 6) ${SETTLE} }`;
  let expected = 0.5;
  for (const rounds of [1, 2, 3, 4]) {
    const later = expected;
    expected = [1, 2, 3, 4, 5, 6].reduce((sum, die) => sum + Math.max(die / 6, later) / 6, 0);
    expect(await scoreOf(`rounds: ${rounds}\n${rules}`)).toBeCloseTo(expected, 12);
  }
});

test("a match with no end of states is solved where good play keeps out of them", async () => {
  const turn = `if choose("Boast") { boasts += 1; if chance(1%) { hp = 0 } } else if chance(70%) ${SETTLE}`;
  expect(await scoreOf(`vars: { boasts: 0 }\nexchange: ${turn}`)).toBeCloseTo(0.7, 9);
});

test("a match beyond the budget is refused, with what would make it smaller", async () => {
  const game = gameOf("initiative: d20\ntarget: choose(foes)\nturn: foe.hp -= d6", 30);
  await expect(odds(game, "A x4", "B x4", BEST)).rejects.toMatchObject({
    code: "limit",
    message: expect.stringMatching(/out of reach .* because .* fewer fighters/),
  });
});

describe("the play that was found, when it is played, scores what it claims", () => {
  const FIGHTS = 2_000;
  const TEAMS = `initiative: { by: d3, each: round }
vars: { guard: 0 }
turn: |
  for f in foes { if choose("Strike") { f.hurt(d2) } else { guard = 1 } }
events:
  hurt(n): if guard > 0 and choose("Parry") { guard = 0 } else { hp -= n }`;

  test.each([
    ["luck", () => caseGame("luck"), "Hero(stamina=12)", "Dragon(stamina=12)"],
    ["defender", () => caseGame("defender"), "Red(armies=6)", "Blue(armies=6)"],
    ["standoff", () => caseGame("standoff"), "Doc", "Kid"],
    ["teams, with choices in loops and events", () => gameOf(TEAMS, 2), "A x2", "B(hp=4)"],
  ])("%s", (_, load, first, second) => {
    const game = load();
    const match = parseMatch(game, first, second, ["best", "best"]);
    const { simulator } = FighterTable.forMatch(game, match, "a");
    const best = finish(bestPlayOf(simulator));
    playBy(best, simulator);
    const [wins, losses] = finish(sample(simulator, 0, FIGHTS, Infinity)).outcomes;
    const score = 0.5 + (wins - losses) / (2 * FIGHTS);
    expect(Math.abs(score - best.result)).toBeLessThan(2 / Math.sqrt(FIGHTS));
  });
});

describe("a choice in an event that leads back to itself", () => {
  test("has one state for each position, however many events led to it", async () => {
    // Steps of 1 or 2 toward 30, where stopping wins with a chance of a hundredth for each step.
    const step = `at += d2; if at >= 30 or choose("Stop") { if chance(min(at, 30) / 100) ${SETTLE} } else { step() }`;
    const game = gameOf(`sides: [a, b]\nvars: { at: 0 }\nturn: step()\nevents:\n  step: ${step}`);
    const { score, states } = await odds(game, "A", "B", BEST);
    expect(score).toBeCloseTo(0.3, 12);
    // A choice and an end for each position. Counting the events would make some 250 choices.
    expect(states).toBeLessThan(70);
  });

  test.each([
    ["for ever", "true"],
    ["just too often", "at < 1001"],
  ])("is still a fault where it can do so %s", async (_, mayGoOn) => {
    const step = `at = min(at + 1, 1001); if ${mayGoOn} and choose("Again", false) { step() } else { foe.hp = 0 }`;
    const rules = `vars: { at: 0 }\nturn: step()\nevents:\n  step: ${step}`;
    await expect(scoreOf(rules)).rejects.toThrow(/Events can follow each other/);
  });
});

describe("a small game in which a side gains by ever rarer picks", () => {
  const RULES = `sides: [a, b]
exchange: |
  let x, y = chooseBoth(n in range(0, 1), n)
  if 2 * x + y == 0 { hp = min(3, hp + 1) }
  if 2 * x + y == 1 and chance(0.5) { hp -= 1 }
  if 2 * x + y == 2 { foe.hp = min(3, foe.hp + 1) }
  if 2 * x + y == 3 and chance(0.75) { hp -= 1; foe.hp -= 1 }`;

  test("is solved from a start where that does not matter", async () => {
    // If B always picks 1, A never heals, and falls at the first blow.
    expect((await odds(gameOf(RULES), "A", "B(hp=3)", BEST)).score).toBeCloseTo(0, 6);
  });

  test("is otherwise refused with the cap that cures it", async () => {
    const refusal = await odds(gameOf(RULES), "A(hp=3)", "B", BEST).catch((error) => error);
    expect(refusal.message).not.toMatch(/out of reach|smaller/);
    const [cure] = /rounds: \d+/.exec(refusal.message);
    expect((await odds(gameOf(`${cure}\n${RULES}`), "A(hp=3)", "B", BEST)).method).toBe("exact");
  });
});
