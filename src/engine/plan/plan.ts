import type { Position } from "../../core/error.js";
import type { CardsEvent, ChoiceKind } from "../../core/events.js";
import type { CardList } from "../../rules/model.js";
import type { ChoiceWording, Roll, Table, ValueType } from "../../rules/program.js";
import type { Operation } from "./operations.js";

// The intermediate form: a whole fight for one line-up, with every call written out and every check
// made explicit. Playing, sampling and solving all read this and nothing else.

/** A number that takes no dice, changes nothing and cannot fail. */
export type Expression =
  | { readonly op: "number"; readonly value: number }
  | Register
  | { readonly op: "constant"; readonly index: number }
  | { readonly op: "roundNumber" }
  | FieldAt
  /** The value that the roster gives a fighter's stat. Only the setup reads it. */
  | { readonly op: "rosterStat"; readonly fighter: Expression; readonly field: number }
  /** NaN where the table has no such entry. */
  | { readonly op: "lookup"; readonly table: number; readonly operands: readonly Expression[] }
  /** The operand is a row. `column` counts through the columns of all the sheets. */
  | { readonly op: "sheetCell"; readonly column: number; readonly operands: readonly Expression[] }
  | Compound;

export interface Compound {
  readonly op: "if" | CodecQuestion | Operation;
  readonly operands: readonly Expression[];
  /** Set where JavaScript's own operator will do: the operands have no error to forgive, or no NaN. */
  readonly strict?: boolean;
}

/** Each is a method of `Codec`. */
type CodecQuestion =
  | "diceMean"
  | "has"
  | "listLength"
  | "listItem"
  | "listCount"
  | "listPosition"
  | "listSize"
  | "listJoined";

export interface Register {
  readonly op: "register";
  readonly index: number;
  /** Where it holds a fighter, who that may be. Left out, it may be anyone or nobody. */
  readonly among?: readonly number[];
}

export interface FieldAt {
  readonly op: "field";
  readonly fighter: Expression;
  readonly field: number;
  readonly start: boolean;
  /** For one of a run of fields, which starts at `field`: how far along it is, and how many there are. */
  readonly run?: { readonly index: Expression; readonly length: number };
}

/** The distributions, each with the inputs that it takes. */
export type RollKind =
  /** Its inputs are the count and the sides. */
  | ({ readonly kind: "dice" } & Omit<Roll, "count" | "sides">)
  /** Its input is the code of some dice in the roster or a sheet. */
  | { readonly kind: "stat" }
  /** Its inputs are the low end and the high one. */
  | { readonly kind: "between" }
  /** Its input is how many there are to pick from. The pick counts from 0. */
  | { readonly kind: "pick" }
  /**
   * How many copies of one row come up. Its inputs are those copies, all the cards that they are
   * among, and how many are taken. Each is put back before the next, or none is.
   */
  | { readonly kind: "copies"; readonly putsBack: boolean }
  /** Its input is a probability. */
  | { readonly kind: "chance" }
  /** Its inputs are the count and the sides. */
  | { readonly kind: "pool" }
  | PoolRoll;

/**
 * Reading a pool counts as a roll, because the solver rolls it only when it is read. The inputs are
 * a rank for `nth`, the lowest face for `explode`, and otherwise the lowest and the highest.
 * `reroll` and `explode` change the pool in place, so its register is the roll's own.
 */
export interface PoolRoll {
  readonly kind: "nth" | "hits" | "reroll" | "explode";
  readonly pool: number;
}

export type Step = ControlStep | ScriptStep | FightStep;

/** The steps that may stand anywhere. */
export type ControlStep =
  | { readonly do: "set"; readonly register: number; readonly value: Expression }
  | { readonly do: "if"; readonly test: Expression; readonly yes: Steps; readonly no: Steps }
  | Loop
  | { readonly do: "block"; readonly label: number; readonly body: Steps }
  | { readonly do: "leave"; readonly label: number };

