import { type Plan, Presence } from "../../plan/plan.js";
import type { Simulator } from "../../play/simulator.js";
import { Distributions } from "../dice/distributions.js";
import { type Cuts, Pools } from "../dice/pools.js";
import { AFTER_ROUND, FINAL, OPENS_ROUND, PAUSED } from "../markov/chain.js";
import type { ChoiceChain } from "../minimax/choice-chain.js";
import { Layout } from "../prepare/layout.js";
import type { Budget } from "../support/budget.js";
import { Vectors } from "../support/vectors.js";
import { Effects } from "../turn/effects.js";
import { EventCount } from "../turn/event-count.js";
import type { Pause } from "../turn/pauses.js";
import { Queues } from "../turn/queues.js";
import { Worlds } from "../turn/worlds.js";
import { ordersOf, type RolledOrder } from "./orders.js";
import { PauseChain } from "./pause-chain.js";
import { type Cue, type Initiative, type Moment, Schedule } from "./schedule.js";
import { ScriptCache, type Way, type Ways } from "./script-cache.js";
import { StandingSet } from "./standing-set.js";
import { Substates } from "./substates.js";

// A state's vector is these two, then each fighter's substate, and where choices are open, its pause or 0.
const MOMENT = 0;
const ROUND = 1;
const SUBSTATES = 2;

/** A moment holds a list of fighters and a map, which cost about this many numbers a fighter. */
const NUMBERS_A_MOMENT = 16;

interface Opening {
  readonly moment: Moment;
  readonly chance: number;
}

export interface GraphOptions {
  /** A way that a turn can go is not followed if its chance is under this. */
  readonly faintest: number;
  /** Whether rounds are counted. If not, states that differ only in where a round begins may be one. */
  readonly countsRounds: boolean;
  /** Whether pauses are told apart by how many events have run before them. */
  readonly countsEvents: boolean;
  readonly cuts: Cuts;
}

/** The states of one match and the chances of going from each to the next, found as they are asked for. */
export class Graph {
  readonly substates: readonly Substates[];
  readonly effects: Effects;
  readonly schedule: Schedule;
  readonly budget: Budget;
  private readonly edges: PauseChain;
  private loaded: number = 0;
  private readonly plan: Plan;
  private readonly layout: Layout;
  private readonly states: Vectors;
  private readonly scripts: ScriptCache;
  private readonly isOpen: boolean;
  /** A best pick may depend on the rounds left, so under a cap each state has its round. */
  private readonly cap: number;
  private readonly lastRound: number;
  /** Best play under an aim that reads `roundNumber` must tell ends apart by their round, up to this one. */
  private readonly lastRoundOfEnds: number;
  /** The values of the state being expanded, as `Layout` places them. */
  private readonly variables: number[];
  private readonly openings: Map<string, Opening[]> = new Map();

  /** State 0 is the start. */
  constructor(
    simulator: Simulator,
    budget: Budget,
    { faintest, countsRounds, countsEvents, cuts }: GraphOptions,
  ) {
    const { lineup, state } = simulator;
    const goesOn = simulator.setUp(state, 0);
    const distributions = new Distributions(budget);
    this.plan = lineup.plan;
    this.budget = budget;
    this.isOpen = lineup.isOpen;
    this.cap = lineup.isOpen ? simulator.cap : Infinity;
    const readUpTo = (lineup.isOpen && lineup.plan.readings.aim?.lastDistinctRound) || 1;
    this.lastRoundOfEnds = readUpTo > 1 ? readUpTo : 0;
    this.lastRound =
      this.cap < Infinity ? Infinity : Math.max(lineup.plan.lastDistinctRound, readUpTo);
    this.layout = new Layout(lineup.plan);
    this.effects = new Effects({
      state,
      layout: this.layout,
      budget,
      distributions,
      faintest,
      worlds: new Worlds(this.layout.width),
      pools: new Pools(budget, distributions, cuts),
      queues: new Queues(budget),
      eventCount: new EventCount(countsEvents),
    });
    this.edges = new PauseChain(this.effects.pauses);
    this.schedule = new Schedule(lineup.plan, countsRounds);
    this.substates = lineup.plan.changing.map(
      (_, fighter) => new Substates(lineup, state, fighter),
    );
    this.states = new Vectors(SUBSTATES + this.substates.length + Number(this.isOpen));
    this.scripts = new ScriptCache(this.effects);
    this.variables = new Array<number>(this.layout.width).fill(0.5);
    const start = this.substates.map((substates) => substates.settled(substates.substateIn(state)));
    this.states.key.set(start, SUBSTATES);
    this.reach(
      this.schedule.start(
        new StandingSet(
          start.map((substate, fighter) => this.substates[fighter].statuses[substate]),
        ),
        goesOn,
      ),
      0,
    );
  }

