// Writes dist/types, and keeps only the declarations that the two entry points lead to.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const ALL = "dist/all-types";
const ENTRIES = ["index.d.ts", "lab.d.ts"];

const tsc = ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json", "--outDir", ALL];
execFileSync(process.execPath, tsc, { stdio: ["ignore", 2, 2] });

const needed = new Set(ENTRIES);
for (const file of needed) {
  cpSync(join(ALL, file), join("dist/types", file));
  for (const [, path] of readFileSync(join(ALL, file), "utf8").matchAll(/"(\.[^"]*)\.js"/g)) {
    needed.add(join(dirname(file), `${path}.d.ts`));
  }
}
// The declarations use Iterable, Map and Promise, which TypeScript 5 leaves out by default.
for (const entry of ENTRIES) {
  const text = readFileSync(join(ALL, entry), "utf8");
  writeFileSync(join("dist/types", entry), `/// <reference lib="es2020" />\n${text}`);
}
rmSync(ALL, { recursive: true });
