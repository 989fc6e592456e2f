import { grouped, listed, quote } from "../../core/text.js";
import { marginOf, Outcome } from "../outcome.js";
import { Fault } from "../plan/fault.js";
import { closeTally, sample } from "../play/sample.js";
import type { Simulator } from "../play/simulator.js";
import { emptyTally, endedWeightOf, type Tally, weightOf } from "../tally.js";
import type { Work } from "../work.js";
import { Frontier } from "./graph/frontier.js";
import { EXPANDED, FINAL, Graph, OPENS_ROUND } from "./graph/graph.js";
import { pathToFault } from "./graph/path.js";
import { RoundStepper } from "./graph/round-stepper.js";
import { Flow } from "./markov/flow.js";
import { Budget, OverBudget } from "./support/budget.js";

export interface SolveOptions {
  /** The share of the full budget that may be spent. */
  readonly budget: number;
  /** Whether to work out how long the fights last, beyond the mean. */
  readonly lengths: boolean;
  /** Whether to give up on a forecast, where a trial in one order of initiative shows that all would be too many. */
  readonly forecast: boolean;
}

export type Solution =
  | { readonly solved: true; readonly tally: Tally; readonly states: number }
  /** `reason` finishes the sentence "Sampled, because". */
  | { readonly solved: false; readonly reason: string };

/** The most that may be left unresolved in an exact answer, leaving room for rounding under 1e-9. */
const TOLERANCE = 9e-10;
/** The solver keeps going, while its budget lasts, until no more than this is left. */
const AIM = 1e-13;
/**
 * Exploding dice and large pools have long tails, which are most of the work and none of the answer.
 * They are cut at the first of these that leaves no more than `MOST_DOUBT` over the whole fight.
 */
const FAINTEST: readonly number[] = [1e-16, 1e-20, 0];
const MOST_DOUBT = 9e-11;
const STATES_BETWEEN_PAUSES = 1_024;
/** The histogram's own budget, in edges crossed, and how much of the ending fights it may leave out. */
const LENGTHS_BUDGET = 400_000_000;
const LENGTHS_TAIL = 1e-6;
/** With more orders than this, a trial of one comes first. */
const FEW_ORDERS = 24;
/** Orders share their states once fighters fall, but all together have over 1 in this many times as many as one. */
const ORDER_SHARING = 8;

/** The exact odds of the simulator's match, or why they are out of reach. */
export function* solve(simulator: Simulator, options: SolveOptions): Work<Solution> {
  let solver: Solver | undefined;
  try {
    solver = new Solver(simulator, options.budget, FAINTEST[0]);
    const orders = options.forecast ? solver.countOrders() : 1;
    if (orders > FEW_ORDERS) {
      const full = solver;
      solver = new Solver(simulator, (options.budget * ORDER_SHARING) / orders, FAINTEST[0]);
      yield* solver.trial(orders);
      solver = full;
    }
    let tally = yield* solver.run(options.lengths);
    for (let attempt = 1; solver.isInDoubt(tally); attempt++) {
      solver = new Solver(simulator, options.budget, FAINTEST[attempt]);
      tally = yield* solver.run(options.lengths);
    }
    return { solved: true, tally: closeTally(tally, simulator.state), states: solver.graph.size };
  } catch (error) {
    if (error instanceof OverBudget) {
      return { solved: false, reason: error.reason + (solver?.fractionsNote() ?? "") };
    }
    if (error instanceof Fault && solver) {
      // A seed that reaches the fault is more use than a path, and sampling throws it if it finds one.
      yield* sample(simulator, 0, 20_000, 20_000_000);
      throw error.toError(
        simulator.lineup.plan,
        simulator.names,
        pathToFault(solver.graph, simulator),
      );
    }
    throw error;
  }
}

class Solver {
  readonly graph: Graph;
  private readonly simulator: Simulator;
  private readonly budget: Budget;
  /** Each fighter's health in the state being counted, and then as it started. */
  private readonly healths: Float64Array;

  constructor(simulator: Simulator, share: number, faintest: number) {
    const goesOn = simulator.setUp(simulator.state, 0);
    this.simulator = simulator;
    this.budget = new Budget(share);
    this.graph = new Graph(simulator.lineup, simulator.state, goesOn, this.budget, faintest);
    const start = this.graph.rows.map((_, fighter) => simulator.state.startHealth(fighter));
    this.healths = Float64Array.of(...start, ...start);
  }

  countOrders(): number {
    if (this.graph.kinds[0] & (FINAL | OPENS_ROUND)) {
      return 1;
    }
    this.graph.expand(0);
    return this.graph.edgeCount;
  }

  *trial(orders: number): Work<void> {
    try {
      this.countOrders();
      this.graph.keepLikeliestStart();
      yield* this.run(false);
    } catch (error) {
      throw error instanceof OverBudget
        ? new OverBudget(
            `the fighters can take their turns in ${grouped(orders)} orders, each with too many states`,
          )
        : error;
    }
  }

  *run(lengths: boolean): Work<Tally> {
    const { cap } = this.simulator;
    const tally = yield* cap === Infinity ? this.toTheEnd() : this.toTheCap(cap);
    if (this.isInDoubt(tally)) {
      return tally;
    }
    if (!(Math.abs(weightOf(tally) - 1) < TOLERANCE && Number.isFinite(tally.rounds))) {
      throw new OverBudget("the fight lasts too long to work out");
    }
    if (cap === Infinity) {
      tally.lengths = lengths ? yield* this.lengths(tally) : null;
    }
    tally.effort = this.graph.edgeCount + this.budget.effort;
    return tally;
  }

