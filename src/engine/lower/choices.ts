import type { Position } from "../../core/error.js";
import { type Formula, NOBODY, type Selection } from "../../rules/program.js";
import { apply, either, FALSE, number, TRUE } from "../plan/expressions.js";
import type { Expression, Register } from "../plan/plan.js";
import { draw } from "./dice.js";
import { isStanding, seatOf } from "./fighters.js";
import { Outlet, type Scope } from "./scope.js";

type Choice = Extract<Formula, { readonly from: Selection }>;
type Visit = (member: Expression) => void;

const ZERO = number(0);
const ONE = number(1);

export function lowerChoice(scope: Scope, choice: Choice): Expression {
  const { build } = scope;
  const { from, at } = choice;
  const onlyCounted = (choice.kind === "count" || choice.kind === "any") && !from.where;
  build.reachesFallen ||= from.list === "fallen" && !onlyCounted;
  switch (choice.kind) {
    case "first":
      return firstOf(scope, from, at);
    case "any":
      return apply("!=", firstOf(scope, from, at), number(NOBODY));
    case "count":
      return total(scope, from, at, () => ONE);
    case "sum":
      return total(scope, from, at, () => scope.value(choice.by));
    default:
      if (candidates(scope, from).length === 1) {
        return firstOf(scope, from, at);
      }
      return "by" in choice ? extreme(scope, choice) : anyOne(scope, from, at);
  }
}

/** The default target. A turn starts only while a foe stands, so there always is one. */
export function firstFoe(scope: Scope, at: Position): Expression {
  const foes: Selection = {
    list: "foes",
    member: { type: "fighter", reassigned: false },
    where: null,
  };
  const among = candidates(scope, foes);
  return among.length === 1 ? number(among[0]) : { ...firstOf(scope, foes, at), among };
}

/** Visits those who were in the list at the start, whatever the visits change. */
export function forEach(scope: Scope, from: Selection, at: Position, visit: Visit): void {
  const { build } = scope;
  build.reachesFallen ||= from.list === "fallen";
  if (candidates(scope, from).length === 1) {
    select(scope, from, at, visit);
    return;
  }
  build.withMark((mark) => {
    eachCandidate(scope, from, at, (member) => build.store(build.field(member, mark), FALSE));
    select(scope, from, at, (member) => build.store(build.field(member, mark), TRUE));
    eachCandidate(scope, from, at, (member) =>
      build.when(build.field(member, mark), () => {
        build.store(build.field(member, mark), FALSE);
        visit(member);
      }),
    );
  });
}

function candidates({ build, me }: Scope, { list }: Selection): number[] {
  const { side } = seatOf(build, me);
  return [...build.seats.keys()].filter(
    (one) => (build.seats[one].side === side) !== (list === "foes"),
  );
}

function eachCandidate(scope: Scope, from: Selection, at: Position, visit: Visit): void {
  const { build } = scope;
  const among = candidates(scope, from);
  const bind = (member: Expression): void => {
    scope.locals.set(from.member, member);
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

function select(scope: Scope, from: Selection, at: Position, visit: Visit): void {
  const { build } = scope;
  eachCandidate(scope, from, at, (member) => {
    const standing = isStanding(scope, member);
    build.when(from.list === "fallen" ? apply("not", standing) : standing, () =>
      build.when(from.where ? scope.value(from.where) : TRUE, () => visit(member)),
    );
  });
}

function firstOf(scope: Scope, from: Selection, at: Position): Register {
  const chosen = new Outlet(scope.build, "fighter");
  chosen.fill(number(NOBODY));
  scope.build.block((leave) =>
    select(scope, from, at, (member) => {
      chosen.fill(member);
      leave();
    }),
  );
  return chosen.value;
}

function total(scope: Scope, from: Selection, at: Position, term: () => Expression): Expression {
  const { build } = scope;
  const sum = build.register();
  build.set(sum, ZERO);
  select(scope, from, at, () => build.set(sum, apply("+", sum, term())));
  return sum;
}

function extreme(
  scope: Scope,
  { kind, from, by, at }: Extract<Choice, { by: Formula }>,
): Expression {
  const { build } = scope;
  const chosen = new Outlet(build, "fighter");
  const best = build.register();
  chosen.fill(number(NOBODY));
  build.set(best, ZERO);
  select(scope, from, at, (member) => {
    const score = build.pin(scope.value(by));
    const better = apply(kind === "lowest" ? "<" : ">", score, best);
    build.when(either(apply("==", chosen.value, number(NOBODY)), TRUE, better), () => {
      chosen.fill(member);
      build.set(best, score);
    });
  });
  return chosen.value;
}

function anyOne(scope: Scope, from: Selection, at: Position): Expression {
  const { build } = scope;
  const chosen = new Outlet(build, "fighter");
  chosen.fill(number(NOBODY));
  const count = total(scope, from, at, () => ONE);
  build.when(apply(">", count, ZERO), () => {
    const toSkip = draw(scope, { kind: "pick" }, [count]);
    select(scope, from, at, (member) => {
      build.when(apply("==", toSkip, ZERO), () => chosen.fill(member));
      build.set(toSkip, apply("-", toSkip, ONE));
    });
  });
  return chosen.value;
}
