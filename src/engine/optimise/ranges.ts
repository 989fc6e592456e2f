import { LIMITS } from "../../rules/limits.js";
import { OPERATIONS, type Operation } from "../plan/operations.js";
import type { RollKind } from "../plan/plan.js";

/** What a value can be. Both ends are finite or neither is, and then it may even be NaN. */
export interface Range {
  readonly low: number;
  readonly high: number;
  readonly whole: boolean;
}

export const ANYTHING: Range = { low: -Infinity, high: Infinity, whole: false };
/** Whole, unless it has overflowed. */
const ANY_WHOLE: Range = { ...ANYTHING, whole: true };
export const FINITE: Range = { low: -Number.MAX_VALUE, high: Number.MAX_VALUE, whole: false };
export const INT32: Range = wholes(-(2 ** 31), 2 ** 31 - 1);
/** A few of these add up within 32 bits. */
export const SMALL: Range = wholes(-(2 ** 29), 2 ** 29);

/** What a value that changes from pass to pass of a loop is taken to be: the first of these that holds it. */
const WIDENINGS: readonly Range[] = [
  wholes(1, SMALL.high),
  wholes(0, SMALL.high),
  SMALL,
  ANY_WHOLE,
];

const YES_OR_NO: Range = wholes(0, 1);

export function wholes(low: number, high: number): Range {
  return between(Math.min(low, high), Math.max(low, high), true);
}

export function exactly(value: number): Range {
  return between(value, value, Number.isInteger(value));
}

export function isWithin(inner: Range, outer: Range): boolean {
  return inner.low >= outer.low && inner.high <= outer.high && (inner.whole || !outer.whole);
}

export function isBounded(range: Range): boolean {
  return range.high < Infinity;
}

export function widened(range: Range): Range {
  return (
    WIDENINGS.find((wider) => isWithin(range, wider)) ?? (isBounded(range) ? FINITE : ANYTHING)
  );
}

export function union(a: Range, b: Range): Range {
  return isWithin(b, a)
    ? a
    : between(Math.min(a.low, b.low), Math.max(a.high, b.high), a.whole && b.whole);
}

/** Null where no value is in both. */
export function overlap(a: Range, b: Range): Range | null {
  const whole = a.whole || b.whole;
  const [low, high] = [Math.max(a.low, b.low), Math.min(a.high, b.high)];
  const range = whole ? { low: Math.ceil(low), high: Math.floor(high) } : { low, high };
  return range.low > range.high ? null : spanning([range.low, range.high], whole);
}

/** Undefined where it may go either way. */
export function truthOf({ low, high }: Range): boolean | undefined {
  return low > 0 || high < 0 ? true : low === high ? false : undefined;
}

export function rangeOfOperation(op: Operation, a: Range, b: Range = a): Range {
  const bounded = isBounded(a) && isBounded(b);
  // An operation that only rises or only falls with each operand has its extremes at the corners.
  const at = OPERATIONS[op];
  const corners = (whole: boolean): Range =>
    spanning(
      bounded
        ? [at(a.low, b.low), at(a.low, b.high), at(a.high, b.low), at(a.high, b.high)]
        : [NaN],
      whole,
    );
  switch (op) {
    case "+":
    case "-":
    case "*":
    case "negate":
    case "min":
    case "max":
      return corners(a.whole && b.whole);
    case "floor":
    case "ceil":
    case "round":
    case "trunc":
      return corners(true);
    case "sqrt":
      return corners(false);
    case "/":
      return truthOf(b) ? corners(false) : ANYTHING;
    case "mod":
      return spanning(bounded && truthOf(b) ? [0, b.low, b.high] : [NaN], a.whole && b.whole);
    case "abs":
      return spanning([0, Math.abs(a.low), Math.abs(a.high)], a.whole);
    case "power":
      return ANYTHING;
    case "int32":
      return isWithin(a, { ...INT32, whole: false }) ? corners(true) : INT32;
    case "<":
    case "<=":
    case ">":
    case ">=":
      return bounded ? corners(true) : YES_OR_NO;
    case "==":
    case "!=": {
      const settled = a.high < b.low || a.low > b.high || (a.low === a.high && b.low === b.high);
      return bounded && settled && a.whole && b.whole ? corners(true) : YES_OR_NO;
    }
    case "not":
      return truthOf(a) === undefined ? YES_OR_NO : corners(true);
    case "isFinite":
      return bounded ? exactly(1) : YES_OR_NO;
    case "isWhole":
      return bounded && a.whole ? exactly(1) : YES_OR_NO;
  }
}

export function rangeOfRoll(roll: RollKind, [a, b]: readonly Range[]): Range {
  switch (roll.kind) {
    case "dice": {
      const top = b.high * (roll.explodes ? 1 + LIMITS.explosions : 1);
      return spanning([0, ...(roll.faces ?? [top]).map((face) => a.high * face)], true);
    }
    case "copies":
      return wholes(0, LIMITS.cards);
    case "stat":
      return wholes(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
    case "between":
      return wholes(a.low, b.high);
    case "pick":
      return wholes(0, a.high);
    case "chance":
      return YES_OR_NO;
    case "nth":
      return wholes(0, LIMITS.sides);
    case "hits":
      return wholes(0, LIMITS.dice * (1 + LIMITS.explosions));
    case "pool":
    case "reroll":
    case "explode":
      return ANYTHING;
  }
}

function spanning(values: readonly number[], whole: boolean): Range {
  return between(Math.min(...values), Math.max(...values), whole);
}

function between(low: number, high: number, whole: boolean): Range {
  return Number.isFinite(low) && Number.isFinite(high)
    ? { low, high, whole }
    : { low: -Infinity, high: Infinity, whole };
}