/** What a rulebook's scripts do. Outside the setup, these stand only inside a `script` or a `look`. */
export type ScriptStep =
  | { readonly do: "copyPool"; readonly register: number; readonly from: number }
  /** One that is `ofCards` stores a count of cards that a `cards` step tells of, and is known to be in bounds. */
  | {
      readonly do: "store";
      readonly place: FieldAt;
      readonly value: Expression;
      readonly ofCards?: true;
    }
  | RollStep
  /** A statement or a call that is large enough for the solver to remember what it does. */
  | { readonly do: "group"; readonly body: Steps }
  /** Counts toward the limit on a script's steps. Only the inside of a loop needs counting. */
  | { readonly do: "spend"; readonly steps: number; readonly site: number }
  | { readonly do: "fault"; readonly site: number; readonly values: readonly Expression[] }
  | { readonly do: "note"; readonly what: (typeof Noted)[keyof typeof Noted] }
  | { readonly do: "ability"; readonly fighter: Expression; readonly ability: number }
  /** Puts an option, with the habit's score for it, before one of the next `choose`'s pickers. */
  | {
      readonly do: "offer";
      readonly seat: 0 | 1;
      readonly option: Expression;
      readonly habit: Expression;
    }
  | ChooseStep
  | QueueStep
  /** Notes who is standing, in `standingField`, for the replay and the end. It may stand anywhere. */
  | { readonly do: "look"; readonly body: Steps }
  // The rest are for the replay alone.
  /** `by` is a summoner, or nobody for one of a wave. */
  | { readonly do: "entered"; readonly fighter: Expression; readonly by: Expression }
  | {
      readonly do: "event";
      readonly event: number;
      readonly fighter: Expression;
      readonly values: readonly Expression[];
      /** By value. */
      readonly hiddenFrom?: readonly Sides[];
    }
  | {
      readonly do: "picked";
      readonly site: number;
      readonly fighter: Expression;
      readonly option: Expression;
      readonly hiddenFrom?: Sides;
    }
  /** So many copies of a row have come from a list. A card that is nobody is no card. */
  | {
      readonly do: "cards";
      readonly how: CardsEvent["how"];
      readonly fighter: Expression;
      readonly row: Expression;
      readonly count: Expression;
      readonly from: ListAt;
      readonly to: ListAt | null;
    }
  /**
   * Shows a side a value that may come of hidden cards. With a `site` it shows nothing, and the
   * rules are refused there unless the side can see the value already.
   */
  | {
      readonly do: "sees";
      readonly side: 1 | 2;
      readonly value: Expression;
      readonly site?: number;
    }
  | { readonly do: "target"; readonly fighter: Expression; readonly target: Expression }
  | {
      readonly do: "say";
      readonly fighter: Expression;
      readonly line: number;
      readonly values: readonly Expression[];
    };

export type Sides = readonly (1 | 2)[];

/** A list of rows: who holds it, and the stat or var that it is. */
export interface ListAt {
  readonly holder: Expression;
  readonly field: number;
}

/**
 * The events that wait for a script's end, each as a list of numbers. `queue` is a register that
 * stands for them all: the script starts it at 0, and only these steps read it. `enqueue` adds at the end.
 */
export type QueueStep = {
  readonly queue: number;
  readonly position: Expression;
} & (
  | { readonly do: "enqueue"; readonly values: readonly Expression[] }
  /** Copies the first few numbers of an event. */
  | { readonly do: "peek"; readonly registers: readonly number[] }
  | { readonly do: "dequeue" }
);

/** A waiting event is its kind, its fighter and its foe, and then its inputs. */
export const ENTRY_HEAD = 3;

/**
 * The order of play. These never stand inside a script. Outside one, the fighters are read only
 * through `out` scripts and the plan's `signals`.
 */
export type FightStep =
  | Script
  /** Orders the fighters whose initiative the body rolls, highest first. */
  | { readonly do: "order"; readonly body: Steps; readonly randomTies: boolean }
  /** Runs the body with each fighter of that order in `counter`. `again` if a later round will too. */
  | {
      readonly do: "places";
      readonly counter: number;
      readonly again: boolean;
      readonly body: Steps;
    }
  /** Goes to the verdict. */
  | { readonly do: "stop" }
  /** Goes to the verdict if this round is the cap's. A script must follow. */
  | { readonly do: "stopAtCap" };

/** What a step can note about the steps beside it. Neither changes how the fight goes. */
export const Noted = {
  /** A side that does not play by habit has several options. */
  choice: 0,
  /** A script goes through a list that has those who are out. */
  fallen: 1,
} as const;

