import { didYouMean } from "../../core/names.js";
import { roundWidth } from "../../core/rounding.js";
import { grouped, quote, shortList } from "../../core/text.js";
import type { OpenStat, Span } from "../build-rules.js";
import { allowed } from "../cells/cell.js";
import { readRange } from "../goals/range.js";
import type { Stat } from "../model.js";
import { findNamed } from "../name-index.js";
import type { Written } from "../written.js";
import { positionOf, refuse, type YamlEntry, type YamlNode } from "../yaml/node.js";
import { readKeys, readList, readNumber, readText, readWritten } from "../yaml/values.js";
import { readCopies, readSpan } from "./counts.js";
import { OPEN_KEYS } from "./keys.js";

type OpenKeys = Partial<Record<(typeof OPEN_KEYS)[number], YamlNode>>;

const MOST_STEPS = 1_000_000;
/** A range of fractions with no step is cut into about this many parts. */
const PARTS = 100;
const NONE = { low: 0, high: 0 } as const;

/** One line under a build's `open`. */
export function readOpenStat({ key, value }: YamlEntry, stats: readonly Stat[]): OpenStat {
  const index = findStat(key, key.text, stats, "No stat");
  const stat = stats[index];
  const placed = { stat: index, at: positionOf(key) };
  if (value.kind === "list") {
    return { ...placed, kind: "values", values: readValues(value, quote(stat.name)) };
  }
  const keys: OpenKeys =
    value.kind === "map" ? readKeys(value, "An open stat", OPEN_KEYS) : { range: value };
  const refuseAllBut = (fitting: readonly string[], advice: string): void => {
    const [, odd] = Object.entries(keys).find(([name]) => !fitting.includes(name)) ?? [];
    if (odd) {
      refuse(odd, `${quote(stat.name)} ${advice}.`);
    }
  };
  switch (stat.type) {
    case "integer":
    case "number":
      refuseAllBut(["range", "step"], "is a number, so it takes a `range` and a `step`");
      return { ...placed, kind: "range", ...readSteps(keys.range ?? value, keys.step, stat) };
    case "anyOf":
    case "abilities":
    case "rows": {
      const isChanged = Boolean(keys.add ?? keys.remove);
      refuseAllBut(
        ["copies", "of", ...(isChanged ? ["add", "remove"] : ["size"])],
        "is a list. Give its size, as in `{ size: 0..2 }`, or else changes to it, as in `{ add: 0..1, remove: 0..1 }`",
      );
      const span = (name: "size" | "add" | "remove"): Span | undefined =>
        keys[name] && readSpan(keys[name], `\`${name}\``, 0);
      const list = {
        ...placed,
        copies: Math.min(readCopies(keys.copies), stat.sheet ? Infinity : 1),
        of: keys.of ? readValues(keys.of, "`of`") : null,
      };
      return isChanged
        ? { ...list, kind: "changes", add: span("add") ?? NONE, remove: span("remove") ?? NONE }
        : { ...list, kind: "list", size: span("size") ?? { low: 0, high: Infinity } };
    }
    default: {
      const canBeAny = stat.type !== "dice";
      const some = canBeAny ? "[one, another], or write `any`" : "[1d6, 2d4]";
      return canBeAny && value.kind === "text" && value.text.trim() === "any"
        ? { ...placed, kind: "values", values: null }
        : refuse(value, `List the values that ${quote(stat.name)} may have, as in ${some}.`);
    }
  }
}

/** The index of the stat or column with this name or alias. `none` starts the message if there is none. */
export function findStat(
  node: YamlNode,
  name: string,
  stats: readonly Stat[],
  none: string,
): number {
  const names = stats.map((stat) => stat.name);
  const index = findNamed(stats, name);
  if (index < 0) {
    const hint = didYouMean(name, names) || ` There are ${shortList(names, "and") || "none"}.`;
    refuse(node, `${none} is called ${quote(name)}.${hint}`);
  }
  return index;
}

function readValues(node: YamlNode, what: string): Written[] {
  const values = readList(node, what).map((item) => readWritten(item, "A value"));
  return values.length > 0 ? values : refuse(node, `${what} needs at least one value to pick.`);
}

function readSteps(
  node: YamlNode,
  stepNode: YamlNode | undefined,
  stat: Stat,
): { low: number; high: number; step: number } {
  const what = `The open stat ${quote(stat.name)}`;
  const { low, high } = readRange(node, what, "1..10");
  if (!Number.isFinite(high - low)) {
    refuse(node, `${what} needs both ends of its range, such as 1..10.`);
  }
  const hasWholeEnds = !/[%/]|\d\.\d/.test(readText(node, what).text) && high - low > 1;
  const usual =
    stat.type === "integer" || hasWholeEnds || low === high
      ? 1
      : Math.min(1, roundWidth((high - low) / PARTS, 0));
  const step = stepNode ? readNumber(stepNode, "`step`") : usual;
  if (!(step > 0 && (high - low) / step <= MOST_STEPS)) {
    refuse(
      stepNode ?? node,
      `Give it a \`step\` that makes at most ${grouped(MOST_STEPS)} values.`,
    );
  }
  const isFractional = stat.type === "integer" && ![low, high, step].every(Number.isInteger);
  if (isFractional || low < stat.min || high > stat.max) {
    refuse(node, `${quote(stat.name)} is ${allowed(stat)}, so keep its range and step to that.`);
  }
  return { low, high, step };
}
