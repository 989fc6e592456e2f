import { type Plan, Presence } from "../../plan/plan.js";
import type { Simulator } from "../../play/simulator.js";
import { AFTER_ROUND, EXPANDED, FINAL, OPENS_ROUND } from "../markov/chain.js";
import type { ChoiceChain, PickTable } from "../minimax/choice-chain.js";
import type { Budget } from "../support/budget.js";
import { Vectors, withRoom } from "../support/vectors.js";
import { Distributions } from "../turn/distributions.js";
import { Effects } from "../turn/effects.js";
import { Layout } from "../turn/layout.js";
import type { Pause } from "../turn/pauses.js";
import { type Cuts, Pools } from "../turn/pools.js";
import { Queues } from "../turn/queues.js";
import { Worlds } from "../turn/worlds.js";
import { ordersOf, type RolledOrder } from "./orders.js";
import { Rows } from "./rows.js";
import { type Cue, type Initiative, type Moment, Schedule } from "./schedule.js";
import { ScriptCache, type Way, type Ways } from "./script-cache.js";
import { StandingSet } from "./standing-set.js";

// A state's vector is these two, then each fighter's row, and where choices are open, its pause or 0.
const MOMENT = 0;
const ROUND = 1;
const ROWS = 2;

/** A moment holds a list of fighters and a map, which cost about this many numbers a fighter. */
const CELLS_A_MOMENT = 16;

interface Opening {
  readonly moment: Moment;
  readonly chance: number;
}

export interface GraphOptions {
  /** A way that a turn can go is not followed if its chance is under this. */
  readonly faintest: number;
  /** If not, states that differ only in where a round begins may be one. */
  readonly countsRounds: boolean;
  readonly cuts: Cuts;
}

/** The states of one match and the chances of going from each to the next, found as they are asked for. */
export class Graph implements ChoiceChain {
  readonly rows: readonly Rows[];
  readonly effects: Effects;
  readonly schedule: Schedule;
  readonly budget: Budget;
  kinds: Uint8Array = new Uint8Array(64);
  /** A state's edges are those from `firstEdge` up to `lastEdge`. */
  firstEdge: Int32Array = new Int32Array(64);
  lastEdge: Int32Array = new Int32Array(64);
  targets: Int32Array = new Int32Array(256);
  chances: Float64Array = new Float64Array(256);
  /** Kept only where choices are open. */
  cells: Uint16Array = new Uint16Array(256);
  edgeCount: number = 0;
  /** The latest state to be expanded, which is where a fault happened if one did. */
  expanding: number = 0;
  expandedCount: number = 0;
  /** For a forecast: how many states of a larger graph each one found from now on stands for. */
  weightOf: ((moment: Moment) => number) | null = null;
  /** The states and edges that those weights have added. */
  private readonly forecast: { states: number; edges: number } = { states: 0, edges: 0 };
  private readonly plan: Plan;
  private readonly layout: Layout;
  private readonly states: Vectors;
  private readonly scripts: ScriptCache;
  private readonly isOpen: boolean;
  /** A best pick may depend on the rounds left, so under a cap each state has its round. */
  private readonly cap: number;
  private readonly lastRound: number;
  /** By state: the id of the pause whose picks its edges follow, or 0. */
  private choices: Int32Array = new Int32Array(64);
  /** The state being expanded. */
  private readonly slots: number[];
  private readonly openings: Map<string, Opening[]> = new Map();

