// Builds the programs that whowins is measured against, in a folder that git ignores.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";

const BUILT = "bench/built";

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
