import { DIGITS } from "../../core/rounding.js";
import { listed, quote } from "../../core/text.js";
import { Outcome } from "../outcome.js";
import { Fault } from "../plan/fault.js";
import { closeTally, sample } from "../play/sample.js";
import type { Simulator } from "../play/simulator.js";
import { endedWeightOf, swappedTally, type Tally } from "../tally.js";
import type { Work } from "../work.js";
import { BestPlay } from "./best/best-play.js";
import { type Bounds, boundsOf } from "./best/bounds.js";
import { capNeeded, endNeeded, needsCap } from "./best/cap-needed.js";
import { MayNeverEnd } from "./best/endless.js";
import { Results } from "./best/results.js";
import { ChainSolver } from "./chain-solver.js";
import { type Cuts, NewCut } from "./dice/pools.js";
import { withForecast } from "./forecast/forecast.js";
import { Graph } from "./graph/graph.js";
import { pathToFault } from "./graph/path.js";
import { Stall } from "./graph/stall.js";
import { UNSETTLED } from "./minimax/replies.js";
import { Budget, OverBudget } from "./support/budget.js";
import { measuresLeftToHabit } from "./ties.js";
import { LongEventChain } from "./turn/event-count.js";

export interface SolveOptions {
  /** The share of the full budget that may be spent. */
  readonly budget: number;
  /** What to work out of how long the fights last. With "nothing", the tally's rounds are NaN. */
  readonly rounds: "nothing" | "mean" | "lengths";
  /** Whether to give up as soon as the budget looks sure to run out. */
  readonly forecast: boolean;
  /** Whether to solve the match with its sides swapped too, where that takes little more work. */
  readonly swapped: boolean;
  /** Whether best play must be known wherever any picks could lead, and not only where good ones do. Fights can then be played by it. */
  readonly everywhere?: boolean;
}

export interface Solved {
  readonly solved: true;
  readonly tally: Tally;
  readonly swapped: Tally | null;
  readonly states: number;
  /** Null where no choice is open. It keeps the simulator's state for its own use. */
  readonly best: BestPlay | null;
}

/** `reason` finishes the sentence "Sampled, because". */
export type Solution = Solved | { readonly solved: false; readonly reason: string };

/**
 * Exploding dice and large pools have long tails, which are most of the work and none of the answer.
 * They are cut at the first of these that cannot show in it.
 */
const FAINTEST: readonly number[] = [1e-16, 1e-20, 0];

/** The values of an aim may span this many times its mean. Past that, rounding would decide picks. */
const WIDEST_AIM = 1e6;

/** How many fights are tried first, with a small share of the budget and with all of it. */
const TRIAL_FIGHTS = { fewest: 8, most: 200 } as const;

/** The exact odds of the simulator's match, or why they are out of reach. */
export function* solve(simulator: Simulator, options: SolveOptions): Work<Solution> {
  tryFights(simulator, Math.max(TRIAL_FIGHTS.fewest, TRIAL_FIGHTS.most * options.budget));
  const { isOpen } = simulator.lineup;
  const cuts: Cuts = new Map();
  const newBudget = (): Budget => new Budget(options.budget, isOpen);
  for (let attempt = 0, countsEvents = false, budget = newBudget(); ; ) {
    const graph = new Graph(simulator, budget, {
      cuts,
      countsEvents,
      skipsIdleTurns: isOpen && !options.everywhere,
      faintest: FAINTEST[attempt],
      countsRounds:
        options.rounds !== "nothing" ||
        simulator.cap < Infinity ||
        simulator.lineup.plan.readings.readsRound,
    });
    try {
      const solved = yield* (isOpen ? solveChoices : solveGraph)(simulator, graph, options);
      if (solved) {
        return solved;
      }
      attempt++;
      budget = newBudget();
    } catch (error) {
      if (error instanceof OverBudget) {
        if (isOpen && needsCap(graph, simulator)) {
          throw capNeeded(graph, simulator, error.reason);
        }
        return { solved: false, reason: error.reason + fractionsNote(graph, simulator) };
      }
      if (error instanceof MayNeverEnd) {
        throw endNeeded(graph, simulator);
      }
      if (error instanceof Fault) {
        // A seed that reaches the fault is more use than a path, and sampling throws it if it finds one.
        yield* sample(simulator, 0, isOpen ? 0 : 20_000, 20_000_000);
        const path = pathToFault(
          graph,
          error instanceof Stall ? error.state : graph.latest,
          simulator,
        );
        throw error.toError(simulator.lineup.plan, simulator.names, path);
      }
      if (error instanceof LongEventChain) {
        countsEvents = true;
        budget = newBudget();
      } else if (!(error instanceof NewCut)) {
        throw error;
      }
    }
  }
}

