import type { Ability, NamedRow, Stat, Summonable } from "../../../model.js";
import type { Routine, Table, ValueType } from "../../../program.js";
import type { Name } from "../../syntax/syntax.js";
import type { CardLists } from "./card-lists.js";
import type { Declarations, DeclaredClass, Definition } from "./declarations.js";
import type { EventKinds } from "./event-kinds.js";
import type { Inferences } from "./inferences.js";
import type { Origins } from "./origins.js";
import type { Depth, ScriptSummary } from "./summary.js";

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
export interface Checker {
  readonly book: Declarations;
  readonly constants: ReadonlyMap<string, number>;
  /** Each field's type. A var has none until its first starting formula is checked. */
  readonly fieldTypes: readonly (ValueType | undefined)[];
  /** The vars that start as a quoted word, and so take any word that a script stores in them. */
  readonly openVars: ReadonlySet<number>;
  /** The tables that scripts look up, by name and key types. */
  readonly tables: Map<string, Table>;
  readonly origins: Origins;
  readonly inferred: Inferences;
  /** The rows that scripts name, once each. */
  readonly namedRows: Map<string, NamedRow>;
  /** The fighters that scripts may summon, by word. */
  readonly summonable: Map<number, Summonable>;
  /** The stats that list rows and whose counts a script changes, by field. */
  readonly changingLists: Set<number>;
  readonly cardLists: CardLists;
  readonly eventKinds: EventKinds;
  /** The labels given to `endFight` so far, once each. */
  readonly endings: string[];
  callsChoose: boolean;
  /** Puts off a check that needs to have seen every script. */
  afterAll(check: () => void): void;
  statNamed(name: string): Stat | undefined;
  /** Counts toward the limit on the size of a rulebook. */
  spend(at: number, cost: number): void;
  /** An action or derived value as one class runs it, given inputs of these types (null: unknown). */
  routine(
    fighterClass: DeclaredClass,
    definition: Definition,
    inputs: readonly (ValueType | null)[],
    call: Name,
    depth: Depth,
  ): CheckedRoutine;
  abilities(fighterClass: DeclaredClass, call: Name, depth: Depth): CheckedAbilities;
}
