import { LIMITS } from "../../rules/limits.js";
import { signedKeep } from "../dice/roller.js";
import { Fault } from "../plan/fault.js";
import { lookUp, OPERATIONS } from "../plan/operations.js";
import type {
  ChooseStep,
  Expression,
  Plan,
  QueueStep,
  RollStep,
  Script,
  Step,
  Steps,
} from "../plan/plan.js";
import { everyStep, hasOpenChoice } from "../plan/steps.js";
import { ExpressionPrinter, OPERATION_VARIABLES } from "./expression-printer.js";

export interface PrintStyle {
  /**
   * Variables are quicker, but need a direct plan and a loop labelled `series`, which a fault leaves.
   * `memory` may be the state's or the code's own.
   */
  readonly fields: "variables" | "own memory" | "state's memory";
  /** What the code tells besides its outcome: nothing, its turns and abilities, or those and a log. */
  readonly tells: "nothing" | "counts" | "log";
  /** Whether a state's `watch` is told of each script, and an open choice has the registers. */
  readonly isFollowed?: boolean;
}

/** Prints a plan's steps as JavaScript. A plan holds only numbers, so none of a rulebook's text gets here. */
export class Printer extends ExpressionPrinter {
  private readonly style: PrintStyle;
  private readonly functions: string[] = [];
  private readonly chooseSteps: ChooseStep[] = [];
  private readonly isFollowed: boolean;

  constructor(plan: Plan, style: PrintStyle) {
    super(plan, style.fields === "variables");
    this.style = style;
    this.isFollowed =
      style.isFollowed === true &&
      plan.choices.length > 0 &&
      hasOpenChoice([...plan.entry, ...plan.round]);
  }

  /** Gives the value of printed source, which may call the functions that were printed on the way. */
  link<Linked>(source: string, memory?: Int32Array | Float64Array): Linked {
    const body = `"use strict";
const [${OPERATION_VARIABLES}] = operations, memory = ownMemory;
${this.functions.join("\n")}
return ${source};`;
    const make = new Function(
      "operations",
      "lookUp",
      "tables",
      "Fault",
      "ownMemory",
      "chooseSteps",
      body,
    );
    return make(
      Object.values(OPERATIONS),
      lookUp,
      this.plan.tables,
      Fault,
      memory,
      this.chooseSteps,
    );
  }

  /** A function's body. Printed steps take `state` and `roundNumber` for granted, and this the rest. */
  body(print: () => string): string {
    const source = print();
    const variables = new Set(source.match(/\b[rt]\d+\b/g));
    const memory = this.style.fields === "state's memory" ? ", memory" : "";
    return `const { stats, memberOf, constants, columns, codec, order, queue, roller, fired, noted${memory} } = state;
let steps = 0${Array.from(variables, (name) => `, ${name} = 0`).join("")};
${this.declareSharedReads()}
${source}`;
  }

  steps(steps: Steps): string {
    return steps.map((step) => this.step(step)).join("\n");
  }

  private step(step: Step): string {
    switch (step.do) {
      case "set":
        return `r${step.register} = ${this.value(step.value)};`;
      case "if":
        return `if (${this.test(step.test)}) {\n${this.steps(step.yes)}\n} else {\n${this.steps(step.no)}\n}`;
      case "loop": {
        const counter = `r${step.counter}`;
        const head = `${counter} = ${step.from}; ${counter} < ${this.value(step.below)}; ${counter}++`;
        const after = step.site === undefined ? "" : `\n${this.fault(step.site)}`;
        return `for (${head}) {\n${this.steps(step.body)}\n}${after}`;
      }
      case "block":
        return `block${step.label}: {\n${this.steps(step.body)}\n}`;
      case "leave":
        return `break block${step.label};`;
      case "copyPool":
        return `r${step.register} = roller.copy(${step.register}, r${step.from});`;
      case "store": {
        const [place, value] = [this.place(step.place), this.value(step.value)];
        const { fighter, field, run } = step.place;
        const changed = run ? `${field} + ${this.value(run.index)}` : field;
        const log = this.log("change", this.value(fighter), changed, place, value);
        return `${step.ofCards ? "" : log}${place} = ${value};`;
      }
      case "roll":
        return this.roll(step);
      case "group":
      case "look":
        return this.steps(step.body);
      case "spend":
        return `if ((steps += ${step.steps}) > ${LIMITS.steps}) ${this.fault(step.site)}`;
      case "fault":
        return this.fault(step.site, step.values);
      case "note":
        return `noted[${step.what}] = 1;`;
      case "ability":
        return (
          this.log("ability", this.value(step.fighter), step.ability) +
          this.count(`fired[${step.ability}] = 1;`)
        );
      case "offer":
        return `state.picker.offer(${step.seat}, ${this.values([step.option, step.habit])});`;
      case "choose":
        return this.choose(step);
      case "picked":
        return this.log(
          "choice",
          step.site,
          this.values([step.fighter, step.option]),
          JSON.stringify(step.hiddenFrom ?? []),
        );
      case "cards": {
        const lists = [step.from, step.to].map((it) =>
          it ? `[${this.value(it.holder)}, ${it.field}]` : "null",
        );
        const values = this.values([step.fighter, step.row, step.count]);
        return this.log("cards", `"${step.how}"`, values, ...lists);
      }
      case "sees":
        return "";
      case "enqueue":
      case "peek":
      case "dequeue":
        return this.queue(step);
      case "event": {
        const me = this.value(step.fighter);
        const inputs = [`[${this.values(step.values)}]`, JSON.stringify(step.hiddenFrom ?? [])];
        return this.actor(me) + this.log("event", step.event, me, ...inputs);
      }
      case "entered":
        return this.log("entered", this.values([step.fighter, step.by]));
      case "target":
        return this.log("turn", this.values([step.fighter, step.target]));
      case "say":
        return this.log(
          "say",
          this.value(step.fighter),
          step.line,
          `[${this.values(step.values)}]`,
        );
      case "script":
        return this.script(step);
      case "order": {
        const shuffle = step.randomTies ? "order.shuffleTies(roller);" : "";
        return `order.count = 0;\n${this.steps(step.body)}\n${shuffle}${this.log("order")}`;
      }
      case "places":
        return `for (let place = 0; place < order.count; place++) {
r${step.counter} = order.fighters[place];
${this.steps(step.body)}
}`;
      case "stop":
        return "break fight;";
      case "stopAtCap":
        return "if (roundNumber >= state.cap) break fight;";
    }
  }

