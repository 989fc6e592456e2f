import { ifReadable } from "../../core/attempt.js";
import { USUAL_FILES } from "../builtin-files.js";
import type { Rulebook } from "../model.js";
import type { YamlMap } from "../yaml/node.js";
import { readYaml } from "../yaml/read.js";
import { yamlText, yamlTexts } from "../yaml/write.js";

// Rules and goals are edited to lead to a copy's files. The rest of their text stays as it was typed.

/** Where a table is in a copy of a game. */
export interface TablePath {
  readonly path: string;
  readonly sheet?: string;
  /** The rows in it that a workbook hid, as text cannot. */
  readonly hidden?: readonly string[];
}

/** The rules' text, naming these files: the roster's, and then each sheet's. */
export function rulesNaming(
  rulebook: Rulebook,
  paths: readonly TablePath[],
  skipBadRows: boolean | undefined,
): string {
  const { roster, rosterReading, sheets } = rulebook;
  const tables = [
    { keys: ["roster"], file: roster ?? USUAL_FILES.roster, reading: rosterReading },
    ...sheets.map(({ name, file, reading }, at) => ({
      keys: ["sheets", at],
      file: file ?? `${name}.csv`,
      reading,
    })),
  ];
  let text = rulebook.text;
  tables.forEach(({ keys, file, reading }, at) => {
    const { path, sheet, hidden = [] } = paths[at];
    const hideRows = [...new Set([...(reading.hideRows ?? []), ...hidden])];
    if (hideRows.length > (reading.hideRows?.length ?? 0)) {
      text = withKey(text, [...keys, "hideRows"], yamlTexts(hideRows));
    }
    text =
      sheet === reading.sheet ? text : withKey(text, [...keys, "sheet"], sheet && yamlText(sheet));
    text = path === file ? text : withKey(text, [...keys, "file"], yamlText(path));
  });
  const isSame = skipBadRows === undefined || skipBadRows === (rosterReading.skipBadRows ?? false);
  return isSame ? text : withKey(text, ["roster", "skipBadRows"], String(skipBadRows));
}

/** Goals that name no rules and no roster are for the game beside them. */
export function goalsForFolder(text: string): string {
  return ifReadable(() => withKey(withKey(text, ["rules"]), ["roster"])) ?? text;
}

/** Writes some YAML at a path of keys, or without any removes the key. A number is an entry's place. */
function withKey(text: string, keys: readonly (string | number)[], value?: string): string {
  const root = readYaml(text, "", "rulebook");
  const splice = (from: number, to: number, written: string): string =>
    text.slice(0, from) + written + text.slice(to);
  const nested = ([key, ...rest]: readonly (string | number)[]): string =>
    key === undefined ? String(value) : `{ ${key}: ${nested(rest)} }`;

  const within = (map: YamlMap, [key, ...rest]: readonly (string | number)[]): string => {
    const { entries } = map;
    const at = typeof key === "number" ? key : entries.findIndex((it) => it.key.text === key);
    if (at < 0) {
      return value === undefined ? text : added(map, `${key}: ${nested(rest)}`);
    }
    const { key: name, value: old } = entries[at];
    if (rest.length > 0 && old.kind === "map") {
      return within(old, rest);
    }
    if (value === undefined) {
      return rest.length > 0 ? text : removed(map, at);
    }
    // A path alone is short for `{ file: path }`.
    const isPath = rest.length > 0 && old.kind === "text" && old.text !== "";
    const written = isPath
      ? rest[0] === "file"
        ? value
        : `{ file: ${yamlText(old.text)},${nested(rest).slice(1)}`
      : nested(rest);
    // A list on lines of its own ends after its last line break.
    const end = old.at + text.slice(old.at, old.end).trimEnd().length;
    return splice(name.end, end, `: ${written}${text[end] === "#" ? " " : ""}`);
  };
  const added = ({ at, entries }: YamlMap, entry: string): string => {
    if (text[at] === "{") {
      return splice(at + 1, at + 1, ` ${entry}${entries.length > 0 ? "," : " "}`);
    }
    const next = entries[entries[0].key.text === "format" ? 1 : 0].key.at;
    const [, lineEnd = "\n", indent] = /(\r\n?|\n)?( *)$/.exec(text.slice(0, next)) ?? [];
    return splice(next, next, entry + lineEnd + indent);
  };
  const removed = ({ entries }: YamlMap, at: number): string => {
    const [before, { key, value: old }, after] = [at - 1, at, at + 1].map((it) => entries[it]);
    return after
      ? splice(key.at, after.key.at, "")
      : splice(before?.value.end ?? key.at, old.end, "");
  };
  return root.kind === "map" ? within(root, keys) : text;
}
