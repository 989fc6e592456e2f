import type { Position } from "../../core/error.js";
import type { Formula, Selection, Statement, ValueType } from "../../rules/program.js";
import { apply, either, number, TRUE } from "../plan/expressions.js";
import type { Expression, Register } from "../plan/plan.js";
import type { Builder } from "./builder.js";
import { openCellList } from "./cell-lists.js";
import { ResultRegister, type ScriptContext } from "./context.js";
import { draw } from "./dice.js";
import { candidates, noteListRead, openFighterList } from "./fighter-lists.js";
import { classOf } from "./fighters.js";
import { openRange } from "./number-lists.js";
import type { OpenList, Visit } from "./open-list.js";
import { forEachInOrder } from "./ordered-loops.js";

type ListFunction = Extract<Formula, { readonly from: Selection }>;

const ZERO = number(0);
const ONE = number(1);

export function lowerListFunction(context: ScriptContext, formula: ListFunction): Expression {
  const { build } = context;
  const { from, at, type } = formula;
  noteListRead(build, from, formula.kind === "count" || formula.kind === "any");
  const list = openList(context, from, at);
  switch (formula.kind) {
    case "any":
      return apply("!=", firstOf(build, list, from.member.type), list.none);
    case "count":
      return total(build, list, () => ONE);
    case "sum":
      return total(build, list, () => context.value(formula.by));
    case "first":
    case "random":
    case "lowest":
    case "highest": {
      const picked =
        formula.kind === "first" || list.isSingle
          ? firstOf(build, list, type)
          : "by" in formula
            ? extreme(context, list, formula)
            : anyOne(context, list, type);
      if (type === "word" || type === "number") {
        const explain = (): string =>
          `This list has no ${type} to pick. Check first, with any(...).`;
        build.require(apply("!=", picked, list.none), at, "empty", explain);
      }
      return picked;
    }
  }
}

const FOES: Selection = {
  list: "foes",
  member: { name: null, type: "fighter", reassigned: false },
  where: null,
};

/** The default target. A turn starts only while a foe stands, so there always is one. */
export function firstFoe(context: ScriptContext): Expression {
  const among = candidates(context, FOES);
  return among.length === 1 ? number(among[0]) : { ...firstStandingFoe(context), among };
}

/** It may be nobody. */
export function firstStandingFoe(context: ScriptContext): Register {
  const { build, me } = context;
  return firstOf(build, openList(context, FOES, classOf(build, me).out.at), "fighter");
}

export function forEach(
  context: ScriptContext,
  { from, by, at }: Statement & { kind: "for" },
  visit: Visit,
): void {
  noteListRead(context.build, from, false);
  const list = openList(context, from, at);
  if (by && !list.isSingle) {
    forEachInOrder(context, list, { from, by, at }, visit);
  } else {
    list.forEach(visit);
  }
}

export function openList(context: ScriptContext, from: Selection, at: Position): OpenList {
  if (typeof from.list === "string") {
    return openFighterList(context, from, at);
  }
  return from.list.kind === "range"
    ? openRange(context, from, from.list, at)
    : openCellList(context, from, from.list, at);
}

function firstOf(build: Builder, list: OpenList, type: ValueType): Register {
  const chosen = new ResultRegister(build, type);
  chosen.fill(list.none);
  build.block((leave) =>
    list.select((member) => {
      chosen.fill(member);
      leave();
    }),
  );
  return chosen.value;
}

function total(build: Builder, list: OpenList, term: () => Expression): Expression {
  const sum = build.register();
  build.set(sum, ZERO);
  list.select(() => build.set(sum, apply("+", sum, term())));
  return sum;
}

function extreme(
  context: ScriptContext,
  list: OpenList,
  { kind, type, by }: Extract<ListFunction, { by: Formula }>,
): Expression {
  const { build } = context;
  const chosen = new ResultRegister(build, type);
  const best = build.register();
  chosen.fill(list.none);
  build.set(best, ZERO);
  list.select((member) => {
    const score = build.pin(context.value(by));
    const better = apply(kind === "lowest" ? "<" : ">", score, best);
    build.when(either(apply("==", chosen.value, list.none), TRUE, better), () => {
      chosen.fill(member);
      build.set(best, score);
    });
  });
  return chosen.value;
}

function anyOne(context: ScriptContext, list: OpenList, type: ValueType): Expression {
  const { build } = context;
  const chosen = new ResultRegister(build, type);
  chosen.fill(list.none);
  const count = total(build, list, () => ONE);
  build.when(apply(">", count, ZERO), () => {
    const toSkip = draw(context, { kind: "pick" }, [count]);
    list.select((member) => {
      build.when(apply("==", toSkip, ZERO), () => chosen.fill(member));
      build.set(toSkip, apply("-", toSkip, ONE));
    });
  });
  return chosen.value;
}
