/** A stat or var as people read it. Dice, lists and other fighters are given as text. */
export type Value = number | boolean | string;

export type FighterState = Readonly<Record<string, Value>>;

/** A pick from a list, one made at once with the foe's, an answer to a question, or `useAbility()`. */
export type ChoiceKind = "list" | "secret" | "yesOrNo" | "ability";

/** A list that cards have come from or gone to. */
export interface CardPlace {
  /** For a pile that a whole side shares, the side's first, whose state has it. */
  readonly fighter: number;
  readonly stat: string;
  /** For a shared pile: whether it is the acting fighter's side's. */
  readonly shared?: "own" | "other";
  /** What it holds afterwards, as a state gives it. */
  readonly holds: Value;
}

/** Cards are drawn, moved or shuffled in by a `refill`, or faces are rolled. No `change` tells of them. */
export interface CardsEvent {
  readonly type: "cards";
  readonly fighter: number;
  readonly how: "draw" | "roll" | "move" | "refill";
  readonly count: number;
  /** Null where they are hidden from a person who plays by hand. */
  readonly cards: readonly { readonly name: string; readonly count: number }[] | null;
  readonly from: CardPlace;
  /** Null where they leave play, or are only rolled. */
  readonly to: CardPlace | null;
}

/**
 * One step of a fight. `fighter`, `target` and `order` are indexes into the result's `fighters`, and
 * past their end into its `summons`.
 */
export type FightEvent =
  | { readonly type: "round"; readonly round: number }
  /** Initiative has put the fighters in this order. */
  | { readonly type: "order"; readonly order: readonly number[] }
  /** In an `exchange` both sides act at once, and `fighter` is only the one that its script runs as. */
  | {
      readonly type: "turn";
      readonly fighter: number;
      readonly target: number;
      readonly exchange?: true;
    }
  | { readonly type: "ability"; readonly fighter: number; readonly name: string }
  /** `subject` is the question or the list, as the rules write it. An ability's `pick` is null for none. */
  | {
      readonly type: "choice";
      readonly fighter: number;
      readonly kind: ChoiceKind;
      readonly subject: string;
      readonly pick: Value | null;
      /** Set where a person who plays by hand may not see the pick, which is then null. */
      readonly hidden?: true;
    }
  /** `dice` reads like `2d6` or `chance(25%)`. A pool has faces but no one result. */
  | {
      readonly type: "roll";
      readonly fighter: number;
      /** Whose dice they are, where that is not `fighter`. Null where the rules don't show whose. */
      readonly owner?: number | null;
      readonly dice: string;
      readonly faces: readonly number[];
      readonly result: number | boolean | null;
    }
  /** The Arena's blow, which costs its target `damage - dodged`. A `change` follows. */
  | {
      readonly type: "attack";
      readonly fighter: number;
      readonly target: number;
      readonly damage: number;
      readonly dodged: number;
      /** What the target's speed takes off a blow, where that is not `dodged`. */
      readonly speedWorth?: number;
    }
  | {
      readonly type: "change";
      readonly fighter: number;
      readonly stat: string;
      readonly from: Value;
      readonly to: Value;
      /** For a var that a whole side shares. `fighter` is then the side's first, whose state has it. */
      readonly shared?: true;
      /** Where the stat lists rows of a sheet: the one whose count changed. */
      readonly row?: { readonly name: string; readonly from: number; readonly to: number };
    }
  | CardsEvent
  | { readonly type: "say"; readonly fighter: number; readonly text: string }
  /** An event's time has come. What follows is its doing, up to the next `event`, `turn` or `time`. */
  | {
      readonly type: "event";
      readonly fighter: number;
      readonly name: string;
      readonly inputs: readonly Value[];
      /** The index in the log of the `turn` or `event` that led to it. Null if the order of play did. */
      readonly cause: number | null;
    }
  /**
   * Under a speed gauge, time has passed up to `time`: to the place of `next`, or if that is null,
   * to the end of the round. The changes to each `wait` follow.
   */
  | { readonly type: "time"; readonly time: number; readonly next: number | null }
  /** A script has called `endFight`, which takes effect once the waiting events have run. */
  | { readonly type: "ending"; readonly name: string; readonly winner: 1 | 2 | null }
  /** After a turn or an event, a fighter who stood is out, or one who was out stands again. */
  | { readonly type: "out" | "back"; readonly fighter: number }
  /** `fighter` brings `summoned` into the fight, in this state. */
  | {
      readonly type: "summon";
      readonly fighter: number;
      readonly summoned: number;
      readonly state: FighterState;
    }
  /** A summon who is out leaves the fight, which frees its slot. */
  | { readonly type: "gone"; readonly fighter: number }
  /** A side's next wave enters, in these states. The side's first wave is 1. */
  | {
      readonly type: "wave";
      readonly side: 1 | 2;
      readonly wave: number;
      readonly fighters: readonly number[];
      readonly states: readonly FighterState[];
    }
  /** Whole rounds left out of a log too long to keep, and how everyone stood after them. */
  | {
      readonly type: "skip";
      readonly rounds: number;
      readonly states: readonly FighterState[];
      readonly standing: readonly boolean[];
      /** Who is in the fight. Only where it has summons or waves. */
      readonly present?: readonly boolean[];
    };

/**
 * `draw` is both sides out, or an `endFight` with no winner, `cap` the round limit, `endless` a fight proved never to end, and
 * `unfinished` one that was stopped after a million rounds.
 */
export type Ending = "win" | "draw" | "cap" | "endless" | "unfinished";

export interface FighterRecord {
  readonly name: string;
  readonly class: string | null;
  readonly side: 1 | 2;
  /** These two are only for one of a later wave: 2 or more, and whether that wave came to enter. */
  readonly wave?: number;
  readonly entered?: boolean;
  readonly start: FighterState;
  /** At the end of the fight, as `standing` is. */
  readonly state: FighterState;
  readonly standing: boolean;
}

export interface MeasureReading {
  readonly name: string;
  readonly type: "number" | "boolean";
  readonly value: number;
}

/** One fight, whether the Arena's classes or a rulebook played it. Every replay is drawn from it. */
export interface FightResult {
  readonly format: 1;
  readonly winner: 1 | 2 | null;
  readonly ending: Ending;
  /** The label of the `endFight` that ended it, if one did. */
  readonly endedBy?: string;
  /** Only where the rules have measures, and the fight has ended. Yes is 1, and no is 0. */
  readonly measures?: readonly MeasureReading[];
  /** Only where the rules have an aim, and the fight has ended. */
  readonly aim?: { readonly formula: string; readonly value: number };
  /** Only for a fight played by hand, while it is `unfinished` because it waits for a pick. */
  readonly waiting?: true;
  readonly turns: number;
  readonly rounds: number;
  /** The key of `start` and `state` that is life. */
  readonly health: string;
  readonly fighters: readonly FighterRecord[];
  /**
   * In the order of their first arrival, where the rules have summons. One who is summoned into the
   * slot where a namesake was before is that namesake again.
   */
  readonly summons?: readonly FighterRecord[];
  readonly events: readonly FightEvent[];
  /** Null where no dice were rolled. */
  readonly seed: string | null;
  /** The rounds that an endless fight repeats for ever. */
  readonly loop: { readonly from: number; readonly to: number } | null;
  /** Only for an Arena duel that met its cap. Null where a fighter is not of our own classes. */
  readonly uncapped?: UncappedEnd | null;
}

/** How a fight would have ended with no cap on rounds. */
export interface UncappedEnd {
  readonly winner: 1 | 2 | null;
  readonly ending: Ending;
  readonly rounds: number;
}
