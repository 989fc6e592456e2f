import type { Position } from "../../../../core/error.js";
import { conditionsIn } from "../../../../rules/parts.js";
import { NOBODY, type Selection } from "../../../../rules/program.js";
import { apply, both, FALSE, number, TRUE } from "../../../plan/expressions.js";
import { type Expression, Noted } from "../../../plan/plan.js";
import type { ScriptContext } from "../../emit/context.js";
import { isStanding, seatOf } from "../../emit/fighters.js";
import type { PlanWriter } from "../../emit/plan-writer.js";
import { isPresent } from "../../emit/presence.js";
import type { OpenList, Visit } from "./open-list.js";

export function openFighterList(context: ScriptContext, from: Selection, at: Position): OpenList {
  return {
    isSingle: candidates(context, from).length === 1,
    none: number(NOBODY),
    select: (visit) => select(context, from, at, visit),
    forEach: (visit) => forEach(context, from, at, visit),
  };
}

/** Notes a list through which a script can reach those who are out. Only counting them reaches nobody. */
export function noteFallenIn(writer: PlanWriter, from: Selection, onlyCounts: boolean): void {
  const { list, where, member } = from;
  const [test] = conditionsIn(where);
  const asksStandingFirst =
    test?.kind === "standing" && test.of.kind === "local" && test.of.local === member;
  const hasFallen = list === "fallen" || (list === "everyone" && !asksStandingFirst);
  if (hasFallen && (where || !onlyCounts)) {
    writer.emit({ do: "note", what: Noted.fallen });
  }
}

function forEach(context: ScriptContext, from: Selection, at: Position, visit: Visit): void {
  const { writer } = context;
  if (candidates(context, from).length === 1) {
    select(context, from, at, visit);
    return;
  }
  writer.withMark((mark) => {
    eachCandidate(context, from, at, (member) => writer.store(writer.field(member, mark), FALSE));
    select(context, from, at, (member) => writer.store(writer.field(member, mark), TRUE));
    eachCandidate(context, from, at, (member) =>
      writer.when(writer.field(member, mark), () => {
        writer.store(writer.field(member, mark), FALSE);
        visit(member);
      }),
    );
  });
}

export function candidates({ writer, me }: ScriptContext, { list }: Selection): number[] {
  const { side } = seatOf(writer, me);
  return [...writer.seats.keys()].filter(
    (one) => list === "everyone" || (writer.seats[one].side === side) !== (list === "foes"),
  );
}

function eachCandidate(context: ScriptContext, from: Selection, at: Position, visit: Visit): void {
  const { writer } = context;
  const among = candidates(context, from);
  const bind = (member: Expression): void => {
    context.locals.set(from.member, member);
    visit(member);
  };
  if (among.length === 1) {
    writer.scoped(() => bind(number(among[0])));
    return;
  }
  const nested = writer.around.loop !== null;
  writer.loop(at, among[0], number(among[0] + among.length), (counter) => {
    if (nested) {
      writer.spend(1);
    }
    bind({ ...counter, among });
  });
}

function select(context: ScriptContext, from: Selection, at: Position, visit: Visit): void {
  const { writer } = context;
  eachCandidate(context, from, at, (member) => {
    const present = (): Expression => isPresent(writer, member);
    const standing = from.list === "everyone" ? present() : isStanding(context, member);
    writer.when(from.list === "fallen" ? both(present(), apply("not", standing)) : standing, () =>
      writer.when(from.where ? context.value(from.where) : TRUE, () => visit(member)),
    );
  });
}
