import type { Position, Problem } from "../core/error.js";
import type { BuildRules } from "./build-rules.js";
import type { Block, Formula, Local, Roll, Routine, ValueType } from "./program.js";
import type { Written } from "./written.js";

// Rules and rosters once they are checked. All of it is plain data, so it can be sent to a thread.

export type StatType =
  "integer" | "number" | "boolean" | "dice" | "oneOf" | "anyOf" | "abilities" | "row" | "rows";

/** A column of the roster, or of a sheet. */
export interface Stat {
  readonly name: string;
  readonly type: StatType;
  readonly aliases: readonly string[];
  /** Infinite where the rulebook gives none. */
  readonly min: number;
  readonly max: number;
  /** What a `oneOf`, `anyOf` or `abilities` cell may hold, as the rulebook's `words` spells it. */
  readonly words: readonly string[];
  readonly default: StatValue | null;
  /** Whose rows a `row` or `rows` cell names. */
  readonly sheet?: SheetRules;
  /** The default of such a stat, which can be read only once its sheet is. */
  readonly writtenDefault?: Written;
}

/**
 * A word is spelt as in its stat's `words`, and a list keeps the order of its cell. A row is its
 * name, and no row is the empty text.
 */
export type StatValue = number | boolean | string | readonly string[] | Dice | RowList;

/** A cell that lists rows of a sheet, such as `Javelin x3, Club`. Each row is in it once. */
export interface RowList {
  readonly rows: readonly { readonly name: string; readonly count: number }[];
}

/** A dice cell, such as `2d6+1d4-1`. */
export interface Dice {
  readonly text: string;
  readonly terms: readonly DiceTerm[];
  readonly bonus: number;
}

export interface DiceTerm extends Roll {
  readonly sign: 1 | -1;
}

/** Something that a fighter holds during a fight. Classes share the field of a var that they both name. */
export interface Field {
  readonly name: string;
  readonly type: ValueType;
}

export interface Constant {
  readonly name: string;
  readonly value: number;
  /** Where the value is written in the rulebook's text, so that an edit can replace just that. */
  readonly span: readonly [start: number, end: number];
}

export interface Ability {
  readonly name: string;
  readonly when: Formula;
  readonly body: Block;
}

/** A number that is read once, as a fight ends. Each class has its formula. */
export interface Measure {
  readonly name: string;
  readonly type: "number" | "boolean";
  readonly at: Position;
}

/** What the first side plays for, and the second against. Each class has its `AimFormula`. */
export interface Aim {
  readonly formula: string;
  readonly at: Position;
}

export interface AimFormula {
  readonly value: Formula;
  /** What `score` stands for in it. */
  readonly score: Local;
  /** The measures that it names. */
  readonly measures: readonly { readonly local: Local; readonly value: Formula }[];
}

/** A var's field, and the formula for its starting value. */
export interface Var {
  readonly field: number;
  readonly value: Formula;
}

/** A pile, or a stat whose cards move. It has a count for every row that is in play. */
export interface CardList {
  readonly field: number;
  /** Null for a stat. */
  readonly pile: "open" | "closed" | null;
  /** Whether the other side sees only its size. */
  readonly isHidden: boolean;
  /** The field of the list that is moved in when a card is wanted and there is none. */
  readonly refill: number | null;
  readonly at: Position;
}

/** What a pile starts with. It can be read only once its sheet is. */
export interface PileStart extends Written {
  readonly sheet: string;
}

/** A script that goes through a stat's rows without their counts, and is refused where a fighter has several of one. */
export interface UncountedList {
  readonly stat: number;
  readonly problem: Problem;
}

/** A built-in event, or one of the rulebook's own as it is given values of these types. */
export interface EventKind {
  readonly name: string;
  readonly inputs: readonly ValueType[];
  /** Of its first script. */
  readonly at: Position;
}

/** A speed gauge: whoever has the lowest wait has the next place. */
export interface Gauge {
  /** The var `wait`. */
  readonly field: number;
  /** How long a round is. */
  readonly round: number;
  readonly ties: "listed" | "random";
  readonly at: Position;
}

