import { quote } from "../../../core/text.js";
import type { DeclaredTable } from "../../script/check/scope/declarations.js";
import { refuse, type YamlNode } from "../../yaml/node.js";
import { readEntries, readNumber } from "../../yaml/values.js";

export function readLookupTable(node: YamlNode): DeclaredTable {
  const entries = readEntries(node, "A table");
  if (entries.length === 0) {
    refuse(node, "A table needs at least one entry, such as `fire: 2` or `default: 1`.");
  }
  const all = entries.map(({ key, value }) => ({
    key,
    value: value.kind === "text" ? readNumber(value, "A table's entry") : readLookupTable(value),
  }));
  const rows = all.filter(({ key }) => key.text !== "default");
  const fallback = all.find(({ key }) => key.text === "default")?.value ?? null;
  // A default number stands for a whole row, so it fits any depth.
  const [first, ...others] = typeof fallback === "number" ? rows : all;
  const depth = first ? depthOf(first.value) : 0;
  const odd = others.find(({ value }) => depthOf(value) !== depth);
  if (odd) {
    refuse(
      odd.key,
      `${quote(odd.key.text)} is not nested as deep as ${quote(first.key.text)}, or is nested deeper. Every number in a table takes the same count of keys: for a whole row of one number, write \`{ default: 1 }\`.`,
    );
  }
  return { at: node.at, depth: depth + 1, rows, fallback };
}

function depthOf(value: DeclaredTable | number): number {
  return typeof value === "number" ? 0 : value.depth;
}
