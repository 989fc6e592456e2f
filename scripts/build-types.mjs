// Writes dist/types, with only the declarations that the two entry points export or refer to.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";

const ALL = "dist/all-types";

const tsc = ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json", "--outDir", ALL];
execFileSync(process.execPath, tsc, { stdio: ["ignore", 2, 2] });

const bundle = await rollup({
  input: { index: `${ALL}/index.d.ts`, lab: `${ALL}/lab.d.ts` },
  plugins: [dts()],
});
await bundle.write({
  dir: "dist/types",
  chunkFileNames: "shared.d.ts",
  // The declarations use Iterable, Map and Promise, which TypeScript 5 leaves out by default.
  banner: '/// <reference lib="es2020" />',
});
rmSync(ALL, { recursive: true });
