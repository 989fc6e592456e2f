import { withRoom } from "../support/vectors.js";

/** In a table scaled to run from 1 to 2: the least gain worth a pivot. */
const LEAST_GAIN = 2e-15;
/** The least entry to pivot on. Where options are nearly alike, a try may lose digits that the next keeps. */
const LEAST_PIVOTS: readonly number[] = [1e-11, 1e-9, 1e-13, 1e-7];
const CLOSE = 1e-13;
const PIVOTS_AN_OPTION = 20;

/**
 * Solves a zero-sum matrix game A, in which the row player wants a high value. Scaled to be
 * positive, the columns' best mix is y / Σy for the y that maximises Σy under Ay ≤ 1 and y ≥ 0, and
 * the rows' comes from the dual. The simplex method finds both. A solve meets millions of small
 * games, so nothing is allocated.
 *
 * Soundness does not rest on the pivots: `low` and `high` are what the two mixes get against their
 * best replies in A itself, so the game's value always lies between them.
 */
export class SecretPicks {
  low: number = 0;
  high: number = 0;
  /** The rows' weights, and then the columns'. */
  weights: Float64Array = new Float64Array(8);
  /** Has one more row and column than the game, for the objective and the right-hand side. */
  private tableau: Float64Array = new Float64Array(32);
  /** For each row and then column of the tableau: the place in `weights` of the option that it stands for. */
  private labels: Int32Array = new Int32Array(8);
  private rows: number = 0;
  private columns: number = 0;

  solve(worths: Float64Array, rows: number, columns: number): void {
    this.rows = rows;
    this.columns = columns;
    this.weights = withRoom(this.weights, rows + columns).fill(0, 0, rows + columns);
    if (this.findSaddle(worths)) {
      return;
    }
    let [best, narrowest] = [LEAST_PIVOTS[0], Infinity];
    for (const leastPivot of LEAST_PIVOTS) {
      const width = this.simplex(worths, leastPivot);
      if (width < CLOSE) {
        return;
      }
      [best, narrowest] = width < narrowest ? [leastPivot, width] : [best, narrowest];
    }
    this.simplex(worths, best);
  }

  /** Gives how far apart it leaves `low` and `high`. */
  private simplex(worths: Float64Array, leastPivot: number): number {
    const options = this.rows + this.columns;
    this.weights.fill(0, 0, options);
    this.load(worths);
    for (let left = PIVOTS_AN_OPTION * options; left > 0 && this.improve(leastPivot); ) {
      left--;
    }
    this.readMixes();
    this.measure(worths);
    return this.high - this.low;
  }

  /** Most games need no mix: some row's worst entry is as good as some column's. */
  private findSaddle(worths: Float64Array): boolean {
    const { rows, columns } = this;
    let [bestRow, bestColumn, low, high] = [0, 0, -Infinity, Infinity];
    for (let row = 0; row < rows; row++) {
      let worst = Infinity;
      for (let column = 0; column < columns; column++) {
        worst = Math.min(worst, worths[row * columns + column]);
      }
      bestRow = worst > low ? row : bestRow;
      low = Math.max(low, worst);
    }
    for (let column = 0; column < columns; column++) {
      let worst = -Infinity;
      for (let row = 0; row < rows; row++) {
        worst = Math.max(worst, worths[row * columns + column]);
      }
      bestColumn = worst < high ? column : bestColumn;
      high = Math.min(high, worst);
    }
    this.low = low;
    this.high = high;
    if (high - low > LEAST_GAIN) {
      return false;
    }
    this.weights[bestRow] = 1;
    this.weights[rows + bestColumn] = 1;
    return true;
  }

  private load(worths: Float64Array): void {
    const { rows, columns } = this;
    const width = columns + 1;
    this.tableau = withRoom(this.tableau, (rows + 1) * width);
    this.labels = withRoom(this.labels, rows + columns);
    let [least, most] = [Infinity, -Infinity];
    for (let pair = 0; pair < rows * columns; pair++) {
      least = Math.min(least, worths[pair]);
      most = Math.max(most, worths[pair]);
    }
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const scaled = (worths[row * columns + column] - least) / (most - least);
        this.tableau[row * width + column] = 1 + scaled;
      }
      this.tableau[row * width + columns] = 1;
    }
    this.tableau.fill(-1, rows * width, rows * width + columns)[rows * width + columns] = 0;
    for (let place = 0; place < rows + columns; place++) {
      this.labels[place] = place;
    }
  }

  /** One pivot. False if none gains. */
  private improve(leastPivot: number): boolean {
    const { tableau, rows, columns } = this;
    const width = columns + 1;
    let [entering, gain] = [-1, LEAST_GAIN];
    for (let column = 0; column < columns; column++) {
      if (-tableau[rows * width + column] > gain) {
        entering = column;
        gain = -tableau[rows * width + column];
      }
    }
    let [leaving, ratio] = [-1, Infinity];
    for (let row = 0; entering >= 0 && row < rows; row++) {
      const entry = tableau[row * width + entering];
      // The allowance lets a large entry win a near tie, since a small one would lose digits.
      const own = (Math.max(0, tableau[row * width + columns]) + LEAST_GAIN) / entry;
      if (entry > leastPivot && own < ratio) {
        leaving = row;
        ratio = own;
      }
    }
    if (leaving >= 0) {
      this.pivot(leaving, entering);
    }
    return leaving >= 0;
  }

  private pivot(leaving: number, entering: number): void {
    const { tableau, labels, rows, columns } = this;
    const width = columns + 1;
    const entry = tableau[leaving * width + entering];
    tableau[leaving * width + entering] = 1;
    for (let column = 0; column < width; column++) {
      tableau[leaving * width + column] /= entry;
    }
    for (let row = 0; row <= rows; row++) {
      if (row !== leaving) {
        const factor = tableau[row * width + entering];
        tableau[row * width + entering] = 0;
        for (let column = 0; column < width; column++) {
          tableau[row * width + column] -= factor * tableau[leaving * width + column];
        }
      }
    }
    const label = labels[leaving];
    labels[leaving] = labels[rows + entering];
    labels[rows + entering] = label;
  }

  /** An option is in its mix once a pivot has taken its label to the other edge of the tableau. */
  private readMixes(): void {
    const { tableau, labels, weights, rows, columns } = this;
    const width = columns + 1;
    let [rowTotal, columnTotal] = [0, 0];
    for (let place = 0; place < rows + columns; place++) {
      if (place < rows !== labels[place] < rows) {
        const weight =
          tableau[place < rows ? place * width + columns : rows * width + place - rows];
        weights[labels[place]] = weight > LEAST_GAIN ? weight : 0;
        columnTotal += place < rows ? weights[labels[place]] : 0;
        rowTotal += place < rows ? 0 : weights[labels[place]];
      }
    }
    for (let place = 0; place < rows + columns; place++) {
      weights[place] /= place < rows ? rowTotal : columnTotal;
    }
  }

  private measure(worths: Float64Array): void {
    const { weights, rows, columns } = this;
    this.low = Infinity;
    this.high = -Infinity;
    for (let column = 0; column < columns; column++) {
      let worth = 0;
      for (let row = 0; row < rows; row++) {
        worth += weights[row] * worths[row * columns + column];
      }
      this.low = Math.min(this.low, worth);
    }
    for (let row = 0; row < rows; row++) {
      let worth = 0;
      for (let column = 0; column < columns; column++) {
        worth += weights[rows + column] * worths[row * columns + column];
      }
      this.high = Math.max(this.high, worth);
    }
  }
}
