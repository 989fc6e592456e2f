import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { EXPANDED, FINAL } from "../../src/engine/solve/markov/chain.js";
import { componentsOf } from "../../src/engine/solve/markov/components.js";
import { BackwardPass } from "../../src/engine/solve/minimax/backward-pass.js";
import { SecretPicks } from "../../src/engine/solve/minimax/secret-picks.js";
import { Budget } from "../../src/engine/solve/support/budget.js";
import { finish } from "../../src/engine/work.js";

const RUNS = Number(process.env.WHOWINS_RANDOM_GAMES ?? 40);

// A game is a list of states. An end is its value. Any other is a table of pairs, by row and
// column, and a pair lists the states that it may lead to, each as likely.

function solve(states) {
  const edges = [];
  const firstEdge = new Int32Array(states.length + 1);
  states.forEach((table, state) => {
    for (const [pair, targets] of (Array.isArray(table) ? table.flat() : []).entries()) {
      edges.push(...targets.map((target) => ({ pair, target, chance: 1 / targets.length })));
    }
    firstEdge[state + 1] = edges.length;
  });
  const tableAt = (state) => ({
    counts: [states[state].length, states[state][0].length],
    preferred: [0, 0],
  });
  const game = {
    size: states.length,
    kinds: Uint8Array.from(states, (table) => (Array.isArray(table) ? EXPANDED : FINAL)),
    firstEdge,
    lastEdge: firstEdge.subarray(1),
    targets: Int32Array.from(edges, (edge) => edge.target),
    chances: Float64Array.from(edges, (edge) => edge.chance),
    pairs: Uint16Array.from(edges, (edge) => edge.pair),
    tableAt,
  };
  const pass = new BackwardPass(game, componentsOf(game), new Budget(1));
  finish(pass.run((state) => states[state]));
  const mixOf = (state, player) => {
    const table = tableAt(state);
    return Array.from({ length: table.counts[player] }, (_, option) =>
      table.counts[player] === 1 ? 1 : pass.policy.weightOf(state, table, player, option),
    );
  };
  return { value: pass.values[0], error: pass.errors[0], mixOf };
}

/** The start's value after 2^60 steps, by squaring the matrix of chances. A play still going is worth 0. */
function played(states, rowsAt, columnsAt) {
  let matrix = states.map((table, state) => {
    const line = states.map((_, other) => Number(!Array.isArray(table) && other === state));
    for (const [row, pairs] of (Array.isArray(table) ? table : []).entries()) {
      for (const [column, targets] of pairs.entries()) {
        for (const target of targets) {
          line[target] += (rowsAt(state)[row] * columnsAt(state)[column]) / targets.length;
        }
      }
    }
    return line;
  });
  for (let power = 0; power < 60; power++) {
    matrix = matrix.map((line) => {
      const next = new Float64Array(line.length);
      let total = 0;
      for (let via = 0; via < line.length; via++) {
        for (let to = 0; line[via] > 0 && to < line.length; to++) {
          next[to] += line[via] * matrix[via][to];
          total += line[via] * matrix[via][to];
        }
      }
      for (let to = 0; to < line.length; to++) {
        next[to] /= total;
      }
      return next;
    });
  }
  return states.reduce((sum, end, at) => sum + (Array.isArray(end) ? 0 : end * matrix[0][at]), 0);
}

function everyPlan(states, player) {
  const counts = states.map((it) => (Array.isArray(it) ? (player ? it[0] : it).length : 1));
  return counts
    .reduce((plans, n) => plans.flatMap((it) => [...Array(n).keys()].map((k) => [...it, k])), [[]])
    .map((plan) => (state) => [...Array(counts[state]).keys()].map((k) => +(k === plan[state])));
}

function randomGames(shapes) {
  const SIZE = 5;
  const target = fc.oneof(fc.nat(SIZE - 1), fc.nat(SIZE + 2));
  const pair = fc.oneof(fc.tuple(target), fc.array(target, { minLength: 1, maxLength: 3 }));
  const list = (item, length) => fc.array(item, { minLength: length, maxLength: length });
  const table = fc.oneof(...shapes.map(([rows, columns]) => list(list(pair, columns), rows)));
  return list(table, SIZE).map((tables) => [...tables, 1, -1, 0.25]);
}

