import { equal } from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { cppProgram } from "./baselines.mjs";
import { COUNTS_PROCESSOR } from "./clock.mjs";
import { inTurns, timeCommand, timeNode } from "./measure.mjs";
import { cost, ratios, row, runParts } from "./report.mjs";
import { arenaRoster } from "./rosters.mjs";

// The library's call alone, without starting Node or reading the files.
const IN_PROCESS = `
  import { readFileSync } from "node:fs";
  import { now } from "./bench/clock.mjs";
  import { builtinGame, createGame, parseRoster, tournament } from "./dist/lab.js";
  const { rulebook } = builtinGame("arena");
  const game = createGame(rulebook, parseRoster(readFileSync(process.argv[1]), rulebook));
  const started = now();
  const { fights, firstWins, secondWins, draws } = await tournament(game);
  console.log(JSON.stringify([fights, firstWins, secondWins, draws, now() - started]));
`;

const folder = mkdtempSync(join(tmpdir(), "whowins-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
const [small, large, huge] = [400, 4_000, 12_000].map((count) => {
  const path = join(folder, `${count}.csv`);
  writeFileSync(path, arenaRoster(count, "tournament"));
  return path;
});

function totalsIn(numbers) {
  return { checksum: numbers.slice(0, 4).join(" "), fights: numbers[0], seconds: numbers[4] };
}

async function library(roster) {
  const run = await timeNode(["--input-type=module", "-e", IN_PROCESS, roster]);
  return { ...run, ...totalsIn(JSON.parse(run.stdout)) };
}

async function command(roster, threads) {
  const options = ["--rules", "arena", "--roster", roster, "--threads", String(threads), "--json"];
  const run = await timeCommand(["tournament", ...options]);
  const { fights, firstWins, secondWins, draws } = JSON.parse(run.stdout);
  return { ...run, ...totalsIn([fights, firstWins, secondWins, draws, run.seconds]) };
}

async function withSameTotals(trials) {
  const runs = await inTurns(7, trials);
  equal(new Set(Object.values(runs).map(([run]) => run.checksum)).size, 1);
  return runs;
}

await runParts({
  async cpp() {
    const baseline = cppProgram("arena-baseline");
    if (!baseline) {
      return;
    }
    const { cpp, engine, whole } = await withSameTotals({
      cpp: () => totalsIn(baseline(large)),
      engine: () => library(large),
      whole: () => command(large, 1),
    });
    row("4,000 fighters: the library's speed / C++", ratios(cpp, engine), {
      atLeast: 0.5,
      detail: `${cost(engine)} / ${cost(cpp)}`,
    });
    row("the whole command's, on one thread / C++", ratios(cpp, whole), {
      atLeast: 0.4,
      detail: cost(whole),
    });
  },
  async threads() {
    if (COUNTS_PROCESSOR || availableParallelism() === 1) {
      console.log("  Timing two threads takes two cores and the wall clock, so it is skipped.");
      return;
    }
    const { one, two } = await withSameTotals({
      one: () => command(large, 1),
      two: () => command(large, 2),
    });
    row("speed of two threads / one", ratios(one, two), { atLeast: 1.6, detail: cost(two) });
  },
  async growth() {
    const { few, many, most } = await inTurns(3, {
      few: () => library(small),
      many: () => library(large),
      most: () => library(huge),
    });
    const each = ({ seconds, fights }) => seconds / fights;
    row("time a fight, at 4,000 fighters / at 400", ratios(many, few, each), { atMost: 1.1 });
    row("time a fight, at 12,000 / at 4,000", ratios(most, many, each), { atMost: 1.25 });
    const whole = await command(huge, 1);
    row("12,000 fighters, the command's peak memory", [whole.megabytes], {
      unit: "MB",
      detail: cost([whole]),
    });
  },
});
