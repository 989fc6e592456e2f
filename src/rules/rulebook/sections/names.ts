import { fold } from "../../../core/names.js";
import { quote } from "../../../core/text.js";
import { problemWithName } from "../../script/syntax/names.js";
import {
  readOptional,
  refuse,
  type YamlEntry,
  type YamlNode,
  type YamlText,
} from "../../yaml/node.js";
import { readEntries, readList, readText } from "../../yaml/values.js";

/** Reads each entry of a map on its own, leaving out those that are refused. */
export function readEach<T>(
  node: YamlNode | undefined,
  what: string,
  read: (entry: YamlEntry) => T,
): T[] {
  const entries = readOptional(node, (map) => readEntries(map, what)) ?? [];
  return entries
    .map((entry) => entry.key.source.attempt(() => read(entry)))
    .filter((it) => it !== null);
}

/** The names that scripts read as values, each of which may mean only one thing. */
export class ValueNames {
  readonly #outer: ValueNames | null;
  readonly #claims: Map<string, { kind: string; at: number }> = new Map();

  /** A class's names go inside the shared ones, and may replace one of the same kind. */
  constructor(outer: ValueNames | null = null) {
    this.#outer = outer;
  }

  claim(
    key: YamlText,
    kind:
      | "stat"
      | "column"
      | "constant"
      | "table"
      | "var"
      | "shared var"
      | "derived value"
      | "speed gauge",
  ): string {
    const name = key.text.normalize("NFC");
    const problem = problemWithName(name);
    if (problem) {
      refuse(
        key,
        kind === "stat" || kind === "column"
          ? `${problem} The ${kind === "stat" ? "roster" : "sheet"}'s heading can go under \`aliases\`.`
          : problem,
      );
    }
    const shared = this.#outer ? this.#outer.#claims.get(name) : undefined;
    const taken = this.#claims.get(name) ?? (shared?.kind === kind ? undefined : shared);
    if (taken) {
      const { line } = key.source.lineAt(taken.at);
      refuse(
        key,
        `The name ${quote(name)} is taken by the ${taken.kind} on line ${line}. Choose another.`,
      );
    }
    this.#claims.set(name, { kind, at: key.at });
    return name;
  }
}

/** Names that a roster must tell apart, although it ignores case and spacing. */
export class Labels {
  readonly #owners: Map<string, string>;

  constructor(taken: readonly (readonly [label: string, owner: string])[] = []) {
    this.#owners = new Map(taken);
  }

  /** `owner` says what the label stands for. One thing may have the same label twice. */
  claim(node: YamlText, owner: string): string {
    const label = node.text.trim().normalize("NFC");
    if (fold(label) === "") {
      refuse(node, "This name has no letters or digits in it.");
    }
    const taken = this.#owners.get(fold(label)) ?? owner;
    if (taken !== owner) {
      refuse(
        node,
        `${quote(label)} already stands for ${taken}, since case and spacing are ignored. Choose another name.`,
      );
    }
    this.#owners.set(fold(label), owner);
    return label;
  }

  claimAliases(node: YamlNode | undefined, owner: string): string[] {
    return readList(node, "`aliases`").map((alias) =>
      this.claim(readText(alias, "An alias"), owner),
    );
  }
}
