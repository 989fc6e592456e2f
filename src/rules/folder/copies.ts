import { ifReadable } from "../../core/attempt.js";
import { fold } from "../../core/names.js";
import { counted, listed, quote, shortList } from "../../core/text.js";
import { isBlank, plainText, type Table } from "../../table/table.js";
import { isRuler } from "../../table/text/markdown-lines.js";
import { USUAL_FILES } from "../builtin-files.js";
import { UprightTable } from "../layout/upright.js";
import type { Rulebook } from "../model.js";
import { type ReadTable, readTable } from "../roster/read.js";
import { csvCopy, csvOfPart } from "./csv-copy.js";
import { contentIn, gameOf, type LabFolder, textIn } from "./folder.js";
import { goalsForFolder, rulesNaming, type TablePath } from "./repoint.js";
import { locateIn, tablesOf, unusedTablesOf, type WantedTable } from "./tables.js";
import { type TableInUse, tablesInUse } from "./tables-in-use.js";

// Two copies of a game, each of text files that the command reads with no options. A file that holds
// less than its original never has the original's name, so unpacking a copy over it loses nothing.

const RULES_AS_TYPED =
  "The rules have a problem, so they come as they were typed, and may name other files than these.";

export interface FolderCopy {
  readonly folder: LabFolder;
  /** What it lacks, a sentence each. These are for its maker, and are no part of it. */
  readonly leftOut: readonly string[];
}

/** A table's file in a copy. Without a text, the file is missing from the game. */
export interface TableCopy extends TablePath {
  readonly text?: string;
  readonly leftOut: readonly string[];
}

/**
 * The game for its owner: text files whole, and each sheet of a workbook that it uses as CSV.
 * `rulebook` is the latest version of its rules that could be read.
 */
export function copyToKeep(folder: LabFolder, rulebook: Rulebook): FolderCopy {
  const wanted = tablesOf(folder, rulebook);
  const going = textIn(folder, USUAL_FILES.rulebook) === rulebook.text ? "with rules" : "alone";
  return assembled(folder, rulebook, [
    ...wanted.map((table) => tableToKeep(folder, table, going)),
    ...unusedTablesOf(folder, wanted).map((table) => tableToKeep(folder, table)),
  ]);
}

/**
 * The game for someone else: only the rows, columns and sheets that it reads. `question` is what is
 * being asked of it, which may name a hidden row.
 */
export function copyToSend(folder: LabFolder, question: readonly string[]): FolderCopy {
  const game = ifReadable(() => gameOf(folder));
  if (!game) {
    const texts: readonly string[] = [USUAL_FILES.rulebook, USUAL_FILES.goals];
    return {
      folder: { files: folder.files.filter(({ name }) => texts.includes(name)) },
      leftOut: [
        "Left out every table: until the game is mended, there is no telling what it reads.",
      ],
    };
  }
  const tables = tablesInUse(folder, game, question);
  const copies = tables.map((table) => usedPart(folder, table));
  const copy = assembled(folder, game.rulebook, copies);
  const unused = unusedTablesOf(folder, tables).map(({ file }) => file);
  const rest = [...new Set(tables.map(({ file }) => file))].flatMap((file) =>
    aroundTables(
      folder,
      tables.filter((table) => table.file === file),
    ),
  );
  const unread = unused.length > 0 ? [`Left out ${listed(unused, "and")}.`] : [];
  return { ...copy, leftOut: [...copy.leftOut, ...rest, ...unread] };
}

