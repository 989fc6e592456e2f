import type { Position } from "../../core/error.js";
import { type Formula, type Local, NOBODY, type Selection } from "../../rules/program.js";
import { apply, both, FALSE, number, TRUE } from "../plan/expressions.js";
import type { Expression } from "../plan/plan.js";
import type { Builder } from "./builder.js";
import type { ScriptContext } from "./context.js";
import { isStanding, seatOf } from "./fighters.js";
import type { OpenList, Visit } from "./open-list.js";
import { isPresent } from "./presence.js";

export function openFighterList(context: ScriptContext, from: Selection, at: Position): OpenList {
  return {
    isSingle: candidates(context, from).length === 1,
    none: number(NOBODY),
    select: (visit) => select(context, from, at, visit),
    forEach: (visit) => forEach(context, from, at, visit),
  };
}

/** Notes what a script learns by going through this list, or only by counting it. */
export function noteListRead(build: Builder, from: Selection, onlyCounts: boolean): void {
  const { list, where, member } = from;
  const hasFallen = list === "fallen" || (list === "everyone" && !requiresStanding(where, member));
  build.reachesFallen ||= hasFallen && !(onlyCounts && !where);
  // `everyone` has the first side first.
  build.readsSide ||= list === "everyone" && !onlyCounts;
}

/** Whether a filter starts with `member.standing and`, and so asks nothing of those who are out. */
function requiresStanding(filter: Formula | null, member: Local): boolean {
  if (filter?.kind === "if") {
    const { test, no } = filter;
    return no.kind === "literal" && no.value === 0 && requiresStanding(test, member);
  }
  return filter?.kind === "standing" && filter.of.kind === "local" && filter.of.local === member;
}

function forEach(context: ScriptContext, from: Selection, at: Position, visit: Visit): void {
  const { build } = context;
  if (candidates(context, from).length === 1) {
    select(context, from, at, visit);
    return;
  }
  build.withMark((mark) => {
    eachCandidate(context, from, at, (member) => build.store(build.field(member, mark), FALSE));
    select(context, from, at, (member) => build.store(build.field(member, mark), TRUE));
    eachCandidate(context, from, at, (member) =>
      build.when(build.field(member, mark), () => {
        build.store(build.field(member, mark), FALSE);
        visit(member);
      }),
    );
  });
}

export function candidates({ build, me }: ScriptContext, { list }: Selection): number[] {
  const { side } = seatOf(build, me);
  return [...build.seats.keys()].filter(
    (one) => list === "everyone" || (build.seats[one].side === side) !== (list === "foes"),
  );
}

function eachCandidate(context: ScriptContext, from: Selection, at: Position, visit: Visit): void {
  const { build } = context;
  const among = candidates(context, from);
  const bind = (member: Expression): void => {
    context.locals.set(from.member, member);
    visit(member);
  };
  if (among.length === 1) {
    build.scoped(() => bind(number(among[0])));
    return;
  }
  const nested = build.looping;
  build.loop(at, among[0], number(among[0] + among.length), (counter) => {
    if (nested) {
      build.spend(1);
    }
    bind({ ...counter, among });
  });
}

function select(context: ScriptContext, from: Selection, at: Position, visit: Visit): void {
  const { build } = context;
  eachCandidate(context, from, at, (member) => {
    const present = (): Expression => isPresent(build, member);
    const standing = from.list === "everyone" ? present() : isStanding(context, member);
    build.when(from.list === "fallen" ? both(present(), apply("not", standing)) : standing, () =>
      build.when(from.where ? context.value(from.where) : TRUE, () => visit(member)),
    );
  });
}
