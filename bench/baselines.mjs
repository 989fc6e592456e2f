// Builds the programs that whowins is measured against, in a folder that git ignores.
import { execFileSync, execSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";

const BUILT = "bench/built";
const RELEASE = "52ece9e";

/** The path of the release's command. It is built from git the first time. */
export function releaseCommand() {
  const folder = `${BUILT}/${RELEASE}`;
  if (!existsSync(folder)) {
    console.error(`  Building the release ${RELEASE}…`);
    const cwd = `${folder}.unfinished`;
    rmSync(cwd, { recursive: true, force: true });
    mkdirSync(cwd, { recursive: true });
    const input = execFileSync("git", ["archive", RELEASE], { maxBuffer: Infinity });
    execFileSync("tar", ["-x", "--exclude=biome.json"], { cwd, input });
    execSync("npm ci --include=dev --no-audit --no-fund", { cwd, stdio: "pipe" });
    renameSync(cwd, folder);
  }
  return `${folder}/dist/cli.js`;
}

/** A function that runs bench/NAME.cpp and gives the numbers that it prints. Null without g++. */
export function cppProgram(name) {
  const program = `${BUILT}/${name}`;
  mkdirSync(BUILT, { recursive: true });
  const built = spawnSync("g++", ["-O2", "-o", program, `bench/${name}.cpp`], { encoding: "utf8" });
  if (built.error) {
    console.log("  There is no g++, so the comparison with C++ is skipped.");
    return null;
  }
  if (built.status !== 0) {
    throw new Error(built.stderr);
  }
  return (...args) => String(execFileSync(program, args)).trim().split(" ").map(Number);
}
