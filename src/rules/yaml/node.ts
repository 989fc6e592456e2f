import type { Position } from "../../core/error.js";
import type { Source } from "./source.js";

interface Placed {
  readonly source: Source;
  /** The value is written at `source.text.slice(at, end)`, with any quotes or brackets. */
  readonly at: number;
  readonly end: number;
}

/** Every single value is text, so that YAML never takes `no` for false or `1e3` for a number. */
export interface YamlText extends Placed {
  readonly kind: "text";
  /** Empty and plain after a key that has no value. */
  readonly text: string;
  readonly style: "plain" | "'" | '"' | "|" | ">";
}

export interface YamlList extends Placed {
  readonly kind: "list";
  readonly items: readonly YamlNode[];
}

export interface YamlMap extends Placed {
  readonly kind: "map";
  /** In the file's order, and no key twice. */
  readonly entries: readonly YamlEntry[];
}

export interface YamlEntry {
  readonly key: YamlText;
  readonly value: YamlNode;
}

export type YamlNode = YamlText | YamlList | YamlMap;

/** Notes a problem with a node, and gives up the current `attempt`. */
export function refuse(node: YamlNode, message: string): never {
  return node.source.refuse(node.at, message);
}

/** Reads a value that may be absent. Gives null for that, or for one that is refused. */
export function readOptional<T>(node: YamlNode | undefined, read: (node: YamlNode) => T): T | null {
  return node ? node.source.attempt(() => read(node)) : null;
}

export function isEmptyNode(node: YamlNode): boolean {
  return node.kind === "text" && node.style === "plain" && node.text === "";
}

export function positionOf({ source, at }: YamlNode): Position {
  return source.position(at);
}
