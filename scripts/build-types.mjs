// Writes dist/types, and keeps only the declarations that the two entry points lead to.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";

const ALL = "dist/all-types";

const tsc = ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json", "--outDir", ALL];
execFileSync(process.execPath, tsc, { stdio: ["ignore", 2, 2] });

const needed = new Set(["index.d.ts", "lab.d.ts"]);
for (const file of needed) {
  cpSync(join(ALL, file), join("dist/types", file));
  for (const [, path] of readFileSync(join(ALL, file), "utf8").matchAll(/"(\.[^"]*)\.js"/g)) {
    needed.add(join(dirname(file), `${path}.d.ts`));
  }
}
rmSync(ALL, { recursive: true });
