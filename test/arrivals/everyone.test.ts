import { expect, test } from "vitest";
import { fight, odds } from "../../src/lab.js";
import { gameOf } from "../lab.js";

const ROSTER = "name,hp\nA,3\nB,0\nC,1\nD,2";

function said(rules: string, first = "A, B", second = "C, D") {
  const { events } = fight(gameOf(rules, ROSTER, 1), first, second);
  return events.flatMap((event) => (event.type === "say" ? event.text : []));
}

test("everyone is both sides in listed order, standing or out", () => {
  const turn =
    'if side == 2 and listed == 2 { for f in everyone { say "{f} {f.side} {f.listed}" } }';
  expect(said(`turn: |\n  ${turn}`)).toEqual(["A 1 1", "B 1 2", "C 2 1", "D 2 2"]);
});

test("a script can raise a fallen foe through everyone", async () => {
  const rules = `turn: |
  if side == 2 and d2 == 1 { for f in everyone where not f.standing { f.hp = 1 } }`;
  const result = await odds(gameOf(rules, ROSTER, 1), "A, B", "C");
  expect(result.method).toBe("exact");
  expect(result.fighters[1].standing).toBeCloseTo(0.5, 12);
});

test("the swapped match is played anew where everyone tells the sides apart", async () => {
  const rules = "initiative: { by: d6, ties: random }\nturn: first(everyone).hp = 0";
  const result = await odds(gameOf(rules, ROSTER), "A", "C");
  expect([result.first, result.swapped?.first]).toEqual([0, 0]);
});

test("a rulebook's own names hide them", () => {
  const rules =
    'vars: { listed: 7 }\nturn: |\n  let everyone = 8; say "{listed} {foe.listed} {everyone}"';
  expect(said(rules, "A", "C")).toEqual(["7 7 8", "7 7 8"]);
});

test.each([
  ["turn: hp = everyone", "`everyone` is a list"],
  ["turn: listed = 2", '"listed" cannot be changed'],
  ["turn: hp = foe.start.listed", "Only stats and vars have a `start` value"],
  ["turn: hp = count(evryone)", 'Did you mean "everyone"?'],
  ["out: listed > 1\nturn: hp = 0", "`out` may read only"],
])("%s is refused", (rules, message) => {
  expect(() => gameOf(rules, ROSTER)).toThrow(message);
});