  /** Whether the tails that were cut could matter. One might be the way out of an endless fight. */
  isInDoubt({ outcomes, rounds }: Tally): boolean {
    const { effects, rows } = this.graph;
    const scripts = outcomes[Outcome.endless] > 0 ? Infinity : 2 * rows.length * (rounds + 1);
    return effects.mostDropped > 0 && effects.mostDropped * scripts > MOST_DOUBT;
  }

  /** Names the fields whose fractions have multiplied the states, if any have. */
  fractionsNote(): string {
    const { plan, rulebook } = this.simulator.lineup;
    const names = this.graph.rows.flatMap((rows, fighter) =>
      plan.changing[fighter].flatMap((field, index) => {
        const values = Array.from({ length: Math.min(rows.count, 20_000) }, (_, row) =>
          rows.value(row, index),
        );
        const fractions = new Set(values.filter((value) => !Number.isInteger(value * 4)));
        return fractions.size > 100 ? [quote(rulebook.fields[field].name)] : [];
      }),
    );
    return names.length > 0
      ? `. Fractions in ${listed([...new Set(names)], "and")} multiply the states: round them with floor(...) or round(...)`
      : "";
  }

  private get progress(): number {
    const { limits } = this.budget;
    return Math.max(this.graph.size / limits.states, this.graph.edgeCount / limits.transitions);
  }

  /** Grows the graph fourfold at a time, until next to nothing flows past its edge. */
  private *toTheEnd(): Work<Tally> {
    const { graph } = this;
    const frontier = new Frontier(graph);
    for (let goal = STATES_BETWEEN_PAUSES; ; goal *= 4) {
      let overrun: OverBudget | null = null;
      try {
        while (frontier.waiting > 0 && (graph.size < goal || frontier.waiting > AIM)) {
          while (!frontier.advance(STATES_BETWEEN_PAUSES / 8)) {
            yield this.progress;
          }
          yield this.progress;
        }
      } catch (error) {
        if (!(error instanceof OverBudget) || frontier.waiting > TOLERANCE) {
          throw error;
        }
        overrun = error;
      }
      goal = Math.max(goal, graph.size);
      const flow = new Flow(graph, this.budget);
      yield* flow.run(this.progress);
      const tally = this.tallyOf(flow);
      if (
        tally.outcomes[Outcome.unresolved] <= (overrun ? TOLERANCE : AIM) ||
        frontier.waiting === 0
      ) {
        return tally;
      }
      if (overrun) {
        throw overrun;
      }
      frontier.reweigh(flow.reached);
    }
  }

  private tallyOf({ reached, rounds, endless }: Flow): Tally {
    const { kinds, rows, size } = this.graph;
    const tally = emptyTally(rows.length);
    tally.outcomes[Outcome.endless] = endless;
    for (let state = 0; state < size; state++) {
      if (kinds[state] & FINAL) {
        this.count(tally, state, reached[state], rounds[state]);
      } else if (!(kinds[state] & EXPANDED)) {
        tally.outcomes[Outcome.unresolved] += reached[state];
      }
    }
    return tally;
  }

  private *toTheCap(cap: number): Work<Tally> {
    const tally = emptyTally(this.graph.rows.length);
    const end = (state: number, chance: number, round: number): void => {
      this.count(tally, state, chance, chance * round);
      tally.lengths?.set(round, (tally.lengths.get(round) ?? 0) + chance);
    };
    const stepper = new RoundStepper(this.graph, 1e-19, true, end);
    do {
      const before = stepper.edgesCrossed;
      while (!stepper.advance(STATES_BETWEEN_PAUSES)) {
        yield Math.max(this.progress, stepper.round / cap);
      }
      this.budget.spendArithmetic(4 * (stepper.edgesCrossed - before) + 400);
    } while (stepper.round < cap && stepper.startRound());
    stepper.forEachWaiting((state, chance) => end(state, chance, cap));
    tally.outcomes[Outcome.unresolved] = stepper.dropped;
    return tally;
  }

  private *lengths(tally: Tally): Work<Map<number, number> | null> {
    const ended = endedWeightOf(tally);
    const lengths = new Map<number, number>();
    let counted = 0;
    if (!(tally.rounds / ended < LENGTHS_BUDGET / 10_000)) {
      return null;
    }
    const stepper = new RoundStepper(this.graph, ended * 1e-12, false, (_, chance, round) => {
      counted += chance;
      lengths.set(round, (lengths.get(round) ?? 0) + chance);
    });
    do {
      while (!stepper.advance(STATES_BETWEEN_PAUSES * 8)) {
        yield Math.max(this.progress, counted / ended);
      }
      if (stepper.edgesCrossed + 400 * stepper.round > LENGTHS_BUDGET) {
        return null;
      }
    } while (counted < ended * (1 - LENGTHS_TAIL) && stepper.startRound());
    return lengths;
  }

  /** Counts fights that end in this state, which is at the cap unless it is final. */
  private count(tally: Tally, state: number, chance: number, rounds: number): void {
    const { graph, healths } = this;
    const { outcome, standing } = graph.momentOf(state);
    for (let fighter = 0; fighter < graph.rows.length; fighter++) {
      healths[fighter] = graph.rows[fighter].health[graph.rowOf(state, fighter)];
      tally.standing[fighter] += standing.stands[fighter] ? chance : 0;
      tally.health[fighter] += chance * healths[fighter];
    }
    tally.outcomes[outcome ?? Outcome.cap] += chance;
    tally.rounds += rounds;
    tally.margin += chance * marginOf(this.simulator.lineup.plan, healths, 0);
  }
}
