// Works out a game that is written as plain code. It shares nothing with the product.

/** Picks one of some values, each with a weight. */
type Draw = (weighted: [value: unknown, weight: number][]) => unknown;

function diceOf(draw: Draw) {
  const oneOf = (values) => draw(values.map((value) => [value, 1 / values.length]));
  return {
    draw,
    oneOf,
    d: (sides: number) => oneOf(upTo(sides)) as number,
    chance: (share: number) =>
      draw([
        [true, Math.min(1, share)],
        [false, Math.max(0, 1 - share)],
      ]),
    /** How many of these tries succeed. */
    successes: (tries: number, share: number) => draw(binomial(tries, share)) as number,
  };
}

export type Dice = ReturnType<typeof diceOf>;

export function upTo(last: number) {
  return Array.from({ length: last }, (_, index) => index + 1);
}

function binomial(tries: number, share: number): [number, number][] {
  let ways = 1;
  return [0, ...upTo(tries)].map((hits) => {
    const chance = ways * share ** hits * (1 - share) ** (tries - hits);
    ways = (ways * (tries - hits)) / (hits + 1);
    return [hits, chance];
  });
}

/** Each result that `play` can give, with its chance, found by trying every run of the dice. */
export function outcomesOf(play: (dice: Dice) => unknown) {
  const results = new Map<string, number>();
  const waiting: number[][] = [[]];
  for (let path = waiting.pop(); path; path = waiting.pop()) {
    let [depth, chance] = [0, 1];
    const dice = diceOf((weighted) => {
      const possible = weighted.filter(([, weight]) => weight > 0);
      if (depth === path.length) {
        waiting.push(...upTo(possible.length - 1).map((other) => [...path, other]));
        path.push(0);
      }
      const [value, weight] = possible[path[depth++]];
      chance *= weight;
      return value;
    });
    const result = JSON.stringify(play(dice));
    results.set(result, (results.get(result) ?? 0) + chance);
  }
  return [...results].map(([result, chance]): [unknown, number] => [JSON.parse(result), chance]);
}

/**
 * The mean of the number that a game ends on. `step` changes a state, or returns that number.
 * `options` says how many picks each player has there: the first wants the number high.
 */
export function solve(start, step, options = (_state) => [1, 1]) {
  const keys = [JSON.stringify(start)];
  const indexes = new Map([[keys[0], 0]]);
  const indexOf = (state) => {
    const key = JSON.stringify(state);
    return indexes.get(key) ?? indexes.set(key, keys.push(key) - 1).get(key);
  };
  const tables = [];
  for (const key of keys) {
    const [rows, columns] = options(JSON.parse(key));
    const cell = (row: number, column: number) =>
      outcomesOf((dice) => {
        const state = JSON.parse(key);
        return step(state, dice, row - 1, column - 1) ?? state;
      }).map(([next, chance]) =>
        typeof next === "number" ? { chance, worth: next } : { chance, next: indexOf(next) },
      );
    tables.push(upTo(rows).map((row) => upTo(columns).map((column) => cell(row, column))));
  }
  const values = keys.map(() => 0);
  const meanOf = (cell) =>
    cell.reduce((sum, { chance, worth, next }) => sum + chance * (worth ?? values[next]), 0);
  for (let moved = 1; moved > 1e-13; ) {
    moved = 0;
    for (let index = keys.length - 1; index >= 0; index--) {
      const value = valueOfTable(tables[index].map((row) => row.map(meanOf)));
      moved = Math.max(moved, Math.abs(value - values[index]));
      values[index] = value;
    }
  }
  return values[0];
}

/** What a zero-sum game is worth to whoever picks the row, by the simplex method. */
function valueOfTable(table: number[][]) {
  if (table.length === 1 || table[0].length === 1) {
    return Math.max(...table.map((row) => Math.min(...row)));
  }
  const shift = 1 - Math.min(...table.flat());
  const rows = table.map((row, at) => [
    ...row.map((worth) => worth + shift),
    ...table.map((_, slack) => Number(slack === at)),
    1,
  ]);
  const costs = rows[0].map((_, column) => (column < table[0].length ? -1 : 0));
  for (;;) {
    const column = costs.findIndex((cost) => cost < -1e-14);
    if (column < 0) {
      return 1 / costs.at(-1) - shift;
    }
    const room = (row) => (row[column] > 1e-11 ? row.at(-1) / row[column] : Infinity);
    const pivot = rows.reduce((best, row) => (room(row) < room(best) ? row : best));
    for (const row of [...rows, costs].filter((other) => other !== pivot)) {
      const times = row[column] / pivot[column];
      pivot.forEach((entry, at) => {
        row[at] -= times * entry;
      });
    }
  }
}

/** The mean of what `play` gives, over this many seeded runs. */
export function sample(runs: number, play: (dice: Dice) => number) {
  let state = 1;
  const dice = diceOf((weighted) => {
    state = (state * 48271) % 2147483647;
    let left = state / 2147483647;
    for (const [value, weight] of weighted) {
      left -= weight;
      if (left < 0) {
        return value;
      }
    }
    return weighted.at(-1)[0];
  });
  return upTo(runs).reduce((sum) => sum + play(dice), 0) / runs;
}
