import { known } from "../plan/expressions.js";
import type { Expression, Plan, Register, Step, Steps } from "../plan/plan.js";
import { everyExpression, mapStep, registersSetBy, substituted } from "../plan/steps.js";

/** By register: the value that it is known to hold, which is the same throughout the fight. */
type Copies = Map<number, Expression>;

/** Rewrites a direct plan to work out once, after the setup, whatever no turn can change. */
export function hoist(plan: Plan): Plan {
  const hoisted = new Map<string, Register>();
  const sets: Step[] = [];

  const isSteady = (expression: Expression): boolean =>
    everyExpression([expression]).every((part) => {
      if (part.op === "field" && part.run) {
        return false;
      }
      if (part.op === "field") {
        const changing = plan.changing[known(part.fighter) ?? 0];
        return part.start || (part.field < plan.standingField && !changing.includes(part.field));
      }
      return part.op === "register" ? part.index >= plan.registerCount : part.op !== "roundNumber";
    });

  const registerFor = (value: Expression): Register => {
    const key = JSON.stringify(value);
    const register = hoisted.get(key) ?? {
      op: "register",
      index: plan.registerCount + sets.length,
    };
    if (!hoisted.has(key)) {
      hoisted.set(key, register);
      sets.push({ do: "set", register: register.index, value });
    }
    return register;
  };

  const lift = (expression: Expression): Expression => {
    if ("operands" in expression && !isSteady(expression)) {
      return { ...expression, operands: expression.operands.map(lift) };
    }
    return "operands" in expression || expression.op === "constant"
      ? registerFor(expression)
      : expression;
  };

  const rewrite = (steps: Steps, outer: Copies): Steps => {
    const copies = new Map(outer);
    const forget = (step: Step): void => {
      for (const register of registersSetBy(step)) {
        copies.delete(register);
      }
    };
    return steps.map((step) => {
      if (step.do === "loop" || step.do === "places") {
        forget(step);
      }
      const rewritten = mapStep(
        step,
        (expression) => lift(substituted(expression, copies)),
        (block) => rewrite(block, copies),
      );
      forget(step);
      if (rewritten.do === "set" && isSteady(rewritten.value)) {
        copies.set(rewritten.register, rewritten.value);
      }
      return rewritten;
    });
  };

  const round = rewrite(plan.round, new Map());
  const registerCount = plan.registerCount + sets.length;
  return { ...plan, start: [...sets, ...plan.start], round, registerCount };
}
