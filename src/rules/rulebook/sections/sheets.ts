import { quote } from "../../../core/text.js";
import { LIMITS } from "../../limits.js";
import type { SheetRules } from "../../model.js";
import { isEmptyNode, positionOf, refuse, type YamlEntry, type YamlNode } from "../../yaml/node.js";
import { readKeys } from "../../yaml/values.js";
import { readFileKeys } from "./file-keys.js";
import { SHEET_KEYS } from "./keys.js";
import { Labels, readEach, ValueNames } from "./names.js";
import { readStats, type StatContext } from "./stats.js";

type SheetContext = Pick<StatContext, "words" | "abilities">;

export function readSheets(node: YamlNode | undefined, context: SheetContext): SheetRules[] {
  const labels = new Labels();
  let count = 0;
  return readEach(node, "`sheets`", (entry) => {
    const { key } = entry;
    if (++count > LIMITS.sheets) {
      key.source.stop(key.at, `A rulebook can have at most ${LIMITS.sheets} sheets.`);
    }
    const name = labels.claim(key, `the sheet ${quote(key.text)}`);
    if (/[./\\:]/.test(name)) {
      refuse(
        key,
        "A sheet's name has no dot, colon or slash in it. Give it a plain name, such as `weapons`, and put its path under `file`.",
      );
    }
    // A sheet that is refused keeps its name, so that the stats which name it are not refused too.
    const contents = key.source.attempt(() => readContents(name, entry, context));
    const at = positionOf(key);
    return { name, at, file: null, reading: {}, stats: [], ...contents, rowNames: [], badRows: [] };
  });
}

function readContents(
  name: string,
  { key, value }: YamlEntry,
  context: SheetContext,
): Pick<SheetRules, "file" | "reading" | "stats"> {
  if (value.kind === "text" && !isEmptyNode(value)) {
    refuse(
      value,
      `A sheet says which columns it has, as in \`${name}: { file: gear.csv, stats: { might: } }\`.`,
    );
  }
  const keys = readKeys(value, "A sheet", SHEET_KEYS);
  const names = new ValueNames();
  const columns = readEach(keys.stats, "`stats`", (entry) => ({
    ...entry,
    name: names.claim(entry.key, "column"),
  }));
  if (columns.length > LIMITS.fields) {
    refuse(key, `A sheet can have at most ${LIMITS.fields} columns.`);
  }
  const stats = readStats(columns, { ...context, hasClasses: false, sheets: null });
  return { ...readFileKeys(keys), stats };
}
