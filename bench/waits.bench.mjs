// Questions that kept a designer waiting, each against the release's time for the same command.
import { equal, ok } from "node:assert/strict";
import { releaseCommand } from "./baselines.mjs";
import { inTurns, timeCommand, timeNode } from "./measure.mjs";
import { cost, ratios, row, runParts } from "./report.mjs";

const COMMON = ["--seed", "bench", "--threads", "1", "--json"];

const game = (name) => ["--rules", `bench/games/${name}/whowins.yaml`];

/** Gives both answers, today's first. */
async function compare(label, atMost, args) {
  const command = releaseCommand();
  const { today, release } = await inTurns(3, {
    today: () => timeCommand([...args, ...COMMON]),
    release: () => timeNode([command, ...args, ...COMMON]),
  });
  row(`${label} / the release`, ratios(today, release), {
    atMost,
    detail: `${cost(today)} / ${cost(release)}`,
  });
  return [today, release].map(([run]) => JSON.parse(run.stdout));
}

async function compareOdds(label, atMost, args) {
  const [today, release] = await compare(label, atMost, ["odds", ...args]);
  const error = today.method === release.method ? 1e-9 : 0.005;
  ok(Math.abs(today.first - release.first) < error, `${today.first} is not ${release.first}`);
  return today;
}

/**
 * Every field of the release's answer must be today's too. Exact figures may differ in their last
 * digits. The release samples the Ogre's extra attack, which is now solved, so that is only near.
 */
function checkSame(today, release, path, error = 1e-7) {
  if (typeof release === "number") {
    ok(Math.abs(today - release) <= error, `${path}: ${today} is not ${release}`);
  } else if (release instanceof Object) {
    equal(today.length, release.length, path);
    const within = release.fighter === "Ogre" && release.stat === "attacks" ? 0.01 : error;
    for (const key of Object.keys(release)) {
      checkSame(today[key], release[key], `${path}.${key}`, within);
    }
  } else {
    equal(today, release, path);
  }
}

await runParts({
  goblins: () =>
    compareOdds("d20, two against four", 0.2, ["Knight, Priest", "Goblin x4", "--rules", "d20"]),
  async armies() {
    const { method } = await compareOdds("armies", 0.3, ["Host", "Wall", ...game("armies")]);
    equal(method, "exact");
  },
  "sorted-dice": () => compareOdds("sorted-dice", 0.33, ["Red", "Blue", ...game("sorted-dice")]),
  exploding: () => compareOdds("exploding", 0.33, ["Hero", "Chief", ...game("exploding")]),
  async why() {
    const args = ["why", "Knight, Priest", "Ogre", "--rules", "d20"];
    const [today, release] = await compare("why, two against one", 0.33, args);
    // An answer has a seed only if something in it was sampled.
    checkSame(today, { ...release, seed: today.seed }, "why");
  },
});
