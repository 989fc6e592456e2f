import { Plus, X } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { withoutFlags } from "../../../core/attempt.js";
import { grouped } from "../../../core/text.js";
import type { FileContent } from "../../../rules/folder/folder.js";
import type { LocatedTable } from "../../../rules/layout/layout.js";
import { type CellPlace, cellText, plainText, type Table } from "../../../table/table.js";
import type { CellEdit } from "../../../table/text/write.js";
import { withCells, withoutColumn, withoutRow } from "../../game-files/table-edits.js";
import { Button, IconButton } from "../../parts/button.js";
import { CellInput } from "./cell-input.js";
import { blockIn } from "./clipboard.js";
import { LINE_HEIGHT, shownLines } from "./shown-lines.js";
import type { Editing } from "./text-editor.js";

/** A paste into a cell, which its receiver may take as a block of cells or in some other way. */
export interface CellPaste {
  readonly event: ClipboardEvent;
  readonly isAtCorner: boolean;
  /** What it comes to as a block. */
  readonly edits: readonly CellEdit[];
}

interface Props extends Editing {
  readonly label: string;
  /** What one of its entries is called: "fighter". */
  readonly entry: string;
  readonly content: FileContent;
  readonly located: LocatedTable;
  readonly onEdit: (content: FileContent, label?: string) => void;
  readonly onPaste: (paste: CellPaste) => void;
}

const MOST_COLUMNS = 300;

