import type { Position } from "../../../core/error.js";
import { grouped } from "../../../core/text.js";
import { LIMITS } from "../../../rules/limits.js";
import { type Formula, NOBODY } from "../../../rules/program.js";
import { apply, both, either, number, TRUE, within } from "../../plan/expressions.js";
import type { Expression, Register, RollKind } from "../../plan/plan.js";
import type { ScriptContext } from "./context.js";
import type { PlanWriter } from "./plan-writer.js";

type Roll = Formula & {
  kind: "dice" | "pool" | "between" | "chance" | "nth" | "hits" | "reroll" | "explode";
};

export const FARTHEST_BOUND = 1e15;

/** A bonus may push a chance a little past certain. One beyond these is on some other scale. */
const CHANCES = [-1, 2] as const;

export function emitRoll(
  { writer, me }: ScriptContext,
  kind: RollKind,
  inputs: readonly Expression[],
  owner: Expression = me,
): Register {
  const register = writer.register();
  writer.emit({ do: "roll", register: register.index, roll: kind, inputs, fighter: me, owner });
  return register;
}

export function ownerOfRoll(context: ScriptContext, roll: Formula): Expression {
  const whose = context.rollOwners ? context.rollOwners.ownerOf(roll) : "me";
  return whose ? context[whose] : number(NOBODY);
}

export function lowerRoll(context: ScriptContext, roll: Roll): Expression {
  const { writer } = context;
  const { at } = roll;
  const owner = ownerOfRoll(context, roll);
  const pinned = (...formulas: Formula[]): Expression[] => pinAll(context, formulas);
  switch (roll.kind) {
    case "dice":
    case "pool": {
      const kind: RollKind =
        roll.kind === "pool"
          ? { kind: "pool" }
          : { kind: "dice", keep: roll.keep, explodes: roll.explodes, faces: roll.faces };
      return emitRoll(context, kind, countAndSides(context, roll), owner);
    }
    case "between":
      return emitRoll(context, { kind: "between" }, endsOfBetween(context, roll), owner);
    case "chance": {
      const [probability] = pinned(roll.probability);
      // The usual case comes first, since a comparison with 0 has no rounding to forgive, and is quicker.
      const isSane = either(within(probability, 0, 1), TRUE, within(probability, ...CHANCES));
      writer.require(isSane, at, "chance", explainWildChance, probability);
      const clamped = apply("min", apply("max", probability, number(0)), number(1));
      return emitRoll(context, { kind: "chance" }, [clamped], owner);
    }
    case "nth": {
      const [pool, rank] = pinned(roll.pool, roll.rank);
      requireWhole(writer, rank, at, "The place given to nth", -Infinity, Infinity);
      return readPool(context, "nth", pool, [rank]);
    }
    case "hits": {
      const [pool, low, high] = pinned(roll.pool, roll.low, ...(roll.high ? [roll.high] : []));
      return readPool(context, "hits", pool, [low, high ?? number(LIMITS.sides)]);
    }
    case "reroll": {
      const [pool, ...faces] = pinned(roll.pool, roll.low, roll.high);
      return changePool(context, "reroll", pool, faces, owner);
    }
    case "explode": {
      const [pool, low] = pinned(roll.pool, roll.low);
      if (roll.pool.kind !== "pool") {
        const count = readPool(context, "hits", pool, [number(1), number(LIMITS.sides)]);
        requireWhole(writer, count, at, "The number of dice to explode", 0, LIMITS.dice);
      }
      return changePool(context, "explode", pool, [low], owner);
    }
  }
}

function explainWildChance([found]: readonly number[]): string {
  const [value, percent] = [found, 100 * found].map((it) => Number(it.toPrecision(6)));
  const asPercent =
    found > 0
      ? `If it means ${value}%, write ${value}% where it is given, or divide by 100 here. `
      : "";
  return `A chance runs from 0 to 1, and this one is ${value}, which is ${percent}%. ${asPercent}To hold it between 0% and 100%, write chance(clamp(..., 0, 1)).`;
}

export function countAndSides(
  context: ScriptContext,
  roll: Formula & { kind: "dice" | "pool" },
): Expression[] {
  const [count, sides] = pinAll(context, [roll.count, roll.sides]);
  requireWhole(context.writer, count, roll.at, "The number of dice", 0, LIMITS.dice);
  requireWhole(context.writer, sides, roll.at, "The number of sides", 1, LIMITS.sides);
  return [count, sides];
}

export function endsOfBetween(
  context: ScriptContext,
  roll: Formula & { kind: "between" },
): Expression[] {
  const { writer } = context;
  const { at } = roll;
  const [low, high] = pinAll(context, [roll.low, roll.high]);
  requireWhole(writer, low, at, "The low end of between", -FARTHEST_BOUND, FARTHEST_BOUND);
  requireWhole(writer, high, at, "The high end of between", -FARTHEST_BOUND, FARTHEST_BOUND);
  const explain = ([from, to]: readonly number[]): string =>
    `between(${from}, ${to}) has nothing to choose from: the low end must come first.`;
  writer.require(apply("<=", low, high), at, "order", explain, low, high);
  return [low, high];
}

function pinAll(context: ScriptContext, formulas: readonly Formula[]): Expression[] {
  return context.values(formulas).map((value) => context.writer.pin(value));
}

/** The change is made to a copy, since the pool may have a name by which it is read later. */
function changePool(
  { writer, me }: ScriptContext,
  kind: "reroll" | "explode",
  pool: Expression,
  inputs: readonly Expression[],
  owner: Expression,
): Register {
  const copy = writer.register();
  const { index } = copy;
  writer.set(copy, pool, "pool");
  writer.emit({
    do: "roll",
    register: index,
    roll: { kind, pool: index },
    inputs,
    fighter: me,
    owner,
  });
  return copy;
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
  return emitRoll(context, { kind, pool: pool.index }, inputs);
}

export function requireWhole(
  writer: PlanWriter,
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
  writer.require(
    both(apply("isWhole", value), within(value, least, most)),
    at,
    what,
    explain,
    value,
  );
}
