import type { Rulebook } from "../../rules/model.js";
import { FINITE, type Range, SMALL, wholes } from "./ranges.js";

/** The product of two such numbers is still small. */
const TINY = 2 ** 14;
/** Each holds the one before. They are few, so that most games need their duels compiled just once. */
const SIZES: readonly Range[] = [
  wholes(1, TINY),
  wholes(0, TINY),
  wholes(-TINY, TINY),
  SMALL,
  FINITE,
];

/** Roughly how large each stat has been in a cast, then each constant, and then each sheet's column. */
export class InputRanges {
  /** Equal for inputs of the same rough sizes, which can share compiled code. */
  key: string;
  private readonly sizes: number[];
  private readonly width: number;
  private readonly firstColumn: number;

  constructor(
    { stats }: Rulebook,
    statValues: Float64Array,
    constants: Float64Array,
    columns: readonly Float64Array[],
  ) {
    this.width = stats.length;
    this.sizes = [
      ...stats.map(({ min }) => (min >= 1 ? 0 : 1)),
      ...Array.from([...constants, ...columns], () => 1),
    ];
    this.firstColumn = stats.length + constants.length;
    this.key = this.sizes.join("");
    statValues.forEach((value, at) => {
      this.addStat(at % this.width, value);
    });
    constants.forEach((value, index) => {
      this.addConstant(index, value);
    });
    columns.forEach((values, column) => {
      for (const value of values) {
        this.addCell(column, value);
      }
    });
  }

  get ranges(): Range[] {
    return this.sizes.map((size) => SIZES[size]);
  }

  addStat(stat: number, value: number): void {
    while (!includes(SIZES[this.sizes[stat]], value)) {
      this.sizes[stat]++;
      this.key = this.sizes.join("");
    }
  }

  addConstant(index: number, value: number): void {
    this.addStat(this.width + index, value);
  }

  addCell(column: number, value: number): void {
    this.addStat(this.firstColumn + column, value);
  }
}

function includes({ low, high, whole }: Range, value: number): boolean {
  return value >= low && value <= high && (!whole || Number.isInteger(value));
}
