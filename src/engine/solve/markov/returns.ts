import type { Work } from "../../work.js";
import type { Budget } from "../support/budget.js";
import type { Chain } from "./chain.js";
import { componentsOf } from "./components.js";
import { Elimination } from "./elimination.js";
import { Subchain } from "./subchain.js";

/** Sweeps stop when the chance of being still inside is under this, from every state. */
const NEGLIGIBLE = 1e-16;
const ROWS_BETWEEN_YIELDS = 256;

/**
 * What a walk from each state can expect to collect, if it is paid `rewards` at each visit: the x
 * that solves x = rewards + Qx. A closed component pays nothing. It is solved one component at a
 * time, each after all that it leads to.
 */
export function* returnsOf(
  chain: Chain,
  rewards: Float64Array,
  budget: Budget,
): Work<Float64Array> {
  const components = componentsOf(chain);
  const subchain = new Subchain(chain, components);
  const elimination = new Elimination(subchain);
  const returns = new Float64Array(chain.size);
  const own = new Float64Array(chain.size);
  for (let end = chain.size; end > components.first; end -= subchain.size) {
    const from = components.startOf(end);
    subchain.load(components.states[from], end - from);
    if (subchain.closed) {
      continue;
    }
    const { size, states } = subchain;
    for (let index = 0; index < size; index++) {
      // The component's own returns are still 0, so this sums over the ways out.
      own[index] = rewards[states[index]];
      for (
        let edge = chain.firstEdge[states[index]];
        edge < chain.lastEdge[states[index]];
        edge++
      ) {
        own[index] += chain.chances[edge] * returns[chain.targets[edge]];
      }
    }
    elimination.measure();
    const allowance = elimination.sweepAllowance(budget);
    if (allowance === 0 || !(yield* sweep(subchain, own, allowance, budget))) {
      budget.spendArithmetic(elimination.cost + 20 * size);
      for (let row = 0; row < size; row++) {
        elimination.reduce(row);
        if (row % ROWS_BETWEEN_YIELDS === ROWS_BETWEEN_YIELDS - 1) {
          yield 0;
        }
      }
      elimination.solveBackward(own);
    }
    for (let index = 0; index < size; index++) {
      returns[states[index]] = own[index];
    }
  }
  return returns;
}

/** Gauss-Seidel, beside the chance of not yet having left, which bounds what is still to come. */
function* sweep(
  { size, firstEdge, targets, chances, exits, edgeCount }: Subchain,
  rewards: Float64Array,
  allowance: number,
  budget: Budget,
): Work<boolean> {
  const returns = new Float64Array(size);
  const inside = new Float64Array(size).fill(1);
  const cost = 2 * edgeCount + 4 * size;
  for (let spent = cost; spent <= allowance; spent += cost) {
    budget.spendArithmetic(cost);
    let most = 0;
    for (let state = size - 1; state >= 0; state--) {
      let [sum, stays, leaves] = [rewards[state], 0, exits[state]];
      for (let edge = firstEdge[state]; edge < firstEdge[state + 1]; edge++) {
        sum += chances[edge] * returns[targets[edge]];
        stays += chances[edge] * inside[targets[edge]];
        leaves += chances[edge];
      }
      returns[state] = sum / leaves;
      inside[state] = stays / leaves;
      most = Math.max(most, inside[state]);
    }
    if (most < NEGLIGIBLE) {
      rewards.set(returns);
      return true;
    }
    yield 0;
  }
  return false;
}
