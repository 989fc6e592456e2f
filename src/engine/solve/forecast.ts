import { grouped } from "../../core/text.js";
import { cellOf } from "../plan/cells.js";
import type { Simulator } from "../play/simulator.js";
import type { Work } from "../work.js";
import type { Graph } from "./graph/graph.js";
import type { RolledOrder } from "./graph/orders.js";
import type { Moment } from "./graph/schedule.js";
import { FINAL } from "./markov/chain.js";
import { OverBudget } from "./support/budget.js";

// Ways to see early that a match will not fit the budget. They count work, so all machines agree.

/** With more orders of initiative than this, a trial of one comes first. */
const FEW_ORDERS = 24;
/** Shares of the budget's steps: for one turn, and the stretch over which the cost of a state is taken. */
const ONE_TURN = 1 / 12;
const STRETCH = { from: 1 / 8, to: 1 / 4 };

/** Does the work, unless it soon looks hopeless. `explore` grows the graph as the work would. */
export function* withForecast<Result>(
  graph: Graph,
  simulator: Simulator,
  explore: () => Work<unknown>,
  run: () => Work<Result>,
): Work<Result> {
  function* all(): Work<Result> {
    yield* tryOneOrder(graph, explore);
    return yield* run();
  }
  const work = all();
  const checkSteps = stepForecast(graph, simulator);
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) {
      return step.value;
    }
    checkSteps();
    yield step.value;
  }
}

/**
 * Solves the fight in its likeliest order alone. Each state of that stands for one in every order
 * that differs among those still standing, so it counts that many times against the budget.
 */
function* tryOneOrder(graph: Graph, explore: () => Work<unknown>): Work<void> {
  const start = graph.momentOf(0);
  const orders = start.initiative && !start.opensRound ? graph.startingOrders("first") : [];
  if (orders.length <= FEW_ORDERS) {
    return;
  }
  const weights = new Map<Moment["standing"], number>();
  graph.weightOf = ({ standing, outcome }: Moment): number => {
    if (!weights.has(standing)) {
      const keys = orders.map(({ fighters }) => graph.schedule.keyOfOrder(fighters, standing));
      weights.set(standing, outcome === null ? new Set(keys).size : 1);
    }
    return weights.get(standing) ?? 1;
  };
  const likeliest = orders.reduce((a: RolledOrder, b) => (b.chance > a.chance ? b : a));
  try {
    graph.startWith([{ ...likeliest, chance: 1 }]);
    yield* explore();
  } catch (error) {
    const reason = `the fighters can take their turns in ${grouped(orders.length)} orders, each with too many states`;
    throw error instanceof OverBudget ? new OverBudget(reason) : error;
  }
  graph.weightOf = null;
  graph.startWith(orders);
}

/** Gives a check to make at each pause. */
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
      const healths = graph.rows.map((_, fighter) => cellOf(plan, fighter, plan.healthField));
      if (healths.some((cell) => effects.hasPinned(cell)) && outlastsOneRound(simulator)) {
        throw budget.overrun("steps");
      }
    }
    if (stretch === null && now.steps > limit * STRETCH.from) {
      stretch = now;
    } else if (stretch && stretch !== "passed" && now.steps > limit * STRETCH.to) {
      const each = (now.steps - stretch.steps) / Math.max(1, now.expanded - stretch.expanded);
      const going = graph.kinds.subarray(0, graph.size).filter((kind) => !(kind & FINAL)).length;
      stretch = "passed";
      if (each * (going - now.expanded) > 4 * limit) {
        throw budget.overrun("steps");
      }
    }
  };
}

function outlastsOneRound(simulator: Simulator): boolean {
  return [0, 1, 2, 3].some(
    (sample) => simulator.playQuickly(sample) === null || simulator.rounds > 1,
  );
}
