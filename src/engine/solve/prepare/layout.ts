import { addressOf, memorySize } from "../../plan/addresses.js";
import type { Plan } from "../../plan/plan.js";

/**
 * Where the solver keeps what can change. The first variables are a state: each fighter's changing
 * fields, then the round. A world adds the marks of `for` loops, its choice, and then the registers.
 */
export class Layout {
  /** Fighter `f` has the variables from `firstVariable[f]` up to `firstVariable[f + 1]`. */
  readonly firstVariable: number[] = [0];
  /** -1 for an address whose value never changes. */
  readonly variableAt: Int32Array;
  readonly roundVariable: number;
  readonly markVariables: number[] = [];
  /** Holds the options offered so far, and in a world that has stopped at a choice, its pause. */
  readonly choiceVariable: number;
  readonly firstRegister: number;
  readonly width: number;
  private readonly compared: Map<readonly number[], number[]> = new Map();

  constructor(plan: Plan) {
    this.variableAt = new Int32Array(memorySize(plan)).fill(-1);
    let variable = 0;
    plan.changing.forEach((fields, fighter) => {
      for (const field of fields) {
        this.variableAt[addressOf(plan, fighter, field)] = variable++;
      }
      this.firstVariable.push(variable);
    });
    this.roundVariable = variable++;
    for (let fighter = 0; fighter < plan.fighterCount; fighter++) {
      for (let mark = plan.standingField + 1; mark < plan.fieldCount; mark++) {
        this.markVariables.push(variable);
        this.variableAt[addressOf(plan, fighter, mark)] = variable++;
      }
    }
    this.choiceVariable = variable++;
    this.firstRegister = variable;
    this.width = variable + plan.registerCount;
  }

  /** The variables that tell worlds apart while these registers are live. */
  variablesWith(live: readonly number[]): readonly number[] {
    let variables = this.compared.get(live);
    if (!variables) {
      variables = [
        ...Array(this.firstRegister).keys(),
        ...live.map((at) => this.firstRegister + at),
      ];
      this.compared.set(live, variables);
    }
    return variables;
  }
}
