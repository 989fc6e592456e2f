import { expect, test } from "vitest";
import { noticesOf, read, refusal, SIMPLE } from "./rules.js";

test.each([
  ["a whole number has no decimals", "name;hp;crit\nA;1.200;0", [1200, 0]],
  ["the same, with a comma", "name\thp\tcrit\nA\t1,200\t0", [1200, 0]],
  ["commas between cells mean decimal points", "name,hp,crit\nA,12.000,1.125", [12, 1.125]],
  ["its column shows decimal commas", "name;hp;crit\nA;1;1,125\nB;1;0,5", [1, 1.125]],
  ["its column shows decimal points", "name;hp;crit\nA;1;1,125\nB;1;0.5", [1, 1125]],
  ["another column shows the mark", "name;hp;crit\nA;12,000;0,5", [12, 0.5]],
  ["a quoted comma groups thousands", 'name,hp,crit\nA,"5,000",0.5\nB,950,0', [5000, 0.5]],
  ["its neighbours are not padded", "name;hp;crit\nA;12.000;0\nB;800;0", [12000, 0]],
])("%s", (_, text, stats) => {
  expect(read(text)[0].slice(1)).toEqual(stats);
});

test.each([
  ["name;hp;crit\nA;1;1.125", "could be 1.125 or 1125", "Write 1.1250 or 1125"],
  ['name,hp,crit\nA,1,"1,200"', "could be 1.2 or 1200", "Write 1.2 or 1200"],
  ["name;hp;crit\nA;12,000;0", "could be 12 or 12000", "column hp"],
  ["name;hp;crit\nA;1;1,200\nB;1;0,5\nC;1;0.5", "could be 1.2 or 1200", "Row 2"],
  ["name,hp,crit\nA,5.000,0\nB,950,0", "could be 5 or 5000", "Write 5 or 5000"],
  ["name;hp;crit\nA;5.000;0.5\nB;950;0.25", "could be 5 or 5000", "Write 5 or 5000"],
  ["name,hp,crit\nA,1,1.200\nB,1,950", "could be 1.2 or 1200", "Write 1.2 or 1200"],
  ["name,hp,crit,notes\nA,1,200,30\nB,950,30,tough", 'If "1,200" is one', "+200"],
  ["name,hp,notes\nA,1,200\nC,2,500\nB,950,", 'If "2,500" is one', "write 2500"],
  ["name,hp,crit\nA,1,200\nB,950", 'If "1,200" is one', "write 1200"],
  ["name,hp,crit\nA,5,000", 'If "5,000" is one', "write 5000"],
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

test.each([
  "name,hp,crit,notes\nA,1,+200,30\nB,950,30,tough",
  "name,hp,crit,cost\nA,1,200,30\nB,950,30,5",
  "name,hp,crit,notes\nA,1,200,big\nB,950,30,",
  "name,hp,crit\nA,1,200\nB,950,",
])("%j has no split number", (text) => {
  expect(read(text)[0]).toEqual(["A", 1, 200]);
});
