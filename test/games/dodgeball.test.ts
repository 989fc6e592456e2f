import fc from "fast-check";
import { expect, test } from "vitest";
import { dodgeball, dodgeballWinner, WhoWinsError } from "../../src/index.js";
import { readCases } from "../cases.js";

/** The spec's own method: count player by player, and never count the thrower. */
function walk(circle: number[], thrower: number, count: number) {
  let at = circle.indexOf(thrower);
  for (let counted = 0; counted < count; ) {
    at = (at + 1) % circle.length;
    counted += circle[at] === thrower ? 0 : 1;
  }
  return circle[at];
}

/** Holds every throw to the rules, and returns who is left. */
function referee(players: number, count: number, options?) {
  let circle = Array.from({ length: players }, (_, index) => index + 1);
  let holder = 1;
  for (const { thrower, target, outcome, out, next } of dodgeball(players, count, options)) {
    const leaver = { catch: thrower, hit: target, miss: null }[outcome];
    expect([thrower, target, out]).toEqual([holder, walk(circle, holder, count), leaver]);
    circle = circle.filter((seat) => seat !== out);
    expect((outcome === "catch" ? [target] : circle).includes(next)).toBe(true);
    holder = next;
  }
  return circle;
}

const PLAYERS = fc.integer({ min: 1, max: 270 });
const COUNTS = fc.integer({ min: 1, max: 600 });

test("the spec's example: of three players, 1 counts 2, 3, 2, 3, 2 and throws at 2", () => {
  expect([...dodgeball(3, 5)]).toEqual([
    { thrower: 1, target: 2, outcome: "catch", out: 1, next: 2 },
    { thrower: 2, target: 3, outcome: "catch", out: 2, next: 3 },
  ]);
});

test("every known case holds", () => {
  for (const { players, count, winner, eliminated } of readCases("dodgeball")) {
    expect(dodgeballWinner(players, count), `${players} ${count}`).toBe(winner);
    if (eliminated) {
      expect(Array.from(dodgeball(players, count), ({ out }) => out)).toEqual(eliminated);
    }
  }
});

test("the tree and the formula agree with walking the circle", () => {
  const property = fc.property(PLAYERS, COUNTS, (players, count) => {
    expect(referee(players, count)).toEqual([dodgeballWinner(players, count)]);
  });
  fc.assert(property, { seed: 1, examples: [31, 32, 33, 64, 65, 128, 129].map((n) => [n, 7]) });
});

test("the full game keeps to the rules, and leaves one player", () => {
  const property = fc.property(PLAYERS, COUNTS, fc.string(), (players, count, seed) => {
    expect(referee(players, count, { catch: 0.4, hit: 0.3, seed })).toHaveLength(1);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test("nothing overflows near 2^53", () => {
  // The same recurrence in integers of any size: one player at a time, or a lap at a time.
  const survivor = (n: bigint, d: bigint) => {
    if (n === 1n || n < d) {
      return n === 1n ? 0n : (survivor(n - 1n, d) + d) % n;
    }
    const place = survivor(n - n / d, d) - (n % d);
    return place < 0n ? place + n : place + place / (d - 1n);
  };
  const huge = fc.nat(1e6).map((less) => Number.MAX_SAFE_INTEGER - less);
  const small = fc.integer({ min: 2, max: 60 });
  const property = fc.property(huge, small, (big, little) => {
    const [n, d] = [BigInt(big), BigInt(little)];
    expect(dodgeballWinner(big, little)).toBe(Number(survivor(n - 1n, d)) + 2);
    expect(dodgeballWinner(little, big)).toBe(Number(survivor(d - 1n, n)) + 2);
    expect([...dodgeball(little, big)].at(-1).next).toBe(dodgeballWinner(little, big));
  });
  fc.assert(property, { seed: 1, examples: [[Number.MAX_SAFE_INTEGER, 3]] });
});

test("a game is the same each time that it is played, and its seed repeats it", () => {
  const game = dodgeball(20, 3, { hit: "1/3", miss: "1/3" });
  expect([...game]).toEqual([...game]);
  expect([...dodgeball(20, 3, { hit: "1/3", miss: "1/3", seed: game.seed })]).toEqual([...game]);
  expect(dodgeball(20, 3, { seed: "unused" }).seed).toBe(null);
});

test.each([
  [() => dodgeball(0, 1), "The number of players must be"],
  [() => dodgeball(3, 1.5), "The count must be"],
  [() => dodgeballWinner(2 ** 53, 2), "9,007,199,254,740,991"],
  [() => dodgeballWinner(1e15, 1e15), "too large together"],
  [() => dodgeball(1e8 + 1, 2), "at most 100,000,000 players"],
  [() => dodgeball(2, 1, { miss: 1 }), "never ends"],
  [() => dodgeball(2, 1, { catch: 1e-12, hit: 0 }), "would take over"],
])("refused before any throw: %s", (attempt, message) => {
  expect(attempt).toThrow(WhoWinsError);
  expect(attempt).toThrow(message);
});
