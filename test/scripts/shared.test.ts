import { expect, test } from "vitest";
import { fight, odds } from "../../src/lab.js";
import { narrate } from "../../src/report/fight/replay.js";
import { expectRefusal } from "../rulebook/load.js";
import { expectChance, gameWith } from "./games.js";

const ROSTER = "name,hp\nAnn,1\nBob,1\nCy,1\nDi,9";

function rules(lines: string) {
  return `format: 1\nstats: { hp: }\nconstants: { pot: 2 }\n${lines}`;
}

test("a side spends from one store, and the other side from its own", () => {
  const game = gameWith(
    rules(`shared: { points: pot + 1 }
health: hp
rounds: 2
turn: |
  if points > 0 { points -= 1 }
  say "{points} {foe.points} {start.points} {sum(f in everyone, f.points)}"`),
    ROSTER,
  );
  const result = fight(game, "Ann, Bob", "Cy");
  expect(result.events.flatMap((it) => (it.type === "say" ? it.text : []))).toEqual([
    "2 3 3 7",
    "1 3 3 5",
    "2 1 3 4",
    "0 2 3 2",
    "0 2 3 2",
    "1 0 3 1",
  ]);
  expect(result.fighters.map(({ state }) => state.points)).toEqual([0, undefined, 1]);
  expect(JSON.stringify(narrate(result))).toContain("On Ann's side, points go from 2 to 1.");
});

test("what a side shares outlasts its first fighter", async () => {
  const game = gameWith(
    rules(`shared: { points: 0 }
health: hp
rounds: 3
turn: |
  if side == 2 and roundNumber == 1 { foe.hp = 0 }
  if side == 1 { points += d2 }
  if points >= 7 { foe.hp = 0 }`),
    ROSTER,
  );
  // Ann rolls once and Bob three times, and at least three of the four must be twos.
  await expectChance(game, "Ann, Bob", "Di", 5 / 16);
});

const SHIELDED = rules(`vars: { shield: 2 }
derived: { life: hp + shield }
health: life
measures: { left: foe.life, lost: foe.start.life - foe.life }
rounds: 1
exchange: |
  foe.shield = 0
  foe.hp -= 2 * d6`);

test("a derived health decides who is out, and is what the figures show", async () => {
  const game = gameWith(SHIELDED, ROSTER);
  await expectChance(game, "Ann", "Di", 2 / 6);
  const { fighters, measures } = await odds(game, "Ann", "Di");
  const left = (7 + 5 + 3 + 1) / 6;
  expect(fighters[1]).toMatchObject({ startHealth: 11, health: expect.closeTo(left, 10) });
  expect(measures.map(({ mean }) => mean)).toEqual(
    [left, 11 - left].map((it) => expect.closeTo(it, 10)),
  );
  const sampled = await odds(game, "Ann", "Di", { method: "sampled", fights: 20_000, seed: "s" });
  expect(sampled.fighters[1].health).toBeCloseTo(left, 0);
});

test("a replay follows a derived health", () => {
  const { health, fighters, events } = fight(gameWith(SHIELDED, ROSTER), "Ann", "Di", {
    seed: "s",
  });
  const { start, state } = fighters[1];
  expect([health, start.life, state.life]).toEqual(["life", 11, state.hp]);
  expect(events).toContainEqual({
    type: "change",
    fighter: 1,
    stat: "life",
    from: 11,
    to: state.hp,
  });
});

test("a derived health may read starting values", () => {
  const lines = "derived: { life: 2 * hp - start.hp }\nhealth: life\nturn: foe.hp -= 1";
  const { fighters, rounds } = fight(gameWith(rules(lines), ROSTER), "Di", "Di");
  expect([fighters[0].start.life, rounds]).toEqual([9, 5]);
});

test.each([
  ["shared: { points: §hp }\nhealth: hp", "numbers and constants"],
  ["shared: { points: 1 }\nhealth: hp\nout: §points == 0", "may not read a shared var"],
  ["shared: { points: 1 }\nhealth: §points", "a whole side shares"],
  ["shared: { points: 1 }\nvars: { §points: 1 }\nhealth: hp", "taken by the shared var"],
  ["derived: { life: foe.hp }\nhealth: §life", "The health may read only the fighter's own"],
  ["derived: { life: hp > 0 }\nhealth: §life", "needs a number"],
  ["derived: { life: start.life }\nhealth: §life", "its own starting value"],
  ["derived: { life: hp }\nvars: { a: start.§life }\nhealth: life", "before it is set"],
  ["classes:\n  A: { derived: { life: hp } }\n  B:\nhealth: §life", '"B" has no derived value'],
])("%j is refused", (lines, words) => {
  expectRefusal(rules(`${lines}\nturn: foe.hp -= 1`), words);
});
