import { didYouMean, fold } from "../../../core/names.js";
import { quote } from "../../../core/text.js";
import { readStatValue } from "../../cells/cell.js";
import type { SheetRules, Stat } from "../../model.js";
import type { Words } from "../../script/check/scope/words.js";
import { isEmptyNode, positionOf, refuse, type YamlEntry, type YamlNode } from "../../yaml/node.js";
import { explainTightColon } from "../../yaml/traps.js";
import { parseNumber, readKeys, readList, readNumber, readText } from "../../yaml/values.js";
import { STAT_KEYS, STAT_TYPES } from "./keys.js";
import { Labels } from "./names.js";

type StatKeys = Partial<Record<(typeof STAT_KEYS)[number], YamlNode>>;

type NamedEntry = YamlEntry & { readonly name: string };

export interface StatContext {
  readonly words: Words;
  readonly abilities: readonly string[];
  readonly hasClasses: boolean;
  /** Those that a stat may name. Null for the columns of a sheet, which may name none. */
  readonly sheets: readonly SheetRules[] | null;
}

export function readStats(entries: readonly NamedEntry[], context: StatContext): Stat[] {
  const headings = new Labels([
    ["name", "the column of names"],
    ...(context.hasClasses ? [["class", "the roster's column of classes"] as const] : []),
  ]);
  let hasMoves = false;
  const read = ({ name, key, value }: NamedEntry): Stat => {
    const owner = `the stat ${quote(name)}`;
    headings.claim(key, owner);
    refuseShorthand(name, value);
    const keys = readKeys(value, "A stat", STAT_KEYS);
    const kind = readKind(keys, context);
    if (kind.type === "abilities" && context.sheets) {
      if (hasMoves) {
        refuse(
          key,
          "Only one stat can be `anyOf: abilities`, since it decides what `useAbility()` tries.",
        );
      }
      hasMoves = true;
    }
    if (keys.refill && kind.type !== "rows") {
      refuse(
        keys.refill,
        "Only a list of a sheet's rows has a `refill`, as in `deck: { anyOf: cards, refill: discard }`.",
      );
    }
    const aliases = headings.claimAliases(keys.aliases, owner);
    const stat = { name, aliases, ...kind, ...readBounds(keys, kind.type), default: null };
    return keys.default ? withDefault(stat, keys.default) : stat;
  };
  return entries.flatMap((entry) => entry.key.source.attempt(() => read(entry)) ?? []);
}

function refuseShorthand(name: string, node: YamlNode): void {
  if (node.kind === "map" && node.entries.some(({ key }) => key.text === "pile")) {
    refuse(
      node,
      "A pile goes under `vars` or `shared`. For cards that the roster lists, write `anyOf` in place of `pile`.",
    );
  }
  if (node.kind === "list") {
    refuse(
      node,
      `Say how many of these words a fighter has: \`${name}: { oneOf: [...] }\` or \`{ anyOf: [...] }\`.`,
    );
  }
  if (node.kind === "text" && !isEmptyNode(node) && !explainTightColon(node.text)) {
    const isType = STAT_TYPES.some((type) => type === node.text);
    const example = isType ? `type: ${node.text}` : `default: ${parseNumber(node.text) ?? 10}`;
    refuse(
      node,
      `A stat is a column of the roster, where its values go. Write \`${name}:\` alone, or \`${name}: { ${example} }\`.`,
    );
  }
}

function readKind(
  { type, oneOf, anyOf }: StatKeys,
  context: StatContext,
): Pick<Stat, "type" | "words" | "sheet"> {
  const [, second] = [type, oneOf, anyOf].filter((node) => node !== undefined);
  if (second) {
    refuse(second, "A stat has only one of `type`, `oneOf` and `anyOf`.");
  }
  const list = oneOf ?? anyOf;
  const named = list?.kind === "text" ? fold(list.text) : null;
  const sheet = context.sheets?.find(({ name }) => fold(name) === named);
  if (sheet) {
    return { type: oneOf ? "row" : "rows", words: [], sheet };
  }
  if (anyOf?.kind === "text" && anyOf.text === "abilities") {
    return context.abilities.length > 0
      ? { type: "abilities", words: context.abilities }
      : refuse(
          anyOf,
          "This lists a fighter's abilities, but the rulebook has none. Declare some under `abilities`.",
        );
  }
  if (list) {
    return { type: oneOf ? "oneOf" : "anyOf", words: readWords(list, !oneOf, context) };
  }
  if (!type) {
    return { type: "integer", words: [] };
  }
  const { text } = readText(type, "`type`");
  const known =
    STAT_TYPES.find((name) => name === text) ??
    refuse(
      type,
      `A stat's type is integer, number, boolean or dice, not ${quote(text)}.${didYouMean(text, STAT_TYPES) || " For words, write `oneOf: [fire, water]` instead of `type`."}`,
    );
  return { type: known, words: [] };
}

function readWords(
  list: YamlNode,
  severalInACell: boolean,
  { words, sheets }: StatContext,
): string[] {
  if (list.kind !== "list" || list.items.length === 0) {
    const other = severalInACell ? ", or the word `abilities`" : "";
    const hint =
      list.kind === "text" && !isEmptyNode(list) ? hintForSheetName(list.text, sheets) : "";
    refuse(list, `A list of words belongs here, such as [fire, water]${other}.${hint}`);
  }
  const labels = new Labels();
  return readList(list, "A list").map((item, index) => {
    const word = labels.claim(readText(item, "A word"), `word ${index + 1} of this list`);
    if (severalInACell && /[,;]/.test(word)) {
      refuse(
        item,
        "This word cannot hold a comma or a semicolon, since those separate the words in a cell.",
      );
    }
    return words.declare(word);
  });
}

function hintForSheetName(text: string, sheets: StatContext["sheets"]): string {
  if (!sheets) {
    return " A sheet's column cannot name another sheet.";
  }
  const near = didYouMean(
    text,
    sheets.map(({ name }) => name),
  );
  return ` So does the name of a sheet, but none is called ${quote(text)}.${near || " Declare it under `sheets`."}`;
}

function readBounds(keys: StatKeys, type: Stat["type"]): Pick<Stat, "min" | "max"> {
  const bound = keys.max ?? keys.min;
  if (bound && type !== "integer" && type !== "number") {
    refuse(bound, "Only an integer or number stat has a `min` and a `max`.");
  }
  const min = keys.min ? readNumber(keys.min, "`min`") : -Infinity;
  const max = keys.max ? readNumber(keys.max, "`max`") : Infinity;
  if (bound && min > max) {
    refuse(bound, `\`max\` is below \`min\`, which is ${min}.`);
  }
  if (bound && type === "integer" && Math.ceil(min) > max) {
    refuse(
      bound,
      "No whole number lies between this `min` and `max`. For fractions, add `type: number`.",
    );
  }
  return { min, max };
}

function withDefault(stat: Stat, node: YamlNode): Stat {
  const isList = stat.type === "anyOf" || stat.type === "abilities" || stat.type === "rows";
  const parts = isList && node.kind === "list" ? node.items : [node];
  const isEmpty = (isList || stat.sheet) && node.kind === "text" && node.text === "";
  const text = isEmpty ? "" : parts.map((part) => readText(part, "`default`").text).join(";");
  if (stat.sheet) {
    return { ...stat, writtenDefault: { text, at: positionOf(node) } };
  }
  if (isList && text === "") {
    return { ...stat, default: [] };
  }
  const reading = readStatValue(stat, text);
  return "value" in reading ? { ...stat, default: reading.value } : refuse(node, reading.problem);
}
