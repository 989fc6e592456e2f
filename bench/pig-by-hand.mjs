// Pig to 100 by value iteration, written for this game alone, as Neller and Presser describe it.
// P(i, j, k) is the chance of the player who needs i, against one who needs j, with k in the pot.
import { now } from "./clock.mjs";

const GOAL = 100;
const SIDE = GOAL + 1;

const started = now();
const wins = new Float64Array(SIDE ** 3);
const at = (own, other) => (own * SIDE + other) * SIDE;

/** Works down one turn's pots, and gives the largest change. */
function sweep(own, other) {
  const first = at(own, other);
  const afterOne = 1 - wins[at(other, own)];
  let change = 0;
  for (let pot = own - 1; pot >= 0; pot--) {
    let roll = afterOne;
    for (let face = 2; face <= 6; face++) {
      roll += pot + face >= own ? 1 : wins[first + pot + face];
    }
    const best = Math.max(roll / 6, pot > 0 ? 1 - wins[at(other, own - pot)] : 0);
    change = Math.max(change, Math.abs(best - wins[first + pot]));
    wins[first + pot] = best;
  }
  return change;
}

for (let total = 2; total <= 2 * GOAL; total++) {
  for (let own = Math.max(1, total - GOAL); 2 * own <= total; own++) {
    for (let change = 1; change > 1e-13; ) {
      change = Math.max(sweep(own, total - own), sweep(total - own, own));
    }
  }
}
console.log(JSON.stringify({ score: wins[at(GOAL, GOAL)], seconds: now() - started }));
