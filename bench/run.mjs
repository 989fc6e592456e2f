// `npm run bench [--cpu] [TOPIC[:PART]...]` runs bench/TOPIC.bench.mjs for each topic named, or for
// all of them. `--cpu` counts processor time in place of the clock's, which suits a busy machine.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";

const SUFFIX = ".bench.mjs";

const known = readdirSync("bench")
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const { values, positionals } = parseArgs({
  options: { cpu: { type: "boolean" } },
  allowPositionals: true,
});
const asked = (positionals.length > 0 ? positionals : known).map((name) => name.split(":"));
const unknown = asked.find(([topic]) => !known.includes(topic));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown[0]}". The topics are: ${known.join(", ")}.`);
  process.exit(2);
}

const clock = values.cpu ? "processor" : "wall";
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}, ${clock} time`);
for (const [topic, part = ""] of asked) {
  console.log(`\n${topic} (load ${loadavg()[0].toFixed(1)})`);
  // A process each, so that no topic runs on another's heap or compiled code.
  const { status } = spawnSync(process.execPath, [`bench/${topic}${SUFFIX}`], {
    stdio: "inherit",
    env: { ...process.env, BENCH_CLOCK: clock, BENCH_PART: part },
  });
  if (status !== 0) {
    process.exitCode = 1;
  }
}