  /** State 0 is the start. */
  constructor(
    simulator: Simulator,
    budget: Budget,
    { faintest, countsRounds, cuts }: GraphOptions,
  ) {
    const { lineup, state } = simulator;
    const goesOn = simulator.setUp(state, 0);
    const distributions = new Distributions(budget);
    this.plan = lineup.plan;
    this.budget = budget;
    this.isOpen = lineup.isOpen;
    this.cap = lineup.isOpen ? simulator.cap : Infinity;
    this.lastRound = this.cap < Infinity ? Infinity : lineup.plan.lastDistinctRound;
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
    });
    this.schedule = new Schedule(lineup.plan, countsRounds);
    this.rows = lineup.plan.changing.map((_, fighter) => new Rows(lineup, state, fighter));
    this.states = new Vectors(ROWS + this.rows.length + Number(this.isOpen));
    this.scripts = new ScriptCache(this.effects);
    this.slots = new Array<number>(this.layout.width).fill(0.5);
    const start = this.rows.map((rows) => rows.settled(rows.rowIn(state)));
    this.states.key.set(start, ROWS);
    this.reach(
      this.schedule.start(
        new StandingSet(start.map((row, fighter) => this.rows[fighter].statuses[row])),
        goesOn,
      ),
      0,
    );
  }

  get size(): number {
    return this.states.count;
  }

  /** The share of the budget's room that it takes. */
  get progress(): number {
    const { limits } = this.budget;
    return Math.max(this.size / limits.states, this.edgeCount / limits.transitions);
  }

  momentOf(state: number): Moment {
    return this.schedule.moments[this.states.data[state * this.states.width + MOMENT]];
  }

  rowOf(state: number, fighter: number): number {
    return this.states.data[state * this.states.width + ROWS + fighter];
  }

  /** 0 before the first round. Only those that the rules or a cap tell apart are counted. */
  roundOf(state: number): number {
    return this.states.data[state * this.states.width + ROUND];
  }

  /** Whether the state lies inside a script. */
  isPaused(state: number): boolean {
    return this.isOpen && this.rowOf(state, this.rows.length) > 0;
  }

  /** The choice that is made at an expanded state: where it is paused, or as its script begins. */
  choiceAt(state: number): Pause | null {
    return this.choices[state] > 0 ? this.effects.pauses.at(this.choices[state]) : null;
  }

  /** 0 where it has none. */
  pauseIdAt(state: number): number {
    return this.choices[state];
  }

  tableAt(state: number): PickTable | null {
    return this.choiceAt(state)?.table ?? null;
  }

  /** Finds the edges out of a state that is not final. False if it must be asked again after a pause. */
  expand(state: number): boolean {
    const moment = this.momentOf(state);
    const round = this.load(state);
    const first = this.edgeCount;
    this.checkSize();
    if (moment.turn && this.isOpen) {
      if (!this.takeOpenTurn(state, moment, moment.turn, round)) {
        return false;
      }
    } else if (moment.turn) {
      const ways = this.scripts.ofTurn(moment.turn, null, this.slots);
      if (!ways) {
        return false;
      }
      this.takeTurn(state, moment, round, ways);
    } else if (moment.initiative) {
      for (const opening of this.openingsAt(moment, moment.initiative)) {
        this.link(first, this.reach(opening.moment, round), opening.chance);
      }
    }
    this.close(state, first);
    if (this.weightOf) {
      this.forecast.edges += (this.weightOf(moment) - 1) * (this.edgeCount - first);
    }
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
    const first = this.edgeCount;
    for (const { fighters, chance } of orders) {
      const moment = this.schedule.afterOrder(this.momentOf(0), fighters);
      this.link(first, this.reach(moment, round), chance);
    }
    this.close(0, first);
  }

  /** Puts a state in `slots` and its rows in the key, and gives its round. */
  private load(state: number): number {
    const { rows, slots, layout, states } = this;
    const round = this.roundOf(state);
    for (let fighter = 0; fighter < rows.length; fighter++) {
      const row = this.rowOf(state, fighter);
      for (let index = 0; index < rows[fighter].width; index++) {
        slots[layout.firstSlot[fighter] + index] = rows[fighter].value(row, index);
      }
      states.key[ROWS + fighter] = row;
    }
    states.key.fill(0, ROWS + rows.length);
    slots[layout.roundSlot] = Math.max(1, round);
    this.expanding = state;
    return round;
  }

  private close(state: number, firstEdge: number): void {
    this.firstEdge[state] = firstEdge;
    this.lastEdge[state] = this.edgeCount;
    this.kinds[state] |= EXPANDED;
    this.expandedCount++;
  }

  private takeTurn(state: number, moment: Moment, round: number, { ways }: Ways): void {
    const { rows, slots } = this;
    const { key } = this.states;
    const first = this.edgeCount;
    for (let index = 0; index < ways.length; index++) {
      const { chance, changes } = ways[index];
      let { standing } = moment;
      for (let each = 0; each < changes.length; each++) {
        const { fighter } = changes[each];
        const own = rows[fighter];
        const row = own.settled(own.after(changes[each], key[ROWS + fighter], slots));
        key[ROWS + fighter] = row;
        const status = own.statuses[row];
        if (status !== standing.statuses[fighter]) {
          standing = standing.with(fighter, status);
        }
      }
      this.link(first, this.reach(this.schedule.afterTurn(moment, standing), round), chance);
      for (let each = 0; each < changes.length; each++) {
        const { fighter } = changes[each];
        key[ROWS + fighter] = this.rowOf(state, fighter);
      }
    }
  }

  /** A script that begins with its choice needs no state between the two. False as `expand` is. */
  private takeOpenTurn(state: number, moment: Moment, cue: Cue, round: number): boolean {
    const { scripts, slots } = this;
    const { pauses } = this.effects;
    this.choices = withRoom(this.choices, state + 1);
    let id = this.choices[state] || this.rowOf(state, this.rows.length);
    let ways = scripts.ofTurn(cue, id > 0 ? pauses.at(id) : null, slots)?.ways;
    if (id === 0 && ways?.length === 1 && ways[0].pause > 0 && ways[0].changes.length === 0) {
      id = ways[0].pause;
      ways = scripts.ofTurn(cue, pauses.at(id), slots)?.ways;
    }
    this.choices[state] = id;
    if (!ways) {
      return false;
    }
    let first = this.edgeCount;
    for (let index = 0; index < ways.length; index++) {
      const way = ways[index];
      first = index > 0 && way.cell !== ways[index - 1].cell ? this.edgeCount : first;
      this.link(first, this.follow(way, state, moment, round), way.chance);
      this.cells = withRoom(this.cells, this.edgeCount);
      this.cells[this.edgeCount - 1] = way.cell;
    }
    return true;
  }

  /** The state that a way leads to. Who is standing is looked at only once the script has ended. */
  private follow({ changes, pause }: Way, state: number, moment: Moment, round: number): number {
    const { rows, slots } = this;
    const { key } = this.states;
    let { standing } = moment;
    for (let fighter = 0, next = 0; fighter < rows.length; fighter++) {
      const own = rows[fighter];
      let row = this.rowOf(state, fighter);
      if (next < changes.length && changes[next].fighter === fighter) {
        row = own.after(changes[next++], row, slots);
      }
      if (pause === 0 || this.isOutForGood(moment, fighter)) {
        row = own.settled(row);
      }
      if (pause === 0 && own.statuses[row] !== standing.statuses[fighter]) {
        standing = standing.with(fighter, own.statuses[row]);
      }
      key[ROWS + fighter] = row;
    }
    key[ROWS + rows.length] = pause;
    return pause === 0
      ? this.reach(this.schedule.afterTurn(moment, standing), round)
      : this.stateOf(moment, round, 0);
  }

  isOutForGood({ standing }: Moment, fighter: number): boolean {
    const { presenceField, reachesFallen } = this.plan;
    const { stands, signals } = standing.statuses[fighter];
    const mayEnter = presenceField !== null && signals[presenceField] === Presence.absent;
    return !stands && !reachesFallen && !mayEnter;
  }

  private scoresOf(rolls: readonly Cue[]): Map<number, Ways> {
    return new Map(rolls.map((cue) => [cue.fighter, this.scripts.ofInitiative(cue, this.slots)]));
  }

  private openingsAt(moment: Moment, { rolls, randomTies }: Initiative): Opening[] {
    let key = String(moment.id);
    for (const cue of rolls) {
      key += ` ${this.scripts.ofInitiative(cue, this.slots).id}`;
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

  /** The state of the rows in the key at this moment, coming from this round. */
  private reach(moment: Moment, round: number): number {
    if (moment.outcome !== null) {
      return this.stateOf(moment, 0, FINAL);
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
      if (state === this.kinds.length) {
        this.kinds = withRoom(this.kinds, states.count);
        this.firstEdge = withRoom(this.firstEdge, states.count);
        this.lastEdge = withRoom(this.lastEdge, states.count);
      }
      this.kinds[state] = kind;
      this.forecast.states += this.weightOf ? this.weightOf(moment) - 1 : 0;
    }
    return state;
  }

  private link(first: number, target: number, chance: number): void {
    const edge = this.edgeCount;
    // Every blow that is more than enough leads to one state, and they come one after another.
    if (edge > first && this.targets[edge - 1] === target) {
      this.chances[edge - 1] += chance;
      return;
    }
    if (edge === this.targets.length) {
      this.targets = withRoom(this.targets, edge + 1);
      this.chances = withRoom(this.chances, edge + 1);
    }
    this.targets[edge] = target;
    this.chances[edge] = chance;
    this.edgeCount++;
  }

  private checkSize(): void {
    const { budget, rows, states, forecast } = this;
    const share = this.weightOf ? 1 : 0;
    let cells =
      states.count * states.width + this.schedule.moments.length * CELLS_A_MOMENT * rows.length;
    for (const { count, width } of rows) {
      cells += count * (width + 4);
    }
    budget.check("states", states.count + share * forecast.states);
    budget.check("transitions", this.edgeCount + share * forecast.edges);
    budget.check("cells", cells);
  }
}
