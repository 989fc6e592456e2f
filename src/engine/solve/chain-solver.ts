import { marginOf, Outcome } from "../outcome.js";
import type { Simulator } from "../play/simulator.js";
import { addReadings, emptyTally, endedWeightOf, type Tally, weightOf } from "../tally.js";
import type { Work } from "../work.js";
import { Frontier } from "./graph/frontier.js";
import type { Graph } from "./graph/graph.js";
import { EDGES_A_STATE, RoundStepper } from "./graph/round-stepper.js";
import { requireTimeToPass } from "./graph/stall.js";
import { type Chain, EXPANDED, FINAL } from "./markov/chain.js";
import { Flow } from "./markov/flow.js";
import { walksOn } from "./markov/walks.js";
import { NEGLIGIBLE, TOLERANCE } from "./support/accuracy.js";
import { OverBudget } from "./support/budget.js";

/** The most that the ways too faint to follow may come to, over a whole fight. */
const MOST_DOUBT = 9e-11;
const STATES_BETWEEN_YIELDS = 1_024;
const YIELDS_BEFORE_A_STALL = 4_096;
/** The histogram's own budget, in edges crossed, and how much of the ending fights it may leave out. */
const LENGTHS_BUDGET = 400_000_000;
const LENGTHS_TAIL = 1e-6;
/** A state with this many visits is followed for about so many times the rounds from the median length to the 97th centile. */
const OFTEN_VISITED = 1e-9;
const SPANS_FOLLOWED = 4;
/** What it costs to look through one state in a round, counted in edges crossed. */
const SCAN_COST = 1;
/** How much of the ending fights a measure that reads the round may leave out. */
const MEASURES_TAIL = 1e-12;

/** Finds where the probability of a graph's start ends up, and grows the graph as far as that needs. */
export class ChainSolver {
  private readonly graph: Graph;
  /** The graph itself, or what is left of it once its choices are made. That cannot grow. */
  private readonly chain: Chain;
  private readonly simulator: Simulator;
  /** Each fighter's health in the state being counted, and then as it started. */
  private readonly healths: Float64Array;
  /** By state, from the latest flow: how many times a fight comes to it, on average. */
  private visits: Float64Array = new Float64Array(0);

  constructor(graph: Graph, simulator: Simulator, chain: Chain = graph.chain) {
    this.graph = graph;
    this.chain = chain;
    this.simulator = simulator;
    this.healths = new Float64Array(2 * graph.substates.length);
  }

  /** Gives null where the cut tails of dice could matter. One might be the way out of an endless fight. */
  *run(lengths: boolean): Work<Tally | null> {
    const { graph } = this;
    const { cap } = this.simulator;
    const tally = yield* cap === Infinity ? this.toTheEnd() : this.toTheCap(cap);
    const { mostDropped } = graph.effects;
    const isEndless = tally.outcomes[Outcome.endless] > 0;
    if (isEndless) {
      requireTimeToPass(this.chain, this.simulator.lineup.plan);
    }
    const scripts = isEndless ? Infinity : 2 * graph.substates.length * (tally.rounds + 1);
    if (mostDropped > 0 && mostDropped * scripts > MOST_DOUBT) {
      return null;
    }
    if (!(Math.abs(weightOf(tally) - 1) < TOLERANCE && Number.isFinite(tally.rounds))) {
      throw new OverBudget("the fight lasts too long to work out");
    }
    if (cap === Infinity) {
      if (this.simulator.lineup.plan.readings.readsRound) {
        yield* this.readByRound(tally);
      }
      tally.lengths = lengths ? yield* this.lengths(tally) : null;
    }
    tally.effort = graph.edgeCount + graph.budget.effort;
    return tally;
  }

