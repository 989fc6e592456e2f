import type { CompiledLineup } from "../../compile/compiled-lineup.js";
import { addressOf } from "../../plan/addresses.js";
import type { Plan } from "../../plan/plan.js";
import type { FightState } from "../../runtime/fight-state.js";
import { Vectors, withRoom } from "../support/vectors.js";
import { FIXED } from "../turn/worlds.js";
import type { Change } from "./changes.js";
import type { Status } from "./standing-set.js";

/** A change keeps its results once it has had this many uses, and enough more to repay the room. */
const USES_BEFORE_KEEPING = 16;

const UNSETTLED: Status = { stands: false, signals: [], key: "" };

function outlastingOf(plan: Plan, fighter: number): number[] {
  const { changing, readings, healthField, sharedFields, fightFields } = plan;
  const alwaysRead = [
    ...sharedFields,
    ...Object.values(fightFields),
    plan.presenceField,
    plan.startHealthField,
  ];
  return changing[fighter].flatMap((field, index) =>
    alwaysRead.includes(field) ||
    (field !== healthField && readings.fields[fighter].includes(field))
      ? index
      : [],
  );
}

/** The values that one fighter's changing fields have been seen to take together, each set numbered. */
export class Substates {
  /** How many fields a substate has. */
  readonly width: number;
  /** By substate, for those that `settled` has given. */
  readonly statuses: Status[] = [];
  readonly health: number[] = [];
  readonly healthOnEntry: number[] = [];
  readonly isPresent: boolean[] = [];
  private readonly vectors: Vectors;
  /** The vectors' words as numbers. The key must not hold a negative zero, whose bits differ. */
  private readonly key: Float64Array;
  private values: Float64Array;
  private readonly lineup: CompiledLineup;
  private readonly state: FightState;
  private readonly fighter: number;
  /** By substate: what `settled` gives for it, plus 1, or 0 if it has not been asked. */
  private standIns: Int32Array = new Int32Array(64);
  /** The indexes of the fields, besides health, that are still read of one who is out for good. */
  private readonly outlasting: readonly number[];
  /** The indexes of the fields that every script writes before it reads. */
  private readonly scratch: readonly number[];
  private readonly fallen: Map<number | string, number> = new Map();
  private readonly knownStatuses: Map<string, Status> = new Map();

  constructor(lineup: CompiledLineup, state: FightState, fighter: number) {
    this.lineup = lineup;
    this.state = state;
    this.fighter = fighter;
    this.width = lineup.plan.changing[fighter].length;
    this.outlasting = outlastingOf(lineup.plan, fighter);
    this.scratch = lineup.plan.changing[fighter].flatMap((field, index) =>
      lineup.scratchFields.includes(field) ? index : [],
    );
    this.vectors = new Vectors(2 * this.width);
    this.key = new Float64Array(this.vectors.key.buffer);
    this.values = new Float64Array(this.vectors.data.buffer);
  }

  get count(): number {
    return this.vectors.count;
  }

  value(substate: number, index: number): number {
    return this.values[substate * this.width + index];
  }

  /** The substate that a fight has now. */
  substateIn({ memory }: FightState): number {
    const { plan } = this.lineup;
    const fields = plan.changing[this.fighter];
    for (let index = 0; index < fields.length; index++) {
      this.key[index] = memory[addressOf(plan, this.fighter, fields[index])] + 0;
    }
    return this.intern();
  }

  /** The substate that stands for this one between scripts. Inside a script, nobody is out yet. */
  settled(substate: number): number {
    return (this.standIns[substate] || this.meet(substate)) - 1;
  }

  /** Puts a substate's values in the fight's fields. */
  load(substate: number): void {
    const { plan } = this.lineup;
    plan.changing[this.fighter].forEach((field, index) => {
      this.state.memory[addressOf(plan, this.fighter, field)] = this.value(substate, index);
    });
  }

  /** What the change makes of this substate, whose values are among the variables of a state. */
  after(change: Change, substate: number, variables: readonly number[]): number {
    const { kept } = change;
    return substate < kept.length && kept[substate] > 0
      ? kept[substate] - 1
      : this.apply(change, substate, variables);
  }

  private apply(change: Change, substate: number, variables: readonly number[]): number {
    const { key, width } = this;
    const { sources, offsets } = change;
    for (let index = 0; index < width; index++) {
      const source = sources[index];
      key[index] = source === FIXED ? offsets[index] : variables[source] + offsets[index];
    }
    const next = this.intern();
    if (change.local && ++change.uses > USES_BEFORE_KEEPING + substate / 4) {
      change.kept = withRoom(change.kept, substate + 1);
      change.kept[substate] = next + 1;
    }
    return next;
  }

  private intern(): number {
    const substate = this.vectors.intern();
    if (substate === this.health.length) {
      this.health.push(NaN);
      this.healthOnEntry.push(NaN);
      this.isPresent.push(false);
      this.statuses.push(UNSETTLED);
      this.standIns = withRoom(this.standIns, substate + 1);
      if (this.values.buffer !== this.vectors.data.buffer) {
        this.values = new Float64Array(this.vectors.data.buffer);
      }
    }
    return substate;
  }

  private statusOf(substate: number, stands: boolean): Status {
    const { changing, signals: fields } = this.lineup.plan;
    const signals: number[] = [];
    let key = stands ? "1" : "0";
    for (const field of fields) {
      const index = changing[this.fighter].indexOf(field);
      signals[field] = index < 0 ? 0 : this.value(substate, index);
      key += `,${signals[field]}`;
    }
    const status = this.knownStatuses.get(key) ?? { stands, signals, key };
    this.knownStatuses.set(key, status);
    return status;
  }

  /** The substate with its scratch fields as they are in the first substate. */
  private withScratchCleared(substate: number): number {
    if (this.scratch.length === 0) {
      return substate;
    }
    this.key.set(this.values.subarray(substate * this.width, (substate + 1) * this.width));
    for (const index of this.scratch) {
      this.key[index] = this.value(0, index);
    }
    return this.intern();
  }

  /** One who is out for good is known by its health and the outlasting fields, so the first such substate stands for all. */
  private meet(substate: number): number {
    const { state, fighter } = this;
    const { plan, roundByRound } = this.lineup;
    const cleared = this.withScratchCleared(substate);
    if (cleared !== substate) {
      const standIn = this.settled(cleared);
      this.standIns[substate] = standIn + 1;
      return standIn + 1;
    }
    this.load(substate);
    roundByRound.verdict(state);
    const stands = state.stands(fighter);
    const health = Math.max(0, state.health(fighter));
    let standIn = substate;
    if (!stands && !plan.reachesFallen) {
      const kept = this.outlasting.map((index) => this.value(substate, index));
      const key = kept.length > 0 ? `${health} ${kept}` : health;
      standIn = this.fallen.get(key) ?? substate;
      this.fallen.set(key, standIn);
    }
    this.statuses[substate] = this.statusOf(substate, stands);
    this.health[substate] = health;
    this.healthOnEntry[substate] = state.healthOnEntry(fighter);
    this.isPresent[substate] = state.isPresent(fighter);
    this.standIns[substate] = standIn + 1;
    return standIn + 1;
  }
}
