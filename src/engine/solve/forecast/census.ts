import { Random } from "../../../core/random.js";
import { Fault } from "../../plan/fault.js";
import { Seed } from "../../play/seed.js";
import type { Simulator } from "../../play/simulator.js";
import { EFFORT_BETWEEN_YIELDS, type Work } from "../../work.js";
import type { Graph } from "../graph/graph.js";
import { Vectors } from "../support/vectors.js";

/** A sighting is of one fight as one round ends. The most are a share of the states that the budget allows. */
const FIRST_SIGHTINGS = 1_000;
const MOST_SIGHTINGS = 1 / 4;
const STILL_RISING = 1.4;
/** A firm estimate that rises so steeply as the sample doubles has at least this many times as far to go. */
const STEEP = { rise: 1.6, toCome: 3 };
/** The most work to spend on fights, in the units of `Simulator.effort`, for each state that the census is to see. */
const EFFORT_A_SIGHTING = 200;
/** Fights that meet once often go on together, so this many whole fights are taken to have met. */
const ALLOWED_MEETINGS = 3;

/**
 * Estimates how many states a match has, by playing fights and seeing how seldom two of them meet.
 * If f₁ states were seen in just one fight and f₂ in two, about f₁² / 2f₂ were not seen at all (Chao's
 * estimator). Where some states are likelier than others that is too few, so it errs toward solving.
 * The fights have a seed of their own, so that the user's has no say in whether a match is solved.
 */
export class Census {
  private readonly graph: Graph;
  private readonly player: Simulator;
  /** Each fighter's substate as a round ends, and the order that the round was played in. */
  private readonly seen: Vectors;
  /** By what was seen: in how many fights, and the latest of them. */
  private readonly counts: number[] = [];
  private readonly latest: number[] = [];
  private fights: number = 0;
  private sightings: number = 0;
  private turns: number = 0;

  constructor(graph: Graph, simulator: Simulator) {
    const random = new Random("census");
    this.graph = graph;
    this.player = simulator.twin(new Seed("census"));
    this.player.state.decide = ({ pickers }) =>
      pickers.map(({ options }) => random.below(options.length));
    this.seen = new Vectors(2 * graph.substates.length);
  }

  /** Throws if the match has too many states. It doubles the sample while that keeps raising the estimate. */
  *requireRoom(): Work<void> {
    const { budget, expandedCount, edgeCount } = this.graph;
    const most = budget.limits.states * MOST_SIGHTINGS;
    for (let wanted = FIRST_SIGHTINGS, before = 0; wanted <= most; wanted *= 2) {
      yield* this.playUntil(wanted);
      const { states, isFirm } = this.estimate();
      const likely =
        isFirm && before > 0 && states > STEEP.rise * before ? states * STEEP.toCome : states;
      budget.checkRoom(likely, (states * edgeCount) / expandedCount, 0);
      if (!(states > STILL_RISING * before)) {
        return;
      }
      before = states;
    }
  }

  /** Plays on until it has made this many sightings in all. */
  private *playUntil(wanted: number): Work<void> {
    let effort = EFFORT_A_SIGHTING * (wanted - this.sightings);
    try {
      while (this.sightings < wanted && effort > 0) {
        const before = effort;
        effort -= this.play(Math.min(effort, EFFORT_BETWEEN_YIELDS));
        if (
          Math.floor(effort / EFFORT_BETWEEN_YIELDS) < Math.floor(before / EFFORT_BETWEEN_YIELDS)
        ) {
          yield this.graph.progress;
        }
      }
    } catch (error) {
      // Whoever goes on, the solver or the sampler, will meet the fault and report it.
      if (!(error instanceof Fault)) {
        throw error;
      }
    }
  }

  /** The number of states. It `isFirm` if it rests on meetings that were seen, far more than on those that are allowed for. */
  private estimate(): { states: number; isFirm: boolean } {
    const [once, twice] = [1, 2].map((times) => this.counts.filter((it) => it === times).length);
    const allowed = 1 + (ALLOWED_MEETINGS * once) / this.fights;
    const unseen = once ** 2 / (2 * (twice + allowed));
    // Only the ends of rounds were seen, and each turn of a round has about as many states.
    const states = ((this.seen.count + unseen) * this.turns) / Math.max(1, this.sightings);
    return { states, isFirm: twice > 8 * allowed };
  }

  /** Gives the effort that the fight took. */
  private play(mostEffort: number): number {
    const { player } = this;
    const { state, lineup, cap } = player;
    let goesOn = player.setUp(state, this.fights++) && lineup.roundByRound.enter(state);
    while (goesOn && state.round < cap && player.effort < mostEffort) {
      const before = state.turns;
      goesOn = lineup.roundByRound.playRound(state);
      if (goesOn) {
        this.turns += state.turns - before;
        this.note();
      }
    }
    return player.effort + EFFORT_A_SIGHTING / 4;
  }

  private note(): void {
    const { graph, seen, counts, latest, fights } = this;
    const { state } = this.player;
    const { substates } = graph;
    const stands = substates.map((own, fighter) => {
      seen.key[fighter] = own.settled(own.substateIn(state));
      return own.statuses[seen.key[fighter]].stands;
    });
    const order = Array.from(state.order.fighters.subarray(0, state.order.count));
    seen.key
      .fill(-1, substates.length)
      .set(graph.schedule.distinctOrder(order, stands), substates.length);
    const sighting = seen.intern();
    counts[sighting] = (counts[sighting] ?? 0) + Number(latest[sighting] !== fights);
    latest[sighting] = fights;
    this.sightings++;
  }
}
