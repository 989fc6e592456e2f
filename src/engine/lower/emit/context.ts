import {
  type Block,
  type Formula,
  type Local,
  NOBODY,
  type ValueType,
} from "../../../rules/program.js";
import type { Expression, NamedValue, Register } from "../../plan/plan.js";
import type { PlanWriter } from "./plan-writer.js";
import type { RollOwners } from "./roll-owners.js";

/** The `foe` of a script that has none. What it calls on its own side faces `first(foes)`. */
export const NO_FOE: Expression = { op: "number", value: NOBODY };

/** One fighter running one script: what the parts of the lowering need from each other. */
export interface ScriptContext {
  readonly writer: PlanWriter;
  /** May be any of several fighters, but all of one side and class. */
  readonly me: Expression;
  readonly foe: Expression;
  readonly locals: Map<Local, Expression>;
  /** Null where every roll is `me`'s own, as it is outside an exchange. */
  readonly rollOwners: RollOwners | null;
  /** In a measure, the last look says who stands, and a health below 0 reads as 0. */
  readonly inMeasure: boolean;
  /** Forgets the locals that `write` binds, as their registers are soon used again. */
  withOwnLocals<Result>(write: () => Result): Result;
  /** The locals of this script and of those that called it. Of namesakes, the innermost. */
  namedValues(): NamedValue[];
  /** Emits the steps that the formula needs, and gives what is left of it. */
  value(formula: Formula): Expression;
  /** Left to right, each value safe from what the later ones change. */
  values(formulas: readonly Formula[]): Expression[];
  /** Runs a script up to its `return`, whose value goes to `result`. */
  run(body: Block, result?: ResultRegister): void;
  /** A new script, run as `me`. */
  enter(me: Expression, foe?: Expression, rollOwners?: RollOwners | null): ScriptContext;
}

/** A register that several branches may each fill. */
export class ResultRegister {
  private readonly writer: PlanWriter;
  private readonly type: ValueType;
  private readonly register: Register;
  private readonly among: Set<number> = new Set();

  constructor(writer: PlanWriter, type: ValueType) {
    this.writer = writer;
    this.type = type;
    this.register = writer.register();
  }

  fill(value: Expression): void {
    this.writer.set(this.register, value, this.type);
    if (this.type === "fighter") {
      for (const fighter of this.writer.among(value)) {
        this.among.add(fighter);
      }
    }
  }

  /** To be read once every branch has been written. */
  get value(): Register {
    return this.type === "fighter"
      ? { ...this.register, among: [...this.among].sort((a, b) => a - b) }
      : this.register;
  }
}