/** All the rules for one class, the shared ones included. */
export interface FighterClass {
  /** Null for the one class of a rulebook that has no `classes`. */
  readonly name: string | null;
  readonly aliases: readonly string[];
  /** In the order of evaluation. They read no other fighter's vars, nor one of their own not yet set. */
  readonly vars: readonly Var[];
  /** In order of priority. */
  readonly abilities: readonly Ability[];
  /** Where the health is a derived value. Its field is then brought up to date at each look. */
  readonly health: Formula | null;
  readonly out: Formula;
  /** Under a gauge, the formula for a wait. */
  readonly initiative: Formula | null;
  readonly eventOrder: Formula | null;
  /** In the order of the rulebook's events: the shared script, and then the class's own. */
  readonly events: readonly (readonly Routine[])[];
  readonly target: Formula | null;
  readonly front: Formula | null;
  /** The turn, or the exchange. */
  readonly turn: Block;
  /** In the order of the rulebook's measures, for a fight whose first fighter is of this class. */
  readonly measures: readonly Formula[];
  readonly aim: AimFormula | null;
}

/** How to read the roster or a sheet, where its layout does not show that. */
export interface ReadingOptions {
  /** A workbook's sheet, by name or by number. Default: the one whose header fits best. */
  readonly sheet?: string;
  /** Of a text file that has no byte order mark. Default: UTF-8. */
  readonly encoding?: string;
  /** The headings of a file that has no header, from left to right. */
  readonly headings?: readonly string[];
  /** The headings of the columns that give a row's name, joined with a space. Default: `name`. */
  readonly name?: readonly string[];
  /** The headings of the columns that give its class. Default: `class`. */
  readonly class?: readonly string[];
  /** The headings of columns that give no stat, however much they look like one. */
  readonly ignoreColumns?: readonly string[];
  /** The headings of columns in which whatever follows a value is only a remark. */
  readonly ignoreNotes?: readonly string[];
  /** What cells hold in place of a blank, such as `#N/A`. */
  readonly blanks?: readonly string[];
  /** The names of rows that are no part of the game. */
  readonly ignoreRows?: readonly string[];
  /** The names of rows that play only when they are named, as a workbook's hidden rows do. */
  readonly hideRows?: readonly string[];
  /** The names of rows that are like any other, though they are hidden or look like summaries. */
  readonly keepRows?: readonly string[];
  /** Whether to play the whole roster without its bad and repeated rows, rather than refuse. */
  readonly skipBadRows?: boolean;
}

/** The reading options that hold a list of headings, names or cells. */
export const LIST_KEYS = [
  "headings",
  "name",
  "class",
  "ignoreColumns",
  "ignoreNotes",
  "blanks",
  "ignoreRows",
  "hideRows",
  "keepRows",
] as const;

export type ListKey = (typeof LIST_KEYS)[number];

/** What a rulebook says of one of its sheets. */
export interface SheetRules {
  readonly name: string;
  readonly at: Position;
  /** Its path from the rulebook's folder, where the rulebook gives one. */
  readonly file: string | null;
  readonly reading: ReadingOptions;
  readonly stats: readonly Stat[];
  /** This and `badRows` are empty until `linkSheets` fills them in, as it has in a game. */
  readonly rowNames: readonly string[];
  readonly badRows: readonly BadRow[];
}

/** A row that a script names by a word, and that its sheet must therefore have. */
export interface NamedRow {
  readonly sheet: string;
  readonly name: string;
  readonly at: Position;
  /** The stat or column that can hold the word, unless the script writes it out. */
  readonly heldBy: string | null;
}

/** A fighter that a script may summon, and that the roster must therefore have. */
export interface Summonable extends Omit<NamedRow, "sheet"> {
  /** The classes whose scripts may summon it. */
  readonly byClasses: readonly number[];
}

export interface Rulebook {
  readonly file: string;
  readonly text: string;
  readonly name: string | null;
  readonly about: string | null;
  /** The default roster's path, relative to the rulebook. */
  readonly roster: string | null;
  readonly rosterReading: ReadingOptions;
  readonly stats: readonly Stat[];
  readonly sheets: readonly SheetRules[];
  readonly namedRows: readonly NamedRow[];
  /** The stats that list rows and whose counts a script changes. */
  readonly changingLists: readonly number[];
  readonly cardLists: readonly CardList[];
  readonly pileStarts: readonly PileStart[];
  readonly uncountedLists: readonly UncountedList[];
  /** The vars of which each side has one. Its first fighter holds them. */
  readonly shared: readonly Var[];
  /** The stats, in the same order, then the vars, and then the health if that is a derived value. */
  readonly fields: readonly Field[];
  readonly constants: readonly Constant[];
  /** Each word, class name and ability name, once. */
  readonly words: readonly string[];
  readonly classes: readonly FighterClass[];
  /** A numeric field that every class has. */
  readonly health: number;
  readonly rounds: number | null;
  readonly exchange: boolean;
  /** How many summoned fighters each side can have at once. */
  readonly summonSlots: number;
  readonly summonable: readonly Summonable[];
  /** What the two sides are called, where they play different roles and so cannot be swapped. */
  readonly sides: readonly [first: string, second: string] | null;
  readonly measures: readonly Measure[];
  /** The formulas of those that `text` does not hold, by name. */
  readonly addedMeasures: Readonly<Record<string, string>>;
  /** Without one, the sides play for the score. */
  readonly aim: Aim | null;
  readonly builds: readonly BuildRules[];
  readonly initiative: {
    readonly each: "fight" | "round";
    readonly ties: "listed" | "random";
  } | null;
  /** Where there is one, `initiative` is null. */
  readonly gauge: Gauge | null;
  readonly events: readonly EventKind[];
  readonly eventOrder: { readonly ties: "oldest" | "random" } | null;
  /** The labels that scripts give to `endFight`. */
  readonly endings: readonly string[];
  /** Whether a script chooses, or a class has abilities to choose among. */
  readonly hasChoices: boolean;
  /** Empty, since a doubtful line is refused. The manual promises the field. */
  readonly notices: readonly Problem[];
}

