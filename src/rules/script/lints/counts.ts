import { WhoWinsError } from "../../../core/error.js";
import { quote } from "../../../core/text.js";
import type { Fighter, Rulebook, Stat, StatValue, UncountedList } from "../../model.js";
import { everyPart, type Part } from "../../parts.js";
import { isRowList } from "../../program.js";
import { literalOf } from "../check/scope/types.js";
import type { Linting } from "./lint.js";

// A list holds each row once, whatever its count. Going through it without reading the counts is
// refused, but only where there can be several of a row: by a script, or by a fighter's cell.

const ADVICE = {
  sum: (count: string) => `Multiply by \`${count}\`.`,
  count: (count: string) => `For how many there are in all, use \`sum\` with \`${count}\`.`,
  random: (count: string) =>
    `To weigh the pick, roll up to the \`sum\` of \`${count}\`, and count down to it in a \`for\`.`,
  for: (count: string) => `To act for each of them, put \`repeat ${count} { ... }\` inside.`,
} as const;

export function lintCounts({ book, parts, report }: Linting): void {
  const raised = new Set(parts.flatMap(listRaisedBy));
  for (const { stat, problem } of findUncountedLists(book.stats, parts)) {
    if (raised.has(stat) && problem.position) {
      report(problem.position, problem.message);
    }
  }
}

export function refuseUncounted(
  { uncountedLists }: Rulebook,
  fighters: readonly Pick<Fighter, "stats">[],
): void {
  const problems = uncountedLists
    .filter(({ stat }) => fighters.some(({ stats }) => hasSeveralOfARow(stats[stat])))
    .map(({ problem }) => problem);
  if (problems.length > 0) {
    throw new WhoWinsError("rulebook", problems);
  }
}

/** The sums, counts, random picks and loops over a list of rows that never read how many of each it has. */
export function findUncountedLists(
  stats: readonly Stat[],
  parts: readonly Part[],
): UncountedList[] {
  const said = everyPart(
    parts.filter(({ kind }) => kind === "say"),
    false,
  );
  const harmless = new Set([...said, ...parts.flatMap(comparedWithZero)]);
  const found = new Map<Part["at"], UncountedList>();
  for (const part of parts) {
    if (!("from" in part) || !(part.kind in ADVICE) || found.has(part.at)) {
      continue;
    }
    const { list, member } = part.from;
    if (typeof list === "string" || list.kind !== "field" || !isRowList(list.type)) {
      continue;
    }
    const inside = everyPart([part], true);
    const isCounted = inside.some((it) => it.kind === "rowCount" && it.list.field === list.field);
    if (!isCounted && !harmless.has(part) && (part.kind !== "for" || inside.some(addsUp))) {
      const { name } = stats[list.field];
      const each = member.name ?? "each";
      const whole = `${list.of.kind === "foe" ? "foe." : ""}${name}`;
      const count = `${whole}[${each}]`;
      const advice = ADVICE[part.kind as keyof typeof ADVICE](count);
      const message = `This \`${part.kind}\` takes each row of ${quote(name)} once, so a row with x5 would count as one. ${advice} If once is meant, write \`${each} in ${whole} where ${count} > 0\`.`;
      found.set(part.at, { stat: list.field, problem: { message, position: part.at } });
    }
  }
  return [...found.values()];
}

/** In `count(pack) > 0`, it makes no difference how the rows are counted. */
function comparedWithZero(part: Part): Part[] {
  if (part.kind !== "operation" || part.type !== "boolean" || part.operands.length < 2) {
    return [];
  }
  const bound = part.operator === ">=" || part.operator === "<" ? 1 : 0;
  const [left, right] = part.operands;
  return left.kind === "count" && literalOf(right) === bound ? [left] : [];
}

/** Whether doing this twice may differ from doing it once, as it does not in a search for the best row. */
function addsUp(part: Part): boolean {
  if (part.kind !== "assign") {
    return ["queue", "summon", "useAbility", "chance", "dice", "pool", "between"].includes(
      part.kind,
    );
  }
  const { target, operator, value } = part;
  const readsItself = (it: Part): boolean =>
    it.kind === "local" && target.kind === "local" && it.local === target.local;
  return (
    target.kind !== "local" || operator !== null || everyPart([value], false).some(readsItself)
  );
}

/** The stat, if this may take one of its counts past 1. */
function listRaisedBy(part: Part): number[] {
  if (part.kind !== "assign" || part.target.kind !== "rowCount" || part.operator === "-") {
    return [];
  }
  return !part.operator && (literalOf(part.value) ?? 2) <= 1 ? [] : [part.target.list.field];
}

function hasSeveralOfARow(value: StatValue): boolean {
  return typeof value === "object" && "rows" in value && value.rows.some(({ count }) => count > 1);
}
