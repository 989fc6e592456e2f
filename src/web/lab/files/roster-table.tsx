import { Plus, X } from "lucide";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Grid } from "../../../rules/roster/grid.js";
import { Button, IconButton } from "../../parts/button.js";
import type { Editing } from "./editor.js";
import { cellsIn, withCells } from "./grid-edits.js";

interface Props extends Editing {
  readonly grid: Grid;
  readonly onEdit: (grid: Grid) => void;
  readonly onReplace: (what: string, grid: Grid) => void;
  /** For pasted text that has headings of its own. */
  readonly onPasteAll: (text: string) => void;
}

/** Only the rows near those in sight are in the page, which their fixed height makes simple. */
const ROW_HEIGHT = 36;
const ROWS_DRAWN = 40;
const ROWS_ABOVE = 10;
const MOST_COLUMNS = 300;
const ROW_STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1, Enter: 1 };

export function RosterTable(props: Props): JSX.Element {
  const { grid, problems, place, onArrive, onEdit, onReplace, onPasteAll } = props;
  const { header, rows } = grid;
  const box = useRef<HTMLDivElement>(null);
  const [scrolled, setScrolled] = useState(0);
  const [wanted, setWanted] = useState<readonly [row: number, column: number] | null>(null);
  const first = Math.max(0, Math.min(scrolled - ROWS_ABOVE, rows.length - ROWS_DRAWN));
  const drawn = rows.slice(first, first + ROWS_DRAWN);

  const goTo = (row: number, column: number): void => {
    if (row >= 0 && (row < first || row >= first + ROWS_DRAWN)) {
      setScrolled(row);
    }
    setWanted([row, column]);
  };
  useEffect(() => {
    const input = box.current?.querySelector<HTMLInputElement>(`[data-cell="${wanted}"]`);
    input?.focus();
    input?.select();
  }, [wanted]);
  useEffect(() => {
    if (place) {
      goTo(place.line - 2, place.column - 1);
      onArrive();
    }
  }, [place]);

  const paste = (event: ClipboardEvent, row: number, column: number): void => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (/[\t\n]/.test(text.trim())) {
      event.preventDefault();
      if (/(^|[\t,;])\s*name\s*[\t,;\r\n]/im.test(text)) {
        onPasteAll(text);
      } else {
        onReplace("Pasted cells.", withCells(grid, row, column, cellsIn(text)));
      }
    }
  };
  const cell = (text: string, row: number, column: number): JSX.Element => {
    const problem = problems.find(
      ({ position }) => position?.line === row + 2 && position.column === column + 1,
    );
    return (
      <input
        data-cell={`${row},${column}`}
        aria-label={
          row < 0
            ? `Heading ${column + 1}`
            : `${header[column]} of ${rows[row][0] || `row ${row + 1}`}`
        }
        aria-invalid={problem !== undefined}
        title={problem?.message}
        size={Math.min(24, Math.max(2, text.length + 1))}
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) =>
          onEdit(withCells(grid, row, column, [[currentTarget.value]]))
        }
        onPaste={(event) => paste(event, row, column)}
        onKeyDown={(event) => {
          if (Object.hasOwn(ROW_STEPS, event.key)) {
            event.preventDefault();
            goTo(Math.max(-1, Math.min(rows.length - 1, row + ROW_STEPS[event.key])), column);
          }
        }}
      />
    );
  };
  const add = (row: number, column: number): void => {
    onEdit(withCells(grid, row, column, [[""]]));
    goTo(row, column);
  };
  const remove = (row: number): void =>
    onReplace(`Removed ${rows[row][0] || "a row"}.`, { ...grid, rows: rows.toSpliced(row, 1) });

  const below = rows.length - first - drawn.length;
  return (
    <>
      <div
        class="sheet"
        ref={box}
        onScroll={({ currentTarget }) =>
          setScrolled(Math.floor(currentTarget.scrollTop / ROW_HEIGHT))
        }
      >
        <div style={{ padding: `${first * ROW_HEIGHT}px 0 ${below * ROW_HEIGHT}px` }}>
          <table
            aria-label="Roster"
            aria-rowcount={rows.length + 1}
            style={{ "--row": `${ROW_HEIGHT}px` }}
          >
            <thead>
              <tr>
                {header.slice(0, MOST_COLUMNS).map((text, column) => (
                  <th key={column}>{cell(text, -1, column)}</th>
                ))}
                <td />
              </tr>
            </thead>
            <tbody>
              {drawn.map((cells, offset) => (
                <tr key={first + offset} aria-rowindex={first + offset + 2}>
                  {cells.slice(0, MOST_COLUMNS).map((text, column) => (
                    <td key={column}>{cell(text, first + offset, column)}</td>
                  ))}
                  <td>
                    <IconButton
                      icon={X}
                      label={`Remove ${cells[0] || "this row"}`}
                      onClick={() => remove(first + offset)}
                    />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </div>
      <div class="row">
        <Button icon={Plus} onClick={() => add(rows.length, 0)}>
          Add a fighter
        </Button>
        <Button icon={Plus} onClick={() => add(-1, header.length)}>
          Add a column
        </Button>
      </div>
    </>
  );
}
