import type { Formula, Local, Routine } from "../../../program.js";

/** What can be given a value: a local, an action as it returns, or a stat or var, by its field. */
type Holder = Local | Routine | number;

/** Everything that the scripts store in each holder, so that a value can be traced to its source. */
export class Origins {
  readonly #given: Map<Holder, Formula[]> = new Map();

  add(holder: Holder, value: Formula): void {
    const given = this.#given.get(holder) ?? [];
    given.push(value);
    this.#given.set(holder, given);
  }

  /**
   * The formula, and each whose value it may hand on unchanged, through locals, vars, calls, `if`
   * and list functions. The list is whole only once every script has been checked. Searches that
   * share `followed` go through each holder once between them.
   */
  *of(formula: Formula, followed: Set<unknown> = new Set()): Generator<Formula> {
    const lists: (readonly Formula[])[] = [[formula]];
    for (const list of lists) {
      for (const origin of list) {
        yield origin;
        if (origin.kind === "if") {
          lists.push([origin.yes, origin.no]);
        }
        if (origin.kind === "byWord") {
          lists.push(origin.cases.map(({ value }) => value));
        }
        for (const holder of holdersOf(origin).filter((it) => !followed.has(it))) {
          followed.add(holder);
          lists.push(this.#given.get(holder) ?? []);
        }
      }
    }
  }
}

function holdersOf(formula: Formula): readonly Holder[] {
  switch (formula.kind) {
    case "local":
      return [formula.local];
    case "field":
      return [formula.field];
    case "call":
      return formula.routines.filter((routine) => routine !== null);
    case "first":
    case "random":
    case "lowest":
    case "highest":
      return [formula.from.member];
    case "choose":
      return [formula.choice.from.member];
    default:
      return [];
  }
}
