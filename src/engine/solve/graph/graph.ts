import type { Simulator } from "../../play/simulator.js";
import { Distributions } from "../dice/distributions.js";
import { type Cuts, Pools } from "../dice/pools.js";
import { EXPANDED, FINAL, PAUSED } from "../markov/chain.js";
import type { ChoiceChain } from "../minimax/choice-chain.js";
import type { Budget } from "../support/budget.js";
import { Effects } from "../turn/effects.js";
import { EventCount } from "../turn/event-count.js";
import type { Pause } from "../turn/pauses.js";
import { Queues } from "../turn/queues.js";
import { Worlds } from "../turn/worlds.js";
import { Arrivals } from "./arrivals.js";
import { IdleTurns } from "./idle-turns.js";
import { ordersOf, type RolledOrder } from "./orders.js";
import { PauseChain } from "./pause-chain.js";
import type { Cue, Initiative, Moment } from "./schedule.js";
import { ScriptCache } from "./script-cache.js";
import { StandingSet } from "./standing-set.js";
import { StateTable, SUBSTATES } from "./state-table.js";
import type { Way, Ways } from "./ways.js";

const EDGES_AT_ONCE = 256;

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
  /** Whether a turn that does nothing needs no state. A played fight cannot then be followed through the graph. */
  readonly skipsIdleTurns: boolean;
  readonly cuts: Cuts;
}

/** A match's states, with the chances of going from each to the next, found as they are asked for. */
export class Graph extends StateTable {
  readonly effects: Effects;
  readonly budget: Budget;
  private readonly edges: PauseChain;
  private readonly arrivals: Arrivals;
  private readonly scripts: ScriptCache;
  private readonly idleTurns: IdleTurns;
  private readonly openings: Map<string, Opening[]> = new Map();

  /** State 0 is the start. */
  constructor(simulator: Simulator, budget: Budget, options: GraphOptions) {
    super(simulator, options.countsRounds);
    const { state } = simulator;
    const goesOn = simulator.setUp(state, 0);
    const distributions = new Distributions(budget);
    this.budget = budget;
    this.effects = new Effects({
      state,
      layout: this.layout,
      budget,
      distributions,
      faintest: options.faintest,
      worlds: new Worlds(this.layout.width),
      pools: new Pools(budget, distributions, options.cuts),
      queues: new Queues(budget),
      eventCount: new EventCount(options.countsEvents),
    });
    this.edges = new PauseChain(this.effects.pauses);
    this.arrivals = new Arrivals(this.edges, this.states);
    this.idleTurns = new IdleTurns(this.layout, this.substates);
    this.scripts = new ScriptCache(this.effects, options.skipsIdleTurns ? this.idleTurns : null);
    const start = this.substates.map((substates) => substates.settled(substates.substateIn(state)));
    const statuses = start.map((substate, fighter) => this.substates[fighter].statuses[substate]);
    this.states.key.set(start, SUBSTATES);
    this.edges.add(this.arriveAt(this.schedule.start(new StandingSet(statuses), goesOn), 0));
    this.states.intern();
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

  /** The share of the budget's room that it takes. */
  get progress(): number {
    const { limits } = this.budget;
    return Math.max(this.size / limits.states, this.edgeCount / limits.transitions);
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

  /**
   * Finds the edges out of the first few of these states, and gives how many that is. Those that
   * are final or expanded are passed over. If it is none, the caller must yield and ask again.
   */
  expand(states: readonly number[], from: number = 0, to: number = states.length): number {
    const { arrivals, edges } = this;
    this.budget.checkRoom(this.size, this.edgeCount, this.numbersHeld);
    let next = from;
    try {
      while (
        next < to &&
        arrivals.count < EDGES_AT_ONCE &&
        (edges.kinds[states[next]] & (EXPANDED | FINAL) || this.expandOne(states[next]))
      ) {
        next++;
      }
    } finally {
      arrivals.resolve();
    }
    return next - from;
  }

  private expandOne(state: number): boolean {
    const moment = this.momentOf(state);
    const round = this.load(state);
    this.edges.open();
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
        this.arrivals.link(this.arriveAt(opening.moment, round), opening.chance, false);
      }
    }
    this.edges.close(state);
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
      this.arrivals.link(this.arriveAt(moment, round), chance, false);
    }
    this.edges.close(0);
    this.arrivals.resolve();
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
      const kind = this.arriveAt(this.schedule.afterTurn(moment, standing), round);
      this.arrivals.link(kind, chance, index > 0);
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
      const mayJoin = index > 0 && way.pair === ways[index - 1].pair;
      this.arrivals.link(this.follow(way, state, moment, round), way.chance, mayJoin);
      edges.label(way.pair);
    }
  }

  /** Puts in the key the state that a way leads to, and gives its kind. Who is standing is looked at only once the script has ended. */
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
    if (pause > 0) {
      return this.arriveAt(moment, round, true);
    }
    const next = this.schedule.afterTurn(moment, standing);
    const isIdle = next.turn !== null && this.idleTurns.isIdle(next.turn, key);
    return this.arriveAt(isIdle ? this.schedule.pastIdleTurn(next) : next, round);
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
}
