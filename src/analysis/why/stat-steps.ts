import type { Stat } from "../../rules/model.js";

const LEAST_STEPS = 300;
const TIMES_THE_VALUE = 10;

/** The values of a stat that a search may try, by how many steps they lie from the present one. */
export class StatSteps {
  readonly from: number;
  readonly step: number;
  /** How many steps there are each way, within the stat's bounds and the reach. One above 0 stops at 0. */
  readonly down: number;
  readonly up: number;

  constructor({ type, min, max }: Stat, from: number, isCount: boolean = false) {
    const size = Math.abs(from);
    this.from = from;
    this.step = type === "integer" ? 1 : stepFor(size);
    const reach = Math.max(
      isCount ? TIMES_THE_VALUE : LEAST_STEPS,
      Math.ceil((TIMES_THE_VALUE * size) / this.step),
    );
    const within = (room: number): number => Math.min(reach, Math.floor(room / this.step + 1e-9));
    this.down = within(from - (from > 0 ? Math.max(0, min) : min));
    this.up = within(max - from);
  }

  at(steps: number): number {
    const value = this.from + steps * this.step;
    // Without the rounding, 0.1 and two steps of 0.1 would make 0.30000000000000004.
    return Number.isInteger(value) ? value : Number(value.toFixed(12));
  }
}

/** A fraction moves by about a hundredth of its size, and never by more than 1. */
function stepFor(size: number): number {
  if (size > 1) {
    return size >= 10 ? 1 : 0.1;
  }
  return size === 0 || size >= 0.01
    ? 0.01
    : Number(`1e${Math.max(-9, Math.floor(Math.log10(size)) - 1)}`);
}
