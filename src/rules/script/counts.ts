import type { Position } from "../../core/error.js";
import { quote } from "../../core/text.js";
import type { FighterClass, UncountedList } from "../model.js";
import { partsIn } from "../parts.js";
import { isRowList, type Selection } from "../program.js";
import type { Declarations } from "./declarations.js";

const ADVICE = {
  sum: (count: string) => `Multiply by \`${count}\`.`,
  count: (count: string) => `For how many there are in all, use \`sum\` with \`${count}\`.`,
  random: (count: string) =>
    `To weigh the pick, roll up to the \`sum\` of \`${count}\`, and count down to it in a \`for\`.`,
  for: (count: string) => `To act for each of them, put \`repeat ${count} { ... }\` inside.`,
} as const;

/** The sums, counts, random picks and loops over a list of rows that never read how many of each it has. */
export function findUncountedLists(
  { stats }: Declarations,
  classes: readonly FighterClass[],
): UncountedList[] {
  const found = new Map<string, UncountedList>();
  for (const part of partsIn(classes, true)) {
    if (!("from" in part) || !(part.kind in ADVICE)) {
      continue;
    }
    const { list, member }: Selection = part.from;
    if (typeof list === "string" || list.kind !== "field" || !isRowList(list.type)) {
      continue;
    }
    const place = keyOf(part.at);
    if (!found.has(place) && !partsIn(part, true).some(({ kind }) => kind === "rowCount")) {
      const { name } = stats[list.field];
      const count = `${list.of.kind === "foe" ? "foe." : ""}${name}[${member.name ?? "each"}]`;
      const advice = ADVICE[part.kind as keyof typeof ADVICE](count);
      const message = `This \`${part.kind}\` takes each row of ${quote(name)} once, so a row with x5 counts as one. ${advice} If once is meant, say so with \`where ${count} > 0\`.`;
      found.set(place, { stat: list.field, notice: { message, position: part.at } });
    }
  }
  return [...found.values()];
}

function keyOf({ file, line, column }: Position): string {
  return `${file}:${line}:${column}`;
}
