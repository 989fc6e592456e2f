import { Random } from "../../src/core/random.js";
import { advance } from "./fight.js";
import { newFight, Referee } from "./referee.js";

/** Plays one sample of a seed, which must end, and gives its referee. */
export function playFight(match, { seed, sample, names }) {
  const random = new Random(JSON.stringify([seed, ...names]));
  random.startStream(sample);
  const referee = new Referee(match, newFight(match), {
    below: (count) => (count > 1 ? random.below(count) : 0),
    chance: (chance) => chance === 1 || (chance > 0 && random.fraction() < chance),
  });
  while (!referee.fight.outcome) {
    advance(referee);
  }
  return referee;
}
