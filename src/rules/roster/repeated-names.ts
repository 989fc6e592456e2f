import { quote, shortList } from "../../core/text.js";
import { plainText } from "../../table/table.js";
import { isPlaceholder } from "../cells/notes.js";
import { lineToAdd } from "../layout/header-advice.js";
import type { Layout } from "../layout/layout.js";
import type { RowsSpec } from "../layout/spec.js";
import type { ReadRow, RowFault } from "./row-reader.js";

/** A column of sentences would make names too long to type. */
const LONGEST_PART = 40;
const MOST_COLUMNS_TRIED = 64;

/** Gives a fault to every row whose name another has too, since none has the better claim to it. */
export function withRepeatsMarked(
  rows: readonly ReadRow[],
  layout: Layout,
  spec: RowsSpec,
): readonly ReadRow[] {
  const firstRows = new Map<string, number>();
  const repeats = new Map<string, number[]>();
  for (const {
    row,
    fighter: { name },
  } of rows) {
    const first = firstRows.get(name);
    if (first === undefined) {
      firstRows.set(name, row);
    } else if (name !== "") {
      const group = repeats.get(name) ?? [first];
      group.push(row);
      repeats.set(name, group);
    }
  }
  const faults = new Map(
    Array.from(repeats, ([name, group]) => [name, repeatedName(name, group, layout, spec)]),
  );
  return rows.map((each) => {
    const fault = faults.get(each.fighter.name);
    const problems = [...(fault?.problems ?? []), ...(each.fault?.problems ?? [])];
    return fault ? { ...each, fault: { ...fault, problems } } : each;
  });
}

function repeatedName(
  name: string,
  rows: readonly number[],
  layout: Layout,
  spec: RowsSpec,
): RowFault {
  const { table, header } = layout;
  const where = shortList(
    rows.map((row) => table.rowLabel(row)),
    "and",
  );
  const column = tellingColumn(rows, layout);
  const headings = [...header.name, column ?? -1].map((at) => plainText(table.headings[at]));
  const advice = headings.includes("")
    ? "Rename them, or remove all but one."
    : `The ${table.columnWord} ${quote(headings[headings.length - 1])} tells them apart. To join it to the name, ${lineToAdd(spec, "name", headings)}`;
  const message = `${quote(name)} is the name in ${table.rowWord}s ${where}. ${advice}`;
  return {
    reason: "with a repeated name",
    problems: [{ message, position: table.position(rows[1], header.name[0]) }],
  };
}

/**
 * A column in which these rows all differ. The best is one of words that the game does not use, and
 * that one of the rows leaves blank, since then most names stay as they are.
 */
function tellingColumn(rows: readonly number[], { table, header }: Layout): number | undefined {
  let best: { column: number; score: number } | undefined;
  for (let column = 0; column < Math.min(table.headings.length, MOST_COLUMNS_TRIED); column++) {
    const parts = rows
      .map((row) => plainText(table.rows[row][column]))
      .map((text) => (isPlaceholder(text) ? "" : text));
    if (
      plainText(table.headings[column]) !== "" &&
      !header.name.includes(column) &&
      parts.every(({ length }) => length <= LONGEST_PART) &&
      new Set(parts).size === parts.length
    ) {
      const score =
        (header.stats.includes(column) ? 0 : 4) +
        (parts.some((text) => /\p{L}{2}/u.test(text)) ? 2 : 0) +
        (parts.includes("") ? 1 : 0);
      best = best && best.score >= score ? best : { column, score };
    }
  }
  return best?.column;
}
