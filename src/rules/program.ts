import type { Position } from "../core/error.js";

// Checked scripts, with every name resolved for one class. Each value is a number: a boolean is 0
// or 1, a word is its index in the rulebook's `words`, a fighter is a place in the fight, and a row
// is its index in its sheet.

/** No fighter, or no row. */
export const NOBODY = -1;

export type ValueType =
  | "number"
  | "numbers"
  | "boolean"
  | "word"
  | "words"
  | "fighter"
  | "pool"
  | RowType
  | `rows of ${string}`
  | "unknown";

/** It ends in the sheet's name, as the type of a list of rows does. */
export type RowType = `row of ${string}`;

export function isRow(type: ValueType): type is RowType {
  return type.startsWith("row of ");
}

export function isRowList(type: ValueType): boolean {
  return type.startsWith("rows of ");
}

/** The name of the sheet to which a row or a list of rows belongs. */
export function sheetNameOf(type: ValueType): string {
  return type.replace(/^rows? of /, "");
}

/** A `let`, a parameter or a loop's name. The object is its identity. */
export interface Local {
  /** Null for the member of a list that a script leaves unnamed. */
  readonly name: string | null;
  readonly type: ValueType;
  readonly reassigned: boolean;
}

export type Operator =
  | "+"
  | "-"
  | "*"
  | "/"
  | "^"
  | "negate"
  | "=="
  | "!="
  | "<"
  | "<="
  | ">"
  | ">="
  | "not"
  | "has"
  | "floor"
  | "ceil"
  | "round"
  | "trunc"
  | "abs"
  | "sqrt"
  | "min"
  | "max"
  | "clamp"
  | "mod";

/** A table's keys are numbers, or words by their index. Every leaf is at the same depth. */
export interface Table {
  readonly entries: ReadonlyMap<number, Table | number>;
  readonly fallback: Table | number | null;
}

export type FighterList = "foes" | "allies" | "fallen" | "everyone";

/** The members of a list that pass its filter, each in turn bound to `member`. */
export interface Selection {
  /** A formula here gives a list of words or a range, or reads a stat that lists rows. */
  readonly list: FighterList | Formula;
  readonly member: Local;
  readonly where: Formula | null;
}

/** The events that the fight itself queues. They come first among a rulebook's, in this order. */
export const BUILT_IN_EVENTS = [
  "start",
  "roundStart",
  "roundEnd",
  "turnStart",
  "turnEnd",
  "turnWhileOut",
  "falls",
  "nextWave",
] as const;

export type BuiltInEvent = (typeof BUILT_IN_EVENTS)[number];

export const TURN_EVENTS: readonly string[] = ["turnStart", "turnEnd", "turnWhileOut"];

export function isBuiltInEvent(name: string): name is BuiltInEvent {
  return BUILT_IN_EVENTS.some((event) => event === name);
}

/** A choice as its rulebook writes it, for telling people about it. */
export interface ChoiceWording {
  readonly at: Position;
  /** The question, or the list with its filter. */
  readonly subject: string;
  readonly habit: string | null;
}

/** A fighter picks one of a list. Its habit is the highest `habit`, or without one, any at random. */
export interface ListChoice {
  readonly from: Selection;
  readonly habit: Formula | null;
  /** Whether `nobody` is a last option, which the habit takes if no other scores above 0. */
  readonly orNone: boolean;
  readonly wording: ChoiceWording;
}

/** An action or a derived value, as one class runs it. A derived value is a lone `return`. */
export interface Routine {
  readonly parameters: readonly Local[];
  readonly body: Block;
  /** Where this is not null, every way through the body returns such a value. */
  readonly returns: ValueType | null;
}

