/** How a fight ended, as a small number that can index an array. */
export const Outcome = { first: 0, second: 1, draw: 2, cap: 3, endless: 4, unresolved: 5 } as const;
export type OutcomeName = "first" | "second" | "draw" | "cap" | "endless" | "unresolved";
export type Outcome = (typeof Outcome)[OutcomeName];

export const OUTCOME_NAMES = Object.keys(Outcome) as readonly OutcomeName[];

/** What one fight that has ended comes to, besides its outcome. */
export interface FightReadings {
  readonly measures: readonly number[];
  /** The label of the `endFight` that ended it, if one did. */
  readonly ending: string | null;
}

/** An `endFight` can give the first three outcomes. */
export const ENDING_OUTCOMES = 3;

/** What the fight's `ending` field holds: 0, or a label and an outcome in one number. */
export function endingIn(
  labels: readonly string[],
  code: number,
): { readonly name: string; readonly outcome: Outcome } | null {
  const name = labels[Math.floor(code / ENDING_OUTCOMES) - 1];
  return code === 0 ? null : { name, outcome: (code % ENDING_OUTCOMES) as Outcome };
}

export function winnerOf(outcome: Outcome): 1 | 2 | null {
  return outcome === Outcome.first ? 1 : outcome === Outcome.second ? 2 : null;
}

/** The first side's. */
export function scoreOf(outcome: Outcome): number {
  return outcome === Outcome.first ? 1 : outcome === Outcome.second ? 0 : 0.5;
}

export function hasEnded(outcome: Outcome): boolean {
  return outcome <= Outcome.cap;
}

/**
 * The first side's share of its starting health left, less the second's. `healths` holds each
 * fighter's health from index `at`, and each one's starting health from `startAt`.
 */
export function marginOf(
  { firstCount, listed }: { readonly firstCount: number; readonly listed: readonly number[] },
  healths: Float64Array,
  at: number,
  startAt: number,
): number {
  let firstShare = 0;
  let left = 0;
  let whole = 0;
  for (let index = 0; index < listed.length; index++) {
    const fighter = listed[index];
    if (fighter === firstCount) {
      firstShare = shareOf(left, whole);
      left = whole = 0;
    }
    left += Math.max(0, healths[at + fighter]);
    whole += Math.max(0, healths[startAt + fighter]);
  }
  return firstShare - shareOf(left, whole);
}

function shareOf(left: number, whole: number): number {
  return left >= whole ? Math.sign(left) : left / whole;
}
