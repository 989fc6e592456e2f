import { expect, test } from "vitest";
import { noticesOf, read, refusal, SIMPLE } from "./rules.js";

test.each([
  ["a whole number has no decimals", "name;hp;crit\nA;1.200;0", [1200, 0]],
  ["the same, with a comma", "name\thp\tcrit\nA\t1,200\t0", [1200, 0]],
  ["commas between cells mean decimal points", "name,hp,crit\nA,12.000,1.125", [12, 1.125]],
  ["its column shows decimal commas", "name;hp;crit\nA;1;1,125\nB;1;0,5", [1, 1.125]],
  ["its column shows decimal points", "name;hp;crit\nA;1;1,125\nB;1;0.5", [1, 1125]],
  ["another column shows the mark", "name;hp;crit\nA;12,000;0,5", [12, 0.5]],
  ["its neighbours are not padded", "name;hp;crit\nA;12.000;0\nB;800;0", [12000, 0]],
])("%s", (_, text, stats) => {
  expect(read(text)[0].slice(1)).toEqual(stats);
});

test.each([
  ["name;hp;crit\nA;1;1.125", "could be 1.125 or 1125", "Write 1.1250 or 1125"],
  ['name,hp,crit\nA,1,"1,200"', "could be 1.2 or 1200", "Write 1.2 or 1200"],
  ["name;hp;crit\nA;12,000;0", "could be 12 or 12000", "column hp"],
  ["name;hp;crit\nA;1;1,200\nB;1;0,5\nC;1;0.5", "could be 1.2 or 1200", "Row 2"],
  ["name;hp;crit\nA;1,200;0,5", "is not a whole number", "If you mean 1200"],
])("%j is not guessed at", (text, cause, remedy) => {
  expect(refusal(text).message).toContain(cause);
  expect(refusal(text).message).toContain(remedy);
});

test("thousands that could have been decimals get a notice", () => {
  expect(noticesOf("name;hp;crit\nA;1;1.125\nB;1;0,5", SIMPLE)).toContain(
    'Read "1.125" (row 2, crit) as 1125',
  );
  expect(noticesOf("name;hp;crit\nA;1.200;1,125\nB;1;0,5", SIMPLE)).toBe("");
});