export interface Fighter {
  readonly name: string;
  /** An index into the rulebook's classes. */
  readonly class: number;
  /** In the order of the rulebook's stats. */
  readonly stats: readonly StatValue[];
}

/** A row that cannot be used. It is an error only for a question that needs it. */
export interface BadRow {
  /** Empty where it has none. */
  readonly name: string;
  readonly problems: readonly Problem[];
}

/** What a file holds besides the rows that were read. */
export interface LeftOut {
  /** The hidden rows and the summaries, which play only when they are named. */
  readonly namedOnly: readonly Fighter[];
  readonly badRows: readonly BadRow[];
  /** Whether the user has agreed to play the whole roster without the bad and the doubtful rows. */
  readonly skipBadRows: boolean;
  /** Which of the fighters may be something else, such as a summary, and how to say. */
  readonly doubts: readonly Problem[];
  /** The names in a workbook's other sheets that fit the rules. */
  readonly otherSheets: readonly { readonly sheet: string; readonly names: readonly string[] }[];
}

/** The rows of one of a rulebook's sheets. */
export interface Sheet {
  readonly name: string;
  /** Where it was read: the file, and of a workbook, the tab. */
  readonly file: string;
  readonly tab: string | null;
  /** Each has its values in the order of the sheet's stats. */
  readonly rows: readonly Pick<Fighter, "name" | "stats">[];
  /** How many of the last rows are hidden or are summaries, which `*` does not stand for. */
  readonly namedOnly: number;
  readonly badRows: readonly BadRow[];
  readonly notices: readonly string[];
}

export interface Roster {
  /** In the order of the rulebook's sheets. */
  readonly sheets: readonly Sheet[];
  readonly file: string;
  /** The sheet that was read, of a workbook or of several Markdown tables. */
  readonly sheet: string | null;
  readonly readWith: Rulebook;
  readonly fighters: readonly Fighter[];
  readonly leftOut: LeftOut;
  /** What the reader decided that the user should know, such as the columns that it ignored. */
  readonly notices: readonly string[];
}

/** Rules and fighters, with any edits applied. */
export interface Game {
  readonly rulebook: Rulebook;
  /** The whole roster. The rows that play only when they are named are in `leftOut`. */
  readonly fighters: readonly Fighter[];
  readonly leftOut: LeftOut;
  /** In the order of the rulebook's sheets. */
  readonly sheets: readonly Sheet[];
  /** In the order of the rulebook's constants. */
  readonly constants: readonly number[];
  readonly rounds: number | null;
  /** Empty, since a doubtful line is refused. The manual promises the field. */
  readonly notices: readonly Problem[];
}

/** A fighter on a side: a row of the roster, or a variant of one. */
export interface Member extends Fighter {
  /** An index into the game's `allFighters`. */
  readonly row: number;
  /** The stats that the side fixed, as in `Knight(hp=40)`, which an edit of the row does not reach. */
  readonly fixed: readonly number[];
  /** An ability that this member does without, to find what it is worth. */
  readonly without?: string;
  /** Which wave it enters with, counted from 0. Left out for the first. */
  readonly wave?: number;
  /** Set for a row that the side may summon: the word by which the scripts call it. */
  readonly summonedAs?: string;
}

/** Copies share their row's name here; a match numbers them. */
export interface Side {
  readonly name: string;
  /** Wave by wave, and then each row that they may summon. */
  readonly members: readonly Member[];
}