  /** Grows the graph several times over at each step, until next to nothing flows past its edge. */
  private *toTheEnd(): Work<Tally> {
    const { graph } = this;
    if (this.chain !== graph.chain) {
      return this.tallyOf(yield* this.flow());
    }
    const frontier = new Frontier(graph);
    for (let goal = STATES_BETWEEN_YIELDS; ; ) {
      let overrun: OverBudget | null = null;
      try {
        while (frontier.waiting > 0 && (graph.size < goal || frontier.waiting > NEGLIGIBLE)) {
          while (!frontier.advance(STATES_BETWEEN_YIELDS / 8)) {
            yield this.graph.progress;
          }
          yield this.graph.progress;
        }
      } catch (error) {
        if (!(error instanceof OverBudget) || frontier.waiting > TOLERANCE) {
          throw error;
        }
        overrun = error;
      }
      const flow = yield* this.flow();
      const tally = this.tallyOf(flow);
      if (!(tally.outcomes[Outcome.unresolved] > (overrun ? TOLERANCE : NEGLIGIBLE))) {
        return tally;
      }
      if (overrun) {
        throw overrun;
      }
      const isMostToCome = tally.outcomes[Outcome.unresolved] > 0.5;
      goal = Math.max(goal, graph.size) * (isMostToCome ? 8 : 4);
      frontier.reweigh(flow.reached, isMostToCome);
    }
  }

  private *flow(): Work<Flow> {
    const flow = new Flow(this.chain, this.graph.budget);
    yield* flow.run(this.graph.progress);
    this.visits = flow.reached;
    return flow;
  }

  private tallyOf({ reached, rounds, endless }: Flow): Tally {
    const { kinds, size } = this.chain;
    const tally = emptyTally(this.simulator.lineup.plan.listed.length);
    for (const [state, chance] of endless) {
      tally.outcomes[Outcome.endless] += chance;
      this.countEntered(tally, state, chance);
    }
    for (let state = 0; state < size; state++) {
      if (kinds[state] & FINAL) {
        this.count(tally, state, reached[state], rounds[state]);
        if (!this.simulator.lineup.plan.readings.readsRound) {
          this.read(tally, state, reached[state], 1);
        }
      } else if (!(kinds[state] & EXPANDED)) {
        tally.outcomes[Outcome.unresolved] += reached[state];
      }
    }
    return tally;
  }

  private *toTheCap(cap: number): Work<Tally> {
    const tally = emptyTally(this.simulator.lineup.plan.listed.length);
    const end = (state: number, chance: number, round: number): void => {
      this.count(tally, state, chance, chance * round);
      this.read(tally, state, chance, round);
      tally.lengths?.set(round, (tally.lengths.get(round) ?? 0) + chance);
    };
    const grown = this.chain === this.graph.chain ? this.graph : null;
    const stepper = new RoundStepper(this.chain, 1e-19, grown, end, cap);
    let nextCheck = YIELDS_BEFORE_A_STALL;
    do {
      let paid = stepper.edgesCrossed;
      const pay = (more: number): void => {
        this.graph.budget.spendArithmetic(4 * (stepper.edgesCrossed - paid) + more);
        paid = stepper.edgesCrossed;
      };
      for (let yields = 1; !stepper.advance(STATES_BETWEEN_YIELDS); yields++) {
        if (yields === nextCheck) {
          // Under a gauge a round may never end, or take more work than the budget has.
          requireTimeToPass(this.chain, this.simulator.lineup.plan);
          pay(400 * yields);
          nextCheck *= 2;
        }
        yield Math.max(this.graph.progress, stepper.round / cap);
      }
      pay(400);
      yield Math.max(this.graph.progress, stepper.round / cap);
    } while (stepper.round < cap && stepper.startRound());
    stepper.stop();
    tally.outcomes[Outcome.unresolved] = stepper.dropped;
    return tally;
  }

  private *lengths(tally: Tally): Work<Map<number, number> | null> {
    if (this.lengthsCost() > LENGTHS_BUDGET) {
      return null;
    }
    const lengths = new Map<number, number>();
    const isWhole = yield* this.followRounds(tally, LENGTHS_TAIL, (_, chance, round) =>
      lengths.set(round, (lengths.get(round) ?? 0) + chance),
    );
    return isWhole ? lengths : null;
  }

