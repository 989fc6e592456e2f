import type { Position } from "../../../../core/error.js";
import type { Formula, Selection, Statement, ValueType } from "../../../../rules/program.js";
import { apply, either, number, TRUE } from "../../../plan/expressions.js";
import type { Expression, Register } from "../../../plan/plan.js";
import { NO_FOE, ResultRegister, type ScriptContext } from "../../emit/context.js";
import { emitRoll } from "../../emit/dice.js";
import { classOf, valueByRole } from "../../emit/fighters.js";
import type { PlanWriter } from "../../emit/plan-writer.js";
import { openCellList } from "./cell-lists.js";
import { candidates, noteFallenIn, openFighterList } from "./fighter-lists.js";
import { openRange } from "./number-lists.js";
import type { OpenList, Visit } from "./open-list.js";
import { forEachInOrder } from "./ordered-loops.js";

type ListFunction = Extract<Formula, { readonly from: Selection }>;

const ZERO = number(0);
const ONE = number(1);

export function lowerListFunction(context: ScriptContext, formula: ListFunction): Expression {
  const { writer } = context;
  const { from, at, type } = formula;
  noteFallenIn(writer, from, formula.kind === "count" || formula.kind === "any");
  const list = openList(context, from, at);
  switch (formula.kind) {
    case "any":
      return apply("!=", firstOf(writer, list, from.member.type), list.none);
    case "count":
      return total(writer, list, () => ONE);
    case "sum":
      return total(writer, list, () => context.value(formula.by));
    case "first":
    case "random":
    case "lowest":
    case "highest": {
      const picked =
        formula.kind === "first" || list.isSingle
          ? firstOf(writer, list, type)
          : "by" in formula
            ? extreme(writer, list, type, formula.kind as "lowest" | "highest", () =>
                context.value(formula.by),
              )
            : anyOne(context, list, type);
      return requireMember(writer, list, picked, formula);
    }
  }
}

/** Only a fighter or a row can be nobody, so any other must have been found. */
export function requireMember(
  writer: PlanWriter,
  list: OpenList,
  picked: Expression,
  { type, at }: Pick<Formula, "type" | "at">,
): Expression {
  if (type === "word" || type === "number") {
    const explain = (): string => `This list has no ${type} to pick. Check first, with any(...).`;
    writer.require(apply("!=", picked, list.none), at, "empty", explain);
  }
  return picked;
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

/** The foe who is in front, where the rules say who that is. */
export function frontFoe(context: ScriptContext): Expression {
  const { writer, me } = context;
  const among = candidates(context, FOES);
  const { front } = classOf(writer, me);
  if (among.length === 1 || !front) {
    return firstFoe(context);
  }
  const scoreOf = (foe: Expression): Expression =>
    valueByRole(writer, foe, "number", (one) =>
      context.enter(one, NO_FOE).value(classOf(writer, one).front ?? front),
    );
  const foes = openList(context, FOES, front.at);
  return { ...extreme(writer, foes, "fighter", "highest", scoreOf), among };
}

/** The first foe who stands, or nobody. */
export function firstStandingFoe(context: ScriptContext): Register {
  const { writer, me } = context;
  return firstOf(writer, openList(context, FOES, classOf(writer, me).out.at), "fighter");
}

export function forEach(
  context: ScriptContext,
  { from, by, at }: Statement & { kind: "for" },
  visit: Visit,
): void {
  noteFallenIn(context.writer, from, false);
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

export function firstOf(writer: PlanWriter, list: OpenList, type: ValueType): Register {
  const chosen = new ResultRegister(writer, type);
  chosen.fill(list.none);
  writer.block((leave) =>
    list.select((member) => {
      chosen.fill(member);
      leave();
    }),
  );
  return chosen.value;
}

function total(writer: PlanWriter, list: OpenList, term: () => Expression): Expression {
  const sum = writer.variable(ZERO);
  list.select(() => writer.set(sum, apply("+", sum, term())));
  return sum;
}

/** The first member with the lowest or highest score. With a `bar`, none unless it is past that. */
export function extreme(
  writer: PlanWriter,
  list: OpenList,
  type: ValueType,
  kind: "lowest" | "highest",
  scoreOf: (member: Expression) => Expression,
  bar?: Expression,
): Register {
  const chosen = new ResultRegister(writer, type);
  const best = writer.register();
  chosen.fill(list.none);
  writer.set(best, bar ?? ZERO);
  list.select((member) => {
    const score = writer.pin(scoreOf(member));
    const better = apply(kind === "lowest" ? "<" : ">", score, best);
    writer.when(bar ? better : either(apply("==", chosen.value, list.none), TRUE, better), () => {
      chosen.fill(member);
      writer.set(best, score);
    });
  });
  return chosen.value;
}

/** With `orNone`, no member is as likely as each of them. */
export function anyOne(
  context: ScriptContext,
  list: OpenList,
  type: ValueType,
  orNone: boolean = false,
): Expression {
  const { writer } = context;
  const chosen = new ResultRegister(writer, type);
  chosen.fill(list.none);
  const count = total(writer, list, () => ONE);
  writer.when(apply(">", count, ZERO), () => {
    const toSkip = emitRoll(context, { kind: "pick" }, [orNone ? apply("+", count, ONE) : count]);
    list.select((member) => {
      writer.when(apply("==", toSkip, ZERO), () => chosen.fill(member));
      writer.set(toSkip, apply("-", toSkip, ONE));
    });
  });
  return chosen.value;
}
