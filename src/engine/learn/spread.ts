import type { Scale } from "./network/policy.js";
import type { Sense } from "./network/senses.js";

/** An amount is cut into about this many inputs. */
const STEPS = 8;
const ROUGH_STEPS = 2;
const FINE_STEPS = 20;
const PARTS = 4;
const MOST_LABELS = 256;

type Kind = Pick<Sense, "isLabel" | "isRough">;

/** The values that something has had. */
export class Spread {
  private readonly kind: Kind;
  count: number = 0;
  low: number = Infinity;
  high: number = -Infinity;
  private sum: number = 0;
  private squares: number = 0;
  private isWhole: boolean = true;

  constructor(kind: Kind = { isLabel: false, isRough: false }) {
    this.kind = kind;
  }

  get mean(): number {
    return this.sum / Math.max(1, this.count);
  }

  get deviation(): number {
    return Math.sqrt(Math.max(0, this.squares / Math.max(1, this.count) - this.mean * this.mean));
  }

  add(value: number): void {
    if (Number.isFinite(value)) {
      this.count++;
      this.sum += value;
      this.squares += value * value;
      this.low = Math.min(this.low, value);
      this.high = Math.max(this.high, value);
      this.isWhole &&= Number.isInteger(value);
    }
  }

  /** Null where it never varied. An earlier scale is widened if it can be, so that its weights still hold. */
  scale(earlier: Scale | undefined, isFine: boolean): Scale | null {
    const { mean, deviation } = this;
    const { isLabel, isRough } = this.kind;
    if (!(this.high > this.low)) {
      return earlier ?? null;
    }
    const reach = isLabel ? Infinity : Math.max(4 * deviation, this.isWhole ? STEPS : 0);
    const [low, high] = [Math.max(this.low, mean - reach), Math.min(this.high, mean + reach)];
    const cut = (step: number, from: number, to: number): Pick<Scale, "first" | "count"> => {
      const first = Math.min(from, Math.floor(low / step));
      return { first, count: Math.max(to, Math.ceil(high / step) + Number(isLabel)) - first };
    };
    const widened = earlier && {
      ...earlier,
      ...cut(earlier.step, earlier.first, earlier.first + earlier.count),
    };
    if (widened && widened.count <= (isLabel ? MOST_LABELS : 2 * FINE_STEPS)) {
      return widened;
    }
    const even = (high - low) / (isRough ? ROUGH_STEPS : isFine ? FINE_STEPS : STEPS);
    const step = isLabel ? 1 : this.isWhole ? Math.max(1, Math.round(even)) : even;
    const { first, count } = cut(step, Infinity, -Infinity);
    const gain = isLabel ? 1 : 1.5 / Math.sqrt(count + 1);
    const parts = isLabel || this.isWhole ? Math.min(step, PARTS) : PARTS;
    const scale = { first, count: Math.min(count, MOST_LABELS), step, parts, gain, rest: mean };
    return step > 0 ? scale : null;
  }
}
