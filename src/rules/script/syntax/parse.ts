import { LIMITS } from "../../limits.js";
import { placesOf, readCode } from "../../yaml/code.js";
import type { YamlNode, YamlText } from "../../yaml/node.js";
import { parseNumber } from "../../yaml/values.js";
import { parse } from "./grammar.generated.js";
import { type Expected, explainMistake } from "./mistakes.js";
import type { FormulaSyntax, Heading, ScriptSyntax } from "./syntax.js";

export function parseScript(node: YamlNode): ScriptSyntax {
  return run(readCode(node, "script"), "WholeScript");
}

export function parseFormula(node: YamlNode): FormulaSyntax {
  return run(readCode(node, "formula"), "WholeFormula");
}

export function parseHeading(key: YamlText): Heading {
  return run(key, "Heading");
}

function run<Tree>(node: YamlText, startRule: "WholeScript" | "WholeFormula" | "Heading"): Tree {
  const places = placesOf(node);
  const refuse = (index: number, message: string): never =>
    node.source.refuse(places[index], message);
  return parse(node.text, {
    startRule,
    deepest: LIMITS.nesting,
    parseNumber,
    refuse,
    locate: (index: number): number => places[index],
    missing: (wanted: Expected, index: number, bracket: number | undefined): never =>
      refuse(...explainMistake(node.text, wanted, index, bracket)),
  });
}
