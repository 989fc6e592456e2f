import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { CLI } from "./run.js";

const HAS_TERMINAL = spawnSync("script", ["--version"]).stdout?.includes("util-linux");

/** These need util-linux's `script`, which lends a command a real terminal. CI may not skip them. */
export const terminalTest = test.runIf(HAS_TERMINAL || process.env.CI);

/** Starts the built command in a terminal. `screen` is all that has appeared, typing included. */
export function openTerminal(
  args: string,
  env: Record<string, string> = { NO_COLOR: "1" },
  cwd?: string,
) {
  const command = `stty cols ${env.COLUMNS ?? 0}; exec "${process.execPath}" "${CLI}" ${args}`;
  const child = spawn("script", ["-qefc", command, "/dev/null"], {
    cwd,
    env: { PATH: process.env.PATH, TERM: "xterm", ...env },
  });
  onTestFinished(() => void child.kill());
  const closed = once(child, "close");
  let output = "";
  let answered = 0;
  child.stdout.setEncoding("utf8").on("data", (text) => {
    output += text;
  });
  return {
    /** Waits for a new question, and types. */
    async answer(keys: string) {
      await expect
        .poll(() => output.slice(answered), { timeout: 30_000, interval: 5 })
        .toMatch(/\? $/);
      answered = output.length;
      child.stdin.write(keys);
    },
    /** Waits until this is on the screen, and types. */
    async typeAfter(shown: RegExp, keys: string) {
      await expect.poll(() => output, { timeout: 60_000, interval: 5 }).toMatch(shown);
      child.stdin.write(keys);
    },
    async finished() {
      const [status] = await closed;
      return { status, screen: output.replaceAll("\r\n", "\n") };
    },
  };
}

/** What a terminal shows after this output, given that it is redrawn only from the start of a line. */
export function linesLeftOn(output: string) {
  const lines = [""];
  for (const piece of output.replaceAll("\x1b[", "␛").split(/(\n|\r|␛[?\d]*[A-Za-z])/)) {
    const up = /^␛(\d+)A$/.exec(piece);
    if (piece === "\r" || up) {
      lines.splice(-1 - Number(up?.[1] ?? 0), Infinity, "");
    } else if (piece === "\n") {
      lines.push("");
    } else if (!piece.startsWith("␛")) {
      lines[lines.length - 1] += piece;
    }
  }
  return lines;
}