/** Events that never end, or time that stops, can use up the whole budget. A fight meets them at once. */
function tryFights(simulator: Simulator, count: number): void {
  const { mayRunAway, isOpen } = simulator.lineup;
  for (let fight = 0; mayRunAway && !isOpen && fight < count; fight++) {
    // A long fight is left at its first pause, and is the last.
    if (!simulator.playInFull(fight).next().done) {
      return;
    }
  }
}

/** Solves a match without open choices. Null where the faint tails of dice that were cut could matter. */
function* solveGraph(
  simulator: Simulator,
  graph: Graph,
  options: SolveOptions,
): Work<Solved | null> {
  const solver = new ChainSolver(graph, simulator);
  const run = (): Work<Tally | null> => solver.run(options.rounds === "lengths");
  const explore = (): Work<unknown> => solver.run(false);
  const tally = yield* options.forecast ? withForecast(graph, simulator, explore, run) : run();
  if (!tally) {
    return null;
  }
  const { plan } = simulator.lineup;
  const states = graph.size;
  closeTally(tally, simulator.state);
  const swapped =
    options.swapped && !plan.readsSide ? yield* swappedOn(graph, solver, tally) : null;
  tally.rounds = options.rounds === "nothing" ? NaN : tally.rounds;
  return {
    solved: true,
    tally,
    swapped: swapped && swappedTally(closeTally(swapped, simulator.state), plan.firstCount),
    states,
    best: null,
  };
}

/** Finds best play backwards, and then follows it forwards for every other figure. Null where the cut tails of dice could matter. */
function* solveChoices(
  simulator: Simulator,
  graph: Graph,
  options: SolveOptions,
): Work<Solved | null> {
  const results = new Results(graph, simulator);
  let needsAll = false;
  const run = (): Work<Bounds> =>
    boundsOf(results, options.everywhere ?? false, () => {
      needsAll = true;
    });
  const explore = (): Work<Bounds> => boundsOf(results, false);
  const bounds = yield* options.forecast
    ? withForecast(graph, simulator, explore, run, () => needsAll)
    : run();
  const best = new BestPlay(results, bounds);
  if (best.span > WIDEST_AIM * Math.max(1, Math.abs(best.result))) {
    throw new OverBudget("the aim's rarest values are too large to weigh against the rest");
  }
  const solver = new ChainSolver(graph, simulator, best.chain());
  const tally = yield* solver.run(options.rounds === "lengths");
  if (!tally) {
    return null;
  }
  const score = (1 + tally.outcomes[Outcome.first] - tally.outcomes[Outcome.second]) / 2;
  const result = results.hasAim ? tally.aim.sum / endedWeightOf(tally) : score;
  // A tally keeps only so many digits of each aim.
  const rounding = results.hasAim ? Math.abs(result) * 10 ** (1 - DIGITS) : 0;
  if (!(Math.abs(result - best.result) <= best.tolerance + rounding)) {
    throw new OverBudget(UNSETTLED);
  }
  if (options.rounds === "lengths" && tally.measures.length > 0) {
    tally.leftToHabit = yield* measuresLeftToHabit(best, simulator, tally);
  }
  closeTally(tally, simulator.state);
  tally.rounds = options.rounds === "nothing" ? NaN : tally.rounds;
  return { solved: true, tally, swapped: null, states: graph.size, best };
}

/**
 * Where no script can tell the sides apart, listing them the other way round changes only who wins
 * a tie in initiative. If that is rolled once, only the edges out of the start are new.
 */
function* swappedOn(graph: Graph, solver: ChainSolver, listedTally: Tally): Work<Tally | null> {
  const { initiative, opensRound } = graph.momentOf(0);
  if (!initiative || (opensRound && !initiative.randomTies)) {
    return null;
  }
  if (initiative.randomTies) {
    return listedTally;
  }
  try {
    graph.startWith(graph.startingOrders("second"));
    return yield* solver.run(false);
  } catch (error) {
    // Solved on its own, that match has a whole budget, and names its faults in its own order.
    if (error instanceof OverBudget || error instanceof Fault) {
      return null;
    }
    throw error;
  }
}

/** Names the fields whose fractions have multiplied the states, if any have. */
function fractionsNote(graph: Graph, { lineup: { plan, rulebook } }: Simulator): string {
  const names = graph.substates.flatMap((substates, fighter) =>
    plan.changing[fighter].flatMap((field, index) => {
      const values = Array.from({ length: Math.min(substates.count, 20_000) }, (_, substate) =>
        substates.value(substate, index),
      );
      const fractions = new Set(values.filter((value) => !Number.isInteger(value * 4)));
      return fractions.size > 100 ? [quote(rulebook.fields[field].name)] : [];
    }),
  );
  return names.length > 0
    ? `. Fractions in ${listed([...new Set(names)], "and")} multiply the states: round them with floor(...) or round(...)`
    : "";
}
