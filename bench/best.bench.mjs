import { equal } from "node:assert/strict";
import { inTurns, timeNode } from "./measure.mjs";
import { cost, ratios, row, runParts } from "./report.mjs";

// The library's call alone, for a game of Pig to 100 in this folder.
const SOLVE = `
  import { readFileSync } from "node:fs";
  import { now } from "./bench/clock.mjs";
  import { createGame, odds, parseRoster, parseRulebook } from "./dist/lab.js";
  const [folder, player] = process.argv.slice(1);
  const read = (file) => readFileSync(folder + "/" + file, "utf8");
  const rulebook = parseRulebook(read("whowins.yaml").replace(/goal: \\d+/, "goal: 100"));
  const game = createGame(rulebook, parseRoster(read("roster.csv"), rulebook));
  const started = now();
  const { score, states } = await odds(game, player, player, { play: "best" });
  console.log(JSON.stringify({ score, states, seconds: now() - started }));
`;

async function script(...args) {
  const run = await timeNode(args);
  const found = JSON.parse(run.stdout);
  return { ...run, ...found, checksum: found.score.toFixed(9) };
}

const solve = (folder, player) => () => script("--input-type=module", "-e", SOLVE, folder, player);
const byTurns = solve("test/cases/pig", "Ann");
const sized = (runs) => `${runs[0].states} states in ${cost(runs)}`;

await runParts({
  async pig() {
    const { pig, byHand } = await inTurns(3, {
      pig: byTurns,
      byHand: () => script("bench/pig-by-hand.mjs"),
    });
    equal(pig[0].checksum, byHand[0].checksum);
    row("Pig to 100, time / a value iteration for Pig alone", ratios(pig, byHand), {
      atMost: 20,
      detail: `${sized(pig)} / ${cost(byHand)}`,
    });
    const peaks = pig.map(({ megabytes }) => megabytes);
    row("Pig to 100, peak memory", peaks, { unit: "MB", atMost: 1000 });
  },
  async gallery() {
    const { events, turns } = await inTurns(3, {
      events: solve("rulebooks/pig", "Steady"),
      turns: byTurns,
    });
    equal(events[0].checksum, turns[0].checksum);
    row("Pig to 100, a roll as an event / a roll as a turn", ratios(events, turns), {
      atMost: 1.5,
      detail: `${sized(events)} / ${sized(turns)}`,
    });
  },
});
