import type { Span } from "../build-rules.js";
import { readRange } from "../goals/range.js";
import { refuse, type YamlNode } from "../yaml/node.js";
import { readNumber } from "../yaml/values.js";

/** A range of how many, such as `0..2`, `3` or `1..`. Without a lower end it starts at `least`. */
export function readSpan(node: YamlNode, what: string, least: number): Span {
  const range = readRange(node, what, `${least}..3`);
  const { low, high } = { ...range, low: range.low === -Infinity ? least : range.low };
  return low >= least && low <= high && Number.isInteger(low) && Math.floor(high) === high
    ? { low, high }
    : refuse(node, `${what} takes whole numbers from ${least} up, such as ${least}..3.`);
}

/** Infinite where the key is left out. */
export function readCopies(node: YamlNode | undefined): number {
  if (!node) {
    return Infinity;
  }
  const copies = readNumber(node, "`copies`", " It is the most that there can be of each.");
  return Number.isInteger(copies) && copies >= 1
    ? copies
    : refuse(node, "`copies` is the most that there can be of each: a whole number from 1 up.");
}
