import { grouped } from "../../../core/text.js";
import { Outcome } from "../../outcome.js";
import { addressOf } from "../../plan/addresses.js";
import type { Plan, Step } from "../../plan/plan.js";
import { someStep } from "../../plan/steps.js";
import type { Simulator } from "../../play/simulator.js";
import { finish, type Work } from "../../work.js";
import type { Graph } from "../graph/graph.js";
import type { RolledOrder } from "../graph/orders.js";
import type { Moment } from "../graph/schedule.js";
import { FINAL } from "../markov/chain.js";
import { UNSETTLED } from "../minimax/replies.js";
import { OverBudget } from "../support/budget.js";
import { Census } from "./census.js";

// Ways to see early that a match will not fit the budget. They count work, so all machines agree.

/** With more orders of initiative than this, a trial of one comes first. */
const FEW_ORDERS = 24;
const FEW_FIGHTERS = 4;
/** Shares of the budget's steps: for one turn, and the stretch over which the cost of a state is taken. */
const ONE_TURN = 1 / 12;
const STRETCH = { from: 1 / 8, to: 1 / 4 };

/**
 * A census costs as much as some thousand states. So it waits for this many, or for this share of a
 * small budget, or for this many steps of script.
 */
const CENSUS_AT = { states: 8_000, share: 1 / 16, steps: 500_000 };
/** A fight's opening may branch far more than the rest, so branching is judged from this many later states, or more. */
const LATER_STATES = 32;

/**
 * Does the work, unless it soon looks hopeless. `explore` grows the graph as the work would.
 * `needsAll` says whether the work, as things stand, will need every state that a fight is at all likely to meet.
 */
export function withForecast<Result>(
  graph: Graph,
  simulator: Simulator,
  explore: () => Work<unknown>,
  run: () => Work<Result>,
  needsAll: () => boolean = () => true,
): Work<Result> {
  const { budget } = graph;
  const censusAt = Math.min(CENSUS_AT.share, CENSUS_AT.states / budget.limits.states);
  const checkSteps = stepForecast(graph, simulator);
  const branching = branchingForecast(graph);
  /** How many states the census found, once it has been taken. */
  let counted: number | null = null;
  /** A trial of one order does its own counting. */
  let isWatching = false;
  function* checkSize(isDear: boolean): Work<void> {
    const edgesPerState = branching();
    const isLarge = edgesPerState > 0 && graph.progress > censusAt;
    if (counted === null && (isLarge || isDear) && needsAll()) {
      counted = yield* new Census(graph, simulator).count(isLarge ? edgesPerState : 0);
    }
    if (counted !== null && isLarge) {
      isWatching = false;
      budget.checkRoom(0, counted * edgesPerState, 0);
    }
  }
  function* all(): Work<Result> {
    isWatching = !(yield* tryOneOrder(graph, explore));
    if (isWatching && hasManyOrders(simulator.lineup.plan)) {
      yield* checkSize(true);
    }
    return yield* run();
  }
  return checked(all(), () => {
    checkSteps();
    return isWatching ? checkSize(budget.steps > CENSUS_AT.steps) : [];
  });
}

/** Whether more than a few fighters roll for their order as the fight goes on. Such a graph is never small. */
function hasManyOrders({ listed, round }: Plan): boolean {
  const isRolled = (step: Step): boolean =>
    step.do === "order" && someStep(step.body, (inner) => inner.do === "roll");
  return listed.length > FEW_FIGHTERS && someStep(round, isRolled);
}

/** Gives a way to ask how many edges a state has, which says 0 until that is known. */
function branchingForecast(graph: Graph): () => number {
  let opening: { readonly states: number; readonly edges: number } | undefined;
  return () => {
    const { expandedCount: states, edgeCount: edges } = graph;
    opening ??= states < LATER_STATES ? undefined : { states, edges };
    return opening && states - opening.states >= LATER_STATES
      ? (edges - opening.edges) / (states - opening.states)
      : 0;
  };
}

