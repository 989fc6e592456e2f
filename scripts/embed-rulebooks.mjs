// Embeds each folder of rulebooks/, so that the library and the page need no files.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

function textOf(name, file) {
  return readFileSync(`rulebooks/${name}/${file}`, "utf8").replaceAll("\r\n", "\n");
}

const builtins = readdirSync("rulebooks")
  .filter((name) => existsSync(`rulebooks/${name}/whowins.yaml`))
  .sort()
  .map((name) => ({
    name,
    rulebook: textOf(name, "whowins.yaml"),
    roster: textOf(name, "roster.csv"),
    goals: textOf(name, "goals.yaml"),
  }));

writeFileSync(
  "src/rules/builtins.generated.ts",
  `export const EMBEDDED = ${JSON.stringify(builtins, null, 2)} as const;\n`,
);
