import type { Budget } from "../support/budget.js";
import { withRoom } from "../support/vectors.js";
import type { Subchain } from "./subchain.js";

/** Elimination is chosen where it costs no more than about this many sweeps would. */
const USUAL_SWEEPS = 1_000;
const MOST_STORAGE = 30_000_000;

/**
 * Solves a subchain outright, by removing its states one at a time. It never subtracts: a state's
 * chance of moving on is the sum of its ways to, and not 1 less its chance of staying (the method
 * of Grassmann, Taksar and Heyman). So a way out of 1 in 10^14 keeps all its digits.
 */
export class Elimination {
  /** Multiplications and numbers of memory that the loaded subchain would take. */
  cost: number = 0;
  storage: number = 0;
  private readonly subchain: Subchain;
  // Row i holds the columns from `lowest[i]` to `highest[i]`, and column j at `matrix[base[i] + j]`.
  private lowest: Int32Array = new Int32Array(16);
  private highest: Int32Array = new Int32Array(16);
  private base: Float64Array = new Float64Array(16);
  private matrix: Float64Array = new Float64Array(64);
  private exits: Float64Array = new Float64Array(16);
  private leaves: Float64Array = new Float64Array(16);

  constructor(subchain: Subchain) {
    this.subchain = subchain;
  }

  measure(): void {
    const { size, firstEdge, targets } = this.subchain;
    if (size >= this.lowest.length) {
      this.lowest = withRoom(this.lowest, size + 1);
      this.highest = withRoom(this.highest, size + 1);
      this.base = withRoom(this.base, size + 1);
      this.exits = withRoom(this.exits, size + 1);
      this.leaves = withRoom(this.leaves, size + 1);
    }
    // Until the rows are reduced, `leaves` is free to hold the cost of using all those before each.
    const costBefore = this.leaves;
    costBefore[0] = 0;
    this.cost = 0;
    this.storage = 0;
    let highest = 0;
    for (let row = 0; row < size; row++) {
      let lowest = row;
      for (let edge = firstEdge[row]; edge < firstEdge[row + 1]; edge++) {
        lowest = Math.min(lowest, targets[edge]);
        highest = Math.max(highest, targets[edge]);
      }
      this.lowest[row] = lowest;
      this.highest[row] = highest;
      this.base[row] = this.storage - lowest;
      this.storage += highest - lowest + 1;
      this.cost += costBefore[row] - costBefore[lowest];
      costBefore[row + 1] = costBefore[row] + highest - row + 1;
    }
  }

  /** After `measure`: how much to spend on sweeps first, in the hope that they are quicker. */
  sweepAllowance({ arithmeticLeft }: Budget): number {
    if (this.storage > MOST_STORAGE || this.cost > arithmeticLeft) {
      return Infinity;
    }
    const isCheap = this.cost <= USUAL_SWEEPS * this.subchain.edgeCount;
    return isCheap ? 0 : Math.min(this.cost, arithmeticLeft - this.cost) / 2;
  }

  /** Eliminates the earlier states from one row. The rows must be taken in order, from 0. */
  reduce(row: number): void {
    if (row === 0 && this.storage > this.matrix.length) {
      this.matrix = new Float64Array(this.storage);
    }
    const { subchain, matrix, lowest, highest, exits, leaves } = this;
    const base = this.base[row] | 0;
    for (let column = lowest[row]; column <= highest[row]; column++) {
      matrix[base + column] = 0;
    }
    for (let edge = subchain.firstEdge[row]; edge < subchain.firstEdge[row + 1]; edge++) {
      matrix[base + subchain.targets[edge]] += subchain.chances[edge];
    }
    let exit = subchain.exits[row];
    for (let gone = lowest[row]; gone < row; gone++) {
      const visits = matrix[base + gone] / leaves[gone];
      matrix[base + gone] = visits;
      if (visits !== 0) {
        const from = this.base[gone] | 0;
        for (let column = gone + 1, last = highest[gone]; column <= last; column++) {
          matrix[base + column] += visits * matrix[from + column];
        }
        exit += visits * exits[gone];
      }
    }
    exits[row] = exit;
    for (let column = row + 1; column <= highest[row]; column++) {
      exit += matrix[base + column];
    }
    leaves[row] = exit;
  }

  /** Turns what each state pays at a visit into all that is paid from there on. */
  solveBackward(pay: Float64Array): void {
    const { matrix, lowest, highest, leaves } = this;
    const { size } = this.subchain;
    for (let row = 1; row < size; row++) {
      const base = this.base[row] | 0;
      for (let column = lowest[row]; column < row; column++) {
        pay[row] += matrix[base + column] * pay[column];
      }
    }
    for (let row = size - 1; row >= 0; row--) {
      const base = this.base[row] | 0;
      for (let column = row + 1; column <= highest[row]; column++) {
        pay[row] += matrix[base + column] * pay[column];
      }
      pay[row] /= leaves[row];
    }
  }

  /** Turns what flows into each state from outside into how often the state is visited. */
  solve(flow: Float64Array): void {
    const { matrix, lowest, highest, leaves } = this;
    const { size } = this.subchain;
    for (let row = 0; row < size; row++) {
      const base = this.base[row] | 0;
      flow[row] /= leaves[row];
      for (let column = row + 1; column <= highest[row]; column++) {
        flow[column] += flow[row] * matrix[base + column];
      }
    }
    for (let row = size - 1; row > 0; row--) {
      const base = this.base[row] | 0;
      for (let column = lowest[row]; column < row; column++) {
        flow[column] += flow[row] * matrix[base + column];
      }
    }
  }
}
