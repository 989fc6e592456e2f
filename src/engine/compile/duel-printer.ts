import { known } from "../plan/expressions.js";
import { type Expression, everyStep, type Plan, type Step } from "../plan/plan.js";
import { cellOf } from "../play/stage.js";
import { Printer } from "./printer.js";

const ROUNDINGS: ReadonlySet<string> = new Set(["floor", "ceil", "round", "trunc"]);
/** Up to here, no quotient of whole numbers is near enough to the next for `floor` to forgive it. */
const LARGEST_DIVISOR = 1_000_000;

/**
 * JavaScript engines do small whole numbers several times faster than others, but only those that
 * they can tell are whole, which a number from a Float64Array or from Math.floor is not. This tells
 * them, and keeps the value as it is. The `+ 0` lets them see that its branch never runs.
 */
export function narrowed(source: string): string {
  return `(((t = ${source}) | 0) === t ? t | 0 : t + 0)`;
}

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
  /** A guess at the registers that hold fractions. Only speed depends on it. */
  private readonly fractions: Set<number> = new Set();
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
    const spares = Array.from({ length: this.spares }, (_, index) => `, t${index} = 0`);
    return `let t = 0${spares.join("")};`;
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

  override test(expression: Expression): string {
    if (expression.op === "isFinite" && !this.looksFractional(expression.operands[0])) {
      const value = this.value(expression.operands[0]);
      return `((${value} | 0) === ${value} || Number.isFinite(${value}))`;
    }
    return super.test(expression);
  }

  protected override step(step: Step): string {
    if (step.do === "ability" && !this.watching) {
      return "";
    }
    if (step.do === "set") {
      const { register, value } = step;
      const source = this.value(value);
      this.fractions[this.looksFractional(value) ? "add" : "delete"](register);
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
    const source = super.step(step);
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
    if (!this.isSteady(expression)) {
      return source;
    }
    const name = this.hoisted.get(source) ?? `h${this.hoisted.size}`;
    this.hoisted.set(source, name);
    return name;
  }

  protected override cell(cell: number): string {
    return `c${cell}`;
  }

  protected override fault(): string {
    return "break series;";
  }

  private operation(expression: Expression & { operands: readonly Expression[] }): string {
    const { op, operands } = expression;
    if (op === "min" || op === "max") {
      // Math.min and Math.max would leave whole numbers for floating point.
      const [a, b] = [`t${this.spares++}`, `t${this.spares++}`];
      const [left, right] = operands.map((operand) => this.value(operand));
      return `((${a} = ${left}) ${op === "min" ? "<" : ">"} (${b} = ${right}) ? ${a} : ${b})`;
    }
    if (!ROUNDINGS.has(op)) {
      return super.value(expression);
    }
    const [dividend, by] = op === "floor" && operands[0].op === "/" ? operands[0].operands : [];
    const divisor = by?.op === "number" ? by.value : NaN;
    if (Number.isInteger(divisor) && divisor >= 1 && divisor <= LARGEST_DIVISOR) {
      return `(((t = ${this.value(dividend)}) | 0) === t && t >= 0 ? (t / ${divisor}) | 0 : floor(t / ${divisor}))`;
    }
    if (op === "trunc") {
      return `((t = ${this.value(operands[0])}) < 2147483647 && t > -2147483648 ? t | 0 : trunc(t))`;
    }
    return narrowed(super.value(expression));
  }

  private forget(step: Step): void {
    for (const inner of everyStep([step])) {
      if ("register" in inner || inner.do === "loop") {
        this.steady.delete(inner.do === "loop" ? inner.counter : inner.register);
      }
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

  private looksFractional(expression: Expression): boolean {
    if (expression.op === "register") {
      return this.fractions.has(expression.index);
    }
    if (expression.op === "number") {
      return !Number.isInteger(expression.value);
    }
    return (
      expression.op === "/" ||
      ("operands" in expression &&
        !ROUNDINGS.has(expression.op) &&
        expression.operands.some((operand) => this.looksFractional(operand)))
    );
  }
}