/** A file's cells as they lie in it. A "line" is a row's place among those that are shown. */
export function TableEditor(props: Props): JSX.Element {
  const { label, entry, content, located, problems, target, onArrive, onEdit, onPaste } = props;
  const { table, sideways, header, headings } = located;
  const box = useRef<HTMLDivElement>(null);
  const [scrollTop, setScrollTop] = useState(0);
  const [focused, setFocused] = useState<{ line: number; column: number } | null>(null);
  const [wanted, setWanted] = useState<CellPlace | null>(null);
  const { rows, width } = useMemo(() => shapeOf(table), [table]);
  const headerLine = Math.max(0, rows.indexOf(sideways ? -1 : header));
  const { lines, padding } = shownLines(rows.length, headerLine, scrollTop);
  const columns = Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, column) => column);
  // Where the rules give the headings, the first line is a row like any other.
  const isHeader = (line: number): boolean => line === headerLine && !headings;
  const rowAt = (line: number): number => rows[line] ?? table.rows.length + line - rows.length;
  const rowName = (row: number): string => plainText(table.rows[row][0]) || `row ${row + 1}`;
  const columnName = (column: number): string =>
    plainText((headings ?? table.rows[rows[headerLine]])?.[column]) || `column ${column + 1}`;

  const goTo = (line: number, column: number): void => {
    if (!lines.includes(line)) {
      setScrollTop(line * LINE_HEIGHT);
    }
    setWanted({ row: rowAt(line), column });
  };
  useLayoutEffect(() => {
    const selector = `[data-cell="${wanted?.row},${wanted?.column}"]`;
    box.current?.querySelector<HTMLInputElement>(selector)?.focus();
  }, [wanted]);
  useLayoutEffect(() => {
    if (target) {
      goTo(Math.max(0, rows.indexOf(target.line - 1)), Math.min(width, target.column) - 1);
      onArrive();
    }
  }, [target]);

  const pasteAt = (event: ClipboardEvent, line: number, column: number): void => {
    const edits = blockIn(event.clipboardData?.getData("text/plain") ?? "").flatMap((cells, down) =>
      cells.map((text, across) => ({ row: rowAt(line + down), column: column + across, text })),
    );
    onPaste({ event, isAtCorner: line <= headerLine && column === 0, edits });
  };
  const problemAt = (line: number, column: number): string | undefined =>
    problems
      .filter(({ position }) => position?.line === rows[line] + 1 && position.column === column + 1)
      .map(({ message }) => withoutFlags(message))[0];
  const cell = (line: number, column: number): JSX.Element => {
    const row = rows[line];
    const names = sideways
      ? [rowName(row), columnName(column)]
      : [columnName(column), rowName(row)];
    return (
      <CellInput
        place={`${row},${column}`}
        label={isHeader(line) ? `Heading ${column + 1}` : names.join(" of ")}
        text={cellText(table.rows[row][column])}
        problem={problemAt(line, column)}
        onEdit={(text) => onEdit(withCells(content, table, [{ row, column, text }]))}
        onPaste={(event) => pasteAt(event, line, column)}
        onFocus={(hasFocus) => setFocused(hasFocus ? { line, column } : null)}
        onStep={(step) => goTo(Math.max(0, Math.min(rows.length - 1, line + step)), column)}
      />
    );
  };

  const addRow = (): void => {
    const blank = { row: table.rows.length, column: width - 1, text: "" };
    onEdit(withCells(content, table, [blank]), "Add a row");
    goTo(rows.length, 0);
  };
  const addColumn = (): void => {
    const blank = { row: rowAt(headerLine), column: width, text: "" };
    onEdit(withCells(content, table, [blank]), "Add a column");
    goTo(headerLine, width);
  };
  const removeButton = (name: string, without: () => FileContent): JSX.Element => (
    <IconButton
      once
      icon={X}
      label={`Remove ${name}`}
      onClick={() => onEdit(without(), `Remove ${name}`)}
    />
  );

  const focusedProblem = focused && problemAt(focused.line, focused.column);
  return (
    <>
      <div class="sheet-frame">
        {focusedProblem && (
          <p
            class="cell-problem"
            aria-hidden="true"
            style={{ top: `clamp(0px, ${(focused.line + 1) * LINE_HEIGHT - scrollTop}px, 100%)` }}
          >
            {focusedProblem}
          </p>
        )}
        <div
          class="sheet"
          ref={box}
          onScroll={({ currentTarget }) => setScrollTop(currentTarget.scrollTop)}
        >
          <div style={{ padding }}>
            <table
              aria-label={label}
              aria-rowcount={table.rows.length}
              style={{ "--row": `${LINE_HEIGHT}px` }}
            >
              <tbody>
                {lines.map((line) => (
                  <tr
                    key={rows[line]}
                    aria-rowindex={rows[line] + 1}
                    class={isHeader(line) ? "header" : undefined}
                  >
                    <th scope="row">
                      {rows[line] + 1} {table.hiddenRows.includes(rows[line]) && "hidden"}
                    </th>
                    {columns.map((column) => (
                      <td key={column}>{cell(line, column)}</td>
                    ))}
                    <td>
                      {!isHeader(line) &&
                        removeButton(rowName(rows[line]), () =>
                          withoutRow(content, table, rows[line]),
                        )}
                    </td>
                  </tr>
                ))}
              </tbody>
              <tfoot>
                <tr>
                  <td />
                  {columns.map((column) => (
                    <td key={column}>
                      {width > 1 &&
                        removeButton(`the column ${columnName(column)}`, () =>
                          withoutColumn(content, table, column),
                        )}
                    </td>
                  ))}
                  <td />
                </tr>
              </tfoot>
            </table>
          </div>
        </div>
      </div>
      {width > MOST_COLUMNS && (
        <p class="aside">
          These are the first {MOST_COLUMNS} columns of {grouped(width)}. All of them are read.
        </p>
      )}
      <div class="cluster">
        <Button icon={Plus} onClick={sideways ? addColumn : addRow}>
          Add a {entry}
        </Button>
        <Button icon={Plus} onClick={sideways ? addRow : addColumn}>
          {sideways ? "Add a row" : "Add a column"}
        </Button>
      </div>
    </>
  );
}

/** The rows to show. In a text, one with no cells is no part of the table: a ruler, or prose. */
function shapeOf({ rows, separator }: Table): { rows: number[]; width: number } {
  return {
    rows: [...rows.keys()].filter((row) => separator === null || rows[row].length > 0),
    width: rows.reduce((widest, { length }) => Math.max(widest, length), 1),
  };
}
