import { WhoWinsError } from "../../core/error.js";
import { didYouMean, fold } from "../../core/names.js";
import { quote, shortList } from "../../core/text.js";
import { readStatValue, writeStatValue } from "../cells/cell.js";
import type { Reading } from "../cells/reading.js";
import { readRow, rowsCalled } from "../cells/row-cell.js";
import { findFighter, shareNames, unknownFighter, wholeRoster } from "../fighter-names.js";
import type { Fighter, Game, Rulebook, SheetRules, Stat, StatValue } from "../model.js";
import { checkGame } from "./game.js";
import { type CellTarget, type SheetEdit, withCells } from "./sheet-cells.js";

export interface Edit {
  /** A constant, as in `power`; a fighter's stat, `Ogre.hp`; or a sheet's cell, `weapons.Club.might`. */
  readonly target: string;
  /** Text is read as a cell is: `25%`, `2d6`, `fire`. */
  readonly to: number | string | boolean;
}

export type Target =
  | { readonly kind: "constant"; readonly index: number }
  | { readonly kind: "stat"; readonly row: number; readonly stat: number }
  | ({ readonly kind: "cell" } & CellTarget);

export const ANY_NUMBER: Stat = {
  name: "",
  type: "number",
  aliases: [],
  min: -Infinity,
  max: Infinity,
  words: [],
  default: null,
};

/** A new game with these changes, made in order. A stat stays within its bounds. */
export function applyEdits(game: Game, edits: readonly Edit[]): Game {
  checkGame(game);
  if (!Array.isArray(edits) || edits.some((edit) => typeof edit?.target !== "string")) {
    throw new WhoWinsError("input", 'Edits are a list, as in [{ target: "Ogre.hp", to: 60 }].');
  }
  const constants = [...game.constants];
  const cells: SheetEdit[] = [];
  let fighters: Fighter[] | undefined;
  for (const { target: text, to } of edits) {
    const target = resolveTarget(game, text);
    if (target.kind === "constant") {
      constants[target.index] = Number(readEdit(ANY_NUMBER, to, text));
    } else if (target.kind === "cell") {
      const stat = game.rulebook.sheets[target.sheet].stats[target.stat];
      cells.push({ ...target, to: readEdit(stat, to, text) });
    } else {
      fighters ??= [...game.fighters];
      const fighter = fighters[target.row];
      const value = readEdit(game.rulebook.stats[target.stat], to, text);
      fighters[target.row] = { ...fighter, stats: fighter.stats.with(target.stat, value) };
    }
  }
  if (fighters) {
    shareNames(game.fighters, fighters);
  }
  return { ...withCells(game, cells), constants, fighters: fighters ?? game.fighters };
}

export function resolveTarget(game: Game, text: string): Target {
  const { rulebook, fighters } = game;
  const index = findNamed(rulebook.constants, text);
  if (index >= 0) {
    return { kind: "constant", index };
  }
  const cell = findCell(rulebook, text);
  if (cell && "value" in cell) {
    return { kind: "cell", ...cell.value };
  }
  const dots = dotsIn(text);
  for (const dot of dots) {
    const row = findFighter(game, text.slice(0, dot));
    if (row !== undefined) {
      return { kind: "stat", row, stat: resolveStat(rulebook, text.slice(dot + 1)) };
    }
  }
  if (cell) {
    throw new WhoWinsError("input", cell.problem);
  }
  const [first] = text.split(".", 1);
  const sheets = rulebook.sheets.map(({ name }) => name);
  const sheetHint = dots.length > 1 && didYouMean(first, sheets);
  if (sheetHint) {
    throw new WhoWinsError("input", `No sheet is called ${quote(first)}.${sheetHint}`);
  }
  if (dots.length > 0) {
    throw unknownFighter(game, text.slice(0, dots[0]));
  }
  const stat = rulebook.stats[findNamed(rulebook.stats, text)];
  const example = quote(`${fighters[0].name}.${(stat ?? rulebook.stats[0]).name}`);
  if (stat) {
    throw new WhoWinsError("input", `${quote(text)} is a stat, so say whose, as in ${example}.`);
  }
  const names = rulebook.constants.map(({ name }) => name);
  const known = names.length > 0 ? shortList(names, "and") : "none";
  const hint =
    didYouMean(text, names) || ` These rules have ${known}. A stat is written as in ${example}.`;
  throw new WhoWinsError("input", `No constant is called ${quote(text)}.${hint}`);
}