/** Runs the check each time that the work yields. */
function* checked<Result>(work: Work<Result>, check: () => Iterable<number>): Work<Result> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) {
      return step.value;
    }
    yield* check();
    yield step.value;
  }
}

/**
 * Solves the fight in its likeliest order alone. Each state of that stands for one in every order
 * that differs among those still standing, so it counts that many times against the budget.
 * Gives false, having tried nothing, where the orders are few.
 */
function* tryOneOrder(graph: Graph, explore: () => Work<unknown>): Work<boolean> {
  const start = graph.momentOf(0);
  const orders = start.initiative && !start.opensRound ? graph.startingOrders("first") : [];
  if (orders.length <= FEW_ORDERS) {
    return false;
  }
  const weights = new Map<Moment["standing"], number>();
  const weightOf = (state: number): number => {
    const { standing, outcome } = graph.momentOf(state);
    let weight = weights.get(standing);
    if (weight === undefined) {
      const keys = orders.map(({ fighters }) =>
        String(graph.schedule.distinctOrder(fighters, standing.stands)),
      );
      weight = new Set(keys).size;
      weights.set(standing, weight);
    }
    return outcome === null ? weight : 1;
  };
  let [state, edge, states, edges] = [0, 0, 0, 0];
  const check = (): number[] => {
    for (; state < graph.size; state++) {
      states += weightOf(state);
    }
    for (; edge < graph.edgeCount; edge++) {
      edges += weightOf(graph.chain.targets[edge]);
    }
    graph.budget.checkRoom(states, edges, 0);
    return [];
  };
  const likeliest = orders.reduce((a: RolledOrder, b) => (b.chance > a.chance ? b : a));
  try {
    graph.startWith([{ ...likeliest, chance: 1 }]);
    yield* checked(explore(), check);
  } catch (error) {
    const reason = `the fighters can take their turns in ${grouped(orders.length)} orders, each with too many states`;
    if (error instanceof OverBudget && error.reason !== UNSETTLED) {
      // With its other orders, the graph cannot be taken for a small match that was explored in full.
      graph.startWith(orders);
      throw new OverBudget(reason);
    }
    throw error;
  }
  graph.startWith(orders);
  return true;
}

/** Gives a check that throws once the turns look sure to take more steps than the budget has. */
function stepForecast(graph: Graph, simulator: Simulator): () => void {
  const { budget, effects } = graph;
  const limit = budget.limits.steps;
  let turn = { expanded: 0, steps: 0 };
  let stretch: typeof turn | null | "passed" = null;
  return () => {
    const now = { expanded: graph.expandedCount, steps: budget.steps };
    turn = now.expanded > turn.expanded ? now : turn;
    // A turn that holds for one health alone must be worked out again for most of the others.
    if (now.steps - turn.steps > limit * ONE_TURN) {
      turn = { ...turn, steps: Infinity };
      const { plan } = simulator.lineup;
      const healths = graph.substates.map((_, fighter) =>
        addressOf(plan, fighter, plan.healthField),
      );
      if (healths.some((address) => effects.hasPinned(address)) && outlastsOneRound(simulator)) {
        throw budget.overrun("steps");
      }
    }
    if (stretch === null && now.steps > limit * STRETCH.from) {
      stretch = now;
    } else if (stretch && stretch !== "passed" && now.steps > limit * STRETCH.to) {
      const each = (now.steps - stretch.steps) / Math.max(1, now.expanded - stretch.expanded);
      const going = graph.chain.kinds
        .subarray(0, graph.size)
        .filter((kind) => !(kind & FINAL)).length;
      stretch = "passed";
      if (each * (going - now.expanded) > 4 * limit) {
        throw budget.overrun("steps");
      }
    }
  };
}

function outlastsOneRound(simulator: Simulator): boolean {
  return [0, 1, 2, 3].some(
    (sample) => finish(simulator.playInFull(sample, 1)) === Outcome.unresolved,
  );
}
