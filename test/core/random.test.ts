import { expect, test } from "vitest";
import { Random } from "../../src/core/random.js";

// 12,000 divides a power of two badly, so a biased draw would favour some faces by a tenth.
test.each([6, 12_000, 16_384, 16_385])("each of %i faces is as likely", (bound) => {
  const random = new Random("fair");
  const each = 200;
  const counts = new Int32Array(bound);
  for (let draw = 0; draw < each * bound; draw++) {
    counts[random.below(bound)]++;
  }
  const chiSquared = counts.reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
  expect(Math.abs(chiSquared - (bound - 1))).toBeLessThan(4 * Math.sqrt(2 * (bound - 1)));
});
