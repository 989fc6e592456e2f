import { equal } from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { fastestOf, row, timeCommand, timeNode } from "./measure.mjs";
import { arenaRoster } from "./rosters.mjs";

// The library's call alone, without starting Node or reading the files.
const IN_PROCESS = `
  import { readFileSync } from "node:fs";
  import { builtinGame, createGame, parseRoster, tournament } from "./dist/lab.js";
  const { rulebook } = builtinGame("arena");
  const game = createGame(rulebook, parseRoster(readFileSync(process.argv[1]), rulebook));
  const started = performance.now();
  const { fights, firstWins, secondWins, draws } = await tournament(game);
  console.log(fights, firstWins, secondWins, draws, (performance.now() - started) / 1000);
`;

const folder = mkdtempSync(join(tmpdir(), "whowins-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
const [small, large, huge] = [400, 4_000, 12_000].map((count) => {
  const path = join(folder, `${count}.csv`);
  writeFileSync(path, arenaRoster(count, "tournament"));
  return path;
});

function totalsIn(line) {
  const numbers = line.trim().split(" ").map(Number);
  return { checksum: numbers.slice(0, 4).join(" "), fights: numbers[0], seconds: numbers[4] };
}

async function library(roster) {
  return totalsIn((await timeNode(["--input-type=module", "-e", IN_PROCESS, roster])).stdout);
}

async function command(roster, threads) {
  const options = ["--rules", "arena", "--roster", roster, "--threads", String(threads), "--json"];
  const run = await timeCommand(["tournament", ...options]);
  const { fights, firstWins, secondWins, draws } = JSON.parse(run.stdout);
  return { ...run, fights, checksum: [fights, firstWins, secondWins, draws].join(" ") };
}

const baseline = join(folder, "baseline");
const compiled = spawnSync("g++", ["-O2", "-o", baseline, "bench/arena-baseline.cpp"]).status === 0;
const runs = await fastestOf(7, {
  ...(compiled && { cpp: () => totalsIn(String(spawnSync(baseline, [large]).stdout)) }),
  engine: () => library(large),
  one: () => command(large, 1),
  two: () => command(large, 2),
});
const { cpp, engine, one, two } = runs;
for (const run of Object.values(runs)) {
  equal(run.checksum, engine.checksum);
}

const detail = ({ seconds }) => `${(seconds * 1000).toFixed(0)} ms`;
if (cpp) {
  row("4,000 fighters: the library's speed / C++", cpp.seconds / engine.seconds, {
    atLeast: 0.6,
    detail: `${detail(engine)} / ${detail(cpp)}, checksum ${engine.checksum}`,
  });
  row("the whole command's, on one thread / C++", cpp.seconds / one.seconds, {
    atLeast: 0.4,
    detail: detail(one),
  });
} else {
  console.log("  There is no g++, so the comparison with C++ is skipped.");
}
row("two threads / one", one.seconds / two.seconds, {
  atLeast: availableParallelism() > 1 ? 1.6 : undefined,
  detail: detail(two),
});

const { few } = await fastestOf(3, { few: () => library(small) });
const each = ({ seconds, fights }) => seconds / fights;
row("time a fight, at 4,000 fighters / at 400", each(engine) / each(few), { atMost: 1.1 });
const most = await command(huge, 1);
row("time a fight, at 12,000 / at 4,000", each(most) / each(one), { atMost: 1.25 });
row("12,000 fighters, peak memory", most.megabytes, {
  unit: "MB",
  atMost: 500,
  detail: detail(most),
});
