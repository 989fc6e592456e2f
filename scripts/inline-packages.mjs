// Commands start by loading these, and finding their many files takes Node a tenth to a fifth of a
// short run. So the build copies them in, with their licences. All other packages stay outside.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { licencesOf } from "./licences.mjs";

const { resolve } = createRequire(import.meta.url);
const ENTRIES = {
  commander: resolve("commander"),
  picocolors: resolve("picocolors"),
  // Its ES modules, so that only the parts in use are copied.
  yaml: join(resolve("yaml/package.json"), "../browser/index.js"),
};
const INLINED = [...Object.keys(ENTRIES), "@exodus/bytes"];

export const inlinePackages = {
  name: "inline-packages",
  setup(build) {
    build.onResolve({ filter: new RegExp(`^(${INLINED.join("|")})(/|$)`) }, ({ path }) => ({
      path: ENTRIES[path] ?? resolve(path),
    }));

    // They `require` Node's own modules, which an ES module can only import.
    build.onResolve({ filter: /^node:/ }, ({ path, kind }) =>
      kind === "require-call" ? { path, namespace: "required" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "required" }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule("${path}");`,
    }));

    build.onEnd(({ errors }) => {
      if (errors.length > 0) {
        return;
      }
      writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licencesOf(INLINED));
    });
  },
};
