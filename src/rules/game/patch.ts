import { WhoWinsError } from "../../core/error.js";
import { printable, quote } from "../../core/text.js";
import { editFile } from "../../table/encoding.js";
import type { Cell, Table, TableFile, TableSource } from "../../table/table.js";
import { textFile } from "../../table/text/text-file.js";
import { type CellEdit, spliceCells } from "../../table/text/write.js";
import { writeStatValue } from "../cells/cell.js";
import { allFighters } from "../fighter-names.js";
import type { Goals } from "../goals/goals.js";
import { lineToExtend } from "../layout/header-advice.js";
import { locateTable } from "../layout/layout.js";
import type { RowsSpec } from "../layout/spec.js";
import type { Game, Rulebook } from "../model.js";
import { editedCells, type StatEdit } from "../roster/edited-cells.js";
import { type ReadTable, readTable } from "../roster/read.js";
import { parseNumber } from "../yaml/values.js";
import { resolveTarget, withEdits } from "./edits.js";
import { splitEdits } from "./match-copies.js";

/** Where the roster or a sheet was read. Tables are in one file if their files have one name. */
export interface GameTable {
  readonly file: TableFile;
  readonly source: TableSource;
  readonly spec: RowsSpec;
}

/** A game's files with some values changed. It holds only those that differ. */
export interface Patch {
  readonly rulebook: string | null;
  readonly goals: string | null;
  readonly files: readonly PatchedFile[];
}

export interface PatchedFile {
  readonly name: string;
  /** Text for text, and bytes for bytes. It is null for a workbook, whose cells the caller sets. */
  readonly content: string | Uint8Array | null;
  readonly changes: readonly { readonly table: Table; readonly cells: readonly CellEdit[] }[];
}

interface EditedTable extends GameTable {
  readonly edits: readonly StatEdit[];
}

/**
 * Changes the values that the edits name, and no others. Each file is read back, and the patch is
 * refused unless it gives the game that `applyEdits` does, with the same whole roster if the `goals`
 * or a team's builds are about that. `tables` are the roster and then the sheets.
 */
export function patchGame(
  game: Game,
  tables: readonly GameTable[],
  edits: readonly { readonly target: string; readonly to: number }[],
  goals: Goals | null,
): Patch {
  const { ofGame, editedGoals } = goals
    ? splitEdits(game, goals, edits)
    : { ofGame: edits, editedGoals: null };
  const resolved = ofGame.map(({ target, to }) => ({ target: resolveTarget(game, target), to }));
  const after = allFighters(withEdits(game, resolved));
  const constants = new Map<number, number>();
  const edited = tables.map((table) => ({ ...table, edits: [] as StatEdit[] }));
  for (const { target, to } of resolved) {
    if (target.kind === "constant") {
      constants.set(target.index, to);
    } else if (target.kind === "cell") {
      const { name } = game.sheets[target.sheet].rows[target.row];
      edited[target.sheet + 1].edits.push({ name, stat: target.stat, to });
    } else {
      // Several counts may be in one cell, which is written once.
      const [{ name, stats }, { stat }] = [after[target.row], target];
      if (!edited[0].edits.some((edit) => edit.name === name && edit.stat === stat)) {
        edited[0].edits.push({ name, stat, to: stats[stat] });
      }
    }
  }
  const names = new Set(edited.filter((it) => it.edits.length > 0).map(({ file }) => file.name));
  const playsEveryone =
    game.rulebook.builds.some(({ team }) => team) ||
    (goals?.goals ?? []).some(({ of }) => of !== "match");
  return {
    rulebook: constants.size > 0 ? withConstants(game.rulebook, constants) : null,
    goals: editedGoals && editedGoals !== goals ? editedGoals.text : null,
    files: Array.from(names, (name) =>
      patchFile(
        edited.filter(({ file }) => file.name === name),
        playsEveryone,
      ),
    ),
  };
}

/** The rulebook's text with only these values replaced. A percentage stays one, if that loses no digit. */
function withConstants(rulebook: Rulebook, values: ReadonlyMap<number, number>): string {
  return [...values]
    .sort(([a], [b]) => b - a)
    .reduce((text, [index, to]) => {
      const [start, end] = rulebook.constants[index].span;
      const old = text.slice(start, end).trimEnd();
      const percent = `${Number((to * 100).toPrecision(15))}%`;
      const written = old.endsWith("%") && parseNumber(percent) === to ? percent : to;
      return text.slice(0, start) + written + text.slice(start + old.length);
    }, rulebook.text);
}

