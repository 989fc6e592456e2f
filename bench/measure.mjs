import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { COUNTS_PROCESSOR } from "./clock.mjs";

const KEPT_OUTPUT = 16 * 1024 * 1024;
// Settings such as NODE_EXTRA_CA_CERTS slow Node's own start, which would flatter every ratio.
const PLAIN_ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith("NODE_")),
);

/**
 * Runs Node with these arguments. Gives the time in `seconds`, the peak `megabytes`, the
 * start of `stdout` and a `checksum` of all of it.
 * With `stall`, nothing is read for that many seconds.
 */
export async function timeNode(args, { stdin = "", stall = 0 } = {}) {
  const started = performance.now();
  const child = spawn(process.execPath, ["-r", "./bench/usage.cjs", ...args], {
    stdio: ["pipe", "pipe", "pipe", "pipe"],
    env: PLAIN_ENV,
  });
  const ending = Promise.all([once(child, "close"), text(child.stderr), text(child.stdio[3])]);
  // A command that needs no input may have gone before it is written.
  child.stdin.on("error", () => {}).end(stdin);
  if (stall > 0) {
    await sleep(stall * 1000);
  }
  const hash = createHash("sha256");
  let stdout = "";
  for await (const chunk of child.stdout.setEncoding("utf8")) {
    hash.update(chunk);
    stdout += stdout.length < KEPT_OUTPUT ? chunk : "";
  }
  const [[status], stderr, usage] = await ending;
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) {
    throw new Error(`node ${args.join(" ")} exited with ${status}: ${stderr}`);
  }
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(usage);
  return {
    seconds: COUNTS_PROCESSOR ? (userCPUTime + systemCPUTime) / 1e6 : seconds,
    megabytes: maxRSS / 1024,
    stdout,
    checksum: hash.digest("hex").slice(0, 8),
  };
}

/** The same for the built `whowins` command. */
export function timeCommand(args, options) {
  return timeNode(["dist/cli.js", ...args], options);
}

/**
 * Runs each of the named trials in turn, `rounds` times over, so that a busy spell slows all alike.
 * Gives each one's runs under its name. A trial returns at least `seconds` and a `checksum`.
 */
export async function inTurns(rounds, trials) {
  const runs = Object.fromEntries(Object.keys(trials).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, trial] of Object.entries(trials)) {
      runs[name].push(await trial());
      if (runs[name][round].checksum !== runs[name][0].checksum) {
        throw new Error(`${name} gave different results from one run to the next.`);
      }
    }
  }
  return runs;
}