/** What the play found gets against the best reply, tried among all pure ones, for each player. */
function assured(states, { mixOf }) {
  const own = (player) => (state) => mixOf(state, player);
  return [
    Math.min(...everyPlan(states, 1).map((reply) => played(states, own(0), reply))),
    Math.max(...everyPlan(states, 0).map((reply) => played(states, reply, own(1)))),
  ];
}

/** States that the start cannot reach are not solved, so a first step leads to them all. */
function withAllReached(states) {
  const moved = states.map((it) =>
    Array.isArray(it) ? it.map((row) => row.map((pair) => pair.map((at) => at + 1))) : it,
  );
  return [[[moved.map((_, at) => at + 1)]], ...moved];
}

describe("the backward pass", () => {
  const open = [
    [1, 1],
    [2, 1],
    [1, 2],
    [3, 1],
    [1, 3],
  ];

  it.each([
    ["open", open, 1e-10],
    ["secret", [...open.slice(0, 3), [2, 2], [2, 2], [2, 3]], 1e-5],
  ])("finds %s picks that no reply beats, in games full of loops", (_, shapes, closeness) => {
    let unproved = 0;
    const holds = (states) => {
      const solved = solve(states);
      const [low, high] = assured(states, solved);
      unproved += Number(solved.error > closeness);
      expect(low).toBeGreaterThan(solved.value - 2 * solved.error - 1e-10);
      expect(high).toBeLessThan(solved.value + 2 * solved.error + 1e-10);
    };
    fc.assert(fc.property(randomGames(shapes).map(withAllReached), holds), {
      seed: 16,
      numRuns: RUNS,
    });
    expect(unproved).toBeLessThanOrEqual(shapes === open ? 0 : RUNS / 20);
  });

  it("wins now, where waiting is worth as much and is preferred", () => {
    const { value, mixOf } = solve([[[[0]], [[1]]], 1]);
    expect(value).toBeCloseTo(1, 12);
    expect(mixOf(0, 0)).toEqual([0, 1]);
  });

  it("takes the preferred of equal options that get somewhere", () => {
    const { mixOf } = solve([[[[1]], [[2]]], [[[0, 2]]], 1]);
    expect(mixOf(0, 0)).toEqual([1, 0]);
  });

  it("comes near the value of Everett's game, which no play reaches", () => {
    // Run or hide, against throwing the one snowball or holding it. Running ever more rarely nears 1.
    const { value, error } = solve([
      [
        [[2], [1]],
        [[1], [0]],
      ],
      1,
      -1,
    ]);
    expect(error).toBeLessThan(1e-6);
    expect(1 - value).toBeLessThanOrEqual(error);
  });
});

describe("a matrix game", () => {
  const solved = (table) => {
    const picks = new SecretPicks();
    picks.solve(Float64Array.from(table.flat()), table.length, table[0].length);
    return picks;
  };

  it("has the mix of the formula for two by two", () => {
    const { low, high, weights } = solved([
      [2, -1],
      [-1, 1],
    ]);
    for (const [found, expected] of [
      [low, 0.2],
      [high, 0.2],
      [weights[0], 0.4],
      [weights[2], 0.4],
    ]) {
      expect(found).toBeCloseTo(expected, 14);
    }
  });

  it("is solved closely even where options differ by next to nothing", () => {
    const entry = fc
      .tuple(fc.integer({ min: -2, max: 2 }), fc.integer({ min: -9, max: 9 }), fc.nat(16))
      .map(([base, digit, place]) => base / 3 + digit / 10 ** (place + 2));
    const tables = fc
      .integer({ min: 2, max: 7 })
      .chain((length) =>
        fc.array(fc.array(entry, { minLength: length, maxLength: length }), { minLength: 2 }),
      );
    let worst = 0;
    const holds = (table) => {
      const { low, high } = solved(table);
      worst = Math.max(worst, high - low);
    };
    fc.assert(fc.property(tables, holds), { seed: 16, numRuns: 30 * RUNS });
    expect(worst).toBeLessThan(1e-6);
  });
});
