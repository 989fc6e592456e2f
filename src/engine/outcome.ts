/** How a fight ended, as a small number that can index an array. */
export const Outcome = { first: 0, second: 1, draw: 2, cap: 3, endless: 4, unresolved: 5 } as const;
export type OutcomeName = keyof typeof Outcome;
export type Outcome = (typeof Outcome)[OutcomeName];

export const OUTCOME_NAMES = Object.keys(Outcome) as readonly OutcomeName[];

/** Null while both sides have someone standing. */
export function verdict(firstStands: boolean, secondStands: boolean): Outcome | null {
  if (firstStands) {
    return secondStands ? null : Outcome.first;
  }
  return secondStands ? Outcome.second : Outcome.draw;
}

export function hasEnded(outcome: Outcome): boolean {
  return outcome <= Outcome.cap;
}

/** The first side's share of its starting health left, less the second's. */
export function marginOf(
  health: ArrayLike<number>,
  start: ArrayLike<number>,
  firstCount: number,
): number {
  return (
    shareLeft(health, start, 0, firstCount) - shareLeft(health, start, firstCount, health.length)
  );
}

function shareLeft(
  health: ArrayLike<number>,
  start: ArrayLike<number>,
  from: number,
  to: number,
): number {
  let left = 0;
  let whole = 0;
  for (let fighter = from; fighter < to; fighter++) {
    left += Math.max(0, health[fighter]);
    whole += Math.max(0, start[fighter]);
  }
  return left >= whole ? Math.sign(left) : left / whole;
}
