// Embeds each folder of rulebooks/, so that the library and the page need no files.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

function textOf(name, file) {
  const path = `rulebooks/${name}/${file}`;
  return existsSync(path) ? readFileSync(path, "utf8").replaceAll("\r\n", "\n") : null;
}

const builtins = readdirSync("rulebooks")
  .sort()
  .map((name) => ({
    name,
    rulebook: textOf(name, "whowins.yaml"),
    roster: textOf(name, "roster.csv"),
    goals: textOf(name, "goals.yaml"),
  }))
  .filter(({ rulebook }) => rulebook !== null);

writeFileSync(
  "src/rules/builtins.generated.ts",
  `export const EMBEDDED = ${JSON.stringify(builtins, null, 2)} as const;\n`,
);
