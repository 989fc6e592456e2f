/** Runs each of a topic's named parts, or the one that was asked for. */
export async function runParts(parts) {
  const asked = process.env.BENCH_PART;
  if (asked && !Object.hasOwn(parts, asked)) {
    console.error(`There is no part "${asked}". The parts are: ${Object.keys(parts).join(", ")}.`);
    process.exit(2);
  }
  for (const part of asked ? [parts[asked]] : Object.values(parts)) {
    await part();
  }
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Round by round, one trial's figure over another's. */
export function ratios(above, below, figure = (run) => run.seconds) {
  return above.map((run, round) => figure(run) / figure(below[round]));
}

/** A trial's median time, and its peak memory where that is known. */
export function cost(runs) {
  const time = `${(median(runs.map((run) => run.seconds)) * 1000).toFixed(0)} ms`;
  const peak = Math.max(...runs.map((run) => run.megabytes));
  return Number.isNaN(peak) ? time : `${time}, ${peak.toFixed(0)} MB`;
}

/** Prints a figure's median and range over the rounds, and its aim (`atMost` or `atLeast`) if any. */
export function row(label, values, { unit = "x", atMost, atLeast, detail = "" } = {}) {
  const value = median(values);
  const shown = (number) => number.toFixed(value < 20 ? 2 : 0);
  const range =
    values.length > 1 ? `(${shown(Math.min(...values))} to ${shown(Math.max(...values))})` : "";
  const bound = atMost === undefined ? atLeast && `>= ${atLeast}` : `<= ${atMost}`;
  const aim = bound ? `${bound} ${value > atMost || value < atLeast ? "MISSED" : "met"}` : "";
  const figure = `${shown(value)} ${unit}`.padStart(9);
  console.log(`  ${label.padEnd(56)} ${figure} ${range.padEnd(16)} ${aim.padEnd(14)} ${detail}`);
}
