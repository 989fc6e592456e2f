/** So that 0.1 + 0.2 and 0.3 are one value. */
export const DIGITS = 12;

export function withoutRoundingError(value: number): number {
  return Number.isInteger(value) ? value + 0 : Number(value.toPrecision(DIGITS));
}

/** The least of 1, 2, 5, 10, 20, 50… that is at least this. */
export function roundWidth(least: number, smallest: number = 1): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, smallest)));
  return power * ([1, 2, 5].find((times) => power * times >= least) ?? 10);
}
