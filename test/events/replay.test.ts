import { expect, test } from "vitest";
import { fight } from "../../src/lab.js";
import { narrate } from "../../src/report/fight/replay.js";
import { gameOf, pair } from "./games.js";

function told(rules: string, roster = pair(5, 5), first = "A", second = "B") {
  const { steps, verdict } = narrate(fight(gameOf(rules, roster, 1), first, second));
  const lines = steps.flatMap(({ heading, sentences }) => [
    heading,
    ...sentences.map(({ text, depth = 0 }) => "  ".repeat(1 + depth) + text),
  ]);
  return [...lines, verdict].join("\n");
}

test("an event stands under its cause, or names it, and one that did nothing is left out", () => {
  const rules = `exchange: foe.hurt(2); idle(); hurt(1)
events:
  idle: if hp > 9 { hp = 9 }
  hurt(n): hp -= n; if n == 2 { cry() }
  cry: say "Ow"
  roundEnd: if side == 2 { endFight("truce") }`;
  expect(told(rules)).toBe(`Round 1
  B's hurt(2) event:
    B loses 2 (hp 5 → 3).
  A's hurt(1) event:
    A loses 1 (hp 5 → 4).
    B's cry event, from B's hurt(2) event:
      B: Ow.
End of round 1
  B's roundEnd event:
    This ends the fight: truce.
It's a draw: the fight ends in 1 round (truce).`);
});

test("the log points from each event to its cause", () => {
  const rules =
    "turn: foe.hp = 0\nevents:\n  turnStart: hp += 1\n  falls: last(7)\n  last(n): return";
  const game = gameOf(rules, pair(1, 1));
  const { events } = fight(game, "A", "B");
  const causes = events.flatMap((it) =>
    it.type === "event" ? [[it.name, it.inputs, events[it.cause]?.type]] : [],
  );
  expect(causes).toEqual([
    ["turnStart", [], undefined],
    ["falls", [], "turn"],
    ["last", [7], "event"],
  ]);
});

test("a turn's events are in its step, even if it never comes", () => {
  const rules = "turn: foe.hp -= 1\nevents:\n  turnStart: hp -= 4";
  expect(told(rules)).toBe(`Round 1 · A
  A's turnStart event:
    A loses 4 (hp 5 → 1).
  B loses 1 (hp 5 → 4).
Round 1 · B
  B's turnStart event:
    B loses 4 (hp 4 → 0).
    B is out!
A wins in 1 round with 1 of 5 hp left.`);
});

test("a gauge says what the time is, and who is next", () => {
  const rules = "initiative: { wait: 20 * start.hp, round: 100 }\nturn: foe.wait += 5";
  expect(told(rules, pair(3, 4))).toBe(`Before the fight
  Next: A in 60, then B in 80.
Round 1 · A · time 60
  B's wait goes from 20 to 25.
  Next: B in 25, then A in 60.
Round 1 · B · time 85
  A's wait goes from 35 to 40.
  Next: A in 40, then B in 80.
It's a draw: both sides still stand after 1 round, the limit.`);
});
