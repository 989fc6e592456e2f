import { Outcome } from "../../outcome.js";
import type { FightState } from "../../runtime/fight-state.js";
import type { Work } from "../../work.js";
import type { Graph } from "../graph/graph.js";
import { type Chain, EXPANDED, FINAL } from "../markov/chain.js";
import { Flow } from "../markov/flow.js";
import { chainUnder, type PickTable, type Player, type Weights } from "../minimax/choice-chain.js";
import { Budget } from "../support/budget.js";
import type { Pause } from "../turn/pauses.js";
import { type Bounds, doubtAt, scoreAt } from "./bounds.js";

/** What best play makes of one choice. The lists are by picker, and then by option. */
export interface Judgement {
  /** The first side's, before the picks. */
  readonly score: number;
  /** The picker's own side's score after the option, against the other's mix if the picks are secret. */
  readonly worths: readonly (readonly number[])[];
  /** How often best play takes it. */
  readonly mixes: readonly (readonly number[])[];
  /** The most that any of these scores may be out by. */
  readonly doubt: number;
}

/** What a way of picking comes to. */
export interface Course {
  /** The first side's. */
  readonly score: number;
  /** By state: how many times a fight comes to it, on average. In an endless loop, only first entries count. */
  readonly visits: Float64Array;
  /** The chance of leaving the states that were worked out. The score counts it as a half. */
  readonly unresolved: number;
}

/** A solved match: the score of each of its states, and the picks that get it. */
export class BestPlay implements Weights {
  readonly graph: Graph;
  private readonly bounds: Bounds;

  constructor(graph: Graph, bounds: Bounds) {
    this.graph = graph;
    this.bounds = bounds;
  }

  /** The first side's, at the start. */
  get score(): number {
    return scoreAt(this.bounds, 0);
  }

  get tolerance(): number {
    return this.bounds.tolerance;
  }

  weightOf(state: number, table: PickTable, player: Player, option: number): number {
    return this.bounds.passes[player].policy.weightOf(state, table, player, option);
  }

  /** Null where only chance moves, and where the state was not worked out. */
  choiceAt(state: number): Pause | null {
    return this.graph.kinds[state] & EXPANDED ? this.graph.choiceAt(state) : null;
  }

  judge(state: number, { point, table }: Pause): Judgement {
    const { graph, bounds } = this;
    const mixes = ([0, 1] as const).map((player) =>
      Array.from({ length: table.counts[player] }, (_, at) =>
        this.weightOf(state, table, player, at),
      ),
    );
    const worths = mixes.map((mix) => mix.map(() => 0));
    let doubt = 0;
    for (let edge = graph.firstEdge[state]; edge < graph.lastEdge[state]; edge++) {
      const row = Math.floor(graph.cells[edge] / table.counts[1]);
      const column = graph.cells[edge] % table.counts[1];
      const [chance, score] = [graph.chances[edge], scoreAt(bounds, graph.targets[edge])];
      worths[0][row] += mixes[1][column] * chance * score;
      worths[1][column] += mixes[0][row] * chance * (1 - score);
      doubt += chance * doubtAt(bounds, graph.targets[edge]);
    }
    const players = point.step.pickers.map(({ side }) => side - 1);
    return {
      score: scoreAt(bounds, state),
      worths: players.map((player) => worths[player]),
      mixes: players.map((player) => mixes[player]),
      doubt,
    };
  }

  /** Puts a state's fighters and round in a fight's state, which must have been set up. */
  load(state: number, into: FightState): void {
    this.graph.rows.forEach((rows, fighter) => {
      rows.load(this.graph.rowOf(state, fighter), into);
    });
    into.round = this.graph.roundOf(state);
  }

  chain(): Chain {
    return chainUnder(this.graph, this);
  }

  /** Follows the match with the open choices made in any way at all. */
  *courseUnder(weights: Weights): Work<Course> {
    const { graph } = this;
    const flow = new Flow(chainUnder(graph, weights), new Budget(1));
    yield* flow.run(0);
    let [score, unresolved] = [0.5, 0];
    for (let state = 0; state < graph.size; state++) {
      if (graph.kinds[state] & FINAL) {
        const { outcome } = graph.momentOf(state);
        const gain = Number(outcome === Outcome.first) - Number(outcome === Outcome.second);
        score += (gain * flow.reached[state]) / 2;
      } else if (!(graph.kinds[state] & EXPANDED)) {
        unresolved += flow.reached[state];
      }
    }
    return { score, visits: flow.reached, unresolved };
  }
}