/** An edit can remove the one cell that showed the decimal mark, so a second try spells that out. */
function patchFile(tables: readonly EditedTable[], playsEveryone: boolean): PatchedFile {
  const [{ file }] = tables;
  const before = tables.map(({ spec }) => read(file, spec));
  let fault: string | undefined;
  for (const explicit of [false, true]) {
    try {
      const { patched, after } = withCellsEdited(tables, explicit);
      const faults = tables.flatMap(
        (table, at) => misreading(table, before[at], read(after, table.spec), playsEveryone) ?? [],
      );
      if (faults.length === 0) {
        return patched;
      }
      fault ??= faults[0];
    } catch (error) {
      if (!(error instanceof WhoWinsError)) {
        throw error;
      }
      fault ??= error.problems[0].message;
    }
  }
  throw new WhoWinsError(
    "roster",
    `${printable(file.name)} would not read back as edited, so nothing is changed. ${fault}`,
  );
}

function read(file: TableFile, spec: RowsSpec): ReadTable {
  return readTable(locateTable(file, spec), spec);
}

/** Each table is found afresh, since a line that is added to one moves those below it. */
function withCellsEdited(
  tables: readonly EditedTable[],
  explicit: boolean,
): { patched: PatchedFile; after: TableFile } {
  const [{ source, file, spec: first }] = tables;
  const { name } = file;
  const isText = typeof source === "string" || source instanceof Uint8Array;
  let content = isText && file.tabNames.length === 0 ? source : null;
  let after = file;
  const changes = tables
    .filter(({ edits }) => edits.length > 0)
    .map(({ spec, edits }) => {
      const rows = read(after, spec);
      const table = rows.layout.table.raw;
      const cells = editedCells(rows, spec, edits, explicit);
      if (content === null) {
        after = withCellsSet(after, table, cells);
      } else {
        content = editFile(content, name, first.encoding, (text) =>
          spliceCells(text, table, cells),
        );
        after = textFile(content, name, first.encoding);
      }
      return { table, cells };
    });
  return { patched: { name, content, changes }, after };
}

/** A workbook as it will read once these cells of one of its tables have been typed in. */
function withCellsSet(file: TableFile, edited: Table, cells: readonly CellEdit[]): TableFile {
  const rows = [...edited.rows];
  for (const { row, column, text } of cells) {
    const cell: Cell = String(Number(text)) === text ? Number(text) : text;
    rows[row] = Object.assign([...(rows[row] ?? [])], { [column]: cell });
  }
  return {
    ...file,
    table: (request) => {
      const table = file.table(request);
      return table.sheet === edited.sheet ? { ...table, rows } : table;
    },
  };
}

/** The first way in which a table reads otherwise than its edits say, if there is one. */
function misreading(
  { spec, edits }: EditedTable,
  before: ReadTable,
  after: ReadTable,
  playsEveryone: boolean,
): string | null {
  const valuesIn = ({ good, namedOnly }: ReadTable): Map<string, string[]> =>
    new Map(
      [...good, ...namedOnly].map(({ fighter }) => [
        fighter.name,
        fighter.stats.map(writeStatValue),
      ]),
    );
  const [wanted, found] = [valuesIn(before), valuesIn(after)];
  for (const { name, stat, to } of edits) {
    wanted.get(name)?.splice(stat, 1, writeStatValue(to));
  }
  const prefix = spec.linkedSheet === null ? "" : `${spec.linkedSheet}.`;
  for (const [name, values] of wanted) {
    const stat = values.findIndex((value, at) => value !== found.get(name)?.[at]);
    if (stat >= 0 && after.layout.header.stats[stat] === null) {
      return `Give it a column for ${spec.stats[stat].name} first.`;
    }
    if (stat >= 0 && found.has(name)) {
      const target = quote(`${prefix}${name}.${spec.stats[stat].name}`);
      return `${target} would be ${found.get(name)?.[stat]}, and not ${values[stat]}. If two of the game's tables read that cell, give each a copy of its own, or have the rules use one sheet for both.`;
    }
    if (stat >= 0) {
      const bad = after.bad.find(({ fighter }) => fighter.name === name);
      return bad?.fault?.problems[0].message ?? `${quote(name)} would be lost.`;
    }
  }
  if (!playsEveryone || spec.linkedSheet !== null) {
    return null;
  }
  const entrantsIn = ({ good, layout }: ReadTable): Set<string> =>
    new Set(good.filter(({ row }) => !layout.doubts.has(row)).map(({ fighter }) => fighter.name));
  const [was, is] = [entrantsIn(before), entrantsIn(after)];
  const doubtful = after.doubtful.map(({ fighter }) => fighter.name);
  const moved = [...was, ...is, ...doubtful].find((name) => !was.has(name) || !is.has(name));
  if (moved === undefined) {
    return null;
  }
  const line = lineToExtend(spec, was.has(moved) ? "keepRows" : "ignoreRows", [moved]);
  return `It would be in doubt whether ${quote(moved)} is a fighter. To settle that, ${line}`;
}
