import { quote } from "../../../core/text.js";
import type { Formula, ValueType } from "../../program.js";
import type { Name } from "../syntax/syntax.js";
import { checkFormula } from "./formulas/formula.js";
import { type CheckedAbilities, type CheckedRoutine, Checker } from "./scope/checker.js";
import type { DeclaredClass, Definition } from "./scope/declarations.js";
import { IN_DERIVED, IN_WHEN } from "./scope/effects.js";
import { Scope } from "./scope/scope.js";
import type { Depth } from "./scope/summary.js";
import { checkRoutine, checkScript } from "./statements.js";

/** Checks each action once for each class and kind of input, and refuses one that calls itself. */
export class RulebookChecker extends Checker {
  readonly #routines: Map<DeclaredClass, Map<string, CheckedRoutine>> = new Map();
  readonly #abilities: Map<DeclaredClass, CheckedAbilities> = new Map();
  readonly #running: { class: DeclaredClass; script: object; name: string }[] = [];

  /** A scope for a script that the fight itself runs. */
  scope(fighterClass: DeclaredClass): Scope {
    return new Scope(this, fighterClass, { levels: 0, calls: 0 }, checkFormula);
  }

  routine(
    fighterClass: DeclaredClass,
    definition: Definition,
    inputs: readonly (ValueType | null)[],
    call: Name,
    depth: Depth,
  ): CheckedRoutine {
    const checked = this.#routines.get(fighterClass) ?? new Map<string, CheckedRoutine>();
    this.#routines.set(fighterClass, checked);
    this.reached.add(definition);
    const key = `${definition.at} ${inputs}`;
    const routine =
      checked.get(key) ??
      this.#run(fighterClass, definition, call, () => {
        const scope = new Scope(this, fighterClass, depth, checkFormula);
        const check = (): CheckedRoutine => checkRoutine(scope, definition, inputs);
        const isDerived = fighterClass.derived.get(definition.name) === definition;
        return isDerived ? scope.restricted(IN_DERIVED, check) : check();
      });
    checked.set(key, routine);
    return routine;
  }

  abilities(fighterClass: DeclaredClass, call: Name, depth: Depth): CheckedAbilities {
    const checked =
      this.#abilities.get(fighterClass) ??
      this.#run(fighterClass, fighterClass.abilities, call, () => {
        const scope = new Scope(this, fighterClass, depth, checkFormula);
        const abilities = fighterClass.abilities.map(({ name, at, when, body }) => {
          this.spend(at, 1);
          const always: Formula = {
            kind: "literal",
            type: "boolean",
            value: 1,
            at: scope.position({ at }),
          };
          return {
            name,
            when: when ? scope.restricted(IN_WHEN, () => scope.typed(when, "boolean")) : always,
            body: checkScript(scope, body, "An ability"),
          };
        });
        return { abilities, summary: scope.summary };
      });
    this.#abilities.set(fighterClass, checked);
    return checked;
  }

  #run<T>(fighterClass: DeclaredClass, script: object, call: Name, check: () => T): T {
    const start = this.#running.findIndex(
      (it) => it.class === fighterClass && it.script === script,
    );
    if (start >= 0) {
      const cycle = [...this.#running.slice(start), call].map(({ name }) => name).join(" → ");
      this.book.source.refuse(
        call.at,
        `${quote(call.name)} leads back to itself (${cycle}), which could go on for ever. Use \`repeat\`, or a second action that does not lead back.`,
      );
    }
    this.#running.push({ class: fighterClass, script, name: call.name });
    try {
      return check();
    } finally {
      this.#running.pop();
    }
  }
}