  get size(): number {
    return this.states.count;
  }

  /** The edges found so far. It grows with the graph. */
  get chain(): ChoiceChain {
    return this.edges;
  }

  get edgeCount(): number {
    return this.edges.edgeCount;
  }

  get expandedCount(): number {
    return this.edges.expandedCount;
  }

  /** The latest state whose scripts were run, which is where a fault happened if one did. */
  get latest(): number {
    return this.loaded;
  }

  /** The share of the budget's room that it takes. */
  get progress(): number {
    const { limits } = this.budget;
    return Math.max(this.size / limits.states, this.edgeCount / limits.transitions);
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

  /** Whether the state lies inside a script. */
  isPaused(state: number): boolean {
    return (this.edges.kinds[state] & PAUSED) > 0;
  }

  /** The choice that is made at an expanded state: where it is paused, or as its script begins. */
  choiceAt(state: number): Pause | null {
    const id = this.pauseIdAt(state);
    return id > 0 ? this.effects.pauses.at(id) : null;
  }

  /** The id of the choice that is made at an expanded state, or 0 where only chance moves. */
  pauseIdAt(state: number): number {
    return this.edges.pauseIdAt(state);
  }

  /** Finds the edges out of a state that is not final. Gives false if the caller must yield and ask again. */
  expand(state: number): boolean {
    const { edges, budget } = this;
    const moment = this.momentOf(state);
    const round = this.load(state);
    budget.checkRoom(this.size, this.edgeCount, this.numbersHeld);
    edges.open();
    if (moment.turn) {
      const ways = this.isOpen
        ? this.openWaysAt(state, moment.turn)
        : this.scripts.ofTurn(moment.turn, null, this.variables);
      if (!ways) {
        return false;
      }
      if (this.isOpen) {
        this.takeOpenTurn(state, moment, round, ways);
      } else {
        this.takeTurn(state, moment, round, ways);
      }
    } else if (moment.initiative) {
      for (const opening of this.openingsAt(moment, moment.initiative)) {
        edges.link(this.reach(opening.moment, round), opening.chance);
      }
    }
    edges.close(state);
    return true;
  }

  /** Where the start is a roll of initiative: how it can fall, with ties going to this side. */
  startingOrders(tiesTo: "first" | "second"): RolledOrder[] {
    const { rolls, randomTies } = this.momentOf(0).initiative ?? { rolls: [], randomTies: false };
    const isFavoured = ({ fighter }: Cue): number =>
      Number(fighter < this.plan.firstCount === (tiesTo === "first"));
    this.load(0);
    const cues = rolls.toSorted((a, b) => isFavoured(b) - isFavoured(a));
    return ordersOf(this.scoresOf(cues), randomTies, this.budget);
  }

  /** Makes the start lead to just these orders. */
  startWith(orders: readonly RolledOrder[]): void {
    const round = this.load(0);
    this.edges.open();
    for (const { fighters, chance } of orders) {
      const moment = this.schedule.afterOrder(this.momentOf(0), fighters);
      this.edges.link(this.reach(moment, round), chance);
    }
    this.edges.close(0);
  }

  /** Puts a state in `variables` and its substates in the key, and gives its round. */
  private load(state: number): number {
    const { substates, variables, layout, states } = this;
    const round = this.roundOf(state);
    for (let fighter = 0; fighter < substates.length; fighter++) {
      const substate = this.substateOf(state, fighter);
      for (let index = 0; index < substates[fighter].width; index++) {
        variables[layout.firstVariable[fighter] + index] = substates[fighter].value(
          substate,
          index,
        );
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

  private takeTurn(state: number, moment: Moment, round: number, { ways }: Ways): void {
    const { substates, variables } = this;
    const { key } = this.states;
    for (let index = 0; index < ways.length; index++) {
      const { chance, changes } = ways[index];
      let { standing } = moment;
      for (let each = 0; each < changes.length; each++) {
        const { fighter } = changes[each];
        const own = substates[fighter];
        const substate = own.settled(own.after(changes[each], key[SUBSTATES + fighter], variables));
        key[SUBSTATES + fighter] = substate;
        const status = own.statuses[substate];
        if (status !== standing.statuses[fighter]) {
          standing = standing.with(fighter, status);
        }
      }
      this.edges.link(this.reach(this.schedule.afterTurn(moment, standing), round), chance);
      for (let each = 0; each < changes.length; each++) {
        const { fighter } = changes[each];
        key[SUBSTATES + fighter] = this.substateOf(state, fighter);
      }
    }
  }

  /** A script that begins with its choice needs no state between the two. Null while it is being worked out. */
  private openWaysAt(state: number, cue: Cue): Ways | null {
    const { scripts, variables, edges } = this;
    const { pauses } = this.effects;
    let id = edges.pauseIdAt(state) || this.substateOf(state, this.substates.length);
    let found = scripts.ofTurn(cue, id > 0 ? pauses.at(id) : null, variables);
    const only = id === 0 && found?.ways.length === 1 ? found.ways[0] : null;
    if (only && only.pause > 0 && only.changes.length === 0) {
      id = only.pause;
      found = scripts.ofTurn(cue, pauses.at(id), variables);
    }
    edges.setPause(state, id);
    return found;
  }

  private takeOpenTurn(state: number, moment: Moment, round: number, { ways }: Ways): void {
    const { edges } = this;
    for (let index = 0; index < ways.length; index++) {
      const way = ways[index];
      if (index > 0 && way.pair !== ways[index - 1].pair) {
        edges.separate();
      }
      edges.link(this.follow(way, state, moment, round), way.chance);
      edges.label(way.pair);
    }
  }

  /** The state that a way leads to. Who is standing is looked at only once the script has ended. */
  private follow({ changes, pause }: Way, state: number, moment: Moment, round: number): number {
    const { substates, variables } = this;
    const { key } = this.states;
    let { standing } = moment;
    for (let fighter = 0, next = 0; fighter < substates.length; fighter++) {
      const own = substates[fighter];
      let substate = this.substateOf(state, fighter);
      if (next < changes.length && changes[next].fighter === fighter) {
        substate = own.after(changes[next++], substate, variables);
      }
      if (pause === 0 || this.isOutForGood(moment, fighter)) {
        substate = own.settled(substate);
      }
      if (pause === 0 && own.statuses[substate] !== standing.statuses[fighter]) {
        standing = standing.with(fighter, own.statuses[substate]);
      }
      key[SUBSTATES + fighter] = substate;
    }
    key[SUBSTATES + substates.length] = pause;
    return pause === 0
      ? this.reach(this.schedule.afterTurn(moment, standing), round)
      : this.stateOf(moment, round, PAUSED);
  }

  isOutForGood({ standing }: Moment, fighter: number): boolean {
    const { presenceField, reachesFallen } = this.plan;
    const { stands, signals } = standing.statuses[fighter];
    const mayEnter = presenceField !== null && signals[presenceField] === Presence.absent;
    return !stands && !reachesFallen && !mayEnter;
  }

  private scoresOf(rolls: readonly Cue[]): Map<number, Ways> {
    return new Map(
      rolls.map((cue) => [cue.fighter, this.scripts.ofInitiative(cue, this.variables)]),
    );
  }

  private openingsAt(moment: Moment, { rolls, randomTies }: Initiative): Opening[] {
    let key = String(moment.id);
    for (const cue of rolls) {
      key += ` ${this.scripts.ofInitiative(cue, this.variables).id}`;
    }
    let openings = this.openings.get(key);
    if (!openings) {
      openings = ordersOf(this.scoresOf(rolls), randomTies, this.budget).map(
        ({ fighters, chance }) => ({
          moment: this.schedule.afterOrder(moment, fighters),
          chance,
        }),
      );
      this.budget.spendSteps(20 * openings.length + 100);
      this.openings.set(key, openings);
    }
    return openings;
  }

  /** The state of the substates in the key at this moment, coming from this round. */
  private reach(moment: Moment, round: number): number {
    if (moment.outcome !== null) {
      return this.stateOf(moment, Math.min(round, this.lastRoundOfEnds), FINAL);
    }
    if (moment.isAfterRound) {
      return this.stateOf(moment, round, round >= this.cap ? FINAL : AFTER_ROUND);
    }
    if (!moment.opensRound) {
      return this.stateOf(moment, round, 0);
    }
    const next = round < this.lastRound ? round + 1 : round;
    return this.stateOf(moment, next, next > this.cap ? FINAL : OPENS_ROUND);
  }

  private stateOf(moment: Moment, round: number, kind: number): number {
    const { states } = this;
    states.key[MOMENT] = moment.id;
    states.key[ROUND] = round;
    const known = states.count;
    const state = states.intern();
    if (state === known) {
      this.edges.add(kind);
    }
    return state;
  }
}
