import { equal } from "node:assert/strict";
import { inTurns, timeNode } from "./measure.mjs";
import { cost, ratios, row, runParts } from "./report.mjs";

const HEAD = "format: 1\nstats: { hp: }\nvars: { poison: 0 }\nhealth: hp";
const TICK = "if poison > 0 { poison -= 1; hp -= 2 }";
const BLOW = "foe.hp -= d6; if chance(30%) { foe.poison = 3 }";

// One game, written in two ways.
const AS_EVENT = `${HEAD}\nturn: ${BLOW}\nevents:\n  turnStart: ${TICK}`;
const IN_TURN = `${HEAD}\nturn: ${TICK}; if standing { ${BLOW} }`;

// The library's call alone.
const ODDS = `
  import { now } from "./bench/clock.mjs";
  import { createGame, odds, parseRoster, parseRulebook } from "./dist/lab.js";
  const [rules, first, second, options] = process.argv.slice(1);
  const rulebook = parseRulebook(rules);
  const game = createGame(rulebook, parseRoster("name,hp\\nAdder,30\\nTroll,32", rulebook));
  const started = now();
  const result = await odds(game, first, second, { seed: "bench", ...JSON.parse(options) });
  console.log(JSON.stringify({ first: result.first, seconds: now() - started }));
`;

async function compare(sides, options) {
  const trial = (rules) => async () => {
    const args = [rules, ...sides, JSON.stringify(options)];
    const run = await timeNode(["--input-type=module", "-e", ODDS, ...args]);
    const { first, seconds } = JSON.parse(run.stdout);
    return { ...run, seconds, checksum: first.toFixed(9) };
  };
  const { event, turn } = await inTurns(5, { event: trial(AS_EVENT), turn: trial(IN_TURN) });
  equal(event[0].checksum, turn[0].checksum);
  return { event, turn, detail: `${cost(event)} / ${cost(turn)}` };
}

async function sampling(label, sides, samples) {
  const { event, turn, detail } = await compare(sides, { method: "sampled", samples });
  row(`${label}, sampled: speed / tick in the turn`, ratios(turn, event), { atLeast: 0.8, detail });
}

async function solving(label, sides) {
  const { event, turn, detail } = await compare(sides, { method: "exact" });
  row(`${label}, solved: time / tick in the turn`, ratios(event, turn), { atMost: 1.25, detail });
}

await runParts({
  async duel() {
    await sampling("poison in a duel", ["Adder", "Troll"], 1_000_000);
    await solving("poison in a duel", ["Adder(hp=100)", "Troll(hp=104)"]);
  },
  async teams() {
    await sampling("poison in teams", ["Adder x4", "Troll x4"], 200_000);
    await solving("poison in teams", ["Adder(hp=9) x2", "Troll(hp=9) x2"]);
  },
});
