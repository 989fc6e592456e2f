import type { FighterState, Value } from "../../../core/events.js";
import { optionName } from "../../fight/option-name.js";
import { asChance } from "../../fight/own-result.js";
import { optionsOf, type Positions } from "./positions.js";
import type { Quantity } from "./quantities.js";

export interface AdvisedOption {
  readonly name: string;
  /** The side's score, or the aim, if it picks this and then plays well. A secret pick's is against the other's mix. */
  readonly worth: number;
  /** How often best or learned play picks it, and how often the habit does. */
  readonly best: number;
  readonly habit: number;
}

/** One position at which a side meets a choice. */
export interface AdvisedPosition {
  /** The values that differ between the choice's positions, by their names in the rules. */
  readonly values: FighterState;
  /** How many times a fight comes to it, on average. */
  readonly visits: number;
  /** How much less the habit's pick is worth than the best. */
  readonly cost: number;
  /** The part of the cost that comes only of being predictable: of the other side's knowing a secret pick. */
  readonly predictable: number;
  readonly options: readonly AdvisedOption[];
}

/** All the positions of a choice. Each list has an entry for each. */
export interface PolicyTable {
  /** How many times a fight comes to it under best or learned play. */
  readonly visits: readonly number[];
  /** Null where a name has no value. */
  readonly values: readonly { readonly name: string; readonly at: readonly (Value | null)[] }[];
  /** Each option's worth, and how often best play picks it. Null where it is not on offer. */
  readonly options: readonly {
    readonly name: string;
    readonly worth: readonly (number | null)[];
    readonly best: readonly (number | null)[];
  }[];
}

export function positionAt(
  positions: Positions,
  quantities: readonly Quantity[],
  position: number,
  visits: number,
): AdvisedPosition {
  const { simulator, site, firstOffer } = positions;
  const known = quantities.filter(
    ({ isShown, values }) => isShown && !Number.isNaN(values[position]),
  );
  return {
    values: Object.fromEntries(known.map((it) => [it.name, it.show(it.values[position])])),
    visits,
    cost: positions.costs[position],
    predictable: positions.predictable[position],
    options: positions.menuAt(position).options.map((option, index) => ({
      name: optionName(simulator, site, option),
      worth: positions.asWorth(positions.worths[firstOffer[position] + index]),
      best: positions.shares[firstOffer[position] + index],
      habit: positions.habitShare(position, index),
    })),
  };
}

export function policyOf(
  positions: Positions,
  quantities: readonly Quantity[],
  visits: Float64Array,
): PolicyTable {
  const { simulator, site, firstOffer } = positions;
  return {
    visits: [...visits],
    values: quantities
      .filter(({ isShown }) => isShown)
      .map(({ name, values, show }) => ({
        name,
        at: Array.from(values, (value) => (Number.isNaN(value) ? null : show(value))),
      })),
    options: optionsOf(positions).map((option) => {
      const figuresIn = (
        byOffer: readonly number[],
        told: (figure: number) => number,
      ): (number | null)[] =>
        positions.listOf((position) => {
          const index = positions.menuAt(position).options.indexOf(option);
          return index < 0 ? null : told(byOffer[firstOffer[position] + index]);
        });
      const name = optionName(simulator, site, option);
      return {
        name,
        worth: figuresIn(positions.worths, (gain) => positions.asWorth(gain)),
        best: figuresIn(positions.shares, asChance),
      };
    }),
  };
}
