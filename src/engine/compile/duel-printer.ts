import { known } from "../plan/expressions.js";
import { type Expression, everyStep, type Plan, registersSetBy, type Step } from "../plan/plan.js";
import { cellOf } from "../runtime/fight-state.js";
import { Printer } from "./printer.js";

/**
 * Prints a duel's scripts with the fighters in variables. On a fault the code gives up, so that the
 * general code can play the fight again and explain.
 */
export class DuelPrinter extends Printer {
  private readonly watching: boolean;
  /** The cells that no turn changes. Null until the fighters are set up. */
  private fixedCells: ReadonlySet<number> | null = null;
  private readonly hoisted: Map<string, string> = new Map();
  /** The registers that are known at this point to hold such a value, and its name. */
  private steady: Map<number, string> = new Map();
  private spares: number = 0;

  /** Unless `watching`, the code does not note which abilities fire. */
  constructor(plan: Plan, watching: boolean) {
    super(plan);
    this.watching = watching;
  }

  /** From now on, whatever cannot change during a fight is worked out before it. */
  hoistFrom(fixedCells: ReadonlySet<number>): void {
    this.fixedCells = fixedCells;
  }

  /** The variables that the code printed so far takes for granted. */
  spareVariables(): string {
    return Array.from({ length: this.spares }, (_, index) => `let t${index} = 0;`).join(" ");
  }

  hoistedValues(): string {
    return Array.from(this.hoisted, ([source, name]) => `const ${name} = ${source};`).join("\n");
  }

  /** A whole script, with its steps counted if it has loops. */
  script(steps: readonly Step[]): string {
    const counts = everyStep(steps).some((step) => step.do === "spend");
    return counts ? `steps = 0;\n${this.steps(steps)}\nspent += steps;` : this.steps(steps);
  }

  override steps(steps: readonly Step[]): string {
    const before = new Map(this.steady);
    const source = super.steps(steps);
    this.steady = before;
    return source;
  }

  protected override step(step: Step): string {
    if (step.do === "ability" && !this.watching) {
      return "";
    }
    if (step.do === "set") {
      const { register, value } = step;
      const source = this.value(value);
      if (this.isSteady(value)) {
        this.steady.set(register, source);
      } else {
        this.steady.delete(register);
      }
      return `r${register} = ${source};`;
    }
    if (step.do === "loop") {
      this.forget(step);
    }
    const source = this.shortcut(step) + super.step(step);
    this.forget(step);
    return source;
  }

  protected override value(expression: Expression): string {
    if (expression.op === "constant") {
      return `k${expression.index}`;
    }
    if (expression.op === "register") {
      return this.steady.get(expression.index) ?? super.value(expression);
    }
    if (!("operands" in expression)) {
      return super.value(expression);
    }
    const source = this.operation(expression);
    return this.isSteady(expression) ? this.hoist(source) : source;
  }

  protected override cell(cell: number): string {
    return `c${cell}`;
  }

  protected override fault(): string {
    return "break series;";
  }

  private hoist(source: string): string {
    const name = this.hoisted.get(source) ?? `h${this.hoisted.size}`;
    this.hoisted.set(source, name);
    return name;
  }

  /** Goes before a step, to roll a dice stat directly where it proves to be one die. */
  private shortcut(step: Step): string {
    if (step.do !== "draw" || step.draw.kind !== "stat" || !this.isSteady(step.inputs[0])) {
      return "";
    }
    const sides = this.hoist(`codec.soleDie(${this.value(step.inputs[0])})`);
    return `if (${sides} > 0) r${step.register} = roller.die(${sides}); else `;
  }

  private operation(expression: Expression): string {
    if (expression.op === "int32") {
      // Hoisted apart from its `| 0`, the operation would be done in floating point.
      return `(${this.operation(expression.operands[0])} | 0)`;
    }
    if (expression.op === "min" || expression.op === "max") {
      // Math.min and Math.max would leave whole numbers for floating point.
      const [a, b] = [`t${this.spares++}`, `t${this.spares++}`];
      const [left, right] = expression.operands.map((operand) => this.value(operand));
      return `((${a} = ${left}) ${expression.op === "min" ? "<" : ">"} (${b} = ${right}) ? ${a} : ${b})`;
    }
    return "operands" in expression ? super.value(expression) : this.value(expression);
  }

  private forget(step: Step): void {
    for (const register of registersSetBy(step)) {
      this.steady.delete(register);
    }
  }

  private isSteady(expression: Expression): boolean {
    switch (expression.op) {
      case "number":
      case "constant":
        return this.fixedCells !== null;
      case "listItem":
      case "roundNumber":
        return false;
      case "register":
        return this.steady.has(expression.index);
      case "field": {
        const { fighter, field, start } = expression;
        return this.fixedCells?.has(cellOf(this.plan, known(fighter) ?? -1, field, start)) ?? false;
      }
      default:
        return expression.operands.every((operand) => this.isSteady(operand));
    }
  }
}