export type StepOf<Kind extends Step["do"]> = Extract<Step, { readonly do: Kind }>;

/** One fighter's script. It reads no register from outside but the one that holds that fighter. */
export interface Script {
  readonly do: "script";
  readonly kind: "vars" | "out" | "initiative" | "order" | "turn" | "events" | "gauge" | "measure";
  readonly fighter: Expression;
  readonly body: Steps;
  /** The register that the body leaves its value in, or null if it has none. */
  readonly answer: number | null;
}

export interface RollStep {
  readonly do: "roll";
  readonly register: number;
  readonly roll: RollKind;
  readonly inputs: readonly Expression[];
  /** For the replay: who is acting, and whose dice these are, which is nobody where that is unknown. */
  readonly fighter: Expression;
  readonly owner: Expression;
}

/**
 * Each picker takes one of the two or more options offered to it, and nothing is rolled or stored
 * between the offers and this step. Only a side whose play is open has one. No roll may be moved
 * across it, and it stands in no `group`.
 */
export interface ChooseStep {
  readonly do: "choose";
  /** An index into the plan's `choices`. */
  readonly site: number;
  /** Whether the habit is to pick at random. Otherwise it takes the first of the highest score. */
  readonly random: boolean;
  /** Two, of opposite sides, where the picks are made at once and in secret. */
  readonly pickers: readonly {
    readonly side: 1 | 2;
    readonly fighter: Expression;
    readonly register: number;
  }[];
  /** The names in scope, a caller's too, for showing to a person. The step does not depend on them. */
  readonly locals: readonly NamedValue[];
}

export interface NamedValue {
  readonly name: string;
  readonly type: ValueType;
  readonly value: Expression;
  /** Whether it is a caller's, which the script that chooses cannot read. */
  readonly isCallers: boolean;
  /** The sides that may not be shown it, since it was worked out from cards that they cannot see. */
  readonly hiddenFrom: Sides;
}

/** A choice in the rulebook. An ability's options are indexes into `abilitiesOf`, or `NO_ABILITY`. */
export interface ChoiceSite extends ChoiceWording {
  readonly kind: ChoiceKind;
  /** The type of the options. */
  readonly type: ValueType;
  /** What the habit calls an option, if it names one. */
  readonly member: string | null;
  /** Whether `NOBODY` is the last option, which a habit takes if no other scores above 0. */
  readonly orNone?: boolean;
}

export const NO_ABILITY = -1;

/** Registers above `counter` belong to one pass; those below it outlive the loop. */
export interface Loop {
  readonly do: "loop";
  readonly counter: number;
  readonly from: number;
  readonly below: Expression;
  readonly body: Steps;
  /**
   * For the places of a gauge, which go on until a `leave`: the fault if the passes run out. The
   * solver does not count them, since its graph shows whether a round can go on for ever.
   */
  readonly site?: number;
}

export type Steps = readonly Step[];

/** A place in the rulebook where something can go wrong, and how to say what did. */
export interface Site {
  readonly at: Position;
  readonly explain: (values: readonly number[], names: readonly string[]) => string;
}

/** A `say`: its text, with the type of each value that fills a gap. The counts of a `list` follow its value. */
export type Line = readonly (string | { readonly type: ValueType; readonly list?: CountedList })[];

/** A stat or a pile whose counts can change. Its own field keeps the list that it began as. */
export interface CountedList {
  readonly stat: number;
  /** A run of fields: one for each position in its cell, or in `cards.rows`. */
  readonly countFields: readonly number[];
  /** Null unless cards move to or from it. */
  readonly cards: CardLayout | null;
}

export interface CardLayout extends CardList {
  /** The code of the list of all its sheet's rows that are in play. */
  readonly rows: number;
  /** Holds the total of its counts. */
  readonly sizeField: number;
}

/** What belongs to the whole fight. */
export type FightField =
  /** How `endFight` ended it. */
  | "ending"
  /** Whether the initiative of `each: fight` has been rolled, and still holds. */
  | "orderIsRolled"
  /** For a gauge: whose place is next, and how much of the round has passed. */
  | "next"
  | "elapsed"
  /** The time by which waves have cut rounds short. It is for the replay, and no part of a state. */
  | "timeCut"
  /** One more than the fighter whose `turnEnd` is still to come, or 0. */
  | "turnUnderWay";

