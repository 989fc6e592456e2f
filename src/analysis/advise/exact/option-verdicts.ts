import { NO_ABILITY } from "../../../engine/plan/plan.js";
import type { Work } from "../../../engine/work.js";
import { optionName } from "../../fight/option-name.js";
import type { OptionVerdicts } from "../choice/advice.js";
import { optionsOf } from "../choice/positions.js";
import type { SolvedPositions } from "./solved-positions.js";

interface OptionRecord {
  isOfferedWhereItMatters: boolean;
  isEverBest: boolean;
  isEverWorse: boolean;
}

/** Trying an option as the only pick takes a solve, so no more than this many are tried. */
const MOST_TRIED = 8;

/**
 * "Wait, and win later" is worth as much as winning now in every position, and never wins. So an
 * option that is never worse is also tried, by `losesIfAlways`.
 */
export function* optionVerdictsOf(
  positions: SolvedPositions,
  losesIfAlways: (option: number) => Work<boolean>,
): Work<OptionVerdicts> {
  const records = [...recordsOf(positions)];
  const nameOf = (option: number): string =>
    optionName(positions.simulator, positions.site, option);
  const differs = records.some(([, record]) => record.isEverWorse);
  const tried = records
    .filter(([, it]) => !it.isEverWorse && (it.isOfferedWhereItMatters || !differs))
    .slice(0, MOST_TRIED);
  const alwaysBest: string[] = [];
  for (const [option] of tried) {
    alwaysBest.push(...((yield* losesIfAlways(option)) ? [] : [nameOf(option)]));
  }
  const matters = differs || alwaysBest.length < tried.length;
  return {
    matters,
    neverBest: records
      .filter(([, it]) => it.isOfferedWhereItMatters && !it.isEverBest)
      .map(([option]) => nameOf(option)),
    alwaysBest: matters ? alwaysBest : [],
  };
}

/**
 * By offer, 1 where picking it would contradict the verdicts: another beside it is always best, or
 * it is never worth picking and another may be. A rule for one ability answers for no other.
 */
export function barredOffers(
  positions: SolvedPositions,
  { neverBest, alwaysBest }: OptionVerdicts,
): Uint8Array {
  const { simulator, site, firstOffer, floors } = positions;
  const isAmong = (names: readonly string[]): Set<number> =>
    new Set(optionsOf(positions).filter((it) => names.includes(optionName(simulator, site, it))));
  const [never, always] = [neverBest, alwaysBest].map(isAmong);
  const barred = new Uint8Array(floors.length);
  for (let position = 0; never.size + always.size > 0 && position < positions.count; position++) {
    const { options } = positions.menuAt(position);
    const hasBest = options.some((option) => always.has(option));
    const hasOther = options.some((option) => !never.has(option));
    options.forEach((option, index) => {
      const isAnswerable = site.kind !== "ability" || (option === NO_ABILITY && !hasBest);
      const isBarred = hasBest ? !always.has(option) : hasOther && never.has(option);
      barred[firstOffer[position] + index] = Number(isAnswerable && isBarred);
    });
  }
  return barred;
}

function recordsOf(positions: SolvedPositions): Map<number, OptionRecord> {
  const { best, gains, firstOffer, worths, floors } = positions;
  const records = new Map<number, OptionRecord>();
  for (let position = 0; position < positions.count; position++) {
    const enough = gains[position] - 2 * best.tolerance;
    const first = firstOffer[position];
    const { options } = positions.menuAt(position);
    const matters = options.some((_, index) => floors[first + index] < enough);
    options.forEach((option, index) => {
      const record = records.get(option) ?? {
        isOfferedWhereItMatters: false,
        isEverBest: false,
        isEverWorse: false,
      };
      record.isOfferedWhereItMatters ||= matters;
      record.isEverBest ||= matters && worths[first + index] >= enough;
      record.isEverWorse ||= floors[first + index] < enough;
      records.set(option, record);
    });
  }
  return records;
}
