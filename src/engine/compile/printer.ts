import { LIMITS } from "../../rules/limits.js";
import type { DrawStep, Expression, FieldAt, Plan, Step, Steps } from "../plan/plan.js";
import { cellOf } from "../runtime/fight-state.js";
import { signedKeep } from "../runtime/roller.js";

// Prints a plan as JavaScript. A plan holds only numbers, so none of a rulebook's text gets here.

const INFIX: ReadonlySet<string> = new Set(["+", "-", "*", "/"]);
const COMPARISONS: ReadonlySet<string> = new Set(["==", "!=", "<", "<=", ">", ">="]);

/** Prints code that keeps the fighters in the stage's cells, and if `logged` tells what they do. */
export class Printer {
  protected readonly plan: Plan;
  private readonly logged: boolean;

  constructor(plan: Plan, logged: boolean = false) {
    this.plan = plan;
    this.logged = logged;
  }

  /** Declares what the steps take for granted, but for `r0` and `roundNumber`. */
  preamble(): string {
    const registers = Array.from(
      { length: this.plan.registerCount - 1 },
      (_, index) => `r${index + 1} = 0`,
    );
    return `const { cells, constants, codec, roller, fired, noticed } = stage;
let steps = 0, ${registers.join(", ")};`;
  }

  steps(steps: Steps): string {
    return steps.map((step) => this.step(step)).join("\n");
  }

  protected step(step: Step): string {
    switch (step.do) {
      case "set":
        return `r${step.register} = ${this.value(step.value)};`;
      case "copyPool":
        return `r${step.register} = roller.copy(${step.register}, r${step.from});`;
      case "store": {
        const { fighter, field } = step.place;
        const [place, value] = [this.place(step.place), this.value(step.value)];
        return `${this.log("change", this.value(fighter), field, place, value)}${place} = ${value};`;
      }
      case "draw":
        return this.draw(step);
      case "if":
        return `if (${this.test(step.test)}) {\n${this.steps(step.yes)}\n} else {\n${this.steps(step.no)}\n}`;
      case "loop": {
        const counter = `r${step.counter}`;
        const head = `${counter} = ${step.from}; ${counter} < ${this.value(step.below)}; ${counter}++`;
        return `for (${head}) {\n${this.steps(step.body)}\n}`;
      }
      case "block":
        return `block${step.label}: {\n${this.steps(step.body)}\n}`;
      case "leave":
        return `break block${step.label};`;
      case "spend":
        return `if ((steps += ${step.steps}) > ${LIMITS.steps}) ${this.fault(step.site, [])}`;
      case "fault":
        return this.fault(step.site, step.values);
      case "notice":
        return `noticed[${step.site}] = 1;`;
      case "ability":
        return `${this.log("ability", this.value(step.fighter), step.ability)}fired[${step.ability}] = 1;`;
      case "aim":
        return this.log("turn", "r0", this.value(step.target));
      case "say":
        return this.log("say", this.value(step.fighter), step.line, this.list(step.values));
    }
  }

  private draw(step: DrawStep): string {
    const { draw, inputs, register } = step;
    const [a, b] = inputs.map((input) => this.value(input));
    const assign = (source: string): string => `r${register} = ${source};`;
    const logged = (source: string, ...shown: (string | number | boolean)[]): string =>
      assign(source) + this.log(draw.kind, this.value(step.fighter), `r${register}`, ...shown);
    switch (draw.kind) {
      case "dice": {
        const rest = [signedKeep(draw.keep), draw.explodes];
        const plain = !draw.keep && !draw.explodes && (a === "1" || a === "2" || a === "3");
        const source = plain
          ? Array(Number(a)).fill(`roller.die(${b})`).join(" + ")
          : `roller.dice(${[a, b, ...rest].join(", ")})`;
        return logged(source, a, b, ...rest);
      }
      case "stat":
        return logged(`roller.stat(codec.dice[${a}])`, a);
      case "between":
        return logged(`${a} + roller.pick(${b} - ${a} + 1)`, a, b);
      case "chance":
        return logged(`roller.chance(${a})`, a);
      case "pool":
        return logged(`roller.pool(${register}, ${a}, ${b})`, a, b);
      case "pick":
        return assign(`roller.pick(${a})`);
      case "nth":
        return assign(`r${draw.pool}.nth(${a})`);
      case "hits":
        return assign(`r${draw.pool}.hits(${a}, ${b})`);
    }
  }

  protected value(expression: Expression): string {
    switch (expression.op) {
      case "number":
        return expression.value < 0 ? `(${expression.value})` : String(expression.value);
      case "register":
        return `r${expression.index}`;
      case "constant":
        return `constants[${expression.index}]`;
      case "roundNumber":
        return "roundNumber";
      case "field":
        return this.place(expression);
      case "lookup":
        return expression.operands.reduce(
          (table, key) => `lookUp(${table}, ${this.value(key)})`,
          `tables[${expression.table}]`,
        );
      case "if": {
        const [test, yes, no] = expression.operands;
        return `(${this.test(test)} ? ${this.value(yes)} : ${this.value(no)})`;
      }
      case "has":
      case "listLength":
      case "listItem":
        return `codec.${expression.op}(${this.values(expression.operands)})`;
      default: {
        const { op, operands } = expression;
        if (COMPARISONS.has(op) || op === "not") {
          return `(${this.test(expression)} ? 1 : 0)`;
        }
        return INFIX.has(op)
          ? `(${this.value(operands[0])} ${op} ${this.value(operands[1])})`
          : `${op}(${this.values(operands)})`;
      }
    }
  }

  /** As a JavaScript boolean, which branches faster than a 0 or 1. */
  test(expression: Expression): string {
    if (!("operands" in expression)) {
      return `(${this.value(expression)} !== 0)`;
    }
    const [a, b, c] = expression.operands;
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
        return COMPARISONS.has(expression.op)
          ? `(${this.value(a)} ${expression.op} ${this.value(b)})`
          : `(${this.value(expression)} !== 0)`;
    }
  }

  private place({ fighter, field, start }: FieldAt): string {
    if (fighter.op === "number") {
      return this.cell(cellOf(this.plan, fighter.value, field, start));
    }
    return `cells[${this.value(fighter)} * ${cellOf(this.plan, 1, 0)} + ${cellOf(this.plan, 0, field, start)}]`;
  }

  protected cell(cell: number): string {
    return `cells[${cell}]`;
  }

  private values(expressions: readonly Expression[]): string {
    return expressions.map((expression) => this.value(expression)).join(", ");
  }

  private list(expressions: readonly Expression[]): string {
    return `[${this.values(expressions)}]`;
  }

  protected fault(site: number, values: readonly Expression[]): string {
    return `throw new Fault(${site}, ${this.list(values)});`;
  }

  private log(method: string, ...values: (string | number | boolean)[]): string {
    return this.logged ? `log.${method}(${values.join(", ")});` : "";
  }
}
