import { parseFormula } from "../../script/syntax/parse.js";
import type { FormulaSyntax, Name } from "../../script/syntax/syntax.js";
import { isEmptyNode, refuse, type YamlNode } from "../../yaml/node.js";
import { readBoolean, readKeys, readText } from "../../yaml/values.js";
import { PILE_KEYS } from "./keys.js";

const LIST_KEYS: readonly string[] = [...PILE_KEYS, "anyOf"];

/** What follows a var's name: a formula, or the keys of a pile. */
export function readVarValue(node: YamlNode): FormulaSyntax {
  if (node.kind !== "map" || !node.entries.some(({ key }) => LIST_KEYS.includes(key.text))) {
    return parseFormula(node);
  }
  const sheet =
    node.entries.find(({ key }) => key.text === "pile")?.value ??
    refuse(node, "A var that holds rows is a pile. Name its sheet, as in `{ pile: cards }`.");
  const { start, open, refill } = readKeys(node, "A pile", PILE_KEYS);
  const items = start?.kind === "list" ? start.items : start && !isEmptyNode(start) ? [start] : [];
  return {
    kind: "pile",
    at: node.at,
    sheet: readName(sheet, "`pile`"),
    start: {
      at: (start ?? node).at,
      text: items.map((item) => readText(item, "`start`").text).join(";"),
    },
    isOpen: readBoolean(open, "`open`"),
    refill: refill ? readName(refill, "`refill`") : null,
  };
}

export function readName(node: YamlNode, what: string): Name {
  return { at: node.at, name: readText(node, what).text.trim().normalize("NFC") };
}
