import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { grouped } from "../../core/text.js";
import { Button } from "./button.js";

const ROWS_AT_A_TIME = 200;

export interface Column<Row> {
  readonly heading: string;
  /** Figures line up on the right, which is the default. */
  readonly text?: boolean;
  readonly cell: (row: Row, index: number) => ComponentChildren;
}

interface Props<Row> {
  readonly label: string;
  readonly rows: readonly Row[];
  /** One that is false is left out. */
  readonly columns: readonly (Column<Row> | false)[];
}

export function Table<Row>({ label, rows, columns }: Props<Row>): JSX.Element {
  const shown = columns.filter((column) => column !== false);
  const [most, setMost] = useState(ROWS_AT_A_TIME);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard. */}
      <section class="scroller" aria-label={label} tabIndex={0}>
        <table class="figures">
          <thead>
            <tr>
              {shown.map(({ heading, text }) => (
                <th key={heading} class={text ? "text" : undefined}>
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, most).map((row, index) => (
              <tr key={index}>
                {shown.map(({ heading, text, cell }) => (
                  <td key={heading} class={text ? "text" : undefined}>
                    {cell(row, index)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {rows.length > most && (
        <div class="row spread">
          <p class="aside">
            These are the first {grouped(most)} rows of {grouped(rows.length)}.
          </p>
          <Button onClick={() => setMost(2 * most)}>Show more</Button>
        </div>
      )}
    </>
  );
}

/** A chart's figures, which are drawn only once they are asked for. */
export function FoldedTable<Row>(props: Props<Row>): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="stack" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>As a table</summary>
      {isOpen && <Table {...props} />}
    </details>
  );
}

/** A figure beside a bar that is filled this far. */
export function FigureBar({
  share,
  children,
}: {
  share: number;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <span class="figure-bar" style={{ "--filled": share || 0 }}>
      <i />
      <span>{children}</span>
    </span>
  );
}
