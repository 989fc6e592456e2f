import { conditionsIn, everyPart, type Part, scriptsOf, selectionOf } from "../../parts.js";
import type { Formula, Local } from "../../program.js";
import { literalOf } from "../check/scope/types.js";
import type { Linting } from "./lint.js";

/** `foes` and `allies` leave out the fallen, whom a filter may ask for, and a measure may mean. */
export function lintStandingLists({ rules, parts, report }: Linting): void {
  const { classes } = rules;
  const inFight = new Set(everyPart(classes.flatMap(scriptsOf), true));
  // While the vars are set, everyone counts as standing.
  const inVars = new Set(
    everyPart(
      classes.flatMap(({ vars }) => vars.map(({ value }) => value)),
      true,
    ),
  );
  for (const part of parts) {
    const from = selectionOf(part);
    if (!from || (from.list !== "foes" && from.list !== "allies") || inVars.has(part)) {
      continue;
    }
    const { list, member, where } = from;
    const asked = conditionsIn(where).map((test) => standingAskedBy(rules, test, member));
    const wholeSide = `f in everyone where f.side ${list === "foes" ? "!=" : "=="} side`;
    if (asked.includes(false)) {
      report(
        part.at,
        `\`${list}\` has only those who are standing, so nobody in it can pass this filter. For those who are out, write \`${wholeSide} and not f.standing\`.`,
      );
    } else if (!inFight.has(part) && !asked.includes(true) && !isPlain(rules, part)) {
      report(
        part.at,
        `In a measure, \`${list}\` would leave out those who have fallen. For the whole side, write \`${wholeSide}\`. If only those standing are meant, write \`f in ${list} where f.standing\`.`,
      );
    }
  }
}

/** `count(foes)` can only be about those who are left, and the fallen add nothing to a sum of health. */
function isPlain(rules: Linting["rules"], part: Part): boolean {
  return part.kind === "sum"
    ? isOutAtZero(rules) && isHealthOf(rules, part.by, part.from.member)
    : (part.kind === "count" || part.kind === "any") && !part.from.where;
}

/** True if only one who is standing can pass the test, false if only one who is out can, or else null. */
function standingAskedBy(rules: Linting["rules"], test: Formula, member: Local): boolean | null {
  const isStanding = (it: Formula): boolean => it.kind === "standing" && isMember(it.of, member);
  if (test.kind !== "operation") {
    return isStanding(test) || null;
  }
  const { operator } = test;
  const [left, right] = test.operands;
  const bound = right ? literalOf(right) : null;
  if (isStanding(left)) {
    return operator === "not"
      ? false
      : bound === null
        ? null
        : (operator === "==") === (bound === 1);
  }
  if (bound === null || !isOutAtZero(rules) || !isHealthOf(rules, left, member)) {
    return null;
  }
  if ((operator === ">" && bound >= 0) || (operator === ">=" && bound > 0)) {
    return true;
  }
  return bound <= 0 && ["<", "<=", "=="].includes(operator) ? false : null;
}

function isMember(formula: Formula, member: Local): boolean {
  return formula.kind === "local" && formula.local === member;
}

function isHealthOf({ health }: Linting["rules"], formula: Formula, member: Local): boolean {
  const isHealth = formula.kind === "field" && formula.field === health && !formula.start;
  return isHealth && isMember(formula.of, member);
}

/** Whether `out` is the default: the health is 0 or less. */
function isOutAtZero({ classes: [{ out }], health }: Linting["rules"]): boolean {
  const [left, right] = out.kind === "operation" && out.operator === "<=" ? out.operands : [];
  return left?.kind === "field" && left.field === health && literalOf(right) === 0;
}
