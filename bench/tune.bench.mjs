import { equal } from "node:assert/strict";
import { createHash } from "node:crypto";
import {
  applyEdits,
  builtinGame,
  createGame,
  parseGoals,
  parseRoster,
  tournament,
  tune,
} from "../dist/lab.js";
import { now } from "./clock.mjs";
import { row } from "./report.mjs";
import { arenaRoster } from "./rosters.mjs";

const ROSTERS = 20;
const WIDTHS = [400, 55, 55, 55];
const GOALS = parseGoals(`format: 1
goals:
  - every: fighter
    score: 40%..60%
change:
  "*.hp": 100..500
  "*.strength": 5..60
  "*.speed": 5..60
  "*.magic": 5..60`);

const sum = (numbers) => numbers.reduce((all, each) => all + each, 0);

/** The cost of moving every stat to the roster's mean. */
function levelling({ fighters }) {
  return sum(
    WIDTHS.map((width, stat) => {
      const values = fighters.map(({ stats }) => stats[stat]);
      const mean = sum(values) / values.length;
      return sum(values.map((value) => Math.abs(value - mean) / width));
    }),
  );
}

const { rulebook } = builtinGame("arena");
const hash = createHash("sha256");
const ratios = [];
let evaluations = 0;
let seconds = 0;
for (let seed = 0; seed < ROSTERS; seed++) {
  const game = createGame(rulebook, parseRoster(arenaRoster(12, `tune ${seed}`), rulebook));
  const started = now();
  const result = await tune(game, GOALS);
  seconds += now() - started;
  evaluations += result.evaluations;
  hash.update(JSON.stringify(result.edits));
  const { standings } = await tournament(applyEdits(game, result.edits));
  equal(
    result.status === "met",
    standings.every(({ score }) => score >= 0.4 && score <= 0.6),
  );
  if (result.status === "met") {
    ratios.push(result.cost / levelling(game));
  }
}
row(`rosters made fair, of ${ROSTERS}`, [ratios.length], {
  unit: "",
  atLeast: 19,
  detail: `checksum ${hash.digest("hex").slice(0, 8)}`,
});
row("mean cost / that of levelling every stat", [sum(ratios) / ratios.length], {
  atMost: 0.3,
  detail: `each ${Math.round(evaluations / ROSTERS)} evaluations, ${(seconds / ROSTERS).toFixed(1)} s`,
});
