import { type Plan, Presence } from "../../plan/plan.js";
import type { Simulator } from "../../play/simulator.js";
import { AFTER_ROUND, FINAL, OPENS_ROUND, PAUSED } from "../markov/chain.js";
import { Layout } from "../prepare/layout.js";
import { Vectors } from "../support/vectors.js";
import { type Moment, Schedule } from "./schedule.js";
import { Substates } from "./substates.js";

// A state's vector is these two, then each fighter's substate, and where choices are open, its pause or 0.
const MOMENT = 0;
const ROUND = 1;
export const SUBSTATES = 2;

/** A moment holds a list of fighters and a map, which cost about this many numbers a fighter. */
const NUMBERS_A_MOMENT = 16;

/** The states of one match, numbered as they are met, and what each is made of. */
export class StateTable {
  readonly substates: readonly Substates[];
  readonly schedule: Schedule;
  protected readonly plan: Plan;
  protected readonly layout: Layout;
  protected readonly isOpen: boolean;
  /** Its key is where the next state to be met is put together. */
  protected readonly states: Vectors;
  /** The values of the state that was loaded last, as `Layout` places them. */
  protected readonly variables: number[];
  private loaded: number = 0;
  /** A best pick may depend on the rounds left, so under a cap each state has its round. */
  private readonly cap: number;
  private readonly lastRound: number;
  /** Best play under an aim that reads `roundNumber` must tell ends apart by their round, up to this one. */
  private readonly lastRoundOfEnds: number;

  constructor({ lineup, state, cap }: Simulator, countsRounds: boolean) {
    const { plan, isOpen } = lineup;
    const readUpTo = (isOpen && plan.readings.aim?.lastDistinctRound) || 1;
    this.plan = plan;
    this.isOpen = isOpen;
    this.cap = isOpen ? cap : Infinity;
    this.lastRoundOfEnds = readUpTo > 1 ? readUpTo : 0;
    this.lastRound = this.cap < Infinity ? Infinity : Math.max(plan.lastDistinctRound, readUpTo);
    this.layout = new Layout(plan);
    this.schedule = new Schedule(plan, countsRounds);
    this.substates = plan.changing.map((_, fighter) => new Substates(lineup, state, fighter));
    this.states = new Vectors(SUBSTATES + plan.fighterCount + Number(isOpen));
    this.variables = new Array<number>(this.layout.width).fill(0.5);
  }

  get size(): number {
    return this.states.count;
  }

  /** The latest state whose scripts were run, which is where a fault happened if one did. */
  get latest(): number {
    return this.loaded;
  }

  /** How many numbers the states are written in. */
  get numbersHeld(): number {
    const { substates, states, schedule } = this;
    let numbers =
      states.count * states.width + schedule.moments.length * NUMBERS_A_MOMENT * substates.length;
    for (let fighter = 0; fighter < substates.length; fighter++) {
      numbers += substates[fighter].count * (substates[fighter].width + 4);
    }
    return numbers;
  }

  momentOf(state: number): Moment {
    return this.schedule.moments[this.states.data[state * this.states.width + MOMENT]];
  }

  substateOf(state: number, fighter: number): number {
    return this.states.data[state * this.states.width + SUBSTATES + fighter];
  }

  /** `index` counts through the fighter's changing fields. */
  fieldAt(state: number, fighter: number, index: number): number {
    return this.substates[fighter].value(this.substateOf(state, fighter), index);
  }

  /** 0 before the first round. Only those that the rules or a cap tell apart are counted. */
  roundOf(state: number): number {
    return this.states.data[state * this.states.width + ROUND];
  }

  isOutForGood({ standing }: Moment, fighter: number): boolean {
    const { presenceField, reachesFallen } = this.plan;
    const { stands, signals } = standing.statuses[fighter];
    const mayEnter = presenceField !== null && signals[presenceField] === Presence.absent;
    return !stands && !reachesFallen && !mayEnter;
  }

  /** Puts a state's values in the fields of the simulator's fight. */
  restore(state: number): void {
    this.substates.forEach((substates, fighter) => {
      substates.load(this.substateOf(state, fighter));
    });
  }

  /** Puts a state in `variables` and its substates in the key, and gives its round. */
  protected load(state: number): number {
    const { substates, variables, layout, states } = this;
    const round = this.roundOf(state);
    for (let fighter = 0; fighter < substates.length; fighter++) {
      const own = substates[fighter];
      const substate = this.substateOf(state, fighter);
      for (let index = 0; index < own.width; index++) {
        variables[layout.firstVariable[fighter] + index] = own.value(substate, index);
      }
      states.key[SUBSTATES + fighter] = substate;
    }
    if (this.isOpen) {
      states.key[SUBSTATES + substates.length] = 0;
    }
    variables[layout.roundVariable] = Math.max(1, round);
    this.loaded = state;
    return round;
  }

  /**
   * Completes the key with a moment that is reached from this round, or whose script has paused in it.
   * Gives the kind of that state.
   */
  protected arriveAt(moment: Moment, round: number, isPaused: boolean = false): number {
    const { key } = this.states;
    key[MOMENT] = moment.id;
    key[ROUND] = round;
    if (isPaused) {
      return PAUSED;
    }
    if (moment.outcome !== null) {
      key[ROUND] = Math.min(round, this.lastRoundOfEnds);
      return FINAL;
    }
    if (moment.isAfterRound) {
      return round >= this.cap ? FINAL : AFTER_ROUND;
    }
    if (!moment.opensRound) {
      return 0;
    }
    key[ROUND] = round < this.lastRound ? round + 1 : round;
    return key[ROUND] > this.cap ? FINAL : OPENS_ROUND;
  }
}