/** The targets that `*.hp` or `weapons.*.might` stands for, one for each row. Null without a `*`. */
export function resolveStarred(game: Game, text: string): Target[] | null {
  const { rulebook } = game;
  const [, sheetName, name] = /^(?:([^.]+)\.)?\*\.(.*)$/s.exec(text) ?? [];
  if (name !== undefined && sheetName === undefined) {
    const stat = resolveStat(rulebook, name);
    return wholeRoster(game).map((_, row) => ({ kind: "stat", row, stat }));
  }
  const sheet = name === undefined ? -1 : findNamed(rulebook.sheets, sheetName);
  if (sheet < 0) {
    return null;
  }
  const column = findColumn(rulebook.sheets[sheet], name);
  if ("problem" in column) {
    throw new WhoWinsError("input", column.problem);
  }
  const { rows, namedOnly } = game.sheets[sheet];
  return Array.from({ length: rows.length - namedOnly }, (_, row) => ({
    kind: "cell",
    sheet,
    row,
    stat: column.value,
  }));
}

/** Null unless the text starts with a sheet's name. */
function findCell({ sheets }: Rulebook, text: string): Reading<CellTarget> | null {
  const [first] = text.split(".", 1);
  const sheet = findNamed(sheets, first);
  if (sheet < 0) {
    return null;
  }
  const rules = sheets[sheet];
  const rest = text.slice(first.length + 1);
  let found: Reading<CellTarget> | undefined;
  for (const dot of dotsIn(rest)) {
    const name = readRow(rules, rest.slice(0, dot).trim());
    const [row] = "value" in name ? rowsCalled(rules, name.value) : [];
    if (row !== undefined) {
      const stat = findColumn(rules, rest.slice(dot + 1));
      return "value" in stat ? { value: { sheet, row, stat: stat.value } } : stat;
    }
    found ??= "problem" in name ? name : undefined;
  }
  const example = `${rules.name}.${rules.rowNames[0]}.${rules.stats[0]?.name ?? "column"}`;
  const problem = `${quote(text)} names no cell. Give the sheet, the row and the column, as in ${quote(example)}.`;
  return found ?? { problem };
}

function findColumn({ name, stats }: SheetRules, text: string): Reading<number> {
  const value = findNamed(stats, text);
  const names = stats.map((stat) => stat.name);
  const hint = (): string =>
    didYouMean(text, names) || ` It has ${shortList(names, "and") || "none"}.`;
  return value >= 0
    ? { value }
    : { problem: `The sheet ${quote(name)} has no column called ${quote(text.trim())}.${hint()}` };
}

/** Names and aliases may hold dots of their own, so each of the last few is tried, from the end. */
function dotsIn(text: string): number[] {
  return Array.from(text.matchAll(/\./g), (dot) => dot.index)
    .slice(-8)
    .reverse();
}

/** The index of a stat, given its name or an alias in any case. */
export function resolveStat({ stats }: Rulebook, text: string): number {
  const stat = findNamed(stats, text);
  if (stat < 0) {
    const names = stats.map(({ name }) => name);
    const hint = didYouMean(text, names) || ` The stats are ${shortList(names, "and")}.`;
    throw new WhoWinsError("input", `No stat is called ${quote(text.trim())}.${hint}`);
  }
  return stat;
}

/** Unlike a cell, an edit that is left blank is a slip, and takes no default. */
export function readEdit(stat: Stat, to: Edit["to"], target: string): StatValue {
  const text = typeof to === "boolean" ? writeStatValue(to) : String(to).trim();
  const reading =
    text === "" ? { problem: "The new value is missing." } : readStatValue(stat, text);
  if ("problem" in reading) {
    throw new WhoWinsError("input", `Cannot set ${quote(target)}: ${reading.problem}`);
  }
  return reading.value;
}

function findNamed(
  items: readonly { name: string; aliases?: readonly string[] }[],
  text: string,
): number {
  const exact = items.findIndex(({ name }) => name === text.trim());
  if (exact >= 0) {
    return exact;
  }
  const key = fold(text);
  return items.findIndex(({ name, aliases = [] }) =>
    [name, ...aliases].some((each) => fold(each) === key),
  );
}
