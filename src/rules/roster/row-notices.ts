import type { Problem } from "../../core/error.js";
import { counted, grouped, listed, quote, shortList } from "../../core/text.js";
import { lineToExtend } from "../layout/header-advice.js";
import type { Layout } from "../layout/layout.js";
import { type Doubt, type Exclusion, labelOfRow } from "../layout/rows.js";
import { nounOf, type RowsSpec } from "../layout/spec.js";
import type { ReadRow } from "./row-reader.js";

// What to tell a user about the rows that are not read like the rest.

const MOST_REASONS = 3;
const MOST_DOUBTS = 20;

const DOUBTS: Record<Doubt, string> = {
  summary: "may be a summary of the others",
  title: "has only a name, so it may be a title",
};

/** How many rows are bad and why, with the first row for each reason. */
export function badRowsNotice(bad: readonly ReadRow[], { table, rows }: Layout): string[] {
  if (bad.length === 0) {
    return [];
  }
  const byReason = new Map<string, { first: ReadRow; count: number }>();
  for (const each of bad) {
    const reason = each.fault?.reason ?? "";
    const { first = each, count = 0 } = byReason.get(reason) ?? {};
    byReason.set(reason, { first, count: count + 1 });
  }
  const commonest = [...byReason].sort(([, a], [, b]) => b.count - a.count).slice(0, MOST_REASONS);
  const reasons = commonest.map(([reason, { first, count }]) => {
    const name = first.fighter.name === "" ? "" : `, ${quote(first.fighter.name)}`;
    return `${grouped(count)} ${reason} (${count > 1 ? "first in " : ""}${table.rowWord} ${table.rowLabel(first.row)}${name})`;
  });
  const rest = commonest.reduce((left, [, { count }]) => left - count, bad.length);
  const all = rest > 0 ? [...reasons, `${grouped(rest)} for other reasons`] : reasons;
  return [
    `Left out ${grouped(bad.length)} of ${counted(rows.length, table.rowWord)}: ${listed(all, "and")}.`,
  ];
}

/** Names the hidden rows and the summaries, and the doubtful rows that the user has agreed to skip. */
export function exclusionNotices(layout: Layout, skipped: readonly ReadRow[]): string[] {
  const { table, header, excluded } = layout;
  const notice = (rows: readonly number[], one: string, many: string): string[] => {
    const each = rows.map(
      (row) => `${table.rowLabel(row)} (${quote(labelOfRow(table.rows[row], header))})`,
    );
    const [plural, why] = rows.length === 1 ? ["", one] : ["s", many];
    return rows.length === 0
      ? []
      : [
          `Ignored ${table.rowWord}${plural} ${shortList(each, "and")}, which ${why}. Such a ${table.rowWord} is used only where it is named, or listed under \`keepRows\`.`,
        ];
  };
  const those = (kind: Exclusion): number[] =>
    [...excluded.keys()].filter((row) => excluded.get(row) === kind);
  return [
    ...notice(those("hidden"), "is hidden", "are hidden"),
    ...notice(those("summary"), "sums up the others", "sum up the others"),
    ...notice(
      skipped.map(({ row }) => row),
      "may be a summary or a title",
      "may be summaries or titles",
    ),
  ];
}

/** The doubt about each of these rows, and then the lines that settle them. */
export function doubtProblems(
  doubtful: readonly ReadRow[],
  { table, header, doubts }: Layout,
  spec: RowsSpec,
): Problem[] {
  const shown = doubtful.slice(0, MOST_DOUBTS);
  const names = shown.map(({ fighter }) => fighter.name);
  const problems = shown.map(({ row, fighter }) => ({
    message: `${table.sideways ? "Column" : "Row"} ${table.rowLabel(row)} (${quote(fighter.name)}) ${DOUBTS[doubts.get(row) ?? "summary"]}.`,
    position: table.position(row, header.name[0]),
  }));
  return shown.length === 0
    ? []
    : [
        ...problems,
        { message: `For a ${nounOf(spec)}, ${lineToExtend(spec, "keepRows", names)}` },
        { message: `For anything else, ${lineToExtend(spec, "ignoreRows", names)}` },
      ];
}
