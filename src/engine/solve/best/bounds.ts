import type { Work } from "../../work.js";
import { Frontier } from "../graph/frontier.js";
import type { Graph } from "../graph/graph.js";
import { type Chain, EXPANDED, FINAL } from "../markov/chain.js";
import { componentsOf } from "../markov/components.js";
import { walksOn } from "../markov/walks.js";
import { BackwardPass } from "../minimax/backward-pass.js";
import type { ChoiceChain } from "../minimax/choice-chain.js";
import { UNSETTLED } from "../minimax/replies.js";
import { NEGLIGIBLE, SECRET_TOLERANCE, TOLERANCE } from "../support/accuracy.js";
import { type Budget, OverBudget } from "../support/budget.js";
import { chanceOfNoEnd, requireEnd } from "./endless.js";
import type { Results, Scale } from "./results.js";

/**
 * A graph's values, with its unexpanded states counted as the first side's worst result, and as its best.
 * The true values lie between. Each side's policy, from the pass that is the worse for it, assures
 * that pass's values. Where every state is expanded, the two are one.
 */
export interface Bounds extends Scale {
  readonly passes: readonly [lower: BackwardPass, upper: BackwardPass];
  /** How closely a result must be known to be called exact. */
  readonly tolerance: number;
}

const STATES_BETWEEN_YIELDS = 128;
/** Bounds are first tried at this size, and then at each fourfold one, while they are this close. */
const FIRST_TRY = 32_768;
const PROMISING = 0.05;

/** The most that the first side's result from a state can differ from `resultAt`. */
export function doubtAt({ passes: [lower, upper], unit }: Bounds, state: number): number {
  const apart = upper.values[state] - lower.values[state];
  return unit * (apart / 2 + Math.max(lower.errors[state], upper.errors[state]));
}

export function resultAt({ passes: [lower, upper], middle, unit }: Bounds, state: number): number {
  return middle + (unit * (lower.values[state] + upper.values[state])) / 2;
}

/**
 * Grows the graph until its bounds meet at the start. They may meet long before the graph is whole,
 * since good play avoids much of it. With `everywhere`, it goes on to where any picks could lead.
 * `onNeedingAll` is called when the bounds are so far apart that only a nearly whole graph will do.
 * An aim has no known bounds, so under one no picks may have more than a slight chance of leaving the graph.
 */
export function* boundsOf(
  results: Results,
  everywhere: boolean,
  onNeedingAll: () => void = () => {},
): Work<Bounds> {
  const { graph, hasAim } = results;
  const frontier = new Frontier(graph);
  if (graph.chain.kinds[0] & EXPANDED) {
    frontier.reweigh(new Float64Array(graph.size).fill(1));
  }
  let doubt = Number(hasAim);
  for (let goal = FIRST_TRY; ; goal = 4 * graph.size) {
    const overrun = yield* grow(graph, frontier, goal);
    const isNearlyWhole = overrun
      ? frontier.waiting <= TOLERANCE && (doubt < PROMISING || hasEnd(graph.chain))
      : frontier.waiting === 0 ||
        (frontier.waiting <= NEGLIGIBLE && (doubt < PROMISING || !oftenRunsOff(graph.chain)));
    if (results.needsEnd) {
      yield* requireEnd(graph.chain, graph.budget);
    }
    const isDue = hasAim
      ? frontier.waiting === 0 ||
        (isNearlyWhole && (yield* chanceOfNoEnd(graph.chain, graph.budget)) <= TOLERANCE / 100)
      : isNearlyWhole || doubt < PROMISING;
    if (isDue) {
      graph.effects.context.eventCount.requireWithinLimit(graph.chain);
      const bounds = yield* passesOver(results, graph.chain, graph.budget);
      doubt = doubtAt(bounds, 0) / (2 * bounds.unit);
      const isEnough = !everywhere || ((isNearlyWhole || overrun) && isSettledEverywhere(bounds));
      if (2 * doubtAt(bounds, 0) <= bounds.tolerance && isEnough) {
        return bounds;
      }
    }
    if (doubt >= PROMISING) {
      onNeedingAll();
    }
    if (overrun || frontier.waiting === 0) {
      throw overrun ?? new OverBudget(UNSETTLED);
    }
  }
}

function isSettledEverywhere({ passes, tolerance, unit }: Bounds): boolean {
  return passes.every(({ errors }) => errors.every((error) => 2 * unit * error <= tolerance));
}

function hasEnd({ kinds }: Chain): boolean {
  return kinds.some((kind) => kind & FINAL);
}

/**
 * Whether any of a few walks, with picks made at random, comes to a state that is not expanded.
 * In a long fight every single path is unlikely, so the frontier's weights cannot tell.
 */
function oftenRunsOff(chain: Chain): boolean {
  return walksOn(chain).some(({ end }) => !(chain.kinds[end] & (EXPANDED | FINAL)));
}

/** Grows the graph to the goal, or to twice the size at which next to nothing is left. Gives the overrun that stopped it. */
function* grow(graph: Graph, frontier: Frontier, goal: number): Work<OverBudget | null> {
  let limit = goal;
  try {
    while (frontier.waiting > 0 && graph.size < limit) {
      while (!frontier.advance(STATES_BETWEEN_YIELDS)) {
        yield graph.progress;
      }
      limit = frontier.waiting <= NEGLIGIBLE ? Math.min(limit, 2 * graph.size) : limit;
      yield graph.progress;
    }
  } catch (error) {
    if (error instanceof OverBudget) {
      return error;
    }
    throw error;
  }
  return null;
}

/** `game` is the graph, or what is left of it once some picks are made. */
export function* passesOver(results: Results, game: ChoiceChain, budget: Budget): Work<Bounds> {
  const { middle, unit } = results.scale();
  const components = componentsOf(game);
  const passes: BackwardPass[] = [];
  let isWhole = true;
  for (const beyond of [-1, 1]) {
    if (beyond < 0 || !isWhole) {
      const pass = new BackwardPass(game, components, budget);
      yield* pass.run((state) => {
        const isFinal = (game.kinds[state] & FINAL) > 0;
        isWhole &&= isFinal;
        return isFinal ? (results.at(state) - middle) / unit : beyond;
      });
      passes.push(pass);
    }
  }
  const [lower, upper = lower] = passes;
  const tolerance = 2 * unit * (lower.hasSecretPicks ? SECRET_TOLERANCE : TOLERANCE);
  return { passes: [lower, upper], middle, unit, tolerance };
}
