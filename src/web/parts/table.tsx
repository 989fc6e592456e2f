import { type ComponentChildren, Fragment, type JSX } from "preact";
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
  /** How many rows are shown at first. */
  readonly lead?: number;
  /** A quieter line under a row. */
  readonly detail?: (row: Row) => string | null;
  /** What a run of rows has in common, which stands over the first of them. */
  readonly group?: (row: Row) => string;
}

export function Table<Row>({ label, rows, columns, lead, detail, group }: Props<Row>): JSX.Element {
  const shown = columns.filter((column) => column !== false);
  const [asked, setAsked] = useState(0);
  const most = Math.max(asked, lead ?? ROWS_AT_A_TIME);
  const next = Math.min(rows.length, Math.max(ROWS_AT_A_TIME, 2 * most));
  const isAll = asked >= rows.length && lead !== undefined;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard. */}
      <section class="scroller" aria-label={label} tabIndex={0} hidden={most === 0}>
        <table class="figures">
          {shown.some(({ heading }) => heading) && (
            <thead>
              <tr>
                {shown.map(({ heading, text }, column) => {
                  const Heading = heading ? "th" : "td";
                  return (
                    <Heading key={column} class={text ? "text" : undefined}>
                      {heading}
                    </Heading>
                  );
                })}
              </tr>
            </thead>
          )}
          <tbody>
            {rows.slice(0, most).map((row, index) => (
              <Fragment key={index}>
                {group && (index === 0 || group(row) !== group(rows[index - 1])) && (
                  <tr>
                    <td class="text" colSpan={shown.length}>
                      <strong>{group(row)}</strong>
                    </td>
                  </tr>
                )}
                <tr>
                  {shown.map(({ text, cell }, column) => (
                    <td key={column} class={text ? "text" : undefined}>
                      {cell(row, index)}
                    </td>
                  ))}
                </tr>
                {detail?.(row) && (
                  <tr class="detail">
                    <td class="text aside" colSpan={shown.length}>
                      {detail(row)}
                    </td>
                  </tr>
                )}
              </Fragment>
            ))}
          </tbody>
        </table>
      </section>
      {rows.length > Math.min(most, lead ?? most) && (
        <div class="cluster">
          <Button onClick={() => setAsked(isAll ? 0 : next)}>
            {isAll ? "Show fewer" : `Show ${grouped(next - most)} more`}
            <span class="unseen">: {label}</span>
          </Button>
        </div>
      )}
    </>
  );
}

/** What is shown only once it is asked for. */
export function Folded(props: { title: string; children: ComponentChildren }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="stack" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{props.title}</summary>
      {isOpen && props.children}
    </details>
  );
}
