import type { Table } from "../../rules/program.js";

/** The error that `floor`, `ceil` and `round` forgive, as comparisons do. */
const SLACK = 1e-9;

/**
 * Whether two numbers differ only by the rounding of doubles, as 21 - 4 * 4.2 and 4.2 do. The gap
 * allowed is `SLACK`, or more for numbers so large that they have fewer decimals. It is never more
 * than a millionth of their size, nor than a thousandth, so a small number is not 0 and no two whole
 * numbers are near.
 */
export function isNear(a: number, b: number): boolean {
  const gap = Math.abs(a - b);
  const size = Math.abs(a) + Math.abs(b);
  return gap < 1e-3 && gap <= size * 1e-6 && (gap <= SLACK || gap <= size * 1e-13);
}

/** Amounts that cancel on paper leave exactly 0. */
function minus(a: number, b: number): number {
  const gap = a - b;
  return gap * gap < 1e-6 && isNear(a, b) ? 0 : gap;
}

const MEANINGS = {
  "+": (a: number, b: number): number => minus(a, -b),
  "-": minus,
  "*": (a: number, b: number): number => a * b,
  "/": (a: number, b: number): number => a / b,
  "==": (a: number, b: number): number => Number(a === b || minus(a, b) === 0),
  "!=": (a: number, b: number): number => Number(a !== b && minus(a, b) !== 0),
  "<": (a: number, b: number): number => Number(minus(a, b) < 0),
  "<=": (a: number, b: number): number => Number(a <= b || minus(a, b) === 0),
  ">": (a: number, b: number): number => Number(minus(a, b) > 0),
  ">=": (a: number, b: number): number => Number(a >= b || minus(a, b) === 0),
  not: (a: number): number => Number(a === 0),
  isFinite: (a: number): number => Number(Number.isFinite(a)),
  isWhole: (a: number): number => Number(Number.isInteger(a)),
  negate: (a: number): number => -a,
  power: (a: number, b: number): number => a ** b,
  floor: (a: number): number => Math.floor(a + SLACK),
  ceil: (a: number): number => Math.ceil(a - SLACK),
  round: (a: number): number => Math.sign(a) * Math.round(Math.abs(a) + SLACK),
  trunc: Math.trunc,
  int32: (a: number): number => a | 0,
  abs: Math.abs,
  sqrt: Math.sqrt,
  min: Math.min,
  max: Math.max,
  mod: (a: number, b: number): number => {
    const rest = a % b;
    return rest !== 0 && rest < 0 !== b < 0 ? rest + b : rest;
  },
};

export type Operation = keyof typeof MEANINGS;

/** What each operation means. Those of one operand ignore the second. */
export const OPERATIONS: Readonly<Record<Operation, (a: number, b: number) => number>> = MEANINGS;

export function isOperation(op: string): op is Operation {
  return op in MEANINGS;
}

export const COMPARISONS: ReadonlySet<string> = new Set(["==", "!=", "<", "<=", ">", ">="]);

/** The operations that forgive rounding. Where they need not, they are JavaScript's own. */
export const FORGIVING: ReadonlySet<string> = new Set(["+", "-", ...COMPARISONS]);

/** One level down in a table. NaN stands for a missing entry, and stays NaN at the levels below. */
export function lookUp(table: Table | number, key: number): Table | number {
  return typeof table === "number" ? table : (table.entries.get(key) ?? table.fallback ?? NaN);
}
