import { LIMITS } from "../../rules/limits.js";
import type { Dice } from "../../rules/model.js";
import type { Roll } from "../../rules/program.js";

/** Past the face that so few dice are expected to reach, the rest add nothing to a double. */
const NEGLIGIBLE = 1e-18;

export function meanOfDice({ terms, bonus }: Dice): number {
  return terms.reduce((sum, term) => sum + term.sign * meanOfRoll(term), bonus);
}

/**
 * A whole number of 0 or more is how many of 1, 2, 3… it reaches. So if N(t) dice reach t, the
 * highest k add up to the sum over t of min(k, N(t)), and N(t) is binomial. The lowest k are all the
 * dice less the highest of the others.
 */
export function meanOfRoll(roll: Roll): number {
  const { count, sides, keep, explodes, faces } = roll;
  if (faces && keep?.which !== "lowest") {
    // Each die that counts is the lowest face, and then each gap between faces that it gets past.
    const kept = Math.min(count, keep?.count ?? count);
    const past = (side: number): number =>
      keep ? meanUpTo(kept, count, 1 - side / sides) : (count * (sides - side)) / sides;
    return faces.reduce((sum, face, side) => sum + (face - (faces[side - 1] ?? 0)) * past(side), 0);
  }
  if (faces && keep && keep.count >= count) {
    return meanOfRoll({ ...roll, keep: null });
  }
  if (!keep || keep.count >= count) {
    const rolls = Array.from({ length: explodes ? LIMITS.explosions + 1 : 1 });
    return ((count * (sides + 1)) / 2) * rolls.reduce<number>((later) => 1 + later / sides, 0);
  }
  if (keep.which === "lowest") {
    const others = { which: "highest", count: count - keep.count } as const;
    return meanOfRoll({ ...roll, keep: null }) - meanOfRoll({ ...roll, keep: others });
  }
  let mean = 0;
  for (let tops = 0; tops <= (explodes ? LIMITS.explosions : 0); tops++) {
    for (let face = 1; face <= sides && count * sides ** -tops > NEGLIGIBLE; face++) {
      mean += meanUpTo(keep.count, count, (sides ** -tops * (sides - face + 1)) / sides);
    }
  }
  return mean;
}

/** The mean of min(most, N), where N counts the successes in some trials. */
function meanUpTo(most: number, trials: number, chance: number): number {
  if (chance === 1) {
    return most;
  }
  let mean = most;
  // In logarithms, since the first of the chances can be too small for a double.
  let logChance = trials * Math.log1p(-chance);
  for (let successes = 0; successes < most; successes++) {
    mean -= (most - successes) * Math.exp(logChance);
    logChance += Math.log(((trials - successes) * chance) / ((successes + 1) * (1 - chance)));
  }
  return mean;
}
