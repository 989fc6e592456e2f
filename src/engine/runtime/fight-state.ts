import type { Codec } from "../codec.js";
import { Roller } from "../dice/roller.js";
import { addressOf, memorySize, startHealthAddress } from "../plan/addresses.js";
import { type FightField, Noted, type Plan, Presence } from "../plan/plan.js";
import { EventQueue } from "./event-queue.js";
import { type OpenChoice, Picker } from "./picker.js";
import { TurnOrder } from "./turn-order.js";

/** What a fight is played with. Editing these numbers compiles nothing. */
export interface FightInputs {
  /** The stats of many fighters, one fighter after another. */
  readonly stats: Float64Array;
  /** By seat: which of those fighters has it. */
  readonly memberOf: Int32Array;
  readonly constants: Float64Array;
  /** The sheets' cells, as `Codec.columns` lays them out. */
  readonly columns: readonly Float64Array[];
  readonly codec: Codec;
  /** On rounds. Infinite where there is none. */
  readonly cap: number;
  /** Makes the open choices. Only a fight that has some needs it. */
  readonly decide?: Decide;
  /** Is told as each script that can change the fighters begins, in a fight that has open choices. */
  readonly watch?: (state: FightState) => void;
}

/**
 * Gives each picker's pick, as an index into its options. A fight is played more than once for its
 * replay, so whatever is left to chance must be drawn from the state's roller.
 */
export type Decide = (choice: OpenChoice, state: FightState) => readonly number[];

/** Everything that compiled code reads and writes. */
export class FightState implements FightInputs {
  readonly plan: Plan;
  readonly stats: Float64Array;
  readonly memberOf: Int32Array;
  readonly constants: Float64Array;
  readonly columns: readonly Float64Array[];
  readonly codec: Codec;
  readonly cap: number;
  /** The fighters' fields, laid out by `addressOf`. */
  readonly memory: Float64Array;
  readonly order: TurnOrder;
  readonly queue: EventQueue = new EventQueue();
  readonly roller: Roller;
  decide?: Decide;
  watch?: FightInputs["watch"];
  readonly picker: Picker = new Picker((choice) => {
    if (!this.decide) {
      throw new TypeError("A fight with open choices was played with no one to make them.");
    }
    const { picker, roller } = this;
    picker.hasRolled = roller.rolls !== picker.rolls;
    const picks = this.decide(choice, this);
    picker.rolls = roller.rolls;
    return picks;
  });
  /** By ability: whether it has fired in any of the fights played here. */
  readonly fired: Uint8Array;
  /** By `Noted`: whether any of the fights played here has come to such a step. */
  readonly noted: Uint8Array = new Uint8Array(Object.keys(Noted).length);
  round: number = 0;
  turns: number = 0;
  /** The steps that loops have taken in this fight. */
  steps: number = 0;
  /** Whose script is running, for the message if it fails. */
  actor: number = 0;

  constructor(plan: Plan, inputs: FightInputs, roller: Roller = new Roller()) {
    this.plan = plan;
    this.stats = inputs.stats;
    this.memberOf = inputs.memberOf;
    this.constants = inputs.constants;
    this.columns = inputs.columns;
    this.codec = inputs.codec;
    this.cap = inputs.cap;
    this.decide = inputs.decide;
    this.watch = inputs.watch;
    this.memory = new Float64Array(memorySize(plan));
    this.order = new TurnOrder(plan.fighterCount);
    this.roller = roller;
    this.fired = new Uint8Array(plan.abilityCount);
  }

  health(fighter: number): number {
    return this.memory[addressOf(this.plan, fighter, this.plan.healthField)];
  }

  startHealth(fighter: number): number {
    return this.memory[addressOf(this.plan, fighter, this.plan.healthField, true)];
  }

  /** It differs from `startHealth` only for one who works its health out as it enters late. */
  healthOnEntry(fighter: number): number {
    return this.memory[startHealthAddress(this.plan, fighter)];
  }

  presence(fighter: number): number {
    const field = this.plan.presenceField;
    return field === null ? Presence.placed : this.memory[addressOf(this.plan, fighter, field)];
  }

  isPresent(fighter: number): boolean {
    return this.presence(fighter) !== Presence.absent;
  }

  /** One of the whole fight's fields, or 0 where the rules have no use for it. */
  fightField(name: FightField): number {
    const field = this.plan.fightFields[name];
    return field === undefined ? 0 : this.memory[addressOf(this.plan, 0, field)];
  }

  /** Whether the fighter stood at the latest look. */
  stands(fighter: number): boolean {
    return this.memory[addressOf(this.plan, fighter, this.plan.standingField)] === 1;
  }

  firedAbilities(): number[] {
    return [...this.fired.keys()].filter((ability) => this.fired[ability]);
  }

  /** Whether a side that does not play by habit has had several options. */
  metChoice(): boolean {
    return this.noted[Noted.choice] === 1;
  }
}
