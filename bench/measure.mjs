import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

const KEPT_OUTPUT = 16 * 1024 * 1024;
// Settings such as NODE_EXTRA_CA_CERTS slow Node's own start, which would flatter every ratio.
const PLAIN_ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith("NODE_")),
);

/**
 * Runs Node with these arguments. Gives the time in `seconds`, the `cpuSeconds` of all threads, the
 * peak `megabytes`, the start of `stdout` and a `checksum` of all of it.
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
    seconds,
    cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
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
 * Gives each one's fastest run under its name. A trial returns at least `seconds` and a `checksum`.
 */
export async function fastestOf(rounds, trials) {
  const best = {};
  for (let round = 0; round < rounds; round++) {
    for (const [name, trial] of Object.entries(trials)) {
      const run = await trial();
      if (round > 0 && run.checksum !== best[name].checksum) {
        throw new Error(`${name} gave different results from one run to the next.`);
      }
      best[name] = round > 0 && best[name].seconds < run.seconds ? best[name] : run;
    }
  }
  return best;
}

/** Prints one figure, its target (`atMost` or `atLeast`) if it has one, and what it was made from. */
export function row(label, value, { unit = "x", atMost, atLeast, detail = "" } = {}) {
  const missed = value > atMost || value < atLeast;
  const bound = atMost === undefined ? atLeast && `>= ${atLeast}` : `<= ${atMost}`;
  const target = bound ? `${bound} ${missed ? "MISSED" : "met"}` : "";
  const figure = `${value.toFixed(value < 20 ? 2 : 0)} ${unit}`;
  console.log(`  ${label.padEnd(56)} ${figure.padStart(9)}  ${target.padEnd(14)} ${detail}`);
}
