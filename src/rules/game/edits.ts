import { WhoWinsError } from "../../core/error.js";
import { didYouMean, fold } from "../../core/names.js";
import { quote, shortList } from "../../core/text.js";
import { readStatValue, writeStatValue } from "../cells/cell.js";
import type { Reading } from "../cells/reading.js";
import { readRow, rowsCalled } from "../cells/row-cell.js";
import { allFighters, findFighter, shareNames, unknownFighter } from "../fighter-names.js";
import type { Fighter, Game, Rulebook, SheetRules, Stat, StatValue } from "../model.js";
import { findNamed } from "../name-index.js";
import { checkGame } from "./game.js";
import { type CellTarget, type SheetEdit, withCells } from "./sheet-cells.js";
import { editedStats, type StatTarget, statOf, type Target, type TargetEdit } from "./target.js";

export interface Edit {
  /**
   * A constant, as in `power`; a fighter's stat, `Ogre.hp`; a row's count in a list, `Hero.deck.Jab`;
   * or a sheet's cell, `weapons.Club.might`.
   */
  readonly target: string;
  /** Text is read as a cell is: `25%`, `2d6`, `fire`. */
  readonly to: number | string | boolean;
}

/** A new game with these changes, made in order. A stat stays within its bounds. */
export function applyEdits(game: Game, edits: readonly Edit[]): Game {
  checkGame(game);
  if (!Array.isArray(edits) || edits.some((edit) => typeof edit?.target !== "string")) {
    throw new WhoWinsError("input", 'Edits are a list, as in [{ target: "Ogre.hp", to: 60 }].');
  }
  return withEdits(
    game,
    edits.map(({ target: text, to }) => {
      const target = resolveTarget(game, text);
      return { target, to: readEdit(statOf(game, target), to, text) };
    }),
  );
}

/** The copies of a fighter belong to a match, so an edit of them leaves the game as it is. */
export function withEdits(game: Game, edits: readonly TargetEdit[]): Game {
  const constants = [...game.constants];
  const cells: SheetEdit[] = [];
  let all: Fighter[] | undefined;
  for (const { target, to } of edits) {
    if (target.kind === "constant") {
      constants[target.index] = Number(to);
    } else if (target.kind === "cell") {
      cells.push({ ...target, to });
    } else if (target.kind === "stat") {
      all ??= [...allFighters(game)];
      const fighter = all[target.row];
      all[target.row] = { ...fighter, stats: editedStats(fighter.stats, target, to) };
    }
  }
  const edited = { ...withCells(game, cells), constants };
  if (!all) {
    return edited;
  }
  const namedOnly = all.splice(game.fighters.length);
  shareNames(game.fighters, all);
  return { ...edited, fighters: all, leftOut: { ...game.leftOut, namedOnly } };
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
      return {
        kind: "stat",
        row,
        ...resolveOwn(rulebook, text.slice(dot + 1), text.slice(0, dot)),
      };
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

/** What follows a fighter's name in a target: a stat, or a list and one of its rows. */
function resolveOwn(
  rulebook: Rulebook,
  text: string,
  owner: string,
): Pick<StatTarget, "stat" | "item"> {
  const whole = findNamed(rulebook.stats, text);
  if (whole >= 0) {
    return { stat: whole };
  }
  if (fold(text) === "count") {
    throw new WhoWinsError(
      "input",
      `No stat is called "count". For copies of a fighter, write them in the side, as in ${quote(`${owner.trim()} x3`)}.`,
    );
  }
  const isStat = (dot: number): boolean => findNamed(rulebook.stats, text.slice(0, dot)) >= 0;
  const dot = dotsIn(text).find(isStat) ?? text.search(/\.|$/);
  const stat = resolveStat(rulebook, text.slice(0, dot));
  const item = readRow(listedSheet(rulebook, stat, owner), text.slice(dot + 1).trim());
  if ("problem" in item || item.value === "") {
    const { name, sheet } = rulebook.stats[stat];
    const example = quote(`${owner.trim()}.${name}.${sheet?.rowNames[0]}`);
    const problem = "problem" in item ? item.problem : `Name the row to count, as in ${example}.`;
    throw new WhoWinsError("input", problem);
  }
  return { stat, item: item.value };
}

function listedSheet({ stats }: Rulebook, stat: number, owner: string): SheetRules {
  const { name, type, sheet } = stats[stat];
  if (type !== "rows" || !sheet) {
    throw new WhoWinsError(
      "input",
      `${quote(name)} is no list of a sheet's rows, so it has no counts. Name the whole stat, as in ${quote(`${owner.trim()}.${name}`)}.`,
    );
  }
  return sheet;
}

/**
 * The targets that `*.hp`, `*.deck.Jab`, `Hero.deck.*` or `weapons.*.might` stands for, one for each
 * row. Null without a `*`.
 */
export function resolveStarred(game: Game, text: string): Target[] | null {
  const { rulebook } = game;
  if (/\..+\.\*$/s.test(text)) {
    const list = text.slice(0, -2);
    return (resolveStarred(game, list) ?? [resolveTarget(game, list)]).flatMap((target) => {
      if (target.kind !== "stat") {
        throw new WhoWinsError(
          "input",
          `For a column's cells, put the * in place of the row's name.`,
        );
      }
      const { name } = listedSheet(rulebook, target.stat, allFighters(game)[target.row].name);
      return starredRows(game, findNamed(rulebook.sheets, name)).map((item) => ({
        ...target,
        item,
      }));
    });
  }
  const [, sheetName, name] = /^(?:([^.]+)\.)?\*\.(.*)$/s.exec(text) ?? [];
  if (name !== undefined && sheetName === undefined) {
    const own = resolveOwn(rulebook, name, game.fighters[0].name);
    return game.fighters.map((_, row) => ({ kind: "stat", row, ...own }));
  }
  const sheet = name === undefined ? -1 : findNamed(rulebook.sheets, sheetName);
  if (sheet < 0) {
    return null;
  }
  const column = findColumn(rulebook.sheets[sheet], name);
  if ("problem" in column) {
    throw new WhoWinsError("input", column.problem);
  }
  return starredRows(game, sheet).map((_, row) => ({
    kind: "cell",
    sheet,
    row,
    stat: column.value,
  }));
}

/** The names of the sheet's rows that a `*` stands for. */
export function starredRows({ sheets }: Game, sheet: number): string[] {
  const { rows, namedOnly } = sheets[sheet];
  return rows.slice(0, rows.length - namedOnly).map(({ name }) => name);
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
