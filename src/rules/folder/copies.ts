import { fold } from "../../core/names.js";
import { counted, listed, quote, shortList } from "../../core/text.js";
import { isBlank, plainText } from "../../table/table.js";
import { isRuler } from "../../table/text/markdown-lines.js";
import { USUAL_FILES } from "../builtin-files.js";
import type { Rulebook } from "../model.js";
import type { ReadTable } from "../roster/read.js";
import { csvCopy, csvOf } from "./csv-copy.js";
import { contentIn, gameOf, ifReadable, type LabFolder, textIn } from "./folder.js";
import { goalsForFolder, rulesNaming, type TablePath } from "./repoint.js";
import { cellsOf, tablesOf, unusedTablesOf, type WantedTable } from "./tables.js";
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
  const tables = [...(readTables(folder) ?? wanted), ...unusedTablesOf(folder, wanted)];
  return assembled(
    folder,
    rulebook,
    tables.map((table) => wholeTable(folder, table, "with rules")),
  );
}

/** One table's file, for its owner. */
export function tableToKeep(folder: LabFolder, table: WantedTable): TableCopy {
  return wholeTable(
    folder,
    readTables(folder)?.find(({ id }) => id === table.id) ?? table,
    "alone",
  );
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

function readTables(folder: LabFolder): TableInUse[] | undefined {
  return ifReadable(() => tablesInUse(folder, gameOf(folder), []));
}

/** A text file as it is, or a workbook's sheet as CSV. */
function wholeTable(
  folder: LabFolder,
  table: WantedTable | TableInUse,
  going: "alone" | "with rules",
): TableCopy {
  const { file, spec } = table;
  const content = contentIn(folder, file);
  const cells = cellsOf(folder, table);
  const path = pathInside(file);
  if (typeof content !== "object") {
    const sheet = cells?.sheet === null ? undefined : spec.sheet;
    return { path: path.replace(/\.(?:xlsx|ods)$/i, ".csv"), sheet, text: content, leftOut: [] };
  }
  const tab = (cells?.sheet ?? table.title).replace(/[/\\:*?"<>|]/g, "-");
  const csvPath = `${path.replace(/\.\w+$/, "")} - ${tab}.csv`;
  if (!("read" in table)) {
    return { path: csvPath, text: cells && csvOf(cells.rows), leftOut: [] };
  }
  // Only the rules can hide a row of a CSV file, and only one that has a name of its own.
  const { read } = table;
  const nameable = new Set(going === "alone" ? [] : read.namedOnly.map(({ row }) => row));
  const dropped = new Set(hiddenRowsIn(read).filter((row) => !nameable.has(row)));
  const hasRow = (row: number): boolean => !dropped.has(row);
  return {
    path: csvPath,
    text: csvCopy(read, spec, { hasRow, hasColumn: () => true }),
    hidden: hiddenNamesIn(read, hasRow),
    leftOut: sentence(table, [some(dropped.size, `hidden ${read.layout.table.rowWord}`)]),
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
    return wholeTable(folder, table, "with rules");
  }
  const columns = [...otherColumns]
    .sort((a, b) => a - b)
    .map((at) =>
      isBlank(headings[at]) ? upright.columnLabel(at) : quote(plainText(headings[at])),
    );
  const hidden = hiddenRowsIn(read).filter((row) => !used.has(row)).length;
  const bad = read.bad.filter(({ row }) => !used.has(row)).length;
  return {
    path: pathInside(`${title} (shared).csv`),
    text: csvCopy(read, spec, { hasRow, hasColumn }),
    hidden: hiddenNamesIn(read, hasRow),
    leftOut: sentence(table, [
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

function hiddenNamesIn(
  { namedOnly, layout }: ReadTable,
  hasRow: (row: number) => boolean,
): string[] {
  return namedOnly
    .filter(({ row }) => hasRow(row) && layout.excluded.get(row) === "hidden")
    .map(({ fighter }) => fighter.name);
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

function sentence({ file, read }: TableInUse, parts: readonly (string | false)[]): string[] {
  const { sheet } = read.layout.table.raw;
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
