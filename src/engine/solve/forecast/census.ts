import { Random } from "../../../core/random.js";
import { Fault } from "../../plan/fault.js";
import { Seed } from "../../play/seed.js";
import type { Simulator } from "../../play/simulator.js";
import { EFFORT_BETWEEN_YIELDS, type Work } from "../../work.js";
import type { Graph } from "../graph/graph.js";
import { Vectors } from "../support/vectors.js";

/** A sighting is of a fight at an open choice, or if it has none, as a round ends. The most are a share of the states that the budget allows. */
const FIRST_SIGHTINGS = 1_000;
const MOST_SIGHTINGS = 1 / 4;
/** An estimate is still rising if it grows by this factor as the sample doubles. */
const STILL_RISING = 1.4;
/** A firm estimate that is still rising is short of the truth by at least this factor. A plain duel comes closest. */
const SHORTFALL = 2.5;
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
  /** What tells sightings apart: each fighter's substate, who is choosing, and the order of the round. */
  private readonly seen: Vectors;
  /** By what was seen: in how many fights, and the latest of them. */
  private readonly counts: number[] = [];
  private readonly latest: number[] = [];
  private readonly random: Random = new Random("census");
  /** How this fight picks: the option so far down the list, with this chance, and otherwise any. */
  private leaning: { toward: number; chance: number } = { toward: 0, chance: 0 };
  private fights: number = 0;
  private sightings: number = 0;
  /** How many states of the fights the sightings stand for. */
  private passed: number = 0;

  constructor(graph: Graph, simulator: Simulator) {
    this.graph = graph;
    this.player = simulator.twin(new Seed("census"));
    this.player.state.decide = ({ pickers }) => {
      this.note(1);
      return pickers.map(({ options }) => this.pickAmong(options.length));
    };
    this.seen = new Vectors(2 * graph.substates.length + 1);
  }

  /** The estimate. It doubles the sample while that keeps raising it, and throws once it is too many. */
  *count(edgesPerState: number): Work<number> {
    const { budget } = this.graph;
    const most = budget.limits.states * MOST_SIGHTINGS;
    let before = 0;
    for (let wanted = FIRST_SIGHTINGS; wanted <= most; wanted *= 2) {
      yield* this.playUntil(wanted);
      const { states, isFirm } = this.estimate();
      const isRising = states > STILL_RISING * before;
      const shortfall = isFirm && isRising && before > 0 ? SHORTFALL : 1;
      budget.checkRoom(shortfall * states, states * edgesPerState, 0);
      if (!isRising) {
        return states;
      }
      before = states;
    }
    return before;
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
    const states = ((this.seen.count + unseen) * this.passed) / Math.max(1, this.sightings);
    return { states, isFirm: twice > 8 * allowed };
  }

  /** Gives the effort that the fight took. */
  private play(mostEffort: number): number {
    const { player } = this;
    const { state, lineup, cap } = player;
    this.leaning = { toward: this.random.fraction(), chance: this.random.fraction() ** 0.25 };
    let goesOn = player.setUp(state, this.fights++) && lineup.roundByRound.enter(state);
    while (goesOn && state.round < cap && player.effort < mostEffort) {
      const before = state.turns;
      goesOn = lineup.roundByRound.playRound(state);
      // Each turn of a round has about as many states as its end.
      if (goesOn && state.round < cap && !lineup.isOpen) {
        this.note(state.turns - before);
      }
    }
    return player.effort + EFFORT_A_SIGHTING / 4;
  }

  /** Best play tries every pick, and fights that each keep to some of them go further afield than a random one. */
  private pickAmong(count: number): number {
    const { random, leaning } = this;
    const isLeaning = random.fraction() < leaning.chance;
    return Math.floor(count * (isLeaning ? leaning.toward : random.fraction()));
  }

  /** Makes a sighting, which stands for so many of the fight's states. */
  private note(states: number): void {
    const { graph, seen, counts, latest, fights } = this;
    const { state, lineup } = this.player;
    const { substates } = graph;
    const stands: boolean[] = [];
    seen.key.fill(-1);
    for (let fighter = 0; fighter < substates.length; fighter++) {
      const own = substates[fighter];
      seen.key[fighter] = own.settled(own.substateIn(state));
      stands.push(own.statuses[seen.key[fighter]].stands);
    }
    const order: number[] = [];
    for (let place = 0; place < state.order.count; place++) {
      order.push(state.order.fighters[place]);
    }
    seen.key[substates.length] = lineup.isOpen ? state.actor : 0;
    seen.key.set(graph.schedule.distinctOrder(order, stands), substates.length + 1);
    this.passed += states;
    const sighting = seen.intern();
    counts[sighting] = (counts[sighting] ?? 0) + Number(latest[sighting] !== fights);
    latest[sighting] = fights;
    this.sightings++;
  }
}
