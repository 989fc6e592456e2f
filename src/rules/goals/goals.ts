import type { Position } from "../../core/error.js";
import type { Plays } from "../../core/play.js";
import type { Written } from "../written.js";

/** Inclusive. An open end is infinite. */
export interface GoalRange {
  readonly low: number;
  readonly high: number;
}

export type MatchStatistic = "wins" | "score" | "draws" | "rounds" | "margin";

interface Bounded {
  readonly range: GoalRange;
  readonly at: Position;
}

/** What any goal may say of how its fights are played. */
export interface GoalConditions {
  /** Null where the goal has no `play`, and so takes that of the check. */
  readonly plays: Plays | null;
  /** Null where the goal has no `aim`, and so takes the rulebook's. */
  readonly aim: Written | null;
  /** Up to two axes, each as `--vary` takes it. The goal must hold at each point. */
  readonly vary: readonly Written[];
}

interface BoundedUnderPlay extends Bounded, GoalConditions {}

interface BoundedInMatch extends BoundedUnderPlay {
  readonly of: "match";
  /** As written: "Knight vs Goblin x4". */
  readonly match: string;
  readonly matchAt: Position;
  /** Where it is in the file's text, so that an edit can replace just that. */
  readonly matchSpan: readonly [start: number, end: number];
  readonly bothOrders: boolean;
}

/** Bounds the mean of one of the rulebook's measures. Once found to be a yes-or-no, it is a `chance`. */
export interface MeasureBound extends Bounded {
  readonly measure: "mean" | "chance";
  readonly measureName: string;
  readonly nameAt: Position;
}

export type MatchGoal = BoundedInMatch & (MeasureBound | { readonly measure: MatchStatistic });

export type Goal =
  | MatchGoal
  | (BoundedUnderPlay & { readonly of: "fighter" | "class" } & (
        | MeasureBound
        | { readonly measure: "score" }
      ))
  | (BoundedUnderPlay & { readonly of: "tournament"; readonly measure: "draws" });

/** Something that `tune` may edit. */
export interface AllowedChange extends Bounded {
  /** A constant, `Goblin.hp`, `*.hp`, `Hero.deck.Jab` or `Goblin.count`. */
  readonly target: string;
  /** The range as written, which shows whether fractions are meant: `1..3` or `100%..300%`. */
  readonly written: string;
  readonly step: number | null;
  readonly weight: number;
}

/** A goals file. Its names are looked up when it meets a game. */
export interface Goals {
  readonly file: string;
  readonly text: string;
  /** A built-in's name or a path, relative to this file, as `roster` is. */
  readonly rules: string | null;
  readonly roster: string | null;
  /** One for each range that the file gives. */
  readonly goals: readonly Goal[];
  readonly change: readonly AllowedChange[];
}
