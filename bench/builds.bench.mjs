import { ok } from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  build,
  builtinGame,
  createGame,
  odds,
  parseRoster,
  parseRulebook,
  price,
} from "../dist/lab.js";
import { now } from "./clock.mjs";
import { row, runParts } from "./report.mjs";

const FIGHTS = 5_000_000;
const SEEDS = 5;
const TUG_BEST = 0.6250284119778329;

function caseGame(name, edit = (text) => text) {
  const read = (file) => readFileSync(`test/cases/${name}/${file}`, "utf8");
  const rulebook = parseRulebook(edit(read("whowins.yaml")));
  return createGame(rulebook, parseRoster(read("roster.csv"), rulebook));
}

async function timed(ask) {
  const started = now();
  const answer = await ask();
  return { answer, seconds: now() - started };
}

/** The time for `FIGHTS` fights in all, from a fifth of them. `odds` plays both orders where it can. */
async function sampling(game, side, foe) {
  const samples = FIGHTS / 5 / (game.rulebook.sides ? 1 : 2);
  await odds(game, side, foe, { method: "sampled", samples: 20_000 });
  return 5 * (await timed(() => odds(game, side, foe, { method: "sampled", samples }))).seconds;
}

async function searches(game, name, foe, seeds) {
  const runs = [];
  for (let seed = 0; seed < seeds; seed++) {
    runs.push(await timed(() => build(game, name, { against: [foe], seed: `${seed}` })));
  }
  return runs;
}

async function searchRow(label, game, name, foe, seeds) {
  const runs = await searches(game, name, foe, seeds);
  const [{ side }] = runs[0].answer.builds;
  const baseline = await sampling(game, side, foe);
  const ratios = runs.map(({ seconds }) => seconds / baseline);
  row(`${label} / 5 million fights of its best build`, ratios, { atMost: 1, detail: side });
  return runs;
}

await runParts({
  async points() {
    const [game, against] = [caseGame("points"), ["Bruiser", "Turtle"]];
    const { answer, seconds } = await timed(() => build(game, "Hero", { against, seed: "1" }));
    const sides = Array.from({ length: 7 ** 4 }, (_, code) => [
      ...code.toString(7).padStart(4, "0"),
    ])
      .filter((digits) => digits.reduce((sum, digit) => sum + Number(digit), 0) <= 12)
      .map(([a, b, c, d]) => `Recruit(might=${a}, skill=${b}, grit=${c}, guard=${d})`);
    ok(sides.length === answer.count);
    const baseline = await timed(async () => {
      for (const side of sides) {
        for (const foe of against) {
          await odds(game, side, foe);
        }
      }
    });
    row("points / odds for each of its matches", [seconds / baseline.seconds], {
      atMost: 1.5,
      detail: `${seconds.toFixed(1)} s`,
    });
  },

  async tug() {
    const runs = await searchRow("tug", caseGame("tug"), "Crew", "Winch", SEEDS);
    const shortfalls = runs.map(({ answer }) => 100 * (TUG_BEST - answer.builds[0].score));
    row("tug, worst shortfall from the best build", [Math.max(0, ...shortfalls)], {
      unit: "points",
      atMost: 1,
    });
  },

  async armies() {
    await searchRow("armies", builtinGame("armies"), "Host", "Citadel", 1);
  },

  // 150 points buy 444,499 different crews, and 200 buy 5,151,370.
  async growth() {
    const [small, large] = [150, 200].map((points) =>
      caseGame("tug", (text) => text.replace("maxCost: 200", `maxCost: ${points}`)),
    );
    await searches(large, "Crew", "Winch", 1);
    const [[few], [many]] = [
      await searches(small, "Crew", "Winch", 1),
      await searches(large, "Crew", "Winch", 1),
    ];
    row("a search of ten times the space / the search", [many.seconds / few.seconds], {
      atMost: 3,
    });
  },

  async price() {
    const game = caseGame("tug");
    const { answer, seconds } = await timed(() => price(game, "Crew", { seed: "1" }));
    const pulls = answer.prices.map(
      ({ name }) => game.fighters.find((it) => it.name === name).stats[1],
    );
    const total = (values) => values.reduce((sum, value) => sum + value);
    const rate = total(answer.prices.map(({ from }) => from)) / total(pulls);
    const misses = answer.prices.map(({ to }, at) => Math.abs(to / (rate * pulls[at]) - 1));
    row(
      "tug, mean distance of a price from its pull's share",
      [(100 * total(misses)) / misses.length],
      {
        unit: "%",
        atMost: 5,
        detail: `${seconds.toFixed(1)} s`,
      },
    );
  },
});
