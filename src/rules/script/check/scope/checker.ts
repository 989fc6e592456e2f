import { LIMITS } from "../../../limits.js";
import type { Ability, NamedRow, Stat, Summonable } from "../../../model.js";
import type { Routine, Table, ValueType } from "../../../program.js";
import type { Name } from "../../syntax/syntax.js";
import { CardLists } from "./card-lists.js";
import type { Declarations, DeclaredClass, Definition } from "./declarations.js";
import { EventKinds } from "./event-kinds.js";
import type { Inferences } from "./inferences.js";
import { Origins } from "./origins.js";
import type { Depth, ScriptSummary } from "./summary.js";
import { typeOfStat } from "./types.js";

export interface CheckedRoutine {
  readonly routine: Routine;
  readonly summary: ScriptSummary;
  /** Whether it may return a value, but a mistake or an unknown input hides the type. */
  readonly isUncertain: boolean;
}

export interface CheckedAbilities {
  readonly abilities: readonly Ability[];
  readonly summary: ScriptSummary;
}

/** What all of a rulebook's scripts share while they are checked. */
export abstract class Checker {
  readonly book: Declarations;
  readonly constants: ReadonlyMap<string, number>;
  /** Each field's type. A var has none until its first starting formula is checked. */
  readonly fieldTypes: (ValueType | undefined)[];
  /** The vars that start as a quoted word, and so take any word that a script stores in them. */
  readonly openVars: Set<number> = new Set();
  /** The tables that scripts look up, by name and key types. */
  readonly tables: Map<string, Table> = new Map();
  readonly reached: Set<Definition> = new Set();
  /** The names of the actions and events that some script calls. */
  readonly called: Set<string> = new Set();
  readonly origins: Origins = new Origins();
  readonly inferred: Inferences;
  /** The rows that scripts name, once each. */
  readonly namedRows: Map<string, NamedRow> = new Map();
  /** The fighters that scripts may summon, by word. */
  readonly summonable: Map<number, Summonable> = new Map();
  /** The stats that list rows and whose counts a script changes, by field. */
  readonly changingLists: Set<number> = new Set();
  readonly cardLists: CardLists;
  readonly eventKinds: EventKinds = new EventKinds();
  /** The labels given to `endFight` so far, once each. */
  readonly endings: string[] = [];
  callsChoose: boolean = false;
  readonly #lateChecks: (() => void)[] = [];

  constructor(book: Declarations, inferred: Inferences) {
    this.inferred = inferred;
    this.book = book;
    this.cardLists = new CardLists(book);
    this.constants = new Map(book.constants.map(({ name }, index) => [name, index]));
    this.fieldTypes = book.stats.map(typeOfStat);
  }

  /** Puts off a check that needs to have seen every script. */
  afterAll(check: () => void): void {
    this.#lateChecks.push(check);
  }

  runLateChecks(): void {
    for (const check of this.#lateChecks.splice(0)) {
      this.book.source.attempt(check);
    }
  }

  statNamed(name: string): Stat | undefined {
    return this.book.stats[this.book.fields.get(name) ?? -1];
  }

  /** Counts toward the limit on the size of a rulebook. */
  spend(at: number, cost: number): void {
    this.inferred.cost += cost;
    if (this.inferred.cost > LIMITS.parts) {
      this.book.source.stop(
        at,
        "This rulebook is too large to check, since each script is checked for each class and each kind of input. Use fewer classes, or shorter shared scripts.",
      );
    }
  }

  /** An action or derived value as one class runs it, given inputs of these types (null: unknown). */
  abstract routine(
    fighterClass: DeclaredClass,
    definition: Definition,
    inputs: readonly (ValueType | null)[],
    call: Name,
    depth: Depth,
  ): CheckedRoutine;

  abstract abilities(fighterClass: DeclaredClass, call: Name, depth: Depth): CheckedAbilities;
}
