import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { applyEdits, builtinGame, createGame, parseRoster } from "../../src/lab.js";
import { resolveTarget } from "../../src/rules/game/edits.js";
import { rulesWith, SIMPLE } from "./rules.js";

const roster = parseRoster("name,hp\nOgre,50\nDr. No v1.2,5", SIMPLE);
const game = createGame(SIMPLE, roster);

test.each(readdirSync("rulebooks").filter((name) => name !== "gallery.yaml"))(
  "%s is built in, with a sample roster",
  (name) => {
    const { length } = builtinGame(name).fighters;
    expect(length).toBeGreaterThanOrEqual(3);
    expect(length).toBeLessThanOrEqual(12);
  },
);

test("an unknown built-in lists the real ones", () => {
  expect(() => builtinGame("constructor")).toThrow("Choose arena, gamebook, tactics, ");
});

test("the cap is the rulebook's unless it is replaced", () => {
  const rulebook = rulesWith("  hp:", "rounds: 100");
  const capped = (rounds?: number | null) =>
    createGame(rulebook, parseRoster("name,hp\nA,1", rulebook), { rounds }).rounds;
  expect([capped(), capped(null), capped(7)]).toEqual([100, null, 7]);
  expect(() => capped(0)).toThrow("from 1 to 1,000,000");
  expect(() => createGame(rulebook, roster)).toThrow("other rules");
});

test("a target is a constant, or a stat by any of its names", () => {
  expect(resolveTarget(game, "POWER")).toEqual({ kind: "constant", index: 0 });
  expect(resolveTarget(game, "dr. no v1.2.Hit Points")).toEqual({ kind: "stat", row: 1, stat: 0 });
});

test("edits make a new game", () => {
  const edited = applyEdits(game, [
    { target: "power", to: "25%" },
    { target: "Ogre.hp", to: 60 },
    { target: "Ogre.crit", to: 1.125 },
  ]);
  expect([edited.constants, edited.fighters[0].stats]).toEqual([[0.25], [60, 1.125]]);
  expect([game.constants, game.fighters[0].stats]).toEqual([[20], [50, 0]]);
});

test.each([
  ["powr", 1, 'Did you mean "power"?'],
  ["hp", 1, 'say whose, as in "Ogre.hp"'],
  ["Orge.hp", 1, 'Did you mean "Ogre"?'],
  ["Ogre.speed", 1, "The stats are hp and crit."],
  ["Ogre.hp", 0, "at least 1"],
  ["Ogre.hp", 1.5, "not a whole number"],
  ["Ogre.crit", "", "missing"],
  ["power", Number.NaN, "not a number"],
])("setting %s to %j is refused", (target, to, message) => {
  expect(() => applyEdits(game, [{ target, to }])).toThrow(message);
});
