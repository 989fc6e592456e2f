import type { Scale } from "./policy.js";
import { addFrom, addTo, WIDTH } from "./vectors.js";
import { type Sense, UNSEEN, type View } from "./view.js";
import type { Weights } from "./weights.js";

/** A sense, with its scale and the place of its first vector. */
export interface Input extends Scale {
  readonly sense: Sense;
  readonly place: number;
}

/** A vector that was added to a layer, so many times. */
interface Change {
  layer: Layer;
  place: number;
  amount: number;
}

export function inputsOf(
  senses: readonly Sense[],
  scales: ReadonlyMap<string, Scale>,
  weights: Weights,
): Input[] {
  return senses.flatMap((sense) => {
    const scale = scales.get(sense.name);
    if (!scale) {
      return [];
    }
    const { first, count, step, gain, rest } = scale;
    const [place] = Array.from({ length: count }, (_, index) =>
      weights.placeOf(`${sense.name} ${first + index} of ${step}`),
    );
    return { first, count, step, gain, rest, sense, place };
  });
}

/**
 * The sum of each input times its vector. Little changes from one choice to the next, so only the
 * changes are added, and a choice costs about the same however many inputs there are.
 */
export class Layer {
  readonly units: Float64Array = new Float64Array(WIDTH);
  /** While a fight is gone through backward: the gradient of all that came later. */
  readonly gradients: Float64Array = new Float64Array(WIDTH);
  private readonly inputs: readonly Input[];
  private readonly weights: Weights;
  /** By input: its value in steps from its first, as it was last added. */
  private readonly levels: Float64Array;
  private readonly values: Float64Array;
  private readonly atRest: Float64Array;
  private fight: number = -1;

  constructor(inputs: readonly Input[], weights: Weights) {
    this.inputs = inputs;
    this.weights = weights;
    this.atRest = Float64Array.from(inputs, (input) =>
      input.sense.isLabel ? -1 : levelOf(input, input.rest),
    );
    this.levels = this.atRest.slice();
    this.values = this.atRest.slice();
  }

  /** Each fight starts afresh, so that no rounding is carried from one to the next. */
  update(view: View, fight: number, changes: Changes | null): void {
    const { inputs, levels, values } = this;
    if (fight !== this.fight) {
      this.fight = fight;
      levels.set(this.atRest);
      values.fill(UNSEEN);
      this.units.fill(0);
      this.gradients.fill(0);
    }
    for (let index = 0; index < inputs.length; index++) {
      const input = inputs[index];
      const value = view.read(input.sense);
      if (value !== values[index]) {
        const level = value === UNSEEN ? this.atRest[index] : levelOf(input, value);
        values[index] = value;
        this.shift(input, levels[index], level, changes);
        levels[index] = level;
      }
    }
  }

  private shift(input: Input, from: number, to: number, changes: Changes | null): void {
    const { place, gain } = input;
    if (from === to) {
      return;
    }
    if (input.sense.isLabel) {
      if (from >= 0) {
        this.add(place + from * WIDTH, -gain, changes);
      }
      if (to >= 0) {
        this.add(place + to * WIDTH, gain, changes);
      }
      return;
    }
    const low = Math.min(from, to);
    const high = Math.max(from, to);
    for (let step = Math.floor(low); step < high; step++) {
      const share = Math.min(high, step + 1) - Math.max(low, step);
      this.add(place + step * WIDTH, (from < to ? gain : -gain) * share, changes);
    }
  }

  private add(place: number, amount: number, changes: Changes | null): void {
    addFrom(this.units, amount, this.weights.values, place);
    changes?.note(this, place, amount);
  }
}

/** What was added to the layers in one fight, in order, so that the gradient can go back through it. */
export class Changes {
  count: number = 0;
  private readonly list: Change[] = [];

  note(layer: Layer, place: number, amount: number): void {
    this.list[this.count] ??= { layer, place, amount };
    const change = this.list[this.count++];
    change.layer = layer;
    change.place = place;
    change.amount = amount;
  }

  clear(): void {
    this.count = 0;
  }

  /** Takes back all but the first `count`. Each bore on every choice from its own to the last. */
  unwind(count: number, { gradients }: Weights): void {
    while (this.count > count) {
      const { layer, place, amount } = this.list[--this.count];
      addTo(gradients, place, amount, layer.gradients);
    }
  }
}

/** A label that the scale lacks is -1, and an amount beyond it is held at its end. */
function levelOf({ sense, first, count, step }: Input, value: number): number {
  const level = value / step - first;
  if (sense.isLabel) {
    return level >= 0 && level < count ? level : -1;
  }
  return level < 0 ? 0 : level > count ? count : level;
}