/** One table for its owner: a text file as it is, or a workbook's sheet as CSV. */
export function tableToKeep(
  folder: LabFolder,
  table: WantedTable,
  going: "alone" | "with rules" = "alone",
): TableCopy {
  const { file } = table;
  const content = contentIn(folder, file);
  const located = ifReadable(() => locateIn(folder, table));
  const path = pathInside(file);
  if (typeof content !== "object") {
    const sheet = located?.table.sheet === null ? undefined : table.spec.sheet;
    return { path: path.replace(/\.(?:xlsx|ods)$/i, ".csv"), sheet, text: content, leftOut: [] };
  }
  const tab = (located?.table.sheet ?? table.title).replace(/[/\\:*?"<>|]/g, "-");
  const csvPath = `${path.replace(/\.\w+$/, "")} - ${tab}.csv`;
  if (!located) {
    return { path: csvPath, leftOut: [] };
  }
  // Only a game's own rulebook knows the rows of its sheets, which the roster's cells name.
  const linked = ifReadable(() => tablesOf(folder, gameOf(folder).rulebook));
  const { spec } = linked?.find(({ id }) => id === table.id) ?? table;
  // Only the rules can hide a row of a CSV file, and only one that has a name of its own.
  const read = ifReadable(() => readTable(located, spec));
  const upright = new UprightTable(located.table, located);
  const nameable = (going === "with rules" && read?.namedOnly) || [];
  const hidden = new Set(read ? hiddenRowsIn(read) : upright.hiddenRows);
  const named = nameable.filter(({ row }) => hidden.has(row));
  const kept = new Set(named.map(({ row }) => row));
  const dropped = new Set([...hidden].filter((row) => !kept.has(row)));
  const part = { hasRow: (row: number): boolean => !dropped.has(row), hasColumn: () => true };
  return {
    path: csvPath,
    text: read ? csvCopy(read, spec, part) : csvOfPart(upright, upright.raw.rows, spec, part),
    hidden: named.map(({ fighter }) => fighter.name),
    leftOut: sentence(upright.raw, [some(dropped.size, `hidden ${upright.rowWord}`)]),
  };
}

function usedPart(folder: LabFolder, table: TableInUse): TableCopy {
  const { read, used, spec, title } = table;
  const { header, table: upright } = read.layout;
  const { raw, headings, headerRow, rowWord, columnWord, sideways } = upright;
  const hasRow = (row: number): boolean => row === headerRow || used.has(row);
  const hasColumn = (column: number): boolean => header.used.includes(column);

  const [otherRows, otherColumns] = [new Set<number>(), new Set<number>()];
  raw.rows.forEach((cells, line) => {
    cells.forEach((cell, field) => {
      const [row, column] = sideways ? [field, line] : [line, field];
      if (!isBlank(cell) && !(hasRow(row) && hasColumn(column))) {
        (hasRow(row) ? otherColumns : otherRows).add(hasRow(row) ? column : row);
      }
    });
  });
  const isPlainText = raw.separator !== null && !raw.markdown;
  if (isPlainText && otherRows.size + otherColumns.size === 0) {
    return tableToKeep(folder, table, "with rules");
  }
  const columns = [...otherColumns]
    .sort((a, b) => a - b)
    .map((at) =>
      isBlank(headings[at]) ? upright.columnLabel(at) : quote(plainText(headings[at])),
    );
  const hidden = hiddenRowsIn(read).filter((row) => !used.has(row)).length;
  const bad = read.bad.filter(({ row }) => !used.has(row)).length;
  // What set a row apart, such as a gap above it, may be missing from the copy.
  const apart = [...read.namedOnly, ...(spec.linkedSheet === null ? read.doubtful : [])];
  return {
    path: pathInside(`${title} (shared).csv`),
    text: csvCopy(read, spec, { hasRow, hasColumn }),
    hidden: apart.filter(({ row }) => hasRow(row)).map(({ fighter }) => fighter.name),
    leftOut: sentence(raw, [
      columns.length > 0 &&
        `the ${columnWord}${columns.length > 1 ? "s" : ""} ${shortList(columns, "and")}`,
      some(hidden, `hidden ${rowWord}`),
      some(bad, `bad ${rowWord}`),
      some(otherRows.size - hidden - bad, `other ${rowWord}`),
    ]),
  };
}

function hiddenRowsIn({ layout }: ReadTable): number[] {
  return [...layout.excluded].flatMap(([row, why]) => (why === "hidden" ? row : []));
}

/** What a file holds besides these tables, which are all that the game reads of it. */
function aroundTables(folder: LabFolder, tables: readonly TableInUse[]): string[] {
  const [{ file }] = tables;
  const raws = tables.map(({ read }) => read.layout.table.raw);
  const content = contentIn(folder, file) ?? "";
  if (typeof content !== "string") {
    const others = content.filter(({ name }) => raws.every(({ sheet }) => sheet !== name));
    return others.length > 0
      ? [`Left out of ${file}: ${counted(others.length, "other sheet")}.`]
      : [];
  }
  const isProse = (line: string, at: number): boolean =>
    line.trim() !== "" && !isRuler(line) && raws.every(({ rows }) => !rows[at]?.length);
  return raws[0].markdown && content.split(/\r\n?|\n/).some(isProse)
    ? [`Left out of ${file}: its other text and tables.`]
    : [];
}

function some(count: number, noun: string): string | false {
  return count > 0 && counted(count, noun);
}

function sentence({ file, sheet }: Table, parts: readonly (string | false)[]): string[] {
  const place = sheet === null ? file : `${file}, sheet ${quote(sheet)}`;
  const said = parts.filter((part) => part !== false);
  return said.length > 0 ? [`Left out of ${place}: ${said.join("; ")}.`] : [];
}

/** The roster's copy is the first, and those of the linked sheets follow. */
function assembled(
  folder: LabFolder,
  rulebook: Rulebook,
  tables: readonly TableCopy[],
): FolderCopy {
  // Keyed as a disk that ignores case would. Tables that share a file give it once.
  const files = new Map<string, { name: string; content: string }>();
  const paths = tables.map(({ path: wished, sheet, hidden, text }): TablePath => {
    let path = wished;
    for (let number = 2; (files.get(fold(path))?.content ?? text) !== text; number++) {
      path = wished.replace(/(?:\.\w+)?$/, ` ${number}$&`);
    }
    if (text !== undefined && !files.has(fold(path))) {
      files.set(fold(path), { name: path, content: text });
    }
    return { path: files.get(fold(path))?.name ?? path, sheet, hidden };
  });
  const typed = textIn(folder, USUAL_FILES.rulebook);
  const isMended = typed === rulebook.text;
  const rules = isMended ? rulesNaming(rulebook, paths, folder.skipBadRows) : typed;
  return {
    folder: {
      files: [
        { name: USUAL_FILES.rulebook, content: rules },
        ...files.values(),
        { name: USUAL_FILES.goals, content: goalsForFolder(textIn(folder, USUAL_FILES.goals)) },
      ],
      roster: paths[0].path === USUAL_FILES.roster ? undefined : paths[0].path,
    },
    leftOut: [...tables.flatMap(({ leftOut }) => leftOut), ...(isMended ? [] : [RULES_AS_TYPED])],
  };
}

/** The rules may give any path, and a copy must lead nowhere outside its own folder. */
function pathInside(path: string): string {
  const parts = path.split(/[/\\]/).filter((part) => part !== ".");
  const isOutside = parts.includes("..") || /^(?:\w:)?$/.test(parts[0]);
  return (isOutside ? parts.slice(-1) : parts).join("/");
}
