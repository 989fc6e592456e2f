// Embeds each game of rulebooks/gallery.yaml, so that the library and the page need no files.
import { readFileSync, writeFileSync } from "node:fs";
import { parse } from "yaml";

function textOf(path) {
  return readFileSync(`rulebooks/${path}`, "utf8").replaceAll("\r\n", "\n");
}

function builtinOf(kind, name, showcase) {
  const rulebook = textOf(`${name}/whowins.yaml`);
  const { about, sheets = {} } = parse(rulebook);
  return {
    name,
    kind,
    about,
    showcase,
    rulebook,
    roster: textOf(`${name}/roster.csv`),
    sheets: Object.keys(sheets).map((sheet) => ({
      name: `${sheet}.csv`,
      text: textOf(`${name}/${sheet}.csv`),
    })),
    goals: textOf(`${name}/goals.yaml`),
  };
}

const builtins = Object.entries(parse(textOf("gallery.yaml"))).flatMap(([kind, games]) =>
  Object.entries(games).map(([name, showcase]) => builtinOf(kind, name, showcase)),
);

writeFileSync(
  "src/rules/builtins.generated.ts",
  `export const EMBEDDED = ${JSON.stringify(builtins, null, 2)} as const;\n`,
);
