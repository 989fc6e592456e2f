import { encodingNamed } from "../../../table/encoding.js";
import { LIST_KEYS, type ListKey, type ReadingOptions } from "../../model.js";
import { isEmptyNode, readOptional, refuse, type YamlNode } from "../../yaml/node.js";
import { readBoolean, readKeys, readText } from "../../yaml/values.js";
import { FILE_KEYS } from "./keys.js";

/** Where the roster or a sheet is, and how to read it. */
export interface FileSettings {
  /** A path from the rulebook's folder. */
  readonly file: string | null;
  readonly reading: ReadingOptions;
}

type FileKeys = Partial<Record<(typeof FILE_KEYS)[number], YamlNode>>;

/** `roster` holds a path, or a mapping of the file keys. */
export function readRosterKey(node: YamlNode): FileSettings {
  if (node.kind === "map") {
    return readFileKeys(readKeys(node, "`roster`", FILE_KEYS));
  }
  return { file: isEmptyNode(node) ? null : readText(node, "`roster`").text.trim(), reading: {} };
}

export function readFileKeys(keys: FileKeys): FileSettings {
  const text = (key: "file" | "sheet"): string | null =>
    readOptional(keys[key], (node) => readText(node, `\`${key}\``).text.trim());
  const texts = (key: ListKey): string[] | undefined =>
    readOptional(keys[key], (node) =>
      key === "headings" ? readHeadings(node) : readTexts(node, `\`${key}\``),
    ) ?? undefined;

  return {
    file: text("file"),
    reading: {
      ...Object.fromEntries(LIST_KEYS.map((key) => [key, texts(key)])),
      sheet: text("sheet") ?? undefined,
      encoding: readOptional(keys.encoding, readEncoding) ?? undefined,
      skipBadRows: readBoolean(keys.skipBadRows, "`skipBadRows`"),
    },
  };
}

function readTexts(node: YamlNode, what: string): string[] {
  const items = node.kind === "list" ? node.items : [node];
  return items.length > 0
    ? items.map((item) => readText(item, what).text.trim())
    : refuse(node, `${what} takes one name, or a list such as [one, two].`);
}

function readHeadings(node: YamlNode): string[] {
  return node.kind === "list"
    ? readTexts(node, "`headings`")
    : refuse(node, "`headings` lists the columns from left to right, as in [name, hp, hit].");
}

function readEncoding(node: YamlNode): string {
  const label = readText(node, "`encoding`").text;
  try {
    return encodingNamed(label);
  } catch (error) {
    return refuse(node, (error as Error).message);
  }
}
