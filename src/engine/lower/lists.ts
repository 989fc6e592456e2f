import type { Position } from "../../core/error.js";
import { type Formula, NOBODY, type Selection } from "../../rules/program.js";
import { apply, either, FALSE, number, TRUE } from "../plan/expressions.js";
import type { Expression, Register } from "../plan/plan.js";
import { ResultRegister, type ScriptContext } from "./context.js";
import { draw } from "./dice.js";
import { isStanding, seatOf } from "./fighters.js";

type ListFunction = Extract<Formula, { readonly from: Selection }>;
type Visit = (member: Expression) => void;

const ZERO = number(0);
const ONE = number(1);

export function lowerListFunction(context: ScriptContext, formula: ListFunction): Expression {
  const { build } = context;
  const { from, at } = formula;
  const onlyCounted = (formula.kind === "count" || formula.kind === "any") && !from.where;
  build.reachesFallen ||= from.list === "fallen" && !onlyCounted;
  switch (formula.kind) {
    case "first":
      return firstOf(context, from, at);
    case "any":
      return apply("!=", firstOf(context, from, at), number(NOBODY));
    case "count":
      return total(context, from, at, () => ONE);
    case "sum":
      return total(context, from, at, () => context.value(formula.by));
    default:
      if (candidates(context, from).length === 1) {
        return firstOf(context, from, at);
      }
      return "by" in formula ? extreme(context, formula) : anyOne(context, from, at);
  }
}

/** The default target. A turn starts only while a foe stands, so there always is one. */
export function firstFoe(context: ScriptContext, at: Position): Expression {
  const foes: Selection = {
    list: "foes",
    member: { type: "fighter", reassigned: false },
    where: null,
  };
  const among = candidates(context, foes);
  return among.length === 1 ? number(among[0]) : { ...firstOf(context, foes, at), among };
}

/** Visits those who were in the list at the start, whatever the visits change. */
export function forEach(context: ScriptContext, from: Selection, at: Position, visit: Visit): void {
  const { build } = context;
  build.reachesFallen ||= from.list === "fallen";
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

function candidates({ build, me }: ScriptContext, { list }: Selection): number[] {
  const { side } = seatOf(build, me);
  return [...build.seats.keys()].filter(
    (one) => (build.seats[one].side === side) !== (list === "foes"),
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
    const standing = isStanding(context, member);
    build.when(from.list === "fallen" ? apply("not", standing) : standing, () =>
      build.when(from.where ? context.value(from.where) : TRUE, () => visit(member)),
    );
  });
}

function firstOf(context: ScriptContext, from: Selection, at: Position): Register {
  const chosen = new ResultRegister(context.build, "fighter");
  chosen.fill(number(NOBODY));
  context.build.block((leave) =>
    select(context, from, at, (member) => {
      chosen.fill(member);
      leave();
    }),
  );
  return chosen.value;
}

function total(
  context: ScriptContext,
  from: Selection,
  at: Position,
  term: () => Expression,
): Expression {
  const { build } = context;
  const sum = build.register();
  build.set(sum, ZERO);
  select(context, from, at, () => build.set(sum, apply("+", sum, term())));
  return sum;
}

function extreme(
  context: ScriptContext,
  { kind, from, by, at }: Extract<ListFunction, { by: Formula }>,
): Expression {
  const { build } = context;
  const chosen = new ResultRegister(build, "fighter");
  const best = build.register();
  chosen.fill(number(NOBODY));
  build.set(best, ZERO);
  select(context, from, at, (member) => {
    const score = build.pin(context.value(by));
    const better = apply(kind === "lowest" ? "<" : ">", score, best);
    build.when(either(apply("==", chosen.value, number(NOBODY)), TRUE, better), () => {
      chosen.fill(member);
      build.set(best, score);
    });
  });
  return chosen.value;
}

function anyOne(context: ScriptContext, from: Selection, at: Position): Expression {
  const { build } = context;
  const chosen = new ResultRegister(build, "fighter");
  chosen.fill(number(NOBODY));
  const count = total(context, from, at, () => ONE);
  build.when(apply(">", count, ZERO), () => {
    const toSkip = draw(context, { kind: "pick" }, [count]);
    select(context, from, at, (member) => {
      build.when(apply("==", toSkip, ZERO), () => chosen.fill(member));
      build.set(toSkip, apply("-", toSkip, ONE));
    });
  });
  return chosen.value;
}
