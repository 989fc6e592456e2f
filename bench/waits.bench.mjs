// Matches that the solver tries first, each against the same command when it only samples.
import { equal, ok } from "node:assert/strict";
import { inTurns, timeCommand } from "./measure.mjs";
import { cost, ratios, row, runParts } from "./report.mjs";

const COMMON = ["--seed", "bench", "--threads", "1", "--json"];
const HEROES = "Warden, Acolyte, Pyromancer";
const DAY = "Cutthroat x3 then Cave Spider x2 then Barrow Wight";

const game = (name) => ["--rules", `bench/games/${name}/whowins.yaml`];

/** `method` is how the default must come to its answer. */
async function compare(label, method, args, atMost) {
  const { auto, sampled } = await inTurns(3, {
    auto: () => timeCommand(["odds", ...args, ...COMMON]),
    sampled: () => timeCommand(["odds", ...args, ...COMMON, "--method", "sampled"]),
  });
  const [found, estimate] = [auto, sampled].map(([run]) => JSON.parse(run.stdout));
  equal(found.method, method);
  ok(Math.abs(found.first - estimate.first) < 0.005, `${found.first} is not ${estimate.first}`);
  row(`${label}, ${method} / --method sampled`, ratios(auto, sampled), {
    atMost,
    detail: `${cost(auto)} / ${cost(sampled)}`,
  });
}

await runParts({
  party: () => compare("party", "sampled", [HEROES, DAY, "--rules", "party"], 1.3),
  goblins: () =>
    compare("d20, two against four", "sampled", ["Knight, Priest", "Goblin x4", "--rules", "d20"]),
  armies: () => compare("armies", "exact", ["Host", "Wall", ...game("armies")]),
  "sorted-dice": () => compare("sorted-dice", "sampled", ["Red", "Blue", ...game("sorted-dice")]),
  exploding: () => compare("exploding", "exact", ["Hero", "Chief", ...game("exploding")]),
});
