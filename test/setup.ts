import { execFileSync } from "node:child_process";

/** Tests run the built command, so it must be fresh however vitest was started. */
export default function setup() {
  execFileSync(process.execPath, ["scripts/setup.mjs"], { stdio: "inherit" });
}