/** What a seat's `presenceField` holds. */
export const Presence = {
  /** In the fight, with a place in the order. All who begin the fight are always so. */
  placed: 0,
  /** The seat is empty. */
  absent: 1,
  /** Its vars are being set. */
  entering: 2,
  /** It entered in the settling under way. */
  fresh: 3,
  /** A summon who came after the latest order was fixed. */
  unplaced: 4,
  /** A summon who acts after all who rolled initiative. */
  trailing: 5,
} as const;

/** What is read once from a fight that has ended, after its verdict. It changes nothing. */
export interface Readings {
  readonly steps: Steps;
  /** After the steps, the value of each of the rulebook's measures. */
  readonly measures: readonly Expression[];
  /** It stands apart from the steps and the measures. The register `score` is set before it is read. */
  readonly aim: {
    readonly score: Register;
    readonly steps: Steps;
    readonly value: Expression;
    /** The round from which `roundNumber` makes no more difference to it. */
    readonly lastDistinctRound: number;
  } | null;
  /** By fighter: the fields that are read, and those whose starting values are. */
  readonly fields: readonly (readonly number[])[];
  readonly startFields: readonly (readonly number[])[];
  readonly readsRound: boolean;
}

/** A fight is `setup`, `entry`, `start`, and then `round` again and again, until a `stop` or the cap. */
export interface Plan {
  /** Gives every field its first value. It rolls no dice. */
  readonly setup: Steps;
  /** The first waits, the `start` events, and any wave that is needed at once. No round has begun. */
  readonly entry: Steps;
  /** What comes before the turns of the first round alone. */
  readonly start: Steps;
  readonly round: Steps;
  /** Runs as the fight ends, and takes a last look. After it, `outcome` is an `Outcome`. */
  readonly verdict: Steps;
  readonly outcome: Expression;
  readonly readings: Readings;
  readonly fighterCount: number;
  /** How many fighters the first side has. They come first. */
  readonly firstCount: number;
  /** The fighters whom the sides list. The others are seats for summons. */
  readonly listed: readonly number[];
  /** By fighter: the fields that a turn may change. */
  readonly changing: readonly (readonly number[])[];
  /** A fighter's fields are its stats, its vars, its counts, the plan's own, `standingField`, and the marks of `for` loops. */
  readonly statCount: number;
  readonly countedLists: readonly CountedList[];
  /** The fields of the whole fight that the rules need. The first fighter holds them, and they lie just below `standingField`. */
  readonly fightFields: Readonly<Partial<Record<FightField, number>>>;
  /** Null unless the fight has later waves or summons. */
  readonly presenceField: number | null;
  /** The fields that the order of play reads. */
  readonly signals: readonly number[];
  readonly constantCount: number;
  /** The fields that a side's first fighter holds for all of it, even once it is out. */
  readonly sharedFields: readonly number[];
  readonly healthField: number;
  /**
   * Holds the health with which each fighter entered, where that is not known until it does. The
   * health's starting value is then what it would have been as the fight began.
   */
  readonly startHealthField: number | null;
  readonly standingField: number;
  readonly fieldCount: number;
  readonly registerCount: number;
  /** How many abilities the rulebook's classes have together. */
  readonly abilityCount: number;
  readonly tables: readonly Table[];
  readonly sites: readonly Site[];
  readonly lines: readonly Line[];
  readonly choices: readonly ChoiceSite[];
  /** Whether a script can reach a fighter who was out when the turn began. */
  readonly reachesFallen: boolean;
  /** The round from which `roundNumber` makes no more difference: 1 if unread, or infinite. */
  readonly lastDistinctRound: number;
  /** Whether a script may be able to tell which side is listed first. */
  readonly readsSide: boolean;
  /** The fields that some step reaches as one of a run, so that only memory can hold them. */
  readonly fieldsInRuns: ReadonlySet<number>;
  /** Whether every read and write names its fighter outright, so that variables can hold them. */
  readonly direct: boolean;
}

/** Of something that each fighter has, that of those whom each side lists. */
export function listedBySide<Value>(plan: Plan, byFighter: readonly Value[]): Value[][] {
  return [true, false].map((isFirst) =>
    plan.listed.filter((one) => one < plan.firstCount === isFirst).map((one) => byFighter[one]),
  );
}
