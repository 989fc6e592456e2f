// Turns the grammar of scripts into a parser, so that none is built when the program starts.
import { readFileSync, writeFileSync } from "node:fs";
import peggy from "peggy";

const GRAMMAR = "src/rules/script/grammar";

const parser = peggy.generate(readFileSync(`${GRAMMAR}.peggy`, "utf8"), {
  allowedStartRules: ["WholeScript", "WholeFormula", "Heading"],
  format: "es",
  output: "source",
});
writeFileSync(`${GRAMMAR}.generated.js`, parser);
writeFileSync(
  `${GRAMMAR}.generated.d.ts`,
  "export function parse<Tree>(text: string, options: object): Tree;\n",
);
