import type { JSX } from "preact";
import type { Block } from "../../../report/parts/blocks.js";
import { capitalised } from "../../../report/parts/figures.js";
import { cellAt, type MatchLink, type Table as TableBlock } from "../../../report/parts/table.js";
import { Prose } from "../../parts/prose.js";
import { Folded, Table } from "../../parts/table.js";
import { CellView } from "./cells.js";
import { ChartView } from "./charts.js";

/** Shows a match as the answer to a question. */
export type OpenMatch = (link: MatchLink, question: "odds" | "fight") => void;

interface Props {
  readonly blocks: readonly Block[];
  /** Needed only where a block has a link. */
  readonly onOpen?: OpenMatch;
}

const LONG_HEADLINE = 60;

export function Blocks({ blocks, onOpen }: Props): JSX.Element {
  return (
    <>
      {blocks.map((block, index) => (
        <BlockView key={`${index} ${block.kind}`} block={block} onOpen={onOpen} />
      ))}
    </>
  );
}

function BlockView({ block, onOpen }: { block: Block; onOpen?: OpenMatch }): JSX.Element {
  switch (block.kind) {
    case "headline":
      return (
        <p class={block.text.length > LONG_HEADLINE ? "verdict long" : "verdict"} role="status">
          <Prose text={block.text} />
        </p>
      );
    case "heading":
      return <h2>{block.text}</h2>;
    case "text":
    case "aside":
    case "caution":
      return (
        <p class={block.kind === "text" ? undefined : block.kind}>
          <Prose text={block.text} />
        </p>
      );
    case "code":
      return <code class="paste">{block.text}</code>;
    case "table":
      return <TableView table={block} onOpen={onOpen} />;
    case "folded":
      return (
        <Folded title={block.title}>
          <Blocks blocks={block.blocks} onOpen={onOpen} />
        </Folded>
      );
    case "charts": {
      const { charts, table } = block;
      // The other kinds show their figures as text already.
      const needsTable = charts.some(({ kind }) => kind === "histogram" || kind === "plot");
      return (
        <>
          <div class="charts">
            {charts.map((chart, index) => (
              <div key={index} class="stack">
                <ChartView
                  chart={chart}
                  onWatch={(sides) => onOpen?.({ sides, set: null }, "fight")}
                />
              </div>
            ))}
          </div>
          {table && needsTable && (
            <Folded title="As a table">
              <TableView table={table} onOpen={onOpen} />
            </Folded>
          )}
        </>
      );
    }
  }
}

function TableView({ table, onOpen }: { table: TableBlock; onOpen?: OpenMatch }): JSX.Element {
  const { title, rows, columns, lead, detail, group, sidesAt } = table;
  const openers = (row: number, sides: MatchLink["sides"]): JSX.Element => (
    <span class="openers">
      {(["odds", "fight"] as const).map((question) => (
        <button
          key={question}
          type="button"
          class="link"
          onClick={() => onOpen?.({ sides, set: null }, question)}
        >
          {capitalised(question)}
          <span class="unseen"> of {cellAt(columns[0], row).text}</span>
        </button>
      ))}
    </span>
  );
  return (
    <Table<number>
      label={title}
      rows={Array.from({ length: rows }, (_, row) => row)}
      lead={lead}
      detail={detail}
      group={group}
      columns={[
        ...columns.map((column) => ({
          ...column,
          cell: (row: number) => (
            <CellView cell={cellAt(column, row)} onOpen={(link) => onOpen?.(link, "odds")} />
          ),
        })),
        sidesAt !== undefined && { heading: "", cell: (row) => openers(row, sidesAt(row)) },
      ]}
    />
  );
}
