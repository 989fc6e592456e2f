import { headingKey } from "../layout/headings.js";
import { yamlList, yamlText, yamlTexts } from "../yaml/write.js";
import { NOT_AVAILABLE } from "./column-types.js";
import type { TableSource } from "./model.js";
import type { DraftStat, Survey } from "./survey.js";

export function indented(lines: readonly string[], levels: number = 1): string[] {
  return lines.map((line) => "  ".repeat(levels) + line);
}

/** The keys that say how to read the table, as a roster or as a sheet. */
export function readingLines({ name, stats, ignored }: Survey, source: TableSource): string[] {
  const { path, sheet, encoding, headings } = source;
  const isUsual = name.length === 1 && ["name", ""].includes(headingKey(name[0]));
  return Object.entries({
    file: path && yamlText(path),
    sheet: sheet && yamlText(sheet),
    encoding: encoding && yamlText(encoding),
    headings: headings && yamlList(headings),
    blanks: stats.some((stat) => stat.hasNotAvailable) && yamlList([NOT_AVAILABLE]),
    name: !isUsual && yamlTexts(name),
    ignoreColumns: ignored.length > 0 && yamlList(ignored),
  }).flatMap(([key, value]) => (value ? `${key}: ${value}` : []));
}

export function statLines(stats: readonly DraftStat[], health: DraftStat | null): string[] {
  return [
    "# One for each column that a script may read. The alias is the column's heading.",
    "stats:",
    ...stats.map((stat) => `  ${stat.name}: { ${keysOf(stat, stat === health).join(", ")} }`),
  ];
}

export function hasBlankNumbers({ type, hasBlanks, numbers }: DraftStat): boolean {
  return hasBlanks && (type === "dice" || numbers.length > 0);
}

function keysOf(stat: DraftStat, isHealth: boolean): string[] {
  const { type, words, hasBlanks, numbers, heading } = stat;
  const keys: string[] = [];
  if (type === "oneOf" || type === "anyOf") {
    const none =
      type === "oneOf" && hasBlanks ? (words.find((word) => /^none$/i.test(word)) ?? "none") : null;
    const all = new Set(none ? [...words, none] : words);
    keys.push(`${type}: ${yamlList([...all])}`, ...(none ? [`default: ${none}`] : []));
  } else if (type !== "integer") {
    keys.push(`type: ${type}`);
  }
  if (isHealth) {
    keys.push(`min: ${Math.min(1, numbers.find((value) => value > 0) ?? 1)}`);
  } else if (hasBlankNumbers(stat)) {
    keys.push("default: 0");
  }
  return [...keys, `aliases: [${yamlText(heading)}]`];
}
