import fc from "fast-check";
import { expect, test } from "vitest";
import { readFighter } from "../../src/games/arena/read-fighter.js";
import { battle } from "../../src/index.js";
import { fight, odds } from "../../src/lab.js";
import { readCases } from "../cases.js";
import { gameOf } from "../lab.js";

function arena(first, second) {
  return gameOf("arena", `name,class,hp,strength,speed,magic\nA,${first}\nB,${second}`);
}

/** Both fighters' values as each turn begins, and at the end. */
function history({ fighters, events }) {
  const states = fighters.map(({ start }) => ({ ...start }));
  const seen = [];
  for (const event of events) {
    if (event.type === "turn") {
      seen.push(structuredClone(states));
    } else if (event.type === "change") {
      states[event.fighter][event.stat] = event.to;
    }
  }
  return [...seen, states];
}

test("the lab's reference duels hold through the engine, logged and not", async () => {
  for (const { first, second, winner, turns, hp } of readCases("arena-duels")) {
    const game = arena(first, second);
    const played = fight(game, "A", "B");
    expect([played.winner ?? 0, played.turns]).toEqual([winner ?? 0, turns]);
    expect(played.fighters.map(({ state }) => state.hp)).toEqual(hp);

    const quick = await odds(game, "A", "B");
    expect(quick.first + 2 * quick.second).toBe(winner ?? 0);
    expect(quick.fighters.map(({ health }) => health)).toEqual(hp.map((left) => Math.max(0, left)));
  }
});

test("the rulebook equals the plain classes after every turn", () => {
  const stat = fc.oneof(fc.integer({ min: 1, max: 60 }), fc.integer({ min: 1, max: 1000 }));
  const fighter = fc.tuple(fc.constantFrom("R", "A", "C"), stat, stat, stat, stat);
  fc.assert(
    fc.property(fighter, fighter, (first, second) => {
      const plain = battle(
        readFighter(`A ${first.join(" ")}`),
        readFighter(`B ${second.join(" ")}`),
      );
      const played = fight(arena(first, second), "A", "B");
      expect(history(played)).toEqual(history(plain));
      expect([played.winner, played.ending]).toEqual([plain.winner, plain.ending]);
    }),
    { seed: 235, numRuns: 200 },
  );
});
