import type { Replay, ReplayStep } from "../../report/fight/replay.js";
import { showValue } from "../../report/parts/values.js";
import { colours } from "../output.js";
import { fit, widthOf } from "../width.js";

const WIDEST_NAME = 20;
const LONGEST_BAR = 16;
const SHORTEST_BAR = 4;
const GAP = "   ";

/** Draws bars that line up from the first turn of a fight to the last. */
export class HealthBars {
  private readonly health: string;
  private readonly names: readonly string[];
  private readonly full: readonly number[];
  private readonly figuresWidth: number;
  private readonly barWidth: number;
  private readonly perLine: number;

  constructor({ cast, names }: Replay, health: string, columns: number) {
    this.health = health;
    this.full = cast.map(({ start }) => Number(start[health]));
    const nameWidth = Math.min(WIDEST_NAME, Math.max(...names.map(widthOf)));
    this.names = names.map((name) => fit(name, nameWidth));
    this.figuresWidth = Math.max(3, ...this.full.map((full) => showValue(full).length)) * 2 + 1;
    const labelsWidth = nameWidth + this.figuresWidth + 2;
    this.barWidth = Math.max(SHORTEST_BAR, Math.min(LONGEST_BAR, columns - labelsWidth));
    const cellWidth = labelsWidth + this.barWidth + GAP.length;
    this.perLine = Math.max(1, Math.floor((columns + GAP.length) / cellWidth));
  }

  *lines(fighters: readonly number[], step: ReplayStep): Generator<string> {
    for (let first = 0; first < fighters.length; first += this.perLine) {
      const row = fighters.slice(first, first + this.perLine);
      yield row.map((fighter) => this.cell(fighter, step)).join(GAP);
    }
  }

  private cell(fighter: number, { states, standing }: ReplayStep): string {
    const left = Number(states[fighter][this.health]);
    const share = left > 0 ? left / Math.max(left, this.full[fighter]) : 0;
    // The bar is empty only with no health, and full only with all of it.
    const most = share < 1 ? this.barWidth - 1 : this.barWidth;
    const filled = share > 0 ? Math.max(1, Math.min(most, Math.round(share * this.barWidth))) : 0;
    const paint = share > 0.5 ? colours.green : share > 0.2 ? colours.yellow : colours.red;
    const bar = paint("█".repeat(filled)) + colours.dim("░".repeat(this.barWidth - filled));
    const figures = `${showValue(left)}/${showValue(this.full[fighter])}`;
    const name = standing[fighter] ? this.names[fighter] : colours.dim(this.names[fighter]);
    return `${name} ${bar} ${figures.padStart(this.figuresWidth)}`;
  }
}
