import { addressOf, fieldOf } from "../plan/addresses.js";
import { COMPARISONS, FORGIVING, OPERATIONS } from "../plan/operations.js";
import type { Compound, Expression, FieldAt, Plan } from "../plan/plan.js";

const OPERATION_NAMES: readonly string[] = Object.keys(OPERATIONS);

/** What printed code calls each of the `OPERATIONS`, in their order. */
export const OPERATION_VARIABLES: readonly string[] = OPERATION_NAMES.map(
  (_, index) => `op${index}`,
);

/** Prints a plan's expressions as JavaScript. */
export class ExpressionPrinter {
  protected readonly plan: Plan;
  private readonly usesVariables: boolean;
  private readonly sharedReads: string[] = [];
  private temporaries: number = 0;

  /** `usesVariables` is for a series that keeps its fields in variables, and not in memory. */
  constructor(plan: Plan, usesVariables: boolean) {
    this.plan = plan;
    this.usesVariables = usesVariables;
  }

  at(address: number): string {
    return this.isVariable(address) ? `c${address}` : `memory[${address}]`;
  }

  isVariable(address: number): boolean {
    return this.usesVariables && !this.plan.fieldsInRuns.has(fieldOf(this.plan, address));
  }

  value(expression: Expression): string {
    switch (expression.op) {
      case "number":
        return expression.value < 0 ? `(${expression.value})` : String(expression.value);
      case "register":
        return `r${expression.index}`;
      case "constant":
        return this.readOnce(`constants[${expression.index}]`);
      case "roundNumber":
        return "roundNumber";
      case "field":
        return this.place(expression);
      case "rosterStat": {
        const { fighter, field } = expression;
        const read = `stats[memberOf[${this.value(fighter)}] * ${this.plan.statCount} + ${field}]`;
        // A series changes only the member that leads the second side.
        const isFixed = fighter.op === "number" && fighter.value !== this.plan.firstCount;
        return isFixed ? this.readOnce(read) : read;
      }
      case "sheetCell":
        return `columns[${expression.column}][${this.value(expression.operands[0])} + 1]`;
      case "lookup":
        return expression.operands.reduce(
          (table, key) => `lookUp(${table}, ${this.value(key)})`,
          `tables[${expression.table}]`,
        );
      default:
        return this.operation(expression);
    }
  }

  /** It must stand before the expressions that have been printed so far. */
  protected declareSharedReads(): string {
    return this.sharedReads.map((read, index) => `const k${index} = ${read};`).join(" ");
  }

  /** Takes a read that is the same in each fight of a series out of its loop. */
  private readOnce(read: string): string {
    if (!this.usesVariables) {
      return read;
    }
    const known = this.sharedReads.indexOf(read);
    return `k${known < 0 ? this.sharedReads.push(read) - 1 : known}`;
  }

  private operation(expression: Compound): string {
    const { op, operands, strict } = expression;
    if (op === "not" || op === "isFinite" || op === "isWhole" || (strict && COMPARISONS.has(op))) {
      return `(+${this.test(expression)})`;
    }
    if (op === "if") {
      return `(${this.test(operands[0])} ? ${this.value(operands[1])} : ${this.value(operands[2])})`;
    }
    const [a, b] = operands.map((operand) => this.value(operand));
    if (op === "*" || op === "/" || (strict && FORGIVING.has(op))) {
      return `(${a} ${op} ${b})`;
    }
    if (op === "int32") {
      return `(${a} | 0)`;
    }
    if ((op === "min" || op === "max") && strict) {
      // Math.min and Math.max would leave whole numbers for floating point.
      const [left, right] = [`t${this.temporaries++}`, `t${this.temporaries++}`];
      return `((${left} = ${a}) ${op === "min" ? "<" : ">"} (${right} = ${b}) ? ${left} : ${right})`;
    }
    const index = OPERATION_NAMES.indexOf(op);
    return `${index < 0 ? `codec.${op}` : OPERATION_VARIABLES[index]}(${b === undefined ? a : `${a}, ${b}`})`;
  }

  /** As a JavaScript boolean, which branches faster than a 0 or 1. */
  protected test(expression: Expression): string {
    const [a, b, c] = "operands" in expression ? expression.operands : [];
    switch (expression.op) {
      case "not":
        return `!${this.test(a)}`;
      case "if":
        return `(${this.test(a)} ? ${this.test(b)} : ${this.test(c)})`;
      case "isFinite":
        return `Number.isFinite(${this.value(a)})`;
      case "isWhole":
        return `Number.isInteger(${this.value(a)})`;
      default:
        return "strict" in expression && expression.strict && COMPARISONS.has(expression.op)
          ? `(${this.value(a)} ${expression.op} ${this.value(b)})`
          : `(${this.value(expression)} !== 0)`;
    }
  }

  protected place({ fighter, field, start, run }: FieldAt): string {
    if (run) {
      const along = `${this.value(run.index)} * ${addressOf(this.plan, 0, 1)}`;
      return `memory[${along} + (${this.value(fighter)} + ${addressOf(this.plan, 0, field, start)})]`;
    }
    return fighter.op === "number"
      ? this.at(addressOf(this.plan, fighter.value, field, start))
      : `memory[${this.value(fighter)} + ${addressOf(this.plan, 0, field, start)}]`;
  }

  protected values(expressions: readonly Expression[]): string {
    return expressions.map((expression) => this.value(expression)).join(", ");
  }
}
