import type { Position } from "../../core/error.js";
import type { Keep, Table, ValueType } from "../../rules/program.js";
import type { Operation } from "./operations.js";

// The intermediate form: a rulebook's scripts for one line-up, with every call written out and
// every check made explicit. Playing, sampling and solving all read this and nothing else.

/** Holds the acting fighter as a block starts. */
export const ME = 0;
/** Holds the answer of an `out` or `initiative` block as it ends. */
export const ANSWER = 1;

/** A number that takes no dice, changes nothing and cannot fail. */
export type Expression =
  | { readonly op: "number"; readonly value: number }
  | Register
  | { readonly op: "constant"; readonly index: number }
  | { readonly op: "roundNumber" }
  | FieldAt
  /** NaN where the table has no such entry. */
  | { readonly op: "lookup"; readonly table: number; readonly operands: readonly Expression[] }
  | { readonly op: "if" | ListQuestion | Operation; readonly operands: readonly Expression[] };

export type ListQuestion = "has" | "listLength" | "listItem";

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
}

/** The distributions, each with the inputs that it takes. */
export type Draw =
  /** Count, sides. */
  | { readonly kind: "dice"; readonly keep: Keep | null; readonly explodes: boolean }
  /** A dice stat's value. */
  | { readonly kind: "stat"; readonly field: number }
  /** Low, high. */
  | { readonly kind: "between" }
  /** How many there are to pick from; the pick counts from 0. */
  | { readonly kind: "pick" }
  /** A probability. */
  | { readonly kind: "chance" }
  /** Count, sides. */
  | { readonly kind: "pool" }
  /** Rank; or low, high. They count as draws because the solver rolls a pool only when it is read. */
  | { readonly kind: "nth" | "hits"; readonly pool: number };

export type Step =
  | { readonly do: "set"; readonly register: number; readonly value: Expression }
  | { readonly do: "copyPool"; readonly register: number; readonly from: number }
  | { readonly do: "store"; readonly place: FieldAt; readonly value: Expression }
  | DrawStep
  | { readonly do: "if"; readonly test: Expression; readonly yes: Steps; readonly no: Steps }
  | Loop
  | { readonly do: "block"; readonly label: number; readonly body: Steps }
  | { readonly do: "leave"; readonly label: number }
  /** Counts toward the limit on a turn's steps. Only the inside of a loop needs counting. */
  | { readonly do: "spend"; readonly steps: number; readonly site: number }
  | { readonly do: "fault"; readonly site: number; readonly values: readonly Expression[] }
  | { readonly do: "notice"; readonly site: number }
  | { readonly do: "ability"; readonly fighter: Expression; readonly ability: number }
  /** These two are for the replay alone. */
  | { readonly do: "aim"; readonly target: Expression }
  | {
      readonly do: "say";
      readonly fighter: Expression;
      readonly line: number;
      readonly values: readonly Expression[];
    };

export interface DrawStep {
  readonly do: "draw";
  readonly register: number;
  readonly draw: Draw;
  readonly inputs: readonly Expression[];
  readonly fighter: Expression;
}

/** Registers above `counter` belong to one pass; those below it outlive the loop. */
export interface Loop {
  readonly do: "loop";
  readonly counter: number;
  readonly from: number;
  readonly below: Expression;
  readonly body: Steps;
}

export type Steps = readonly Step[];

/** A place in the rulebook where something can go wrong, and how to say what did. */
export interface Site {
  readonly at: Position;
  readonly explain: (values: readonly number[]) => string;
}

/** A `say`: its text, with the type of each value that fills a gap. */
export type Line = readonly (string | { readonly type: ValueType })[];

/** The scripts of the fighters who share a side and a class. */
export interface Role {
  readonly setup: Steps;
  readonly out: Steps;
  readonly initiative: Steps;
  readonly turn: Steps;
}

export interface Plan {
  readonly roles: readonly Role[];
  /** By fighter, as `changing` is. */
  readonly roleOf: readonly number[];
  /** The fields that a turn may change. */
  readonly changing: readonly (readonly number[])[];
  /** How many fighters the first side has. They come first. */
  readonly firstCount: number;
  /** The rulebook's fields, and after them those with which `for` marks its list. */
  readonly fieldCount: number;
  readonly registerCount: number;
  readonly tables: readonly Table[];
  readonly sites: readonly Site[];
  readonly lines: readonly Line[];
  /** Whether a script can reach a fighter who was out when the turn began. */
  readonly reachesFallen: boolean;
  /** The round from which `roundNumber` makes no more difference: 1 if unread, or infinite. */
  readonly lastDistinctRound: number;
  /** Whether every read and write names its fighter outright, so that variables can hold them. */
  readonly direct: boolean;
}

/** The steps and all those inside them. */
export function everyStep(steps: Steps): Step[] {
  return steps.flatMap((step) => {
    if (step.do === "if") {
      return [step, ...everyStep(step.yes), ...everyStep(step.no)];
    }
    return "body" in step ? [step, ...everyStep(step.body)] : [step];
  });
}

/** By the step, or by any inside it. */
export function registersSetBy(step: Step): number[] {
  return everyStep([step]).flatMap((inner) =>
    inner.do === "loop" ? inner.counter : "register" in inner ? inner.register : [],
  );
}
