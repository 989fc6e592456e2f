import type { Position } from "../../../../core/error.js";
import { quote } from "../../../../core/text.js";
import { type Formula, isRow, isRowList, type Local, type ValueType } from "../../../program.js";
import { problemWithName } from "../../syntax/names.js";
import type { FormulaSyntax, Name } from "../../syntax/syntax.js";
import type { Checker } from "./checker.js";
import type { DeclaredClass } from "./declarations.js";
import { addEffect, type Effect, enforce, type Restriction } from "./effects.js";
import { asRow } from "./row-values.js";
import { type Depth, ScriptSummary } from "./summary.js";
import { adviceForList, explainMismatch, isList, UNKNOWN } from "./types.js";

export interface Binding {
  /** Null where the type is unknown. */
  readonly local: (Omit<Local, "reassigned"> & { reassigned: boolean }) | null;
  readonly isLoopName: boolean;
}

/** Handed to each scope, since the code that checks a formula needs a scope itself. */
type FormulaCheck = (scope: Scope, node: FormulaSyntax) => Formula;

/** One script being checked for one class: its locals, and what it has done so far. */
export class Scope {
  readonly checker: Checker;
  readonly class: DeclaredClass;
  readonly summary: ScriptSummary = new ScriptSummary();
  readonly locals: Map<string, Binding & { readonly at: number }> = new Map();
  /** Where the script has no `foe`, what a message calls it. */
  withoutFoe: string | null = null;
  readonly #entry: Depth;
  readonly #checkFormula: FormulaCheck;
  readonly #bound: string[] = [];
  #level: number = 0;
  /** Where a roll is written that is averaged, and so not made. */
  #unrolledAt: number | null = null;

  constructor(
    checker: Checker,
    fighterClass: DeclaredClass,
    entry: Depth,
    checkFormula: FormulaCheck,
  ) {
    this.checker = checker;
    this.class = fighterClass;
    this.#entry = entry;
    this.#checkFormula = checkFormula;
  }

  position({ at }: { readonly at: number }): Position {
    return this.checker.book.source.position(at);
  }

  refuse({ at }: { readonly at: number }, message: string): never {
    return this.checker.book.source.refuse(at, message);
  }

  requireFoe(use: { readonly at: number }): void {
    if (this.withoutFoe) {
      this.refuse(
        use,
        `${this.withoutFoe} has no \`foe\`. Pick one, as in \`first(foes)\`, or go through them all with \`for f in foes { ... }\`.`,
      );
    }
  }

  /** Checks a statement or formula one level further in. Gives null if it is refused. */
  descend<T>(at: number, check: () => T): T | null {
    this.checker.spend(at, 1);
    this.summary.parts++;
    this.summary.levels = Math.max(this.summary.levels, ++this.#level);
    this.summary.checkLimits(this.checker.book.source, at, this.#entry);
    const checked = this.checker.book.source.attempt(check);
    this.#level--;
    return checked;
  }

  formula(node: FormulaSyntax): Formula {
    return this.descend(node.at, () => this.#checkFormula(this, node)) ?? UNKNOWN;
  }

  typed(node: FormulaSyntax, wanted: ValueType): Formula {
    return this.expect(node, this.formula(node), wanted);
  }

  /** Holds a formula that is checked already to a type. */
  expect(node: FormulaSyntax, formula: Formula, wanted: ValueType): Formula {
    if (formula === UNKNOWN || formula.type === wanted) {
      return formula;
    }
    const row = isRow(wanted) && asRow(this.checker, formula, wanted);
    if (!row) {
      this.checker.book.source.report(node.at, explainMismatch(wanted, formula.type, spell(node)));
    }
    return row || UNKNOWN;
  }

  /** A formula whose value is to be kept or handed on, which a list cannot be. */
  held(node: FormulaSyntax): Formula {
    const formula = this.formula(node);
    if (!isList(formula.type)) {
      return formula;
    }
    const members = isRowList(formula.type) ? "rows" : formula.type;
    const advice = adviceForList(formula.type, spell(node) ?? "list");
    this.checker.book.source.report(
      node.at,
      `A list of ${members} cannot be copied or compared. ${advice}`,
    );
    return UNKNOWN;
  }

  note(effect: Effect, { at }: { readonly at: number }): void {
    if (effect !== "rolls" || at !== this.#unrolledAt) {
      addEffect(this.summary.effects, effect, { at, origin: at, through: null });
    }
  }

  withoutRollAt<T>(at: number, check: () => T): T {
    const outer = this.#unrolledAt;
    this.#unrolledAt = at;
    try {
      return check();
    } finally {
      this.#unrolledAt = outer;
    }
  }

  /** Checks something in a place that refuses some effects. Only those it allows are passed on. */
  restricted<T>(restriction: Restriction, check: () => T): T {
    const outer = this.summary.effects;
    this.summary.effects = new Map();
    try {
      return check();
    } finally {
      const inner = this.summary.effects;
      this.summary.effects = outer;
      enforce(this.checker.book.source, inner, restriction);
      for (const [effect, cause] of inner) {
        if (!restriction(effect)) {
          addEffect(outer, effect, cause);
        }
      }
    }
  }

  /** The depth at which a script called from here starts. */
  calleeDepth(): Depth {
    return { levels: this.#entry.levels + this.#level, calls: this.#entry.calls + 1 };
  }

  /** The same place in the script, with the same locals, for a fighter of this class. */
  runBy(fighterClass: DeclaredClass): Scope {
    const scope = new Scope(this.checker, fighterClass, this.calleeDepth(), this.#checkFormula);
    for (const [name, binding] of this.locals) {
      scope.locals.set(name, binding);
    }
    return scope;
  }

  addCall(call: Name, callees: readonly ScriptSummary[], of: Formula): void {
    this.summary.addCall(call, this.#level, callees, of.kind !== "me");
    this.summary.checkLimits(this.checker.book.source, call.at, this.#entry);
  }

  /** Adds a local, which lasts until the end of the enclosing `block`. */
  bind({ name, at }: Name, binding: Binding): void {
    const meaning = this.locals.has(name) ? "a local" : this.meaningOf(name);
    const advice = this.locals.has(name)
      ? `Choose another, or change it with \`${name} = ...\`.`
      : "Choose another.";
    const problem = meaning
      ? `The name ${quote(name)} is taken by ${meaning}. ${advice}`
      : problemWithName(name);
    if (problem) {
      this.checker.book.source.report(at, problem);
    }
    this.locals.set(name, problem ? { local: null, isLoopName: false, at } : { ...binding, at });
    this.#bound.push(name);
  }

  block<T>(check: () => T): T {
    const outer = this.#bound.length;
    try {
      return check();
    } finally {
      for (const name of this.#bound.splice(outer)) {
        this.locals.delete(name);
      }
    }
  }

  meaningOf(
    name: string,
  ): "a stat" | "a var" | "a derived value" | "a constant" | "a table" | null {
    const { book, constants } = this.checker;
    if (this.checker.statNamed(name)) {
      return "a stat";
    }
    if (this.class.vars.has(name)) {
      return "a var";
    }
    if (this.class.derived.has(name)) {
      return "a derived value";
    }
    if (constants.has(name)) {
      return "a constant";
    }
    return book.tables.has(name) ? "a table" : null;
  }
}

/** A name or a short path such as `foe.hp`, for a message to repeat; null for anything longer. */
function spell(node: FormulaSyntax): string | null {
  if (node.kind === "member") {
    return node.of.kind === "name" ? `${node.of.name}.${node.name}` : null;
  }
  return node.kind === "name" ? node.name : null;
}
