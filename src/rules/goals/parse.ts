import { checkFileOptions } from "../../core/arguments.js";
import { WhoWinsError } from "../../core/error.js";
import { type Plays, playsOf } from "../../core/play.js";
import { grouped, listed, quote } from "../../core/text.js";
import { LIMITS } from "../limits.js";
import type { Written } from "../written.js";
import {
  isEmptyNode,
  positionOf,
  readOptional,
  refuse,
  type YamlEntry,
  type YamlNode,
} from "../yaml/node.js";
import { readYaml } from "../yaml/read.js";
import {
  checkFormat,
  readAllKeys,
  readEntries,
  readKeys,
  readNumber,
  readOneOf,
  readText,
  readWritten,
} from "../yaml/values.js";
import type {
  AllowedChange,
  Goal,
  GoalConditions,
  Goals,
  MatchStatistic,
  MeasureBound,
} from "./goals.js";
import { readRange, readShares } from "./range.js";

const MATCH_STATISTICS: readonly MatchStatistic[] = ["wins", "score", "draws", "rounds", "margin"];
export const GOALS_FILE_KEYS = ["format", "rules", "roster", "goals", "change"] as const;
export const CHANGE_KEYS = ["range", "step", "weight"] as const;
const CONDITIONS = ["play", "aim", "vary"] as const;
const MATCH_BOUNDS = [...MATCH_STATISTICS, "measures"] as const;
export const GOAL_KEYS = ["match", "order", ...MATCH_BOUNDS, "every", ...CONDITIONS] as const;

type GoalKeys = Partial<Record<(typeof GOAL_KEYS)[number], YamlNode>>;

/** Reads a goals file, or throws a `WhoWinsError` that lists what is wrong with it. */
export function parseGoals(source: string | Uint8Array, options: { file?: string } = {}): Goals {
  checkFileOptions(options);
  const root = readYaml(source, options.file ?? "goals.yaml", "goals");
  return root.source.complete(() => {
    checkFormat(root, "A goals file");
    const keys = readKeys(root, "A goals file", GOALS_FILE_KEYS);
    const path = (key: "rules" | "roster"): string | null =>
      readOptional(keys[key], (node) => readText(node, `\`${key}\``).text.trim());
    const items = readOptional(keys.goals, readItems) ?? [];
    const entries = readOptional(keys.change, (node) => readEntries(node, "`change`")) ?? [];
    return {
      file: root.source.file,
      text: root.source.text,
      rules: path("rules"),
      roster: path("roster"),
      goals: items.flatMap((item) => readOptional(item, readGoals) ?? []),
      change: entries.flatMap((entry) => root.source.attempt(() => readChange(entry)) ?? []),
    };
  });
}

function readItems(node: YamlNode): readonly YamlNode[] {
  if (node.kind !== "list") {
    return isEmptyNode(node)
      ? []
      : refuse(node, "Start each goal with a dash, as in `- match: A vs B`.");
  }
  return node.items.length <= LIMITS.goals
    ? node.items
    : refuse(node.items[LIMITS.goals], `A file can have at most ${grouped(LIMITS.goals)} goals.`);
}

function readGoals(item: YamlNode): Goal[] {
  const keys = readAllKeys(item, "A goal", GOAL_KEYS);
  const conditions = {
    plays: readOptional(keys.play, readPlay),
    aim: readOptional(keys.aim, (node) => readWritten(node, "`aim`")),
    vary: readOptional(keys.vary, readVary) ?? [],
  };
  if (keys.match) {
    return readMatchGoals(keys.match, keys, conditions);
  }
  if (keys.every) {
    return readGoalsForEvery(keys.every, keys, conditions);
  }
  const hint =
    "Say what this is a goal for, with `match: A vs B` or `every: fighter` in the same item.";
  allowOnly(keys, ["draws"], hint);
  const draws = keys.draws ?? refuse(item, hint);
  const range = readShares(draws, "`draws`", false);
  return [{ of: "tournament", measure: "draws", range, ...conditions, at: positionOf(draws) }];
}

/** `best`, `best, habit` or `[best, habit]`. */
function readPlay(node: YamlNode): Plays {
  const words = node.kind === "list" ? node.items : [node];
  const play = words.map((word) => readText(word, "`play`").text).join();
  try {
    return playsOf({ play });
  } catch (error) {
    if (error instanceof WhoWinsError) {
      refuse(node, error.message);
    }
    throw error;
  }
}

