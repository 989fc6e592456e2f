import type { ReadingOptions } from "../model.js";
import { isBlank, readOptional, refuse, type YamlNode } from "../yaml/node.js";
import { readKeys, readOneOf, readText } from "../yaml/values.js";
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
  return { file: isBlank(node) ? null : readText(node, "`roster`").text.trim(), reading: {} };
}

export function readFileKeys(keys: FileKeys): FileSettings {
  const text = (key: "file" | "sheet"): string | null =>
    readOptional(keys[key], (node) => readText(node, `\`${key}\``).text.trim());
  const headings = (key: "name" | "class"): string[] | undefined =>
    readOptional(keys[key], (node) => readHeadings(node, `\`${key}\``)) ?? undefined;
  const skip = readOptional(keys.skipBadRows, (node) =>
    readOneOf(node, "`skipBadRows`", ["true", "false"]),
  );
  return {
    file: text("file"),
    reading: {
      sheet: text("sheet") ?? undefined,
      name: headings("name"),
      class: headings("class"),
      skipBadRows: skip === "true",
    },
  };
}

function readHeadings(node: YamlNode, what: string): string[] {
  const items = node.kind === "list" ? node.items : [node];
  return items.length > 0
    ? items.map((item) => readText(item, what).text.trim())
    : refuse(node, `${what} takes a column's heading, or a list such as [Name, Form].`);
}
