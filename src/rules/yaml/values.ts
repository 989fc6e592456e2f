import { didYouMean } from "../../core/names.js";
import { listed, quote } from "../../core/text.js";
import type { Written } from "../written.js";
import {
  isEmptyNode,
  positionOf,
  refuse,
  type YamlEntry,
  type YamlNode,
  type YamlText,
} from "./node.js";
import { abandon } from "./source.js";
import { explainTightColon } from "./traps.js";

// Each reader takes `what`, the node as a message names it: `"stats"`, or `The stat "hp"`.

/** The `name: value` pairs of a map whose keys the user chooses. A blank or missing one has none. */
export function readEntries(node: YamlNode | undefined, what: string): readonly YamlEntry[] {
  if (!node || isEmptyNode(node)) {
    return [];
  }
  if (node.kind === "map") {
    return node.entries;
  }
  if (node.kind === "list") {
    return refuse(node, `${what} takes \`name: value\` lines, without dashes or [ ].`);
  }
  const tight = explainTightColon(node.text);
  const advice = /^\S+ ?= /.test(node.text)
    ? "Write a colon instead of the =."
    : "Put a colon after each name, even one with no value.";
  return refuse(
    node,
    tight ?? `${what} takes \`name: value\` lines, but has ${quote(node.text)}. ${advice}`,
  );
}

/** The values of a map that has a fixed set of keys. Any other key is reported. */
export function readKeys<Key extends string>(
  node: YamlNode,
  what: string,
  keys: readonly Key[],
): Partial<Record<Key, YamlNode>> {
  const values: Partial<Record<Key, YamlNode>> = {};
  for (const { key, value } of readEntries(node, what)) {
    const known = keys.find((name) => name === key.text);
    if (known) {
      values[known] = value;
    } else {
      const indent = /^ +$/.test(key.source.text.slice(key.source.lineAt(key.at).start, key.at))
        ? " Or is it indented too far?"
        : "";
      const hint = didYouMean(key.text, keys) || ` Its keys are ${listed(keys, "and")}.${indent}`;
      key.source.report(key.at, `${what} has no key called ${quote(key.text)}.${hint}`);
    }
  }
  return values;
}

/** As `readKeys`, but a misspelt key gives up the whole map, since its absence would only echo later. */
export function readAllKeys<Key extends string>(
  node: YamlNode,
  what: string,
  keys: readonly Key[],
): Partial<Record<Key, YamlNode>> {
  const values = readKeys(node, what, keys);
  return Object.keys(values).length < readEntries(node, what).length ? abandon() : values;
}

/** The items of a list. One value on its own is a list of one. */
export function readList(node: YamlNode | undefined, what: string): readonly YamlNode[] {
  if (!node || isEmptyNode(node)) {
    return [];
  }
  if (node.kind === "map" || (node.kind === "text" && node.text.includes(","))) {
    return refuse(node, `${what} takes a list, such as [one, two].`);
  }
  return node.kind === "list" ? node.items : [node];
}

export function readText(node: YamlNode, what: string): YamlText {
  if (node.kind !== "text") {
    return refuse(
      node,
      `${what} takes a single value. If this is one, put it in quotes, so that YAML leaves its colons and brackets alone.`,
    );
  }
  return node.text.trim() === "" ? refuse(node, `${what} needs a value.`) : node;
}

export function readWritten(node: YamlNode, what: string): Written {
  return { text: readText(node, what).text.trim(), at: positionOf(node) };
}

/** False where the key is left out. */
export function readBoolean(node: YamlNode | undefined, what: string): boolean {
  return node !== undefined && readOneOf(node, what, ["true", "false"]) === "true";
}

export function readOneOf<Word extends string>(
  node: YamlNode,
  what: string,
  allowed: readonly Word[],
): Word {
  const { text } = readText(node, what);
  return (
    allowed.find((word) => word === text) ??
    refuse(
      node,
      `${what} can be ${listed(allowed, "or")}, but not ${quote(text)}.${didYouMean(text, allowed)}`,
    )
  );
}

const NUMBER = /^([-+]?(?:\d+(?:\.\d*)?|\.\d+))(?:e([-+]?\d+))?(?: ?(%)| ?\/ ?(\d+(?:\.\d+)?))?$/i;

/** The value of `5`, `-0.5`, `25%` or `1/16`, or null for any other text. */
export function parseNumber(text: string): number | null {
  const [, digits, exponent = 0, percent, divisor = 1] = NUMBER.exec(text.trim()) ?? [];
  // Moving the point, where dividing by 100 would round twice, makes 1.1% exactly 0.011.
  const value = Number(`${digits}e${Number(exponent) - (percent ? 2 : 0)}`) / Number(divisor);
  return Number.isFinite(value) ? value + 0 : null;
}

export function readNumber(node: YamlNode, what: string, advice: string = ""): number {
  const { text } = readText(node, what);
  return (
    parseNumber(text) ??
    refuse(
      node,
      `${what} takes a number, such as 5, 0.5, 25% or 1/16, but has ${quote(text)}.${advice}`,
    )
  );
}

/** Stops at a file's `format` unless it is 1, since nothing else in it can then be trusted. */
export function checkFormat(root: YamlNode, what: string): void {
  if (isEmptyNode(root)) {
    root.source.stop(0, `This file is empty. ${what} starts with the line \`format: 1\`.`);
  }
  const format = readEntries(root, what).find(({ key }) => key.text === "format")?.value;
  if (!format) {
    root.source.report(root.at, `${what} needs the line \`format: 1\`.`);
    return;
  }
  const version = format.kind === "text" ? parseNumber(format.text) : null;
  if (version !== null && Number.isInteger(version) && version > 1) {
    root.source.stop(
      format.at,
      `This file is in format ${version}, and this whowins reads only format 1. Upgrade whowins to use it.`,
    );
  }
  if (version !== 1) {
    root.source.report(format.at, "Write `format: 1`.");
  }
}