/** `level=1..30`, or a list of two such. */
function readVary(node: YamlNode): Written[] {
  const axes = node.kind === "list" ? node.items : [node];
  if (axes.length > 2) {
    refuse(axes[2], "A goal can vary one thing or two. In brackets, put quotes around each.");
  }
  return axes.map((axis) =>
    axis.kind === "text" && axis.text.includes("=")
      ? readWritten(axis, "`vary`")
      : refuse(axis, "`vary` takes a name, an equals sign and values, as in `vary: level=1..30`."),
  );
}

function readGoalsForEvery(node: YamlNode, keys: GoalKeys, conditions: GoalConditions): Goal[] {
  allowOnly(
    keys,
    ["every", "score", "measures"],
    "A goal for `every` fighter or class bounds only `score` and `measures`.",
  );
  const each = { of: readOneOf(node, "`every`", ["fighter", "class"]), ...conditions };
  const { score, measures } = keys;
  const goals: Goal[] = readMeasureBounds(measures).map((bound) => ({ ...each, ...bound }));
  if (score) {
    const range = readShares(score, "`score`", false);
    goals.unshift({ ...each, measure: "score", range, at: positionOf(score) });
  }
  return goals.length > 0 ? goals : refuse(node, "Add a line such as `score: 40%..60%`.");
}

function readMatchGoals(node: YamlNode, keys: GoalKeys, conditions: GoalConditions): Goal[] {
  const bounds = listed(
    MATCH_BOUNDS.map((key) => `\`${key}\``),
    "or",
  );
  allowOnly(keys, ["match", "order", ...MATCH_BOUNDS], `A \`match\` takes ${bounds}.`);
  const match = readText(node, "`match`").text.trim();
  const order = readOptional(keys.order, (it) => readOneOf(it, "`order`", ["listed", "both"]));
  const inMatch = {
    of: "match",
    match,
    matchAt: positionOf(node),
    matchSpan: [node.at, node.end],
    bothOrders: order === "both",
    ...conditions,
  } as const;
  const goals = MATCH_STATISTICS.flatMap((measure): Goal[] => {
    const [value, what] = [keys[measure], `\`${measure}\``];
    if (!value) {
      return [];
    }
    const range =
      measure === "rounds"
        ? readRange(value, what, "3..6")
        : readShares(value, what, measure === "margin");
    return [{ ...inMatch, measure, range, at: positionOf(value) }];
  });
  for (const bound of readMeasureBounds(keys.measures, inMatch.bothOrders)) {
    goals.push({ ...inMatch, ...bound });
  }
  return goals.length > 0 ? goals : refuse(node, `Give this match a range for ${bounds}.`);
}

function readMeasureBounds(
  node: YamlNode | undefined,
  bothOrders: boolean = false,
): MeasureBound[] {
  const entries = node?.kind === "map" ? readEntries(node, "`measures`") : [];
  if (node && entries.length === 0) {
    refuse(
      node,
      "`measures` names measures and gives each a range, as in `measures: { slain: 3..5 }`.",
    );
  }
  if (bothOrders && entries.length > 0) {
    refuse(
      entries[0].key,
      "With the sides swapped, a measure is about the other side, so it cannot take `order: both`. Give it a goal of its own.",
    );
  }
  return entries.map(({ key, value }) => ({
    measure: "mean",
    measureName: key.text,
    nameAt: positionOf(key),
    range: readRange(value, `The measure ${quote(key.text)}`, "3..5"),
    at: positionOf(value),
  }));
}

function allowOnly(keys: GoalKeys, allowed: readonly string[], message: string): void {
  for (const [key, node] of Object.entries(keys)) {
    if (![...CONDITIONS, ...allowed].includes(key)) {
      refuse(node, message);
    }
  }
}

function readChange({ key, value }: YamlEntry): AllowedChange {
  const keys = value.kind === "map" ? readKeys(value, "A change", CHANGE_KEYS) : { range: value };
  const bounds = keys.range ?? refuse(value, "A change needs a `range`, such as 5..15.");
  const range = readRange(bounds, "A change", "5..15");
  if (!Number.isFinite(range.high - range.low) || range.low === range.high) {
    refuse(bounds, "A change needs two different ends, such as 5..15.");
  }
  const positive = (name: "step" | "weight"): number | null =>
    readOptional(keys[name], (node) => {
      const number = readNumber(node, `\`${name}\``);
      return number > 0 ? number : refuse(node, `\`${name}\` must be above 0.`);
    });
  const [step, weight] = [positive("step"), positive("weight") ?? 1];
  const written = readText(bounds, "A change").text;
  return { target: key.text, range, written, step, weight, at: positionOf(key) };
}