  /**
   * About how many edges the histogram would cross: a state's, once for each round that it may be met in.
   * Each round also looks through all the states, of which best play meets few.
   */
  private lengthsCost(): number {
    const { chain, visits } = this;
    let edges = 0;
    for (let state = 0; state < visits.length; state++) {
      if (visits[state] > OFTEN_VISITED && chain.kinds[state] & EXPANDED) {
        edges += chain.lastEdge[state] - chain.firstEdge[state] + EDGES_A_STATE;
      }
    }
    if (edges < LENGTHS_BUDGET / 10_000) {
      return edges;
    }
    const rounds = walksOn(chain)
      .map((walk) => walk.rounds)
      .sort((a, b) => a - b);
    const [median, late] = [0.5, 0.97].map((share) => rounds[Math.floor(share * rounds.length)]);
    return edges * SPANS_FOLLOWED * (late - median) + SCAN_COST * chain.size * late;
  }

  /** A state does not know its round, so readings that need it follow the fights round by round. */
  private *readByRound(tally: Tally): Work<void> {
    const isWhole = yield* this.followRounds(tally, MEASURES_TAIL, (state, chance, round) =>
      this.read(tally, state, chance, round),
    );
    if (!isWhole && endedWeightOf(tally) > 0) {
      throw new OverBudget("a measure reads roundNumber, and the fight lasts too many rounds");
    }
  }

  /** Visits each end in each round, until only `tail` of the ending fights is left. False if that takes too long. */
  private *followRounds(
    tally: Tally,
    tail: number,
    visit: (state: number, chance: number, round: number) => void,
  ): Work<boolean> {
    const ended = endedWeightOf(tally);
    let counted = 0;
    if (!(tally.rounds / ended < LENGTHS_BUDGET / 10_000)) {
      return false;
    }
    const faintest = ended * tail * 1e-6;
    const stepper = new RoundStepper(this.chain, faintest, null, (state, chance, round) => {
      counted += chance;
      visit(state, chance, round);
    });
    do {
      while (!stepper.advance(STATES_BETWEEN_YIELDS * 8)) {
        yield Math.max(this.graph.progress, counted / ended);
      }
      if (stepper.edgesCrossed + 400 * stepper.round > LENGTHS_BUDGET) {
        return false;
      }
      yield Math.max(this.graph.progress, counted / ended);
    } while (counted < ended * (1 - tail) && stepper.startRound());
    return true;
  }

  /** Adds the readings of fights that end in this state, as they would be taken if it were played. */
  private read(tally: Tally, state: number, chance: number, round: number): void {
    const { graph, simulator } = this;
    if (!simulator.lineup.readings || !(chance > 0)) {
      return;
    }
    graph.restore(state);
    const outcome = simulator.lineup.roundByRound.verdict(simulator.state);
    const aim = simulator.lineup.plan.readings.aim && simulator.readAim(outcome, null, round);
    addReadings(tally, outcome, simulator.takeReadings(null, round), aim, chance);
  }

  /** Counts fights that end in this state, which is at the cap unless it is final. */
  private count(tally: Tally, state: number, chance: number, rounds: number): void {
    const { graph, healths } = this;
    const { outcome, standing } = graph.momentOf(state);
    const { plan } = this.simulator.lineup;
    for (let index = 0; index < plan.listed.length; index++) {
      const fighter = plan.listed[index];
      const [substates, substate] = [graph.substates[fighter], graph.substateOf(state, fighter)];
      healths[fighter] = substates.health[substate];
      healths[plan.fighterCount + fighter] = substates.healthOnEntry[substate];
      tally.standing[index] += standing.stands[fighter] ? chance : 0;
      tally.health[index] += chance * healths[fighter];
      tally.startHealthGained[index] +=
        chance * (substates.healthOnEntry[substate] - substates.healthOnEntry[0]);
    }
    this.countEntered(tally, state, chance);
    tally.outcomes[outcome ?? Outcome.cap] += chance;
    tally.rounds += rounds;
    tally.margin += chance * marginOf(plan, healths, 0, plan.fighterCount);
  }

  private countEntered(tally: Tally, state: number, chance: number): void {
    const { graph } = this;
    const { listed, presenceField } = this.simulator.lineup.plan;
    for (let index = 0; presenceField !== null && index < listed.length; index++) {
      const fighter = listed[index];
      tally.entered[index] += graph.substates[fighter].isPresent[graph.substateOf(state, fighter)]
        ? chance
        : 0;
    }
  }
}
