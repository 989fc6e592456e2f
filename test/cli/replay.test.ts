import stringWidth from "string-width";
import { expect, test } from "vitest";
import { replayLines } from "../../src/cli/views/replay.js";
import { change, fight, fighter, round, turn } from "../report/fights.js";

const bars = (lines) => lines.filter((line) => /[█░]/.test(line));

test("a bar is empty only at no health, and full only without a scratch", () => {
  const events = [round(1), turn(0, 1), change(0, 1000, 999), change(1, 1000, 1)];
  const fighters = [fighter("Ann", 1, 1000), fighter("Bo", 2, 1000)];
  expect(bars([...replayLines(fight(events, { fighters }))])).toEqual([
    "  Ann ███████████████░  999/1000   Bo  █░░░░░░░░░░░░░░░    1/1000",
  ]);
});

test("wide and long names line up, and keep within a narrow window", () => {
  const fighters = [fighter("侍🤖", 1), fighter("Sir Zoe\u0308 of the Very Long Name Indeed", 2)];
  const events = [round(1), turn(0, 1), change(1, 10, 5)];
  const lines = [...replayLines(fight(events, { fighters }), { columns: 40 })];
  expect(bars(lines).map((line) => stringWidth(line))).toEqual([40, 40]);
  expect(Math.max(...lines.map((line) => stringWidth(line)))).toBe(40);
});

test("a crowd has bars for the wounded, and for everyone at the end", () => {
  const fighters = Array.from({ length: 100 }, (_, n) => fighter(`Imp ${n}`, n < 50 ? 1 : 2));
  const events = [round(1), turn(0, 50), change(50, 10, 9), turn(1, 50)];
  const lines = [...replayLines(fight(events, { fighters }), { columns: 40 })];
  expect(bars(lines)[0]).toMatch(/^ {2}Imp 50 .* 9\/10$/);
  expect(bars(lines)).toHaveLength(101);
  expect(lines.join("\n")).toContain("30 fighters left out");
});

test("a long fight loses its middle, unless all of it is asked for", () => {
  const events = Array.from({ length: 50 }, (_, n) => [round(n + 1), turn(0, 1), turn(1, 0)]);
  const short = [...replayLines(fight(events.flat()))];
  expect(bars(short)).toHaveLength(20);
  expect(short).toContain("… 80 turns left out; --full shows them …");
  expect(short).toContain("Round 50 · Bo");
  expect(bars([...replayLines(fight(events.flat()), { full: true })])).toHaveLength(100);
});
