import type { Position } from "../../core/error.js";
import { grouped } from "../../core/text.js";
import { LIMITS } from "../../rules/limits.js";
import { type Formula, NOBODY } from "../../rules/program.js";
import { apply, both, number, within } from "../plan/expressions.js";
import type { Draw, Expression, Register } from "../plan/plan.js";
import type { Builder } from "./builder.js";
import type { ScriptContext } from "./context.js";

type Roll = Extract<Formula, { kind: "dice" | "pool" | "between" | "chance" | "nth" | "hits" }>;

const FARTHEST_BOUND = 1e15;

export function draw(
  { build, me }: ScriptContext,
  kind: Draw,
  inputs: readonly Expression[],
  owner: Expression = me,
): Register {
  const register = build.register();
  build.emit({ do: "draw", register: register.index, draw: kind, inputs, fighter: me, owner });
  return register;
}

export function ownerOfRoll(context: ScriptContext, roll: Formula): Expression {
  const whose = context.rollOwners ? context.rollOwners.ownerOf(roll) : "me";
  return whose ? context[whose] : number(NOBODY);
}

export function lowerRoll(context: ScriptContext, roll: Roll): Expression {
  const { build } = context;
  const { at } = roll;
  const owner = ownerOfRoll(context, roll);
  const pinned = (...formulas: Formula[]): Expression[] =>
    context.values(formulas).map((value) => build.pin(value));
  switch (roll.kind) {
    case "dice":
    case "pool": {
      const [count, sides] = pinned(roll.count, roll.sides);
      requireWhole(build, count, at, "The number of dice", 0, LIMITS.dice);
      requireWhole(build, sides, at, "The number of sides", 1, LIMITS.sides);
      const kind: Draw =
        roll.kind === "pool"
          ? { kind: "pool" }
          : { kind: "dice", keep: roll.keep, explodes: roll.explodes };
      return draw(context, kind, [count, sides], owner);
    }
    case "between": {
      const [low, high] = pinned(roll.low, roll.high);
      requireWhole(build, low, at, "The low end of between", -FARTHEST_BOUND, FARTHEST_BOUND);
      requireWhole(build, high, at, "The high end of between", -FARTHEST_BOUND, FARTHEST_BOUND);
      const explain = ([from, to]: readonly number[]): string =>
        `between(${from}, ${to}) has nothing to choose from: the low end must come first.`;
      build.require(apply("<=", low, high), at, "order", explain, low, high);
      return draw(context, { kind: "between" }, [low, high], owner);
    }
    case "chance": {
      const [probability] = pinned(roll.probability);
      build.when(apply("not", within(probability, 0, 1)), () => {
        const explain = (): string =>
          "This chance went outside 0% to 100%, and was held to that range.";
        build.emit({ do: "notice", site: build.site(at, "chance", explain) });
      });
      const clamped = apply("min", apply("max", probability, number(0)), number(1));
      return draw(context, { kind: "chance" }, [clamped], owner);
    }
    case "nth": {
      const [pool, rank] = pinned(roll.pool, roll.rank);
      requireWhole(build, rank, at, "The place given to nth", -Infinity, Infinity);
      return readPool(context, "nth", pool, [rank]);
    }
    case "hits": {
      const [pool, low, high] = pinned(roll.pool, roll.low, ...(roll.high ? [roll.high] : []));
      return readPool(context, "hits", pool, [low, high ?? number(LIMITS.sides)]);
    }
  }
}

function readPool(
  context: ScriptContext,
  kind: "nth" | "hits",
  pool: Expression,
  inputs: Expression[],
): Expression {
  if (pool.op !== "register") {
    throw new TypeError("Only a register can hold a pool.");
  }
  return draw(context, { kind, pool: pool.index }, inputs);
}

export function requireWhole(
  build: Builder,
  value: Expression,
  at: Position,
  what: string,
  least: number,
  most: number,
): void {
  const explain = ([found]: readonly number[]): string => {
    if (!Number.isInteger(found)) {
      return `${what} must be a whole number, and here it is ${found}. Put floor(...) or round(...) around it.`;
    }
    return found < least
      ? `${what} must be ${grouped(least)} or more, and here it is ${grouped(found)}.`
      : `${what} can be up to ${grouped(most)}, and here it is ${grouped(found)}.`;
  };
  build.require(
    both(apply("isWhole", value), within(value, least, most)),
    at,
    what,
    explain,
    value,
  );
}
