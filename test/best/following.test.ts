import { expect, test } from "vitest";
import { fight } from "../../src/lab.js";
import { gameOf } from "../lab.js";

test("best play is followed through a choice in a loop that may then summon", () => {
  const rules = `vars: { charge: 0 }
summons: 1
turn: |
  charge = d2 - 1
  repeat 2 {
    if charge == 0 { charge = 1; summon("Wisp") }
    if choose("Call", true) { summon("Imp") }
  }
  foe.hp -= d2 - 1`;
  const game = gameOf(rules, "name,hp\nA,2\nB,2\nImp,1\nWisp,0", 1);
  for (let seed = 0; seed < 20; seed++) {
    const { events } = fight(game, "A", "B", { play: "best", seed });
    expect(events.filter(({ type }) => type === "choice").length).toBeGreaterThanOrEqual(2);
  }
});
