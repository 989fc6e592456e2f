import type { Constant, Gauge, Rulebook, SheetRules, Stat } from "../../../model.js";
import type { YamlText } from "../../../yaml/node.js";
import type { Source } from "../../../yaml/source.js";
import type { FormulaSyntax, Name, ScriptSyntax } from "../../syntax/syntax.js";
import type { Words } from "./words.js";

// What a rulebook declares, with its scripts parsed but not yet checked.

export interface NamedFormula extends Name {
  readonly value: FormulaSyntax;
}

/** An action, a script of an event, or a derived value as a lone `return`. */
export interface Definition extends Name {
  readonly parameters: readonly Name[];
  readonly body: ScriptSyntax;
}

export interface DeclaredAbility extends Name {
  readonly when: FormulaSyntax | null;
  readonly body: ScriptSyntax;
}

/** A class's own rules merged with the shared ones. */
export interface DeclaredClass {
  readonly name: string | null;
  readonly aliases: readonly string[];
  readonly vars: ReadonlyMap<string, NamedFormula>;
  readonly derived: ReadonlyMap<string, Definition>;
  readonly actions: ReadonlyMap<string, Definition>;
  readonly abilities: readonly DeclaredAbility[];
  /** By name: the shared script, and then the class's own. Either may be missing, or empty. */
  readonly events: ReadonlyMap<string, readonly Definition[]>;
  readonly target: FormulaSyntax | null;
  readonly turn: ScriptSyntax | null;
}

/** Whether its keys are words or numbers depends on the formulas that look it up. */
export interface DeclaredTable {
  readonly at: number;
  readonly depth: number;
  readonly rows: readonly { readonly key: YamlText; readonly value: DeclaredTable | number }[];
  readonly fallback: DeclaredTable | number | null;
}

/** Where a stat is declared, and what it names as its `refill`. */
export interface StatPlace {
  readonly at: number;
  readonly refill: Name | null;
}

export interface Declarations {
  /** Whether the turn is an `exchange`, which is played for both sides. */
  readonly exchange: boolean;
  readonly source: Source;
  readonly words: Words;
  readonly sheets: readonly SheetRules[];
  readonly stats: readonly Stat[];
  readonly statPlaces: ReadonlyMap<string, StatPlace>;
  /** The index of each stat and var. */
  readonly fields: ReadonlyMap<string, number>;
  readonly constants: readonly Constant[];
  readonly tables: ReadonlyMap<string, DeclaredTable>;
  /** The vars of which each side has one. Every class lists them among its own. */
  readonly sharedVars: ReadonlyMap<string, NamedFormula>;
  readonly shared: DeclaredClass;
  readonly classes: readonly DeclaredClass[];
  readonly summonSlots: number;
  readonly health: Name;
  readonly out: FormulaSyntax;
  readonly measures: readonly NamedFormula[];
  /** Its name is the formula as it is written. */
  readonly aim: NamedFormula | null;
  readonly front: FormulaSyntax | null;
  readonly initiative: FormulaSyntax | null;
  /** `key` is the word `wait`. */
  readonly gauge: (Pick<Gauge, "round" | "ties"> & { readonly key: YamlText }) | null;
  readonly eventOrder: (Rulebook["eventOrder"] & { readonly by: FormulaSyntax }) | null;
}
