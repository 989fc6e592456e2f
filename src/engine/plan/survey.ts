import { COMPARISONS } from "./operations.js";
import { type Expression, type FieldAt, Noted, type Step, type Steps } from "./plan.js";
import { blocksOf, fieldsAt, operandsOf, partsOf, seatsAmong } from "./steps.js";

/**
 * What some finished steps touch. The solver and the fast form rest on these facts, so they are read
 * off the steps, where no part of the lowering can forget one.
 */
export class Survey {
  /** By fighter: the fields that are stored in, but for those that a look derives. */
  readonly stored: Set<number>[];
  /** By fighter: the fields that are read or said, and those whose starting values are. */
  readonly read: Set<number>[];
  readonly startRead: Set<number>[];
  /** The fields that are reached as one of a run. */
  readonly inRuns: Set<number> = new Set();
  /** One more than the last field that is named. */
  fieldCount: number = 0;
  /** Whether every read and write names its fighter outright. */
  direct: boolean = true;
  /** The round from which `roundNumber` makes no more difference. Null if it is never read. */
  lastDistinctRound: number | null = null;
  /** Whether a script goes through a list that has those who are out. */
  listsFallen: boolean = false;

  constructor(fighterCount: number, steps: Steps) {
    const perFighter = (): Set<number>[] => Array.from({ length: fighterCount }, () => new Set());
    [this.stored, this.read, this.startRead] = [perFighter(), perFighter(), perFighter()];
    for (const step of steps) {
      this.step(step, false);
    }
  }

  private step(step: Step, isInLook: boolean): void {
    for (const expression of step.do === "say" ? step.values : partsOf(step).reads) {
      this.expression(expression);
    }
    if (step.do === "store") {
      this.place(step.place, isInLook ? [] : this.stored);
    }
    this.listsFallen ||= step.do === "note" && step.what === Noted.fallen;
    for (const block of blocksOf(step)) {
      for (const inner of block) {
        this.step(inner, isInLook || step.do === "look");
      }
    }
  }

  private expression(expression: Expression): void {
    if (expression.op === "roundNumber") {
      this.lastDistinctRound = Infinity;
    } else if (expression.op === "field") {
      this.place(expression, expression.start ? this.startRead : this.read);
      for (const operand of operandsOf(expression)) {
        this.expression(operand);
      }
    } else if ("operands" in expression) {
      const { op, operands } = expression;
      const bound = COMPARISONS.has(op) && operands.find((it) => it.op === "number");
      for (const operand of operands) {
        if (bound && operand.op === "roundNumber") {
          // `roundNumber <= 3` tells no two rounds after the third apart.
          const last = Math.round(bound.value) + 1;
          this.lastDistinctRound = Math.max(this.lastDistinctRound ?? 1, last);
        } else {
          this.expression(operand);
        }
      }
    }
  }

  private place(place: FieldAt, byFighter: readonly Set<number>[]): void {
    this.direct &&= place.fighter.op === "number";
    for (const field of fieldsAt(place)) {
      this.fieldCount = Math.max(this.fieldCount, field + 1);
      if (place.run) {
        this.inRuns.add(field);
      }
      for (const seat of seatsAmong(place.fighter) ?? byFighter.keys()) {
        byFighter[seat]?.add(field);
      }
    }
  }
}
