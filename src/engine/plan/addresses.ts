import type { Plan } from "./plan.js";

/** Where a fight keeps a field: each field's values now, by fighter, and then its starting values. */
export function addressOf(
  plan: Plan,
  fighter: number,
  field: number,
  start: boolean = false,
): number {
  return (2 * field + Number(start)) * plan.fighterCount + fighter;
}

/** Where a fight keeps the health with which the fighter entered. */
export function startHealthAddress(plan: Plan, fighter: number): number {
  const { startHealthField, healthField } = plan;
  return addressOf(plan, fighter, startHealthField ?? healthField, startHealthField === null);
}

/** The field whose value, or whose starting value, is kept at the address. */
export function fieldOf(plan: Plan, address: number): number {
  return Math.floor(address / addressOf(plan, 0, 1));
}

export function memorySize(plan: Plan): number {
  return addressOf(plan, 0, plan.fieldCount);
}
