import type { ValueType } from "../../../rules/program.js";
import { known, number, onWholes } from "../../plan/expressions.js";
import type { Expression, FieldAt, Register, Script, Step, Steps } from "../../plan/plan.js";

/** Writes steps one after another, and hands out their registers and labels. It knows no rules. */
export class Emitter {
  registerCount: number = 0;
  protected steps: Step[] = [];
  private nextRegister: number = 0;
  private blockDepth: number = 0;

  emit(...steps: Step[]): void {
    this.steps.push(...steps);
  }

  inline(steps: Steps): void {
    for (const step of steps) {
      this.steps.push(step);
    }
  }

  /** The steps that `write` emits, kept apart. The registers that it takes stay taken. */
  capture(write: () => void): Step[] {
    const outer = this.steps;
    const inner: Step[] = [];
    this.steps = inner;
    write();
    this.steps = outer;
    return inner;
  }

  /** Frees the registers that `write` takes. Few registers keep the solver's worlds small. */
  scoped(write: () => void): void {
    const first = this.nextRegister;
    write();
    this.nextRegister = first;
  }

  /** The steps that `write` emits, kept apart, with their registers freed. */
  section(write: () => void): Step[] {
    return this.capture(() => this.scoped(write));
  }

  register(): Register {
    const index = this.nextRegister++;
    this.registerCount = Math.max(this.registerCount, this.nextRegister);
    return { op: "register", index };
  }

  /** A new register that starts with this value. */
  variable(value: Expression): Register {
    const register = this.register();
    this.set(register, value);
    return register;
  }

  set(register: Register, value: Expression, type: ValueType = "number"): void {
    this.emit(
      type === "pool" && value.op === "register"
        ? { do: "copyPool", register: register.index, from: value.index }
        : { do: "set", register: register.index, value },
    );
  }

  store(place: FieldAt, value: Expression): void {
    this.emit({ do: "store", place, value });
  }

  storeCards(place: FieldAt, value: Expression): void {
    this.emit({ do: "store", place, value, ofCards: true });
  }

  /** The value as it is now, safe to use twice and after other steps. */
  pin(value: Expression): Expression {
    const isSteady = value.op === "number" || value.op === "register" || value.op === "constant";
    return isSteady ? value : this.variable(value);
  }

  when(test: Expression, yes: () => void, no: () => void = () => {}): void {
    const answer = known(test);
    if (answer === undefined) {
      this.emit({ do: "if", test, yes: this.section(yes), no: this.section(no) });
    } else {
      this.scoped(answer ? yes : no);
    }
  }

  /** Writes the case for the word, which must have one. It is found by halving. */
  byWord<Case extends { readonly word: number }>(
    word: Expression,
    cases: readonly Case[],
    write: (found: Case) => void,
  ): void {
    const sorted = cases.toSorted((a, b) => a.word - b.word);
    const half = sorted.length >> 1;
    if (half === 0) {
      this.scoped(() => write(sorted[0]));
      return;
    }
    this.when(
      onWholes("<", word, number(sorted[half].word)),
      () => this.byWord(word, sorted.slice(0, half), write),
      () => this.byWord(word, sorted.slice(half), write),
    );
  }

  /** A loop whose steps count toward no limit. */
  uncountedLoop(from: number, below: Expression, write: (counter: Register) => void): void {
    this.scoped(() => {
      const counter = this.register();
      const body = this.capture(() => write(counter));
      this.emit({ do: "loop", counter: counter.index, from, below, body });
    });
  }

  /** Steps that `leave` can jump out of. */
  block(write: (leave: () => void) => void): void {
    const label = this.blockDepth++;
    let exits = 0;
    const body = this.section(() =>
      write(() => {
        exits++;
        this.emit({ do: "leave", label });
      }),
    );
    this.blockDepth--;
    const last = body.at(-1);
    if (last?.do === "leave" && last.label === label) {
      body.pop();
      exits--;
    }
    this.inline(exits > 0 ? [{ do: "block", label, body }] : body);
  }

  /** Runs a script that has no value. */
  script(kind: Script["kind"], fighter: Expression, write: () => void): void {
    this.emit({ do: "script", kind, fighter, body: this.section(write), answer: null });
  }

  /** Runs a script, and gives its value. */
  formula(kind: Script["kind"], fighter: Expression, write: () => Expression): Register {
    const answer = this.register();
    const body = this.section(() => this.set(answer, write()));
    this.emit({ do: "script", kind, fighter, body, answer: answer.index });
    return answer;
  }
}
