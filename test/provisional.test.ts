import { expect, onTestFinished, test, vi } from "vitest";
import { check, odds, parseGoals, tournament, vary, why } from "../src/lab.js";
import { gameOf } from "./lab.js";

// Whoever is listed first wins with the chance aim / 10.
const game = gameOf(
  "stats: { hp: , aim: }\nexchange: if d10 <= aim { foe.hp = 0 } else { hp = 0 }",
  "name,hp,aim\nA,1,8\nB,1,2",
);
const goals = parseGoals("format: 1\ngoals: [{ match: A vs B, wins: ..50% }]");

/** The first provisional answer to work that would otherwise take many minutes. */
async function firstProvisional(ask) {
  const stopper = new AbortController();
  const onProvisional = (answer) => stopper.abort(answer);
  const options = { method: "sampled", samples: 1e9, seed: "1", signal: stopper.signal };
  return ask({ ...options, onProvisional }).catch((answer) => answer);
}

test.concurrent.each([
  ["odds", (how) => odds(game, "A", "B", how), (it) => [it.first, it]],
  ["why", (how) => why(game, "A", "B", how), (it) => [it.odds.first, it.odds]],
  ["vary", (how) => vary(game, "A", "B", ["B.hp=1"], how), ({ points: [it] }) => [it.first, it]],
  ["check", (how) => check(game, goals, how), ({ goals: [it] }) => [it.value, it]],
  ["tournament", (how) => tournament(game, how), ({ standings: [it] }) => [it.score, it]],
])("slow work on %s gives an estimate with its error", async (_, ask, read) => {
  const [chance, { uncertainty }] = read(await firstProvisional(ask));
  expect(uncertainty).toBeGreaterThan(0);
  expect(Math.abs(chance - 0.8)).toBeLessThan(3 * uncertainty);
});

test("why gives its findings as they come, and ends as it would unwatched", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const counts = [];
  const watched = why(game, "A", "B", {
    onProvisional: (it) => counts.push(it.breakpoints.length),
  });
  vi.runOnlyPendingTimers();
  expect(await watched).toEqual(await why(game, "A", "B"));
  expect([...new Set(counts)]).toEqual([0, 1, 2, 3, 4]);
});
