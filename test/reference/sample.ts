import { Random } from "../../src/core/random.js";
import { advance } from "./fight.js";
import { highest } from "./operators.js";
import { newFight, Referee } from "./referee.js";

/** Plays one sample of a seed, which must end, and gives its referee. */
export function playFight(match, { seed, sample, names, fallenRoll }) {
  const random = new Random(JSON.stringify([seed, ...names]));
  random.startStream(sample);
  const referee = new Referee(match, newFight(match), {
    fallenRoll,
    below: (count) => (count > 1 ? random.below(count) : 0),
    chance: (chance) => chance === 1 || (chance > 0 && random.fraction() < chance),
    // The engine draws at each tie with the leader so far: the nth takes over one time in n.
    anyHighest: (items, score) =>
      items.reduce((leader, item, at) => {
        const tied = highest(items.slice(0, at + 1), score);
        return tied.at(-1) === item && referee.luck.below(tied.length) === 0 ? item : leader;
      }),
  });
  while (!referee.fight.outcome) {
    advance(referee);
  }
  return referee;
}
