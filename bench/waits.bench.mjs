// Questions that kept a designer waiting, each against the release's time for the same command.
import { deepEqual, equal, ok } from "node:assert/strict";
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

/** The release samples some of the edits that are now solved, so their figures are only near. */
function checkSameFindings(today, release) {
  const edits = (why) => why.breakpoints.map(({ fighter, stat, to }) => [fighter, stat, to]);
  deepEqual(edits(today), edits(release));
  for (const { fighter, stat, firstWins } of release.stats) {
    const twin = today.stats.find((it) => it.fighter === fighter && it.stat === stat);
    ok(Math.abs(twin.firstWins - firstWins) < 0.02, `${fighter}.${stat}`);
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
    checkSameFindings(...(await compare("why, two against one", 0.33, args)));
  },
});
