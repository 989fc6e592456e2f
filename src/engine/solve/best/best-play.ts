import { Outcome } from "../../outcome.js";
import type { Work } from "../../work.js";
import type { Graph } from "../graph/graph.js";
import { type Chain, EXPANDED, FINAL } from "../markov/chain.js";
import { Flow } from "../markov/flow.js";
import {
  type PickTable,
  PLAYERS,
  type Player,
  type Weights,
  withPicksMade,
} from "../minimax/choice-chain.js";
import { Budget } from "../support/budget.js";
import type { Pause } from "../turn/pauses.js";
import { type Bounds, doubtAt, passesOver, resultAt } from "./bounds.js";
import type { Results } from "./results.js";

/** What best play makes of one choice. The lists are by picker, and then by option. */
export interface Judgement {
  /** The first side's result after the option, against the other's mix if the picks are secret. */
  readonly worths: readonly (readonly number[])[];
  /** How often best play takes each option. */
  readonly mixes: readonly (readonly number[])[];
}

/** What a way of picking comes to. */
export interface Course {
  /** The first side's, on average. */
  readonly result: number;
  /** Each player's chance of winning. */
  readonly wins: readonly [number, number];
  /** By state: how many times a fight comes to it, on average. In an endless loop, only first entries count. */
  readonly visits: Float64Array;
  /** The most that the result may be out by, since not every state need have been worked out. */
  readonly doubt: number;
}

/** A solved match: the result of each of its states, and the picks that get it. A result is the mean aim, or else the score. */
export class BestPlay implements Weights {
  readonly graph: Graph;
  private readonly results: Results;
  private readonly bounds: Bounds;

  constructor(results: Results, bounds: Bounds) {
    this.graph = results.graph;
    this.results = results;
    this.bounds = bounds;
  }

  /** The first side's result from the start. */
  get result(): number {
    return resultAt(this.bounds, 0);
  }

  /** How far the best result that a fight can have is from the worst. */
  get span(): number {
    return 2 * this.bounds.unit;
  }

  get tolerance(): number {
    return this.bounds.tolerance;
  }

  weightOf(state: number, table: PickTable, player: Player, option: number): number {
    return this.bounds.passes[player].policy.weightOf(state, table, player, option);
  }

  /** Null where only chance moves, and where the state was not worked out. */
  choiceAt(state: number): Pause | null {
    return this.graph.chain.kinds[state] & EXPANDED ? this.graph.choiceAt(state) : null;
  }

  /** The first side's result from a state. */
  resultAt(state: number): number {
    return resultAt(this.bounds, state);
  }

  /** The first side's result after each pair of picks in a state's table. */
  pairResults(state: number, { counts }: PickTable): number[] {
    const { firstEdge, lastEdge, pairs, chances, targets } = this.graph.chain;
    const results = new Array<number>(counts[0] * counts[1]).fill(0);
    for (let edge = firstEdge[state]; edge < lastEdge[state]; edge++) {
      results[pairs[edge]] += chances[edge] * this.resultAt(targets[edge]);
    }
    return results;
  }

  /** The most that the result after any pair of picks at this state may be out by. */
  doubtAfter(state: number): number {
    const { firstEdge, lastEdge, chances, targets } = this.graph.chain;
    let doubt = 0;
    for (let edge = firstEdge[state]; edge < lastEdge[state]; edge++) {
      doubt += chances[edge] * doubtAt(this.bounds, targets[edge]);
    }
    return doubt;
  }

  judge(state: number, { point, table }: Pause): Judgement {
    const mixes = PLAYERS.map((player) =>
      Array.from({ length: table.counts[player] }, (_, option) =>
        this.weightOf(state, table, player, option),
      ),
    );
    const worths = mixes.map((mix) => mix.map(() => 0));
    this.pairResults(state, table).forEach((result, pair) => {
      const [row, column] = [Math.floor(pair / table.counts[1]), pair % table.counts[1]];
      worths[0][row] += mixes[1][column] * result;
      worths[1][column] += mixes[0][row] * result;
    });
    const players = point.step.pickers.map(({ side }) => side - 1);
    return {
      worths: players.map((player) => worths[player]),
      mixes: players.map((player) => mixes[player]),
    };
  }

  chain(): Chain {
    return withPicksMade(this.graph.chain, this, PLAYERS);
  }

  /** Follows the match with the open choices made in any way at all. */
  *courseUnder(weights: Weights): Work<Course> {
    return yield* this.courseOf(withPicksMade(this.graph.chain, weights, PLAYERS));
  }

  /**
   * Follows the match where one player picks by the weights, and the other makes its best response.
   * At a state that `isLeftOpen`, both pick their best.
   */
  *courseAgainst(
    weights: Weights,
    player: Player,
    isLeftOpen?: (state: number) => boolean,
  ): Work<Course> {
    const game = withPicksMade(this.graph.chain, weights, [player], isLeftOpen);
    const reply = yield* passesOver(this.results, game, new Budget(1));
    const best = new BestPlay(this.results, reply);
    const course = yield* this.courseOf(withPicksMade(game, best, PLAYERS));
    return { ...course, doubt: course.doubt + 2 * doubtAt(reply, 0) };
  }

  private *courseOf(chain: Chain): Work<Course> {
    const { graph } = this;
    const flow = new Flow(chain, new Budget(1));
    yield* flow.run(0);
    const wins: [number, number] = [0, 0];
    const { middle } = this.bounds;
    let [result, doubt] = [middle, 0];
    for (let state = 0; state < graph.size; state++) {
      if (graph.chain.kinds[state] & FINAL) {
        const { outcome } = graph.momentOf(state);
        result += flow.reached[state] * (this.results.at(state) - middle);
        wins[0] += outcome === Outcome.first ? flow.reached[state] : 0;
        wins[1] += outcome === Outcome.second ? flow.reached[state] : 0;
      } else if (!(graph.chain.kinds[state] & EXPANDED)) {
        doubt += flow.reached[state] * this.span;
      }
    }
    return { result, wins, visits: flow.reached, doubt };
  }
}
