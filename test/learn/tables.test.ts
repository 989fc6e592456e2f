import { expect, it } from "vitest";
import { Roller } from "../../src/engine/dice/roller.js";
import { Straying } from "../../src/engine/learn/straying.js";
import { odds } from "../../src/lab.js";
import { gameOf } from "../lab.js";
import { ONE_EACH, ROLES } from "./games.js";

it("secret picks tell apart positions that are too alike for the network", async () => {
  // The first side wins by naming the roll's parity, which a side that sees only its size does half the time.
  const rules = `${ROLES}exchange: |
  let roll = d200
  let mine, theirs = chooseBoth(n in range(0, 1), n)
  if mine == mod(roll, 2) { foe.hp = 0 } else { hp = 0 }`;
  const options = { play: "learned", budget: 0.15, samples: 2_000, seed: "1" };
  const { score } = await odds(gameOf(rules, ONE_EACH), "A", "B", options);
  expect(score).toBeGreaterThan(0.95);
});

it("a stray pick keeps its rank by the habit, and one run in ten lasts ten picks", () => {
  const [straying, roller] = [new Straying(), new Roller()];
  const runs = Array.from({ length: 4_000 }, () => {
    straying.endFight();
    let first = null;
    while (first === null) {
      first = straying.pick([1, 0], roller);
    }
    // The habit's pick changes place each time, as "stay" does for a side that keeps switching.
    return [1, 2, 3, 4, 5, 6, 7, 8, 9].every(
      (turn) => straying.pick(turn % 2 ? [0, 1] : [1, 0], roller) === (first + turn) % 2,
    );
  });
  // A new run that happens to match adds a little.
  expect(runs.filter(Boolean).length / runs.length).toBeCloseTo(0.11, 1);
});
