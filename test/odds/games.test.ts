// Each line of games.jsonl names a game in test/cases, a match, and figures that were worked out
// from that game's rules without this engine. Chances under 1e-9 are left out of its distributions.
import { join } from "node:path";
import { expect, test } from "vitest";
import { readCases } from "../cases.js";
import { ROOT, runJson } from "../cli/run.js";

const SECRET_PICKS = ["ambush", "standoff"];
const SAMPLES = 20_000;

const cases = readCases("games").map((known) => ({
  ...known,
  title: [known.game, ...known.options].join(" "),
}));

function oddsOf({ game, sides, options }, ...more: string[]) {
  const cwd = join(ROOT, "test", "cases", game);
  return runJson(["odds", ...sides, ...options, "--threads", "1", ...more], { cwd });
}

/** Each figure under its path, such as `measures.slain.mean`. */
function figuresIn(value, path = ""): [string, number][] {
  return typeof value === "object" && value !== null
    ? Object.entries(value).flatMap(([key, part]) => figuresIn(part, path ? `${path}.${key}` : key))
    : [[path, value]];
}

/** The command's lists, keyed as the cases have them. */
function keyed(result) {
  const byKey = (list, key, read) => Object.fromEntries(list.map((it) => [it[key], read(it)]));
  return {
    ...result,
    endings: byKey(result.endings, "name", (it) => it.chance),
    measures: byKey(result.measures, "name", (it) => ({
      ...it,
      distribution: byKey(it.distribution, "value", ({ chance }) => chance),
    })),
  };
}

/** About four standard errors. */
function sampledError(path: string, expected: number, found: Map<string, number>) {
  if (path === "meanRounds") {
    // No game here has fights whose lengths deviate by more than their mean.
    return (4 * expected) / Math.sqrt(SAMPLES);
  }
  return path.endsWith(".mean")
    ? 2 * found.get(path.replace(/mean$/, "uncertainty"))
    : 4 * Math.sqrt(Math.abs(expected * (1 - expected)) / SAMPLES) + 2 / SAMPLES;
}

test.each(cases)("$title: $sides is solved exactly", (known) => {
  const result = oddsOf(known);
  const found = new Map(figuresIn(keyed(result)));
  const tolerance = SECRET_PICKS.includes(known.game) ? 1e-6 : 1e-8;
  expect(result.method).toBe("exact");
  for (const [path, expected] of figuresIn(known.odds)) {
    expect(Math.abs(found.get(path) - expected), path).toBeLessThan(tolerance);
  }
});

// Best play is found by solving, and has no sampled answer.
const sampled = cases.filter(({ title }) => !title.includes("best"));

test.each(sampled)("$title: $sides is sampled to within its error", (known) => {
  const result = oddsOf(known, "--method", "sampled", "--samples", `${SAMPLES}`, "--seed", "a");
  const found = new Map(figuresIn(keyed(result)));
  expect(result.method).toBe("sampled");
  for (const [path, expected] of figuresIn(known.odds)) {
    const value = found.get(path) ?? (path.includes(".distribution.") ? 0 : NaN);
    expect(Math.abs(value - expected), path).toBeLessThan(sampledError(path, expected, found));
  }
});
