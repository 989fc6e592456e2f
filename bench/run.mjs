// `npm run bench [topic...]` runs bench/TOPIC.bench.mjs for each topic named, or for all of them.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";

const SUFFIX = ".bench.mjs";

const known = readdirSync("bench")
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const asked = process.argv.slice(2);
const unknown = asked.find((topic) => !known.includes(topic));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". The topics are: ${known.join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const topic of asked.length > 0 ? asked : known) {
  console.log(`\n${topic}`);
  // A process each, so that no topic runs on another's heap or compiled code.
  if (spawnSync(process.execPath, [`bench/${topic}${SUFFIX}`], { stdio: "inherit" }).status !== 0) {
    process.exitCode = 1;
  }
}