  private script({ kind, fighter, body, answer }: Script): string {
    const me = this.value(fighter);
    const spends = everyStep(body).some((step) => step.do === "spend");
    const print = (): string =>
      spends ? `steps = 0;\n${this.steps(body)}\nstate.steps += steps;` : this.steps(body);
    const isWatched = this.isFollowed && answer === null && kind !== "vars";
    const watch = isWatched ? "state.picker.scripts++; state.watch?.(state);" : "";
    const noted = kind === "out" ? "" : watch + this.actor(me);
    if (kind !== "turn" && kind !== "events") {
      return noted + print() + (kind === "initiative" ? `order.insert(${me}, r${answer});` : "");
    }
    const counted = noted + (kind === "turn" ? this.count("state.turns++;") : "");
    if (this.style.fields === "variables") {
      return counted + print();
    }
    // Many classes' turns in one function would be too large for a JavaScript engine to optimise.
    const source = this.body(() => (fighter.op === "register" ? `${me} = me;` : "") + print());
    const name = `turn${this.functions.length}`;
    this.functions.push(`const ${name} = (state, log, roundNumber, me) => {\n${source}\n};`);
    return `${counted}${name}(state, log, roundNumber, ${me});`;
  }

  private choose(step: ChooseStep): string {
    const fighters = this.values(step.pickers.map(({ fighter }) => fighter));
    const locals = this.values(step.locals.map(({ value }) => value));
    const length = this.isFollowed ? this.plan.registerCount : 0;
    const registers = Array.from({ length }, (_, index) => `r${index}`);
    const choice = `chooseSteps[${this.chooseSteps.push(step) - 1}]`;
    const taken = step.pickers.map(
      ({ register }, seat) => `r${register} = state.picker.taken[${seat}];`,
    );
    return `state.picker.choose(${choice}, [${locals}], [${registers}], ${fighters}); ${taken.join(" ")}`;
  }

  private queue(step: QueueStep): string {
    const position = this.value(step.position);
    switch (step.do) {
      case "enqueue":
        return `queue.add(${position}, [${this.values(step.values)}]);${this.log("enqueue")}`;
      case "peek":
        return step.registers
          .map((register, part) => `r${register} = queue.at(${position})[${part}];`)
          .join(" ");
      case "dequeue":
        return `queue.remove(${position});${this.log("dequeue", position)}`;
    }
  }

  /** A series plays a faulty fight again for its message, so it only needs to stop. */
  private fault(site: number, values: readonly Expression[] = []): string {
    return this.style.fields === "variables"
      ? "break series;"
      : `throw new Fault(${site}, [${this.values(values)}]);`;
  }

  /** Notes who is acting, for the message of a fault. */
  private actor(fighter: string): string {
    return this.style.fields === "state's memory" ? `state.actor = ${fighter};` : "";
  }

  private roll({ roll, inputs, register, fighter, owner }: RollStep): string {
    const [a, b, c] = inputs.map((input) => this.value(input));
    const assign = (source: string): string => `r${register} = ${source};`;
    const logged = (source: string, ...shown: (string | number | boolean)[]): string =>
      assign(source) +
      this.log(roll.kind, `[${this.values([fighter, owner])}]`, `r${register}`, ...shown);
    switch (roll.kind) {
      case "dice": {
        const rest = [
          signedKeep(roll.keep),
          roll.explodes,
          ...(roll.faces ? [this.constant(roll.faces)] : []),
        ];
        const plain =
          !roll.keep && !roll.explodes && !roll.faces && (a === "1" || a === "2" || a === "3");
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
      case "copies":
        return assign(`roller.${roll.putsBack ? "rolled" : "drawn"}(${a}, ${b}, ${c})`);
      case "nth":
        return assign(`r${roll.pool}.nth(${a})`);
      case "hits":
        return assign(`r${roll.pool}.hits(${a}, ${b})`);
      case "reroll":
        return logged(`roller.reroll(r${roll.pool}, ${a}, ${b})`, a, b);
      case "explode":
        return logged(`roller.explode(r${roll.pool}, ${a})`, a);
    }
  }

  /** Names a list that is made once, when the code is linked. */
  private constant(numbers: readonly number[]): string {
    const name = `list${this.functions.length}`;
    this.functions.push(`const ${name} = [${numbers}];`);
    return name;
  }

  private count(source: string): string {
    return this.style.tells === "nothing" ? "" : source;
  }

  private log(method: string, ...values: (string | number | boolean)[]): string {
    return this.style.tells === "log" ? `log.${method}(${values.join(", ")});` : "";
  }
}
