// Turns the grammar of scripts into a parser, so that none is built when the program starts.
import { readFileSync, writeFileSync } from "node:fs";
import peggy from "peggy";

const GRAMMAR = "src/rules/script/syntax/grammar";

const grammar = readFileSync(`${GRAMMAR}.peggy`, "utf8");
// In the grammar, a keyword is a quoted word with a `Break` after it.
const keywords = new Set(Array.from(grammar.matchAll(/"([a-z]+)" Break/g), ([, word]) => word));
const parser = peggy.generate(grammar, {
  allowedStartRules: ["WholeScript", "WholeFormula", "Heading"],
  format: "es",
  output: "source",
});
writeFileSync(
  `${GRAMMAR}.generated.js`,
  `${parser}\nexport const KEYWORDS = ${JSON.stringify([...keywords])};\n`,
);
writeFileSync(
  `${GRAMMAR}.generated.d.ts`,
  `export function parse<Tree>(text: string, options: object): Tree;
export const KEYWORDS: readonly string[];
`,
);
