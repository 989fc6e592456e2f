import { expect, test } from "vitest";
import { noticesOf, POND, read, rulesWith } from "./rules.js";

const THREE = "Newt,10,4\nToad,9,3\nMoth,21,6\n";
const namesIn = (rows: string, header = "Name,HP,Hit", rules = POND) =>
  read(`${header}\n${rows}`, rules)
    .map(([name]) => name)
    .join(" ");

// The hp come to 40, with a mean of 13.33; the hits come to 13, with a mean of 4.33.
test.each([
  `${THREE}\nTotal,40,13\nAverage,13.33,4.33\nMin,9,3\nMax,21,6`,
  `${THREE}Avg.,13,4\nMedian,10,4\nMAXIMUM:,21,\nPond total,40,13`,
  `${THREE}Max,21,6`,
  `Total,40,13\nMean,"13,3",-\n${THREE}`,
  "Newt,10,4\nToad,9,3\nSubtotal,19,7\nMoth,21,6\nSubtotal,21,6\nGrand total,40,13",
  `${THREE.replace("10", "10 (3d6)")}Average,13.3,4.3`,
])("%j has three fighters", (rows) => {
  expect(namesIn(rows)).toBe("Newt Toad Moth");
  expect(noticesOf(`Name,HP,Hit\n${rows}`)).toMatch(/Ignored rows? \d.*up the others/);
});

test.each([
  ["is the best at everything", `${THREE}Max,30,9`, "Newt Toad Moth Max"],
  ["ties with the best in one stat", `${THREE}Max,21,5`, "Newt Toad Moth Max"],
  [
    "ties with the best in the middle",
    "Newt,10,4\nToad,9,3\nMax,10,4\nMoth,1,1",
    "Newt Toad Max Moth",
  ],
  ["is a twin of the only other", "Newt,10,4\nMax,10,4", "Newt Max"],
  ["counts toward the total", `${THREE}Max,30,9\nTotal,70,22\nMax,30,9`, "Newt Toad Moth Max"],
  ["comes first", `Max,5,5\n${THREE}Total,45,18`, "Max Newt Toad Moth"],
])("a fighter called Max stays if it %s", (_, rows, names) => {
  expect(namesIn(rows)).toBe(names);
});

test("so does one whose name only holds such a word, or who adds up in one stat by chance", () => {
  expect(namesIn("A,10,4\nB,8,2\nAverage Joe,9,3\nMad Max,10,4")).toBe("A B Average Joe Mad Max");
  expect(namesIn("A,10,4\nB,8,2\nTotal,18,1\nC,1,1")).toBe("A B Total C");
});

test("a total of a column that is not read is still a total", () => {
  expect(namesIn("A,1,20\nB,2,30\nTotal,,50", "Name,HP,Cost")).toBe("A B");
});

test("a row with dice or words of its own is a fighter", () => {
  const rules = rulesWith("  hp:\n  bite: { type: dice }");
  expect(namesIn("A,1,d4\nB,2,d6\nMax,2,d6", "name,hp,bite", rules)).toBe("A B Max");
});

test("a label may stand beside a blank name", () => {
  expect(namesIn("1,A,1\n2,B,2\nTotal,,3", "#,Name,HP")).toBe("A B");
});

test("a label that its numbers do not bear out is a fighter, and is pointed out", () => {
  const rows = `${THREE}Average,20,4\nTotal Recall,60,1`;
  expect(namesIn(rows)).toBe("Newt Toad Moth Average Total Recall");
  expect(noticesOf(`Name,HP,Hit\n${rows}`)).toContain('Read row 5 ("Average") as a fighter');
});
