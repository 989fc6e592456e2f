import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import {
  builtinGame,
  createGame,
  odds,
  parseRoster,
  parseRulebook,
  WhoWinsError,
} from "../dist/lab.js";
import { randomMatch } from "./learned-games.mjs";
import { inTurns, timeCommand } from "./measure.mjs";
import { cost, ratios, row, runParts } from "./report.mjs";

const RANDOM_GAMES = 12;
/** `BENCH_SEEDS=10` shows how much one run differs from another. */
const SEEDS = Number(process.env.BENCH_SEEDS ?? 1);
const RAID = ["Guard, Thief, Abbot, Magus", "Troll x5"];
/** For the gallery's games whose question names no match. */
const MATCHES = {
  deckbuilder: ["Sweep", "Chimney Troll"],
  tagteam: ["Zapwing, Barnaclaw, Cindermouse", "Burrhog, Molekin, Zapwing"],
};
const CASES = {
  climb: ["Climber", "Lurker"],
  faces: ["Corsair", "Frigate"],
  bench: ["Cinder, Rill", "Fern, Cinder"],
  trio: ["Pyre, Shoal, Briar", "Wick, Eddy, Sorrel"],
};

function caseGame(name) {
  const read = (file) => readFileSync(`test/cases/${name}/${file}`, "utf8");
  const rulebook = parseRulebook(read("whowins.yaml"));
  const { roster, ...sheets } = Object.fromEntries(
    readdirSync(`test/cases/${name}`)
      .filter((file) => file.endsWith(".csv"))
      .map((file) => [file.replace(".csv", ""), read(file)]),
  );
  return createGame(rulebook, parseRoster(roster, rulebook, { sheets }));
}

/**
 * Prints how far learned play is from best play, which should be 2 points at most, or a tenth of
 * the habit's distance. Where picks are secret both sides learn. Under an aim, a point is a hundredth of its unit.
 */
async function compare({ name, game, sides }) {
  const opponent = game.rulebook.text.includes("chooseBoth") ? null : "habit";
  const best = await odds(game, ...sides, { play: ["best", opponent ?? "best"] }).catch((error) =>
    error instanceof WhoWinsError ? null : Promise.reject(error),
  );
  const runs = [];
  for (let seed = 1; seed <= SEEDS; seed++) {
    runs.push(await odds(game, ...sides, { play: ["learned", opponent ?? "learned"], seed }));
  }
  const [{ learned }] = runs;
  if (!learned) {
    return;
  }
  const points = ({ aim, score }) => 100 * (aim?.mean ?? score);
  const habit = points({ aim: learned.habitAim, score: learned.habitScore });
  const detail = `habit ${habit.toFixed(1)}, learned ${points(runs[0]).toFixed(1)}`;
  if (best) {
    const gaps = runs.map((run) => Math.abs(points(best) - points(run)));
    row(`${name}, distance from best play`, gaps, {
      unit: "pt",
      atMost: Number(Math.max(2, Math.abs(points(best) - habit) / 10).toFixed(1)),
      detail: `best ${points(best).toFixed(1)}, ${detail}`,
    });
  } else {
    const leads = runs.map((run) => points(run) - habit);
    row(`${name}, lead over the habit (best is out of reach)`, leads, { unit: "pt", detail });
  }
  if (learned.exploitable) {
    const gains = runs.map((run) => 100 * Math.max(...run.learned.exploitable));
    row(`${name}, what a fresh learner gains`, gains, { unit: "pt", atMost: best ? 3 : 5 });
  }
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
    for (const [name, entry] of Object.values(gallery).flatMap(Object.entries)) {
      const game = builtinGame(name);
      const sides = MATCHES[name] ?? entry.sides;
      if (game.rulebook.hasChoices && sides?.length === 2) {
        await compare({ name, game, sides });
      }
    }
  },
  async cases() {
    for (const [name, sides] of Object.entries(CASES)) {
      await compare({ name, game: caseGame(name), sides });
    }
  },
  async random() {
    for (let seed = 1; seed <= RANDOM_GAMES; seed++) {
      await compare(randomMatch(seed));
    }
  },
  async raid() {
    const learn = ["--play", "learned,habit"];
    const { habit, longer, learned, few, many } = await inTurns(3, {
      habit: () => raid(RAID, "--method", "sampled", "--samples", "100000"),
      longer: () => raid(RAID, "--method", "sampled", "--samples", "600000"),
      learned: () => raid(RAID, ...learn),
      few: () => raid(RAID, ...learn, "--budget", "0.05", "--samples", "1000"),
      many: () => raid(RAID, ...learn, "--budget", "0.05", "--samples", "51000"),
    });
    const { score, uncertainty } = JSON.parse(learned[0].stdout);
    row("raid, learned odds / 100,000 fights by habit", ratios(learned, habit), {
      atMost: 12,
      detail: `${cost(learned)} / ${cost(habit)}`,
    });
    row("raid, learned score", [100 * score], { unit: "%", atLeast: 85 });
    row("raid, its error", [100 * uncertainty], { unit: "pt", atMost: 1 });
    // Differences leave out the start, and the compiling that either play does once.
    const speeds = longer.map(
      ({ seconds }, at) =>
        (seconds - habit[at].seconds) / (10 * (many[at].seconds - few[at].seconds)),
    );
    row("raid, sampling speed once learnt / by habit", speeds, { atLeast: 0.1 });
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
