import { expect, test } from "vitest";
import { readFighter } from "../../src/games/arena/read-fighter.js";
import { Archer, battle, Robot, WhoWinsError } from "../../src/index.js";
import { narrate } from "../../src/report/replay.js";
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
