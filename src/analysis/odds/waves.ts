import type { Match } from "../../engine/lineup.js";
import type { Tally } from "../../engine/tally.js";
import { listedOn } from "../../rules/game/side.js";

export type ByWave<Value> = readonly [first: readonly Value[], second: readonly Value[]];

/** A figure for each wave of each side, from the weight of the fights that it enters. */
export function byWave<Value>(
  match: Match,
  { entered }: Tally,
  total: number,
  figure: (weight: number) => Value,
): ByWave<Value> {
  const [first, second] = [match.first, match.second].map((side) =>
    listedOn(side).map(({ wave = 0 }) => wave),
  );
  const ofSide = (waves: readonly number[], before: number): Value[] =>
    [...new Set(waves)].map((wave) =>
      figure(wave === 0 ? total : Math.min(total, entered[before + waves.indexOf(wave)])),
    );
  return [ofSide(first, 0), ofSide(second, first.length)];
}
