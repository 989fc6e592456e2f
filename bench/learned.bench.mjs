import { builtinGame, odds } from "../dist/lab.js";
import { randomMatch } from "./learned-games.mjs";
import { inTurns, timeCommand } from "./measure.mjs";
import { cost, ratios, row, runParts } from "./report.mjs";

const RANDOM_GAMES = 12;
const SEEDS = Number(process.env.BENCH_SEEDS ?? 1);
/** Every gallery game with a choice. Where there is no opponent, both sides learn. */
const GALLERY = [
  ["arena", "Bolt", "Sage", "habit"],
  ["d20", "Priest", "Goblin x2", "habit"],
  ["elements", "Ripple", "Phoenix", "habit"],
  ["gamebook", "Hero", "Dragon", "habit"],
  ["gauge", "Dragoon, Medic", "Brass Colossus", "habit"],
  ["monsters", "Mossback", "Kindlecub", null],
  ["pig", "Steady", "Steady", "habit"],
  ["swordplay", "Maestro", "Hothead", null],
  ["wounds", "Duellist", "Veteran", "habit"],
];
const RAID = ["Guard, Thief, Abbot, Magus", "Troll x5"];

/** Prints how far learned play is from best play, in points. The aim is 2, or a tenth of the habit's distance. */
async function compare({ name, game, sides, opponent }) {
  const best = await odds(game, ...sides, { play: ["best", opponent ?? "best"] });
  const runs = [];
  for (let seed = 1; seed <= SEEDS; seed++) {
    runs.push(await odds(game, ...sides, { play: ["learned", opponent ?? "learned"], seed }));
  }
  const [{ score, learned }] = runs;
  const habit = learned?.habitScore ?? score;
  const shown = (value) => (100 * value).toFixed(1);
  const gains = runs.flatMap((run) => run.learned?.exploitable ?? []);
  const exploited = gains.length > 0 ? `, a fresh learner gains ${shown(Math.max(...gains))}` : "";
  const gaps = runs.map((run) => 100 * Math.abs(best.score - run.score));
  row(`${name}, distance from best play`, gaps, {
    unit: "pt",
    atMost: Number(Math.max(2, 10 * Math.abs(best.score - habit)).toFixed(1)),
    detail: `habit ${shown(habit)}, learned ${shown(score)}, best ${shown(best.score)}${exploited}`,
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
    for (const [name, first, second, opponent] of GALLERY) {
      await compare({ name, game: builtinGame(name), sides: [first, second], opponent });
    }
  },
  async random() {
    for (let seed = 1; seed <= RANDOM_GAMES; seed++) {
      await compare(randomMatch(seed));
    }
  },
  async raid() {
    const learn = ["--play", "learned,habit"];
    const { habit, learned, few, many } = await inTurns(1, {
      habit: () => raid(RAID, "--method", "sampled", "--samples", "100000"),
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
    const speed = habit[0].seconds / (2 * (many[0].seconds - few[0].seconds));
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
