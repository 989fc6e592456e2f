import { didYouMean, fold } from "../../../core/names.js";
import { listed, quote } from "../../../core/text.js";
import { everyPart, fieldsStoredBy, type Part, scriptsOf } from "../../parts.js";
import { type Block, BUILT_IN_EVENTS, type BuiltInEvent, isBuiltInEvent } from "../../program.js";
import type { Linting } from "./lint.js";

/** Scripts that look as if the fight runs them, and that nothing runs. */
export function lintUncalledEvents({ book: { classes, source }, called }: Linting): void {
  for (const { events, actions } of classes) {
    for (const [name, scripts] of events) {
      const [{ at, parameters }] = scripts;
      if (!isBuiltInEvent(name) && !called.has(name) && scripts.some(({ body }) => body[0])) {
        const advice =
          didYouMean(builtInLike(name) ?? name, BUILT_IN_EVENTS) ||
          ` Write \`${name}(${parameters.length > 0 ? "..." : ""})\` where it should happen, or take it out. The built-in ones are ${listed(BUILT_IN_EVENTS, "and")}.`;
        source.report(
          at,
          `${quote(name)} is not a built-in event, and no script calls it, so it would never happen.${advice}`,
        );
      }
    }
    for (const { name, at } of actions.values()) {
      const event = builtInLike(name);
      if (event && !called.has(name)) {
        source.report(
          at,
          `No script calls the action ${quote(name)}, so it would never happen. For the fight to run it, move it under \`events\`, as \`${event}\`.`,
        );
      }
    }
  }
}

function builtInLike(name: string): BuiltInEvent | undefined {
  return BUILT_IN_EVENTS.find((event) => fold(event) === fold(name).replace(/^on/, ""));
}

/** A `return` with nothing after it in `turnStart` does nothing, so it was meant to skip the turn. */
export function lintIdleReturns({ rules, report }: Linting): void {
  const lint = (block: Block): void => {
    const last = block.at(-1);
    if (last?.kind === "return") {
      report(
        last.at,
        "This `return` ends only the `turnStart` script, and the fighter still takes its turn. If that is meant, leave it out. To skip the turn, start `turn` itself with a line such as `if stunned { stunned = false; return }`.",
      );
    } else if (last?.kind === "if") {
      lint(last.yes);
      lint(last.no);
    }
  };
  for (const body of bodiesOf(rules, "turnStart")) {
    // A lone `return` is how a script says that it does nothing.
    if (body.length > 1 || body[0].kind !== "return") {
      lint(body);
    }
  }
}

/**
 * Without `each`, initiative is worked out once. That is in doubt where it reads a field that
 * `roundStart` changes, or one that the fight changes and nothing else reads.
 */
export function lintStaleInitiative({ rules, parts, isEachLeftOut, report }: Linting): void {
  if (!isEachLeftOut) {
    return;
  }
  const storedIn = (scripts: readonly Part[]): number[] =>
    everyPart(scripts, true)
      .flatMap(fieldsStoredBy)
      .map(({ field }) => field);
  const atStart = new Set<Part>(bodiesOf(rules, "start").flat());
  const inFight = storedIn(rules.classes.flatMap(scriptsOf).filter((it) => !atStart.has(it)));
  const eachRound = storedIn(bodiesOf(rules, "roundStart").flat());
  const formulas = rules.classes.flatMap(({ initiative }) => initiative ?? []);
  const reads = everyPart(formulas, true).filter((it) => it.kind === "field");
  const hasOtherUse = (field: number): boolean => {
    const changes = parts.filter((part) => fieldsStoredBy(part).some((it) => it.field === field));
    const known = new Set(everyPart([...formulas, ...changes], false));
    return parts.some((part) => part.kind === "field" && part.field === field && !known.has(part));
  };
  const stale = [
    ...new Map(reads.filter((it) => !it.start).map((it) => [it.field, it])).values(),
  ].find(
    ({ field }) => eachRound.includes(field) || (inFight.includes(field) && !hasOtherUse(field)),
  );
  if (stale) {
    report(
      stale.at,
      `A script changes ${quote(rules.fields[stale.field].name)}, but initiative is worked out only once a fight, so later rounds would keep the first one's order. Write \`initiative: { by: ..., each: round }\`, or if once is meant, \`each: fight\`.`,
    );
  }
}

function bodiesOf({ classes }: Linting["rules"], event: BuiltInEvent): Block[] {
  return classes.flatMap(({ events }) =>
    events[BUILT_IN_EVENTS.indexOf(event)].map((it) => it.body),
  );
}
