import { Plus, X } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Problem } from "../../../core/error.js";
import { grouped } from "../../../core/text.js";
import type { LocatedTable } from "../../../rules/roster/layout.js";
import { type CellPlace, cellText, plainText, type Table } from "../../../table/table.js";
import { withoutFlags } from "../../jobs/attempt.js";
import { Button, IconButton } from "../../parts/button.js";
import type { FileContent } from "../../work/content.js";
import { blockIn } from "./clipboard.js";
import { withCells, withoutColumn, withoutRow } from "./table-edits.js";
import type { Editing } from "./text-editor.js";

/** A paste into a cell, which its receiver may take as a block of cells or in some other way. */
export interface CellPaste {
  readonly event: ClipboardEvent;
  readonly isAtCorner: boolean;
  readonly asBlock: () => void;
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

/** Only the rows near those in sight are in the page, which their fixed height makes simple. */
const ROW_HEIGHT = 36;
const ROWS_DRAWN = 40;
const ROWS_ABOVE = 10;
const MOST_COLUMNS = 300;
const ROW_STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1, Enter: 1 };

/** A file's cells as they lie in it. A "line" is a row's place among those that are shown. */
export function TableEditor(props: Props): JSX.Element {
  const { label, entry, content, located, problems, target, onArrive, onEdit, onPaste } = props;
  const { table, sideways, header } = located;
  const box = useRef<HTMLDivElement>(null);
  const [scrollTop, setScrollTop] = useState(0);
  const [focused, setFocused] = useState<CellPlace | null>(null);
  const [wanted, setWanted] = useState<CellPlace | null>(null);
  // A file keeps no spaces at a cell's ends, but one that is being typed must.
  const [typed, setTyped] = useState<(CellPlace & { text: string }) | null>(null);
  const { rows, width } = useMemo(() => shapeOf(table), [table]);
  const headerLine = Math.max(0, rows.indexOf(sideways ? -1 : header));
  const first = Math.max(
    0,
    Math.min(Math.floor(scrollTop / ROW_HEIGHT) - ROWS_ABOVE, rows.length - ROWS_DRAWN),
  );
  const drawn = [
    ...(first > headerLine ? [rows[headerLine]] : []),
    ...rows.slice(first, first + ROWS_DRAWN),
  ];
  const above = first > headerLine ? first - 1 : first;
  const columns = Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, column) => column);
  const rowAt = (line: number): number => rows[line] ?? table.rows.length + line - rows.length;
  const rowName = (row: number): string => plainText(table.rows[row][0]) || `row ${row + 1}`;
  const columnName = (column: number): string =>
    plainText(table.rows[rows[headerLine]]?.[column]) || `column ${column + 1}`;

  const goTo = (line: number, column: number): void => {
    if (line < first || line >= first + ROWS_DRAWN) {
      setScrollTop(line * ROW_HEIGHT);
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

  const pasteBlock = (event: ClipboardEvent, line: number, column: number): void => {
    const edits = blockIn(event.clipboardData?.getData("text/plain") ?? "").flatMap((cells, down) =>
      cells.map((text, across) => ({ row: rowAt(line + down), column: column + across, text })),
    );
    onEdit(withCells(content, table, edits), "Paste");
  };
  const problemAt = ({ row, column }: CellPlace): Problem | undefined =>
    problems.find(({ position }) => position?.line === row + 1 && position.column === column + 1);
  const cell = (row: number, column: number): JSX.Element => {
    const line = rows.indexOf(row);
    const held = cellText(table.rows[row][column]).trim();
    const isTyped = typed?.row === row && typed.column === column && typed.text.trim() === held;
    const text = isTyped ? typed.text : held;
    const problem = problemAt({ row, column });
    const names = [columnName(column), rowName(row)];
    return (
      <input
        data-cell={`${row},${column}`}
        aria-label={
          line === headerLine
            ? `Heading ${column + 1}`
            : (sideways ? names.reverse() : names).join(" of ")
        }
        aria-invalid={problem !== undefined}
        title={problem && withoutFlags(problem.message)}
        size={Math.min(24, Math.max(2, text.length + 1))}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onFocus={({ currentTarget }) => {
          currentTarget.select();
          setFocused({ row, column });
        }}
        onBlur={() => setFocused(null)}
        onInput={({ currentTarget: { value } }) => {
          setTyped({ row, column, text: value });
          onEdit(withCells(content, table, [{ row, column, text: value.trim() }]));
        }}
        onPaste={(event) =>
          onPaste({
            event,
            isAtCorner: line <= headerLine && column === 0,
            asBlock: () => pasteBlock(event, line, column),
          })
        }
        onKeyDown={(event) => {
          if (Object.hasOwn(ROW_STEPS, event.key) && !event.isComposing) {
            event.preventDefault();
            goTo(Math.max(0, Math.min(rows.length - 1, line + ROW_STEPS[event.key])), column);
          }
        }}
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

  const below = rows.length - above - drawn.length;
  return (
    <>
      <div class="sheet-frame">
        {focused && problemAt(focused) && (
          <p
            class="cell-problem"
            aria-hidden="true"
            style={{
              top: `clamp(0px, ${(rows.indexOf(focused.row) + 1) * ROW_HEIGHT - scrollTop}px, 100%)`,
            }}
          >
            {withoutFlags(problemAt(focused)?.message ?? "")}
          </p>
        )}
        <div
          class="sheet"
          ref={box}
          onScroll={({ currentTarget }) => setScrollTop(currentTarget.scrollTop)}
        >
          <div style={{ padding: `${above * ROW_HEIGHT}px 0 ${below * ROW_HEIGHT}px` }}>
            <table
              aria-label={label}
              aria-rowcount={table.rows.length}
              style={{ "--row": `${ROW_HEIGHT}px` }}
            >
              <tbody>
                {drawn.map((row) => (
                  <tr
                    key={row}
                    aria-rowindex={row + 1}
                    class={row === rows[headerLine] ? "header" : undefined}
                  >
                    <th scope="row">{row + 1}</th>
                    {columns.map((column) => (
                      <td key={column}>{cell(row, column)}</td>
                    ))}
                    <td>
                      {row !== rows[headerLine] &&
                        removeButton(rowName(row), () => withoutRow(content, table, row))}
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
      <div class="row">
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
