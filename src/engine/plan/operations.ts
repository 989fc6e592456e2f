import type { Table } from "../../rules/program.js";

/** The error that `floor`, `ceil` and `round` forgive. */
const SLACK = 1e-9;

const MEANINGS = {
  "+": (a: number, b: number): number => a + b,
  "-": (a: number, b: number): number => a - b,
  "*": (a: number, b: number): number => a * b,
  "/": (a: number, b: number): number => a / b,
  "==": (a: number, b: number): number => Number(a === b),
  "!=": (a: number, b: number): number => Number(a !== b),
  "<": (a: number, b: number): number => Number(a < b),
  "<=": (a: number, b: number): number => Number(a <= b),
  ">": (a: number, b: number): number => Number(a > b),
  ">=": (a: number, b: number): number => Number(a >= b),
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

/** One level down in a table. NaN stands for a missing entry, and stays NaN at the levels below. */
export function lookUp(table: Table | number, key: number): Table | number {
  return typeof table === "number" ? table : (table.entries.get(key) ?? table.fallback ?? NaN);
}
