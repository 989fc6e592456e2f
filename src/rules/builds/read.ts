import { didYouMean } from "../../core/names.js";
import { quote } from "../../core/text.js";
import type { BuildRules, OpenStat, TeamRules } from "../build-rules.js";
import { LIMITS } from "../limits.js";
import type { Rulebook } from "../model.js";
import { findNamed } from "../name-index.js";
import { parseFormula } from "../script/syntax/parse.js";
import type { FormulaSyntax } from "../script/syntax/syntax.js";
import { positionOf, readOptional, refuse, type YamlEntry, type YamlNode } from "../yaml/node.js";
import {
  parseNumber,
  readAllKeys,
  readBoolean,
  readEntries,
  readKeys,
  readText,
  readWritten,
} from "../yaml/values.js";
import { readCopies, readSpan } from "./counts.js";
import { BUILD_KEYS, TEAM_KEYS } from "./keys.js";
import { findStat, readOpenStat } from "./open-stats.js";

/** A build whose formulas are parsed, but not yet checked. */
export type DeclaredBuild = BuildRules<FormulaSyntax>;

type Declared = Pick<Rulebook, "stats" | "sheets" | "constants">;

const KINDS =
  "either one fighter, with `from` and `open`, or several, as in `team: { size: 1..5 }`";

/** One entry under `builds`. */
export function readBuild({ key, value }: YamlEntry, book: Declared): DeclaredBuild {
  const keys = readAllKeys(value, "A build", BUILD_KEYS);
  if (keys.team ? (keys.from ?? keys.open) : !(keys.from && keys.open)) {
    refuse(key, `A build is ${KINDS}.`);
  }
  for (const name of ["maxCost", "prices"] as const) {
    if (keys[name] && !keys.cost) {
      refuse(keys[name], `\`${name}\` needs a \`cost\`: a formula for what a fighter costs.`);
    }
  }
  const cost = readOptional(keys.cost, parseFormula);
  const isStat = cost?.kind === "name" && book.stats.some(({ name }) => name === cost.name);
  return {
    name: key.text.trim().normalize("NFC"),
    at: positionOf(key),
    from: readOptional(keys.from, (node) => readWritten(node, "`from`")),
    open: readOptional(keys.open, (node) => readOpen(node, book)) ?? [],
    team: readOptional(keys.team, (node) => readTeam(node, book)),
    where: readOptional(keys.where, parseFormula),
    cost,
    maxCost: readOptional(keys.maxCost, (node) => readMaxCost(node, book)),
    prices: readOptional(keys.prices ?? (isStat ? keys.cost : undefined), (node) =>
      readPrices(node, book),
    ),
  };
}

function readOpen(node: YamlNode, { stats }: Declared): OpenStat[] {
  const entries = readEntries(node, "`open`");
  const open: OpenStat[] = [];
  for (const entry of entries) {
    const read = node.source.attempt(() => readOpenStat(entry, stats));
    if (open.some(({ stat }) => stat === read?.stat)) {
      refuse(entry.key, `${quote(entry.key.text)} is open already, under another name.`);
    }
    open.push(...(read ? [read] : []));
  }
  return entries.length > 0
    ? open
    : refuse(
        node,
        `\`open\` lists the stats that a player fills in, as in \`${stats[0]?.name}: 1..10\`.`,
      );
}

function readTeam(node: YamlNode, { stats }: Declared): TeamRules<FormulaSyntax> {
  const keys = readKeys(node, "A team", TEAM_KEYS);
  const written = keys.size ?? refuse(node, "A team needs a `size`, such as 3 or 1..8.");
  const size = readSpan(written, "A team's `size`", 1);
  if ([size.low, size.high].some((end) => end >= LIMITS.fighters && end < Infinity)) {
    refuse(
      written,
      `A fight holds at most ${LIMITS.fighters} fighters, on its two sides together. Write a smaller \`size\`, such as 1..${LIMITS.fighters / 2}.`,
    );
  }
  return {
    at: positionOf(written),
    size,
    copies: readTeamCopies(keys.copies, stats),
    where: readOptional(keys.where, parseFormula),
    ordered: readBoolean(keys.ordered, "`ordered`"),
  };
}

function readTeamCopies(node: YamlNode | undefined, stats: Declared["stats"]): TeamRules["copies"] {
  const name = node && readText(node, "`copies`").text.trim();
  if (!node || !name || !/^\p{L}/u.test(name)) {
    return readCopies(node);
  }
  const stat = findStat(
    node,
    name,
    stats,
    "`copies` is a number, or the stat that holds it. No stat",
  );
  return stats[stat].type === "integer"
    ? { stat }
    : refuse(node, `\`copies\` is a whole number, and ${quote(name)} holds something else.`);
}

function readMaxCost(node: YamlNode, { constants }: Declared): BuildRules["maxCost"] {
  const { text, at } = readWritten(node, "`maxCost`");
  const names = constants.map(({ name }) => name);
  const value = parseNumber(text);
  if (value === null && !names.includes(text)) {
    refuse(
      node,
      `\`maxCost\` is a number or the name of a constant, but has ${quote(text)}.${didYouMean(text, names)}`,
    );
  }
  return value === null ? { at, constant: names.indexOf(text) } : { at, value };
}

function readPrices(node: YamlNode, { stats, sheets }: Declared): BuildRules["prices"] {
  const [first, ...rest] = readText(node, "`prices`").text.trim().split(".");
  const sheet = rest.length > 0 ? findNamed(sheets, first) : null;
  if (sheet === -1) {
    const names = sheets.map(({ name }) => name);
    refuse(
      node,
      `\`prices\` is a stat, or a sheet and its column, but no sheet is called ${quote(first)}.${didYouMean(first, names)}`,
    );
  }
  const columns = sheet === null ? stats : sheets[sheet].stats;
  const stat =
    sheet === null
      ? findStat(node, first, columns, "`prices` is a stat, or a `sheet.column`. No stat")
      : findStat(node, rest.join("."), columns, `No column of ${quote(first)}`);
  if (columns[stat].type !== "integer" && columns[stat].type !== "number") {
    refuse(node, `A price is a number, and ${quote(columns[stat].name)} holds something else.`);
  }
  return { ...readWritten(node, "`prices`"), sheet, stat };
}
