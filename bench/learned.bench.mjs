import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { builtinGame, odds, WhoWinsError } from "../dist/lab.js";
import { randomMatch } from "./learned-games.mjs";
import { inTurns, timeCommand } from "./measure.mjs";
import { cost, ratios, row, runParts } from "./report.mjs";

const RANDOM_GAMES = 12;
/** `BENCH_SEEDS=10` shows how much one run differs from another. */
const SEEDS = Number(process.env.BENCH_SEEDS ?? 1);
const RAID = ["Guard, Thief, Abbot, Magus", "Troll x5"];

/**
 * Prints how far learned play is from best play, which should be 2 points at most, or a tenth of
 * the habit's distance. Without an opponent, both sides learn.
 */
async function compare({ name, game, sides, opponent }) {
  const best = await odds(game, ...sides, { play: ["best", opponent ?? "best"] }).catch((error) =>
    error instanceof WhoWinsError ? null : Promise.reject(error),
  );
  const runs = [];
  for (let seed = 1; seed <= SEEDS; seed++) {
    runs.push(await odds(game, ...sides, { play: ["learned", opponent ?? "learned"], seed }));
  }
  const [{ score, learned }] = runs;
  if (!learned) {
    return;
  }
  const shown = (value) => (100 * value).toFixed(1);
  const gains = runs.flatMap((run) => run.learned.exploitable ?? []);
  const exploited = gains.length > 0 ? `, a fresh learner gains ${shown(Math.max(...gains))}` : "";
  const detail = `habit ${shown(learned.habitScore)}, learned ${shown(score)}${exploited}`;
  if (!best) {
    const leads = runs.map((run) => 100 * (run.score - learned.habitScore));
    return row(`${name}, lead over the habit (best is out of reach)`, leads, {
      unit: "pt",
      detail,
    });
  }
  const gaps = runs.map((run) => 100 * Math.abs(best.score - run.score));
  row(`${name}, distance from best play`, gaps, {
    unit: "pt",
    atMost: Number(Math.max(2, 10 * Math.abs(best.score - learned.habitScore)).toFixed(1)),
    detail: `best ${shown(best.score)}, ${detail}`,
  });
}

function raid(sides, ...options) {
  const rules = ["--rules", "test/cases/raid/whowins.yaml"];
  return timeCommand([
    "odds",
    ...sides,
    ...rules,
    "--threads",
    "1",
    "--seed",
    "1",
    "--json",
    ...options,
  ]);
}

await runParts({
  async gallery() {
    const gallery = parse(readFileSync("rulebooks/gallery.yaml", "utf8"));
    for (const [name, { sides }] of Object.values(gallery).flatMap(Object.entries)) {
      const game = builtinGame(name);
      const { hasChoices, text } = game.rulebook;
      if (hasChoices && sides?.length === 2) {
        await compare({
          name,
          game,
          sides,
          opponent: text.includes("chooseBoth") ? null : "habit",
        });
      }
    }
  },
  async random() {
    for (let seed = 1; seed <= RANDOM_GAMES; seed++) {
      await compare(randomMatch(seed));
    }
  },
  async raid() {
    const learn = ["--play", "learned,habit"];
    const { habit, longer, learned, few, many } = await inTurns(1, {
      habit: () => raid(RAID, "--method", "sampled", "--samples", "100000"),
      longer: () => raid(RAID, "--method", "sampled", "--samples", "350000"),
      learned: () => raid(RAID, ...learn),
      few: () => raid(RAID, ...learn, "--budget", "0.05", "--samples", "1000"),
      many: () => raid(RAID, ...learn, "--budget", "0.05", "--samples", "26000"),
    });
    const { score, uncertainty } = JSON.parse(learned[0].stdout);
    row("raid, learned odds / 100,000 fights by habit", ratios(learned, habit), {
      atMost: 12,
      detail: `${cost(learned)} / ${cost(habit)}`,
    });
    row("raid, learned score", [100 * score], { unit: "%", atLeast: 85 });
    row("raid, its error", [100 * uncertainty], { unit: "pt", atMost: 1 });
    // Differences leave out the start, and the compiling that either play does once.
    const speed =
      (longer[0].seconds - habit[0].seconds) / (10 * (many[0].seconds - few[0].seconds));
    row("raid, sampling speed once learnt / by habit", [speed], { atLeast: 0.1 });
  },
  async crowd() {
    const run = await raid(
      ["Guard x5, Thief x5, Abbot x5, Magus x5", "Troll x20"],
      "--play",
      "learned,habit",
    );
    const { score, learned } = JSON.parse(run.stdout);
    row("20 against 20, peak memory", [run.megabytes], {
      unit: "MB",
      atMost: 300,
      detail: `${cost([run])}; habit ${learned.habitScore.toFixed(3)}, learned ${score.toFixed(3)}`,
    });
  },
});
