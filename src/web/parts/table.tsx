import type { ComponentChildren, JSX } from "preact";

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
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard.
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
          {rows.map((row, index) => (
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
  );
}

/** A figure beside a bar that is filled this far. */
export function Gauge({
  share,
  children,
}: {
  share: number;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <span class="gauge" style={{ "--filled": share || 0 }}>
      <i />
      <span>{children}</span>
    </span>
  );
}
