import { WhoWinsError } from "../../../core/error.js";
import { quote } from "../../../core/text.js";
import type { Fighter, Rulebook, StatValue, UncountedList } from "../../model.js";
import { everyPart, type Part, scriptsOf, selectionOf } from "../../parts.js";
import { type FieldRead, type Formula, isRowList } from "../../program.js";
import { literalOf } from "../check/scope/types.js";
import type { Linting } from "./lint.js";

// A list holds each row once, whatever its count. Going through it without reading the counts is
// refused, but only where there can be several of a row: by a script, or by a fighter's cell.

type Rules = Linting["rules"];

const ADVICE = {
  sum: (count: string) => `Multiply by \`${count}\`.`,
  count: (_: string, list: string) => `For how many there are in all, write \`size(${list})\`.`,
  random: (_: string, list: string) => `For each copy to be as likely, write \`roll(${list})\`.`,
  for: (count: string) => `To act for each of them, put \`repeat ${count} { ... }\` inside.`,
} as const;

export function lintCounts({ rules, parts, report }: Linting): void {
  const refills = rules.cardLists.flatMap(({ field, refill }) => (refill === null ? [] : field));
  const raised = new Set([...refills, ...parts.flatMap(listRaisedBy)]);
  for (const { stat, problem } of findUncountedLists(rules, parts)) {
    if (raised.has(stat) && problem.position) {
      report(problem.position, problem.message);
    }
  }
}

/** A pile is made to hold copies, so a script that adds up its rows must show that it knows of them. */
export function lintPiles({ rules, parts, report }: Linting): void {
  const harmless = harmlessAmong(parts);
  const scripts = rules.cardLists.some(({ pile }) => pile) ? separateScripts(rules, parts) : [];
  for (const script of scripts.map((roots) => everyPart(roots, false))) {
    for (const part of script) {
      const list = rowsGoneThroughBy(part);
      if (!list || !isPile(rules, list.field)) {
        continue;
      }
      const whole = spell(rules, list);
      const readsCounts = (it: Part): boolean =>
        (it.kind === "rowCount" || it.kind === "size") && it.list.field === list.field;
      if (part.kind === "random") {
        report(
          part.at,
          `\`random\` would take each row of ${quote(whole)} once, however many copies it has. For each copy to be as likely, write \`roll(${whole})\`, or to take one, \`draw(${whole})\`.`,
        );
      } else if ((part.kind === "count" || part.kind === "sum") && !harmless.has(part)) {
        if (!everyPart(script, true).some(readsCounts)) {
          const each = part.from.member.name ?? "each";
          const count = `${whole}[${each}]`;
          report(
            part.at,
            `This \`${part.kind}\` takes each row of ${quote(whole)} once, so five copies would count as one. For how many cards there are, write \`size(${whole})\`, and to add them up, \`sum(${each} in ${whole}, ${count} * ...)\`. If once is meant, write \`${each} in ${whole} where ${count} > 0\`.`,
          );
        }
      }
    }
  }
}

function separateScripts({ classes }: Rules, parts: readonly Part[]): (readonly Part[])[] {
  const called = new Set(parts.flatMap((part) => (part.kind === "call" ? part.routines : [])));
  const bodies = [
    ...classes.flatMap(({ turn, abilities }) => [turn, ...abilities.map(({ body }) => body)]),
    ...[...called, ...classes.flatMap(({ events }) => events.flat())].map((it) => it?.body ?? []),
  ];
  const inBodies = new Set<Part>(bodies.flat());
  const formulas = classes
    .flatMap((it) => [...scriptsOf(it), ...it.measures])
    .filter((part) => !inBodies.has(part));
  return [...bodies, ...formulas.map((formula) => [formula])];
}

function isPile({ cardLists }: Rules, field: number): boolean {
  return cardLists.some((list) => list.field === field && list.pile);
}

function rowsGoneThroughBy(part: Part): (Formula & FieldRead) | null {
  const list = "from" in part && part.kind !== "cards" ? part.from.list : "";
  return typeof list !== "string" && list.kind === "field" && isRowList(list.type) ? list : null;
}

function spell({ fields }: Rules, { of, field }: FieldRead): string {
  return `${of.kind === "foe" ? "foe." : ""}${fields[field].name}`;
}

function harmlessAmong(parts: readonly Part[]): Set<Part> {
  const said = everyPart(
    parts.filter(({ kind }) => kind === "say"),
    false,
  );
  return new Set([...said, ...parts.flatMap(comparedWithZero)]);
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
export function findUncountedLists(rules: Rules, parts: readonly Part[]): UncountedList[] {
  const harmless = harmlessAmong(parts);
  const found = new Map<Part["at"], UncountedList>();
  for (const part of parts) {
    const list = rowsGoneThroughBy(part);
    if (!list || !(part.kind in ADVICE) || found.has(part.at) || isPile(rules, list.field)) {
      continue;
    }
    const inside = everyPart([part], true);
    const isCounted = inside.some((it) => it.kind === "rowCount" && it.list.field === list.field);
    if (!isCounted && !harmless.has(part) && (part.kind !== "for" || inside.some(addsUp))) {
      const { name } = rules.fields[list.field];
      const each = selectionOf(part)?.member.name ?? "each";
      const whole = spell(rules, list);
      const count = `${whole}[${each}]`;
      const advice = ADVICE[part.kind as keyof typeof ADVICE](count, whole);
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
    return ["queue", "summon", "useAbility", "cards", "chance", "dice", "pool", "between"].includes(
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
  if (part.kind === "cards") {
    return part.to ? [part.to.field] : [];
  }
  if (part.kind !== "assign" || part.target.kind !== "rowCount" || part.operator === "-") {
    return [];
  }
  return !part.operator && (literalOf(part.value) ?? 2) <= 1 ? [] : [part.target.list.field];
}

function hasSeveralOfARow(value: StatValue): boolean {
  return typeof value === "object" && "rows" in value && value.rows.some(({ count }) => count > 1);
}
