import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = join(ROOT, "dist", "cli.js");

/** The command needs no certificates, and reading extra ones adds a tenth of a second to each start. */
export const ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

interface RunOptions {
  stdin?: string | Uint8Array;
  cwd?: string;
  env?: Record<string, string>;
}

/** Runs the built command to its end, as a user's shell would with everything piped. */
export function run(args: readonly string[], { stdin = "", cwd, env }: RunOptions = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    input: stdin,
    cwd,
    env: { ...ENV, ...env },
    encoding: "utf8",
    maxBuffer: 256 * 1024 * 1024,
    timeout: 120_000,
  });
  return { status, stdout, stderr };
}

/** What the command prints with `--json`. It must succeed. */
export function runJson(args: readonly string[], options?: RunOptions) {
  const { status, stdout, stderr } = run([...args, "--json"], options);
  if (status !== 0) {
    throw new Error(`whowins ${args.join(" ")} exited with ${status}: ${stderr}`);
  }
  return JSON.parse(stdout);
}

/** A folder outside the checkout that holds these files, and is removed after the test. */
export function scratchFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "whowins-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
