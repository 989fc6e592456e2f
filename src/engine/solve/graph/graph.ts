import type { CompiledLineup } from "../../compile/compiled-lineup.js";
import type { FightState } from "../../runtime/fight-state.js";
import type { Budget } from "../support/budget.js";
import { Vectors, withRoom } from "../support/vectors.js";
import { Distributions } from "../turn/distributions.js";
import { Effects } from "../turn/effects.js";
import { Layout } from "../turn/layout.js";
import { Pools } from "../turn/pools.js";
import { Worlds } from "../turn/worlds.js";
import { ordersOf } from "./orders.js";
import { Rows } from "./rows.js";
import { type Initiative, type Moment, Schedule, StandingSet } from "./schedule.js";
import { ScriptCache, type Ways } from "./script-cache.js";

/** What a state is, as bits. */
export const EXPANDED = 1;
export const FINAL = 2;
export const OPENS_ROUND = 4;

// A state's vector is these two, then each fighter's row.
const MOMENT = 0;
const ROUND = 1;
const ROWS = 2;

/** A moment holds a list of fighters and a map, which cost about this many numbers a fighter. */
const CELLS_A_MOMENT = 16;

interface Opening {
  readonly moment: Moment;
  readonly chance: number;
}

/** The states of one match and the chances of going from each to the next, found as they are asked for. */
export class Graph {
  readonly rows: readonly Rows[];
  readonly effects: Effects;
  kinds: Uint8Array = new Uint8Array(64);
  /** A state's edges are those from `firstEdge` up to `lastEdge`. */
  firstEdge: Int32Array = new Int32Array(64);
  lastEdge: Int32Array = new Int32Array(64);
  targets: Int32Array = new Int32Array(256);
  chances: Float64Array = new Float64Array(256);
  edgeCount: number = 0;
  /** The latest state to be expanded, which is where a fault happened if one did. */
  expanding: number = 0;
  private readonly lineup: CompiledLineup;
  private readonly budget: Budget;
  private readonly layout: Layout;
  private readonly schedule: Schedule;
  private readonly states: Vectors;
  private readonly scripts: ScriptCache;
  /** The state being expanded. */
  private readonly slots: number[];
  private readonly openings: Map<string, Opening[]> = new Map();

  /** The fighters are set up in the state, ready to start. State 0 is that start. */
  constructor(
    lineup: CompiledLineup,
    state: FightState,
    goesOn: boolean,
    budget: Budget,
    faintest: number,
  ) {
    const distributions = new Distributions(budget);
    this.lineup = lineup;
    this.budget = budget;
    this.layout = new Layout(lineup.plan);
    this.effects = new Effects({
      state,
      layout: this.layout,
      budget,
      distributions,
      faintest,
      worlds: new Worlds(this.layout.width),
      pools: new Pools(budget, distributions),
    });
    this.schedule = new Schedule(lineup.plan);
    this.rows = lineup.plan.changing.map((_, fighter) => new Rows(lineup, state, fighter));
    this.states = new Vectors(ROWS + this.rows.length);
    this.scripts = new ScriptCache(this.effects);
    this.slots = new Array<number>(this.layout.width).fill(0.5);
    const start = this.rows.map((rows) => rows.current());
    this.states.key.set(start, ROWS);
    this.reach(
      this.schedule.start(
        new StandingSet(start.map((row, fighter) => this.rows[fighter].stands[row])),
        goesOn,
      ),
      0,
    );
  }

  get size(): number {
    return this.states.count;
  }

  momentOf(state: number): Moment {
    return this.schedule.moments[this.states.data[state * this.states.width + MOMENT]];
  }

  rowOf(state: number, fighter: number): number {
    return this.states.data[state * this.states.width + ROWS + fighter];
  }

