// Every command starts by loading these, and finding their files takes Node a fifth of a game's
// whole run. So the build copies them in, with their licences. All other packages stay outside.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { licencesOf } from "./licences.mjs";

const INLINED = ["commander", "picocolors"];
const { resolve } = createRequire(import.meta.url);

export const inlinePackages = {
  name: "inline-packages",
  setup(build) {
    build.onResolve({ filter: new RegExp(`^(${INLINED.join("|")})$`) }, ({ path }) => ({
      path: resolve(path),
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
