import { grouped } from "../../../core/text.js";

/** The solver's limits when it may spend all that it has. Together they keep it under 2 GB. */
const FULL = {
  states: 2_000_000,
  transitions: 32_000_000,
  /** Numbers held for the states, which counts where there are many fighters or vars. */
  numbers: 24_000_000,
  /** Steps of script run in all the worlds of all the turns. */
  steps: 60_000_000,
  /** Multiplications spent on the graph and on the distributions of dice. */
  arithmetic: 4_000_000_000,
} as const;

const STEPS_BETWEEN_YIELDS = 50_000;

type Resource = keyof typeof FULL;

const REASONS: Readonly<Record<Resource, (limit: string) => string>> = {
  states: (limit) => `the fight has more than ${limit} states`,
  transitions: (limit) => `the fight has more than ${limit} ways to go from one state to the next`,
  numbers: (limit) => `the fight's states hold more than ${limit} numbers`,
  steps: () => "the turns can go too many ways",
  arithmetic: () => "the fight's loops or dice are too large to work out",
};

/** Why the solver gave up, as the end of a sentence that starts "Sampled, because". */
export class OverBudget {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

/** Counts work and never time, so that every machine gives up at the same point. */
export class Budget {
  readonly limits: Readonly<Record<Resource, number>>;
  steps: number = 0;
  private arithmetic: number = 0;
  private nextYield: number = STEPS_BETWEEN_YIELDS;

  /** `share` is of the full budget. A choice is a state of its own, so a match with `choices` may have more. */
  constructor(share: number, choices: boolean = false) {
    const scaled = (resource: Resource): number => Math.ceil(FULL[resource] * share);
    this.limits = {
      states: scaled("states") * (choices ? 1.5 : 1),
      transitions: scaled("transitions"),
      numbers: scaled("numbers"),
      steps: scaled("steps"),
      arithmetic: scaled("arithmetic"),
    };
  }

  /** In units of about one transition. */
  get effort(): number {
    return this.steps + this.arithmetic / 32;
  }

  get arithmeticLeft(): number {
    return this.limits.arithmetic - this.arithmetic;
  }

  /** True once for each few milliseconds of steps. */
  isTimeToYield(): boolean {
    const due = this.steps >= this.nextYield;
    this.nextYield = due ? this.steps + STEPS_BETWEEN_YIELDS : this.nextYield;
    return due;
  }

  spendSteps(steps: number): void {
    this.steps += steps;
    if (this.steps > this.limits.steps) {
      throw this.overrun("steps");
    }
  }

  spendArithmetic(operations: number): void {
    this.arithmetic += operations;
    if (this.arithmetic > this.limits.arithmetic) {
      throw this.overrun("arithmetic");
    }
  }

  /** Throws if a graph of this size does not fit. */
  checkRoom(states: number, transitions: number, numbers: number): void {
    const { limits } = this;
    if (states > limits.states) {
      throw this.overrun("states");
    }
    if (transitions > limits.transitions) {
      throw this.overrun("transitions");
    }
    if (numbers > limits.numbers) {
      throw this.overrun("numbers");
    }
  }

  overrun(resource: Resource): OverBudget {
    return new OverBudget(REASONS[resource](grouped(this.limits[resource])));
  }
}
