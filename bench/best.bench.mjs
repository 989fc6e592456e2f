import { equal } from "node:assert/strict";
import { inTurns, timeNode } from "./measure.mjs";
import { cost, ratios, row, runParts } from "./report.mjs";

// The library's call alone.
const SOLVE = `
  import { readFileSync } from "node:fs";
  import { now } from "./bench/clock.mjs";
  import { builtinGame, createGame, odds, parseRoster, parseRulebook } from "./dist/lab.js";
  const read = (file) => readFileSync("test/cases/pig/" + file, "utf8");
  const pig = parseRulebook(read("whowins.yaml"));
  const match = process.argv[1] === "pig"
    ? [createGame(pig, parseRoster(read("roster.csv"), pig)), "Ann", "Bob", { play: "best" }]
    : [builtinGame("d20"), "Knight(hp=200)", "Barbarian(hp=200)"];
  const started = now();
  const { score, states } = await odds(...match);
  console.log(JSON.stringify({ score, states, seconds: now() - started }));
`;

async function script(...args) {
  const run = await timeNode(args);
  const found = JSON.parse(run.stdout);
  return { ...run, ...found, checksum: found.score.toFixed(9) };
}

await runParts({
  async pig() {
    const solve = (game) => () => script("--input-type=module", "-e", SOLVE, game);
    const { pig, duel, byHand } = await inTurns(3, {
      pig: solve("pig"),
      duel: solve("duel"),
      byHand: () => script("bench/pig-by-hand.mjs"),
    });
    equal(pig[0].checksum, byHand[0].checksum);
    const perState = ratios(pig, duel, ({ seconds, states }) => seconds / states);
    const states = `${pig[0].states} states in ${cost(pig)} / ${duel[0].states} in ${cost(duel)}`;
    row("Pig to 100, time a state / the 200 HP duel's", perState, { atMost: 3, detail: states });
    row("Pig to 100, time / a value iteration for Pig alone", ratios(pig, byHand), {
      detail: `${cost(pig)} / ${cost(byHand)}`,
    });
    row(
      "Pig to 100, peak memory",
      pig.map(({ megabytes }) => megabytes),
      { unit: "MB", atMost: 1000 },
    );
  },
});