  /** Finds the edges out of a state that is not final. False if it must be asked again after a pause. */
  expand(state: number): boolean {
    const { rows, slots, layout } = this;
    const moment = this.momentOf(state);
    const round = this.states.data[state * this.states.width + ROUND];
    this.expanding = state;
    this.checkSize();
    for (let fighter = 0; fighter < rows.length; fighter++) {
      const row = this.rowOf(state, fighter);
      for (let index = 0; index < rows[fighter].width; index++) {
        slots[layout.firstSlot[fighter] + index] = rows[fighter].value(row, index);
      }
      this.states.key[ROWS + fighter] = row;
    }
    slots[layout.roundSlot] = Math.max(1, round);
    const first = this.edgeCount;
    if (moment.turn) {
      const effect = this.scripts.ofTurn(moment.turn, slots);
      if (!effect) {
        return false;
      }
      this.takeTurn(state, moment, round, effect);
    } else if (moment.initiative) {
      for (const opening of this.rollInitiative(moment, moment.initiative)) {
        this.link(first, this.reach(opening.moment, round), opening.chance);
      }
    }
    this.firstEdge[state] = first;
    this.lastEdge[state] = this.edgeCount;
    this.kinds[state] |= EXPANDED;
    return true;
  }

  /** Leaves the start only its likeliest edge: a fight in one order of initiative, as a trial. */
  keepLikeliestStart(): void {
    let best = 0;
    for (let edge = 1; edge < this.lastEdge[0]; edge++) {
      best = this.chances[edge] > this.chances[best] ? edge : best;
    }
    this.firstEdge[0] = best;
    this.lastEdge[0] = best + 1;
    this.chances[best] = 1;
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
        const row = rows[fighter].after(changes[each], key[ROWS + fighter], slots);
        key[ROWS + fighter] = row;
        if (rows[fighter].stands[row] !== standing.stands[fighter]) {
          standing = standing.flipped(fighter);
        }
      }
      this.link(first, this.reach(this.schedule.afterTurn(moment, standing), round), chance);
      for (let each = 0; each < changes.length; each++) {
        const { fighter } = changes[each];
        key[ROWS + fighter] = this.rowOf(state, fighter);
      }
    }
  }

  private rollInitiative(moment: Moment, { rolls, randomTies }: Initiative): Opening[] {
    const scores = new Map<number, Ways>();
    let key = String(moment.id);
    for (const cue of rolls) {
      const effect = this.scripts.ofInitiative(cue, this.slots);
      scores.set(cue.fighter, effect);
      key += ` ${effect.id}`;
    }
    let openings = this.openings.get(key);
    if (!openings) {
      openings = ordersOf(scores, randomTies, this.budget).map(({ fighters, chance }) => ({
        moment: this.schedule.afterOrder(moment, fighters),
        chance,
      }));
      this.budget.spendSteps(20 * openings.length + 100);
      this.openings.set(key, openings);
    }
    return openings;
  }

  /** The state of the rows in the key at this moment, coming from this round. */
  private reach(moment: Moment, round: number): number {
    const { states } = this;
    const next =
      moment.opensRound && round < this.lineup.plan.lastDistinctRound ? round + 1 : round;
    states.key[MOMENT] = moment.id;
    states.key[ROUND] = moment.outcome === null ? next : 0;
    const known = states.count;
    const state = states.intern();
    if (state === known) {
      if (state === this.kinds.length) {
        this.kinds = withRoom(this.kinds, states.count);
        this.firstEdge = withRoom(this.firstEdge, states.count);
        this.lastEdge = withRoom(this.lastEdge, states.count);
      }
      this.kinds[state] =
        (moment.outcome === null ? 0 : FINAL) | (moment.opensRound ? OPENS_ROUND : 0);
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
    const { budget, rows, states } = this;
    let cells =
      states.count * states.width + this.schedule.moments.length * CELLS_A_MOMENT * rows.length;
    for (const { count, width } of rows) {
      cells += count * (width + 4);
    }
    budget.check("states", states.count);
    budget.check("transitions", this.edgeCount);
    budget.check("cells", cells);
  }
}
