import { expect, test } from "vitest";
import { readFighter } from "../../src/games/arena/read-fighter.js";
import { Archer, battle, Robot, WhoWinsError } from "../../src/index.js";
import { narrate } from "../../src/report/fight/replay.js";
import { readCases } from "../cases.js";

const DUELS = readCases("arena-duels");

function play({ first, second }, options?) {
  return battle(readFighter(`A ${first.join(" ")}`), readFighter(`B ${second.join(" ")}`), options);
}

/** Someone's own implementation, which shares no code with ours. */
function troll(overrides = {}) {
  let hp = 0;
  return {
    getName: () => "Troll",
    getMaximumHP: () => 30,
    getCurrentHP: () => hp,
    getStrength: () => 9,
    getSpeed: () => 1,
    getMagic: () => 0,
    getDamage: () => 9,
    takeDamage(damage) {
      hp -= damage;
    },
    reset() {
      hp = 30;
    },
    regenerate() {},
    useAbility: () => true,
    isSimplified: () => false,
    ...overrides,
  };
}

test.each([false, true])("every known duel holds (simplified: %s)", (simplified) => {
  for (const duel of DUELS.filter((each) => !simplified || each.simplified)) {
    const { winner, turns, ending, fighters } = play(duel, { simplified });
    const known = simplified ? duel.simplified : duel;
    expect([winner, turns, fighters.map(({ state }) => state.hp)]).toEqual([
      known.winner,
      known.turns,
      known.hp,
    ]);
    expect(ending).toBe(known.winner ? "win" : "cap");
  }
});

test("the log leads from each fighter's start to its end", () => {
  for (const duel of DUELS.slice(0, 60)) {
    const result = play(duel);
    const { steps } = narrate(result);
    expect(steps).toHaveLength(duel.turns);
    expect(steps.at(-1).states).toEqual(result.fighters.map(({ state }) => state));
    expect(steps.at(-1).standing).toEqual(duel.hp.map((hp) => hp > 0));
  }
});

test("our classes show their reserves", () => {
  const { fighters } = play({ first: ["R", 9, 1, 2, 3], second: ["C", 9, 1, 2, 3] });
  expect(fighters.map(({ start }) => start)).toEqual([
    { hp: 9, strength: 1, speed: 2, magic: 3, energy: 6, bonus: 0 },
    { hp: 9, strength: 1, speed: 2, magic: 3, mana: 15 },
  ]);
});

test("fighters are reset first, so a rematch is the same fight", () => {
  const pair = [new Archer("Xephos", 200, 13, 21, 10), new Robot("Tron", 180, 20, 8, 12)] as const;
  expect(battle(...pair)).toEqual(battle(...pair));
});

test("anyone's implementation fights and has a replay", () => {
  // The Robot hits for 20 + 20, which is more than the Troll has.
  const result = battle(troll(), new Robot("Tron", 50, 20, 4, 10));
  expect(result).toMatchObject({ winner: 2, turns: 2, rounds: 1 });
  expect(narrate(result).steps[0].sentences.map(({ text }) => text)).toEqual([
    "Troll uses an ability.",
    "Troll hits Tron for 8 (9 damage, less 1 for speed).",
  ]);
});

test("either fighter can ask for a simplified battle, and the option overrules it", () => {
  const abilities = (options?) =>
    battle(
      new Archer("Xephos", 50, 1, 9, 1),
      troll({ isSimplified: () => true }),
      options,
    ).events.some(({ type }) => type === "ability");
  expect([abilities(), abilities({ simplified: false })]).toEqual([false, true]);
});

test("a fighter who falls with its own killing blow draws", () => {
  const bomb = troll({ getDamage: () => 99, regenerate: () => bomb.takeDamage(99) });
  expect(battle(bomb, troll())).toMatchObject({ winner: null, ending: "draw", turns: 1 });
});

test("what cannot fight is refused", () => {
  const one = troll();
  expect(() => battle(one, one)).toThrow("cannot fight itself");
  expect(() => battle(one, undefined)).toThrow(WhoWinsError);
  expect(() => battle(one, troll({ reset: undefined }))).toThrow(
    "Fighter 2's reset must be a method",
  );
  expect(() => battle(troll({ getDamage() {} }), one)).toThrow(
    "Troll's getDamage() must be a number",
  );
});

const duel = (first, second, options?) => battle(readFighter(first), readFighter(second), options);
const lines = (result) =>
  narrate(result).steps.flatMap((step) => step.sentences.map((s) => s.text));

test("looking past the cap leaves the fighters as the cap left them", () => {
  // Piston's blows cost Anvil 10, and each heals 1 or 3 a round.
  const anvil = new Robot("Anvil", 1200, 6, 40, 1);
  const { uncapped } = battle(anvil, new Robot("Piston", 500, 20, 40, 1));
  expect(uncapped).toEqual({ winner: 2, ending: "win", rounds: 134 });
  expect(anvil.getCurrentHP()).toBe(1200 - 100 * 10 + 99);
});

test("with no cap, a duel that comes back to an earlier state is endless", () => {
  const pair = ["A R 9 6 99 50", "B C 9 6 99 7"] as const;
  expect(duel(...pair, { rounds: null })).toMatchObject({ ending: "endless", winner: null });
  expect(narrate(duel(...pair)).verdict).toContain("Without it, the fight would never end.");
});

test("a duel that outlasts the limit on work is not called endless", () => {
  const result = duel("A R 2000000000 2 1 1", "B R 2000000000 2 1 1");
  expect(result.uncapped).toEqual({ winner: null, ending: "unfinished", rounds: 1_000_000 });
});

test("nothing is claimed past the cap of someone else's class", () => {
  class Tired extends Robot {}
  const result = battle(new Tired("A", 9, 6, 99, 1), new Robot("B", 9, 6, 99, 1));
  expect(result).toMatchObject({ ending: "cap", uncapped: null });
});

test("a long log keeps its start and its end", () => {
  // Each blow does 2 and each turn heals 1, so B falls to A's 29,999th blow.
  const result = duel("A R 40000 2 1 1", "B R 30000 2 1 1", { rounds: null });
  const { steps } = narrate(result);
  expect(result).toMatchObject({ winner: 1, rounds: 29_999 });
  expect(steps.length).toBeLessThan(21_000);
  expect(steps.at(-1)).toMatchObject({ round: 29_999, standing: [true, false] });
  expect(steps.find(({ actor }) => actor === null).heading).toBe("Rounds 10,001 to 29,800");
});

test("a blow says when the minimum applied", () => {
  expect(lines(duel("B R 20 10 1 1", "A A 20 1 60 1", { simplified: true }))[0]).toBe(
    "B hits A for 1 (10 damage, less 15 for speed, but the minimum is 1).",
  );
});

test("a reserve that runs out is told", () => {
  expect(lines(duel("C C 30 6 1 5", "R R 30 9 1 1"))[0]).toContain("(mana 25 → 0)");
  expect(lines(duel("R R 99 9 1 5", "C C 99 6 1 1")).join()).toContain("(energy 5 → 0)");
});
