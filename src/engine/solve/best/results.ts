import { Outcome, scoreOf } from "../../outcome.js";
import type { Simulator } from "../../play/simulator.js";
import type { Graph } from "../graph/graph.js";
import { FINAL } from "../markov/chain.js";
import { withRoom } from "../support/vectors.js";

/** Minimax works with values from -1 to 1. A value stands for the result `middle + unit * value`. */
export interface Scale {
  readonly middle: number;
  readonly unit: number;
}

const SCORES: Scale = { middle: 0.5, unit: 0.5 };

/** What the first side plays for, and the second against, at each of a graph's ends: the aim, or else the score. */
export class Results {
  readonly graph: Graph;
  readonly hasAim: boolean;
  private readonly simulator: Simulator;
  /** By state, for the ends among the first `read`. */
  private aims: Float64Array = new Float64Array(0);
  private read: number = 0;
  private least: number = Infinity;
  private most: number = -Infinity;

  constructor(graph: Graph, simulator: Simulator) {
    this.graph = graph;
    this.simulator = simulator;
    this.hasAim = simulator.lineup.plan.readings.aim !== null;
  }

  /** Whether a fight that never ends would have no result, and no cap prevents one. */
  get needsEnd(): boolean {
    return this.hasAim && this.simulator.cap === Infinity;
  }

  /** A scale that spans every end found so far. */
  scale(): Scale {
    if (!this.hasAim) {
      return SCORES;
    }
    this.readNewEnds();
    const { least, most } = this;
    return least <= most ? { middle: (least + most) / 2, unit: (most - least) / 2 || 1 } : SCORES;
  }

  /** Of an end that the latest `scale` spans. */
  at(state: number): number {
    return this.hasAim
      ? this.aims[state]
      : scoreOf(this.graph.momentOf(state).outcome ?? Outcome.cap);
  }

  private readNewEnds(): void {
    const { graph, simulator } = this;
    this.aims = withRoom(this.aims, graph.size);
    for (; this.read < graph.size; this.read++) {
      const state = this.read;
      if (graph.chain.kinds[state] & FINAL) {
        graph.restore(state);
        const outcome = simulator.lineup.roundByRound.verdict(simulator.state);
        const round = Math.min(graph.roundOf(state), simulator.cap);
        this.aims[state] = simulator.readAim(outcome, null, round);
        this.least = Math.min(this.least, this.aims[state]);
        this.most = Math.max(this.most, this.aims[state]);
      }
    }
  }
}
