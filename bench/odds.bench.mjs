import { equal, ok } from "node:assert/strict";
import { cppProgram } from "./baselines.mjs";
import { inTurns, timeCommand, timeNode } from "./measure.mjs";
import { cost, ratios, row, runParts } from "./report.mjs";

const MILLION = "1000000";
const DUEL = ["Knight(hp=200)", "Barbarian(hp=200)"];
const PARTY = ["Knight, Priest, Rogue, Barbarian", "Ogre, Goblin x4, Wolf"];
const D20 = ["--rules", "d20"];

// The library's call alone. It plays the million in both orders, so half of its time counts.
const SAMPLE = `
  import { now } from "./bench/clock.mjs";
  import { builtinGame, odds } from "./dist/lab.js";
  const game = builtinGame("d20");
  const options = { method: "sampled", samples: ${MILLION}, seed: "bench" };
  const started = now();
  const { first } = await odds(game, process.argv[1], process.argv[2], options);
  console.log(JSON.stringify({ first, seconds: (now() - started) / 2 }));
`;

// Only `exact` spends the whole budget: the default foresees that it would, and samples.
const EXHAUST = `
  import { builtinGame, odds } from "./dist/lab.js";
  const match = [builtinGame("d20"), "Knight(hp=5000)", "Ogre(hp=9000)", { method: "exact" }];
  console.log(await odds(...match).catch((error) => error.code));
`;

async function odds(...args) {
  const run = await timeCommand(["odds", ...args, "--seed", "bench", "--threads", "1", "--json"]);
  return { ...run, ...JSON.parse(run.stdout) };
}

async function script(...args) {
  const run = await timeNode(args);
  const { first, seconds } = JSON.parse(run.stdout);
  return { ...run, first, seconds, checksum: first };
}

function checkNear([run], [other]) {
  ok(Math.abs(run.first - other.first) < 0.003, `${run.first} is far from ${other.first}`);
}

async function compareSampler(label, sides, byHand) {
  const { hand, engine } = await inTurns(5, {
    hand: byHand,
    engine: () => script("--input-type=module", "-e", SAMPLE, ...sides),
  });
  checkNear(engine, hand);
  row(label, ratios(hand, engine), { atLeast: 0.4, detail: `${cost(engine)} / ${cost(hand)}` });
}

/** One point of a --vary is one match. Without it, only the flat game would play the swapped one too. */
async function compareArmies(how, ...method) {
  const armies = (folder, point) =>
    odds("Host", "Wall", "--rules", `${folder}/armies/whowins.yaml`, "--vary", point, ...method);
  const { natural, flat } = await inTurns(5, {
    natural: () => armies("test/cases", "Host.nerve=0"),
    flat: () => armies("bench/games", "Host.aa=0"),
  });
  const [[found], [twin]] = [natural[0].points, flat[0].points];
  const error = 2 * (found.uncertainty + twin.uncertainty);
  ok(Math.abs(found.first - twin.first) < error, `${found.first} is not ${twin.first}`);
  row(`armies with a sheet and a measure, ${how} / its flat twin`, ratios(natural, flat), {
    atMost: 2,
    detail: `${cost(natural)} / ${cost(flat)}`,
  });
}

await runParts({
  async party() {
    const cpp = cppProgram("party-baseline");
    if (cpp) {
      await compareSampler("sampling four against six: speed / C++", PARTY, () => {
        const [fights, wins, , seconds] = cpp(MILLION);
        return { first: wins / fights, seconds, checksum: wins };
      });
    }
  },
  duel: () =>
    compareSampler("sampling the 200 HP duel: speed / JavaScript by hand", DUEL, () =>
      script("bench/d20-by-hand.mjs", MILLION),
    ),
  async exact() {
    const { exact, sampled } = await inTurns(5, {
      exact: () => odds(...DUEL, ...D20),
      sampled: () => odds(...DUEL, ...D20, "--method", "sampled", "--samples", MILLION),
    });
    equal(exact[0].method, "exact");
    checkNear(exact, sampled);
    row("the 200 HP duel: exact / a million samples", ratios(exact, sampled), {
      atMost: 0.33,
      detail: `${cost(exact)} / ${cost(sampled)}`,
    });
  },
  async measure() {
    await compareArmies("solved", "--method", "exact");
    await compareArmies("sampled", "--method", "sampled", "--samples", "300000");
  },
  async conquest() {
    const siege = await odds("Legion(armies=1000)", "Horde(armies=1000)", "--rules", "conquest");
    equal(`${siege.method} ${siege.first.toFixed(6)}`, "exact 0.998911");
    row("conquest at 1000 v 1000, peak memory", [siege.megabytes], {
      unit: "MB",
      detail: cost([siege]),
    });
  },
  async budget() {
    const giants = await timeNode(["--input-type=module", "-e", EXHAUST]);
    equal(giants.stdout.trim(), "limit");
    row("a duel that spends the whole budget, peak memory", [giants.megabytes], {
      unit: "MB",
      atMost: 2000,
      detail: cost([giants]),
    });
  },
});
