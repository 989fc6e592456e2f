import Fraction from "fraction.js";

const DECIMAL = /^\+?(?=[.,]?\d)(\d*)(?:[.,](\d*))?(?:e([+-]?\d{1,3}))?$/i;
const LONGEST_DECIMAL = 400;

/**
 * The exact value of `0.9`, `.9`, `0,9` or `9e-1`, and nothing for what is negative or no number.
 * A double counts as the decimal that it prints as, so 0.9 is nine tenths.
 */
export function exactDecimal(written: unknown): Fraction | undefined {
  const text = typeof written === "number" || typeof written === "string" ? `${written}` : "";
  const match = text.length <= LONGEST_DECIMAL && DECIMAL.exec(text.trim());
  if (!match) {
    return undefined;
  }
  const [, whole, decimals = "", exponent = "0"] = match;
  const digits = BigInt(whole + decimals);
  const shift = Number(exponent) - decimals.length;
  const scale = 10n ** BigInt(Math.abs(shift));
  return shift < 0 ? new Fraction(digits, scale) : new Fraction(digits * scale, 1n);
}

/** The nearest double. Dividing one double by another would round three times. */
export function toDouble({ s, n, d }: Fraction): number {
  const places = String(d).length + 40;
  return Number(`${(s * n * 10n ** BigInt(places)) / d}e-${places}`);
}

/** Rounded half up, as on paper: 129.95 is "130.0". */
export function oneDecimal({ n, d }: Fraction): string {
  const tenths = (20n * n + d) / (2n * d);
  return `${tenths / 10n}.${tenths % 10n}`;
}
