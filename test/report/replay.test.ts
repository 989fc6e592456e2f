import { expect, test } from "vitest";
import { narrate, verdict } from "../../src/report/fight/replay.js";
import { change, fight, fighter, round, turn } from "./fights.js";

const texts = (step) => step.sentences.map(({ text }) => text);
const told = (...events) => texts(narrate(fight([round(1), turn(0, 1), ...events])).steps[0]);
const roll = (dice, faces, result) => ({ type: "roll", fighter: 0, dice, faces, result }) as const;

test.each([
  [roll("d20", [14], 14), "Ann rolls d20: 14."],
  [{ ...roll("d20", [14], 14), owner: 1 }, "Bo rolls d20: 14."],
  [{ ...roll("d20", [14], 14), owner: null }, "A roll of d20: 14."],
  [roll("2d6", [3, 4], 7), "Ann rolls 2d6: 3 + 4 = 7."],
  [roll("2d20kh1", [3, 17], 17), "Ann rolls 2d20kh1: 3, 17 → 17."],
  [roll("pool(3, 6)", [6, 4, 1], null), "Ann rolls pool(3, 6): 6, 4, 1."],
  [roll("chance(25%)", [], false), "Ann rolls chance(25%): no."],
  [roll("99d1", Array(99).fill(1), 99), `Ann rolls 99d1: ${"1, ".repeat(19)}1 and 79 more → 99.`],
])("a roll shows its faces and its result: %#", (event, text) => {
  expect(told(event)).toEqual([text, "Nothing changes."]);
});

test("every change is told, and joins the sentence before it where that is about its fighter", () => {
  expect(
    told(
      { type: "ability", fighter: 0, name: "Drain" },
      change(0, 5, 0, "mana"),
      change(1, 10, 9.7),
      change(1, false, true, "slowed"),
      change(0, 0.1, 0.1 + 0.2, "rage"),
      change(0, 10, 12),
      { type: "say", fighter: 0, text: "mine!" },
    ),
  ).toEqual([
    "Ann uses Drain (mana 5 → 0).",
    "Bo loses 0.3 (hp 10 → 9.7, slowed no → yes).",
    "Ann's rage goes from 0.1 to 0.3.",
    "Ann recovers 2 (hp 10 → 12).",
    "Ann: mine!",
  ]);
});

test("initiative, falls, revivals and gaps in the log are steps with everyone's state", () => {
  const { steps } = narrate(
    fight(
      [
        { type: "order", order: [1, 0] },
        ...[round(1), turn(1, 0), change(0, 10, 0), { type: "out", fighter: 0 } as const],
        ...[turn(1, 0), change(0, 0, 4), { type: "back", fighter: 0 } as const],
        { type: "skip", rounds: 1200, states: [{ hp: 3 }, { hp: 2 }], standing: [true, true] },
        ...[round(1202), turn(0, 1), change(1, 2, 1)],
      ],
      { rounds: 1202, turns: 2403 },
    ),
  );
  expect(
    steps.map((step) => [step.heading, step.states.map(({ hp }) => hp), step.standing[0]]),
  ).toEqual([
    ["Before the fight", [10, 10], true],
    ["Round 1 · Bo", [0, 10], false],
    ["Round 1 · Bo", [4, 10], true],
    ["Rounds 2 to 1,201", [3, 2], true],
    ["Round 1,202 · Ann", [3, 1], true],
  ]);
  expect(texts(steps[0])).toEqual(["The order is Bo, Ann."]);
  expect(texts(steps[2]).at(-1)).toBe("Ann stands again!");
});

test("an exchange is nobody's turn, and may hurt the fighter who runs it", () => {
  const exchange = { ...turn(0, 1), exchange: true } as const;
  const { steps } = narrate(fight([round(1), exchange, change(0, 10, 8), round(2), exchange]));
  expect(steps.map((step) => [step.heading, ...texts(step)])).toEqual([
    ["Round 1", "Ann loses 2 (hp 10 → 8)."],
    ["Round 2", "Nothing changes."],
  ]);
});

test("names are told apart and carry no escape sequence; any stat name works", () => {
  const { names, steps } = narrate(
    fight([round(1), turn(0, 1), change(1, 1, 2, "__proto__")], {
      fighters: [fighter("\u001b[2J", 1), fighter("\u001b[2J", 2)],
    }),
  );
  expect(names).toEqual(["\ufffd[2J (1)", "\ufffd[2J (2)"]);
  expect(Object.entries(steps[0].states[1])).toContainEqual(["__proto__", 2]);
});

test("each ending has its verdict", () => {
  const ended = (rest) => verdict(fight([], { rounds: 9, turns: 17, ...rest }));
  const team = [fighter("Ann", 1, 10, 4), fighter("Cy", 1, 20, -3), fighter("Bo", 2, 10, 0)];
  expect(ended({ ending: "win", winner: 2 })).toBe("Bo wins in 9 rounds with 10 of 10 hp left.");
  expect(ended({ ending: "win", winner: 1, fighters: team })).toBe(
    "Ann and Cy win in 9 rounds with 4 of 30 hp left.",
  );
  expect(ended({ ending: "draw" })).toBe("It's a draw: both sides are out in 9 rounds.");
  expect(ended({ ending: "cap" })).toContain("after 9 rounds, the limit");
  expect(ended({ ending: "endless", loop: { from: 8, to: 9 } })).toContain("Rounds 8 to 9 repeat");
  expect(ended({ ending: "unfinished" })).toContain("stopped");
});
