// Builds dist/: the library, the command, the page and the type declarations.
import { rmSync } from "node:fs";
import { build } from "esbuild";
import "./generate.mjs";
import { inlinePackages } from "./inline-packages.mjs";

rmSync("dist", { recursive: true, force: true });

// Splitting keeps one WhoWinsError for all entries, and lets a command load only what it runs.
await build({
  entryPoints: {
    index: "src/index.ts",
    lab: "src/lab.ts",
    cli: "src/cli/entry/main.ts",
    "question-thread": "src/cli/threads/question-thread.ts",
    "pool-thread": "src/cli/threads/pool-thread.ts",
  },
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  packages: "external",
  plugins: [inlinePackages],
});

await import("./build-page.mjs");

await import("./build-types.mjs");