export type Formula = { readonly type: ValueType; readonly at: Position } & (
  | { readonly kind: "literal"; readonly value: number }
  | { readonly kind: "constant"; readonly index: number }
  | { readonly kind: "local"; readonly local: Local }
  | { readonly kind: "me" | "foe" | "roundNumber" }
  /** Stands for a formula that was refused, so it is in no rulebook that loads. */
  | { readonly kind: "unknown" }
  | FieldRead
  | CellRead
  /** The row that has a word as its name. */
  | { readonly kind: "rowNamed"; readonly word: Formula }
  /** How many of a row are in a fighter's list. */
  | { readonly kind: "rowCount"; readonly list: Formula & FieldRead; readonly row: Formula }
  | { readonly kind: "size"; readonly list: Formula & FieldRead }
  /** A pile's first value: its `start`, written as a cell is. */
  | { readonly kind: "pile"; readonly start: string }
  | CardMove
  /** Works out the one case that the word picks. There is a case for each word that it can be. */
  | {
      readonly kind: "byWord";
      readonly word: Formula;
      readonly cases: readonly { readonly word: number; readonly value: Formula }[];
    }
  | { readonly kind: "class" | "standing" | "side" | "listed" | "useAbility"; readonly of: Formula }
  /** `words` has each word that the name can be. */
  | { readonly kind: "summon"; readonly name: Formula; readonly words: readonly number[] }
  | Call
  /** `min` and `max` take two or more operands; `has` takes the list, then the word. */
  | {
      readonly kind: "operation";
      readonly operator: Operator;
      readonly operands: readonly Formula[];
    }
  /** Evaluates one branch. `a and b` is `if(a, b, false)`, and `a or b` is `if(a, true, b)`. */
  | { readonly kind: "if"; readonly test: Formula; readonly yes: Formula; readonly no: Formula }
  | {
      readonly kind: "lookup";
      readonly name: string;
      readonly table: Table;
      readonly keys: readonly Formula[];
    }
  | DiceRoll
  | Between
  /** The mean of a roll, which is not made. */
  | {
      readonly kind: "average";
      readonly roll: Formula & (DiceRoll | Between | FieldRead | CellRead);
    }
  | { readonly kind: "range"; readonly low: Formula; readonly high: Formula }
  | { readonly kind: "chance"; readonly probability: Formula }
  | { readonly kind: "pool"; readonly count: Formula; readonly sides: Formula }
  | { readonly kind: "nth"; readonly pool: Formula; readonly rank: Formula }
  | {
      readonly kind: "hits";
      readonly pool: Formula;
      readonly low: Formula;
      readonly high: Formula | null;
    }
  | {
      readonly kind: "reroll";
      readonly pool: Formula;
      readonly low: Formula;
      readonly high: Formula;
    }
  | { readonly kind: "explode"; readonly pool: Formula; readonly low: Formula }
  | { readonly kind: "first" | "random" | "count" | "any"; readonly from: Selection }
  | { readonly kind: "lowest" | "highest" | "sum"; readonly from: Selection; readonly by: Formula }
  | { readonly kind: "choose"; readonly choice: ListChoice }
  | { readonly kind: "chooseYes"; readonly habit: Formula | null; readonly wording: ChoiceWording }
);

/** Reading a dice stat rolls it. */
export interface FieldRead {
  readonly kind: "field";
  readonly of: Formula;
  readonly field: number;
  readonly start: boolean;
}

/** Without `to`, the cards leave play. A `draw` or a `roll` that has no `count` gives its card. */
export interface CardMove {
  readonly kind: "cards";
  readonly verb: "draw" | "roll" | "move" | "moveAll";
  /** Only for `move`. */
  readonly card: Formula | null;
  readonly from: Formula & FieldRead;
  readonly to: (Formula & FieldRead) | null;
  readonly count: Formula | null;
}

/** Indexes into the rulebook's sheets and that sheet's stats. Reading a dice cell rolls it. */
interface CellRead {
  readonly kind: "cell";
  readonly sheet: number;
  readonly stat: number;
  readonly row: Formula;
}

interface DiceRoll extends Roll<Formula> {
  readonly kind: "dice";
}

interface Between {
  readonly kind: "between";
  readonly low: Formula;
  readonly high: Formula;
}

/** What a script can store a value in. The cases of a `byWord` are fields. */
export type Assignable = Formula & { readonly kind: "local" | "field" | "rowCount" | "byWord" };

/** Some dice of one size, added up, such as `4d6kh3`. */
export interface Roll<Amount = number> {
  readonly count: Amount;
  readonly sides: Amount;
  readonly keep: Keep | null;
  readonly explodes: boolean;
  /** The numbers on its sides, lowest first, where they do not count from 1. */
  readonly faces?: readonly number[];
}

export interface Keep {
  readonly which: "highest" | "lowest";
  readonly count: number;
}

export interface Call {
  readonly kind: "call";
  readonly of: Formula;
  /** By class. Where `of` is `me`, only the caller's own class needs an entry. */
  readonly routines: readonly (Routine | null)[];
  readonly inputs: readonly Formula[];
}

export type Statement = { readonly at: Position } & (
  | { readonly kind: "let"; readonly local: Local; readonly value: Formula }
  /** `foes` has the choice as each class makes it, with `me` and `foe` swapped and the same locals. */
  | {
      readonly kind: "chooseBoth";
      readonly mine: Local;
      readonly theirs: Local;
      readonly own: ListChoice;
      readonly foes: readonly ListChoice[];
    }
  | {
      readonly kind: "assign";
      readonly target: Assignable;
      /** Null for a plain `=`. */
      readonly operator: "+" | "-" | "*" | null;
      readonly value: Formula;
    }
  | { readonly kind: "if"; readonly test: Formula; readonly yes: Block; readonly no: Block }
  | { readonly kind: "repeat"; readonly count: Formula; readonly body: Block }
  /** With `by`, the highest comes first. */
  | {
      readonly kind: "for";
      readonly from: Selection;
      readonly by: Formula | null;
      readonly body: Block;
    }
  /** A call whose value, if it has one, is not wanted. On `nobody` it does nothing. */
  | Call
  | CardMove
  | { readonly kind: "useAbility"; readonly of: Formula }
  /** Queues one of the rulebook's own events, by its index. On `nobody` it does nothing. */
  | {
      readonly kind: "queue";
      readonly of: Formula;
      readonly event: number;
      readonly inputs: readonly Formula[];
    }
  /** `ending` is an index into the rulebook's `endings`. */
  | { readonly kind: "endFight"; readonly ending: number; readonly winner: Formula | null }
  /** The formulas only read: they roll no dice and change nothing. */
  | { readonly kind: "say"; readonly parts: readonly (string | Formula)[] }
  | { readonly kind: "return"; readonly value: Formula | null }
);

export type Block = readonly Statement[];
