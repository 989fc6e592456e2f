import { expect, test } from "vitest";
import { run, runJson, scratchFolder } from "../cli/run.js";

// One blow of a fighter's hit less the other's armour. Only C's kills, and only A.
const FILES = {
  "whowins.yaml": `format: 1
stats: { hp: , hit: , armor: }
health: hp
rounds: 1
measures: { soaked: foe.armor, dealt: foe.start.hp - foe.hp }
exchange: foe.hp -= hit - foe.armor
`,
  "roster.csv": "name,hp,hit,armor\nA,5,9,0\nB,50,4,1\nC,50,6,3\n",
};

test("--by ranks the standings, the text and the matrix by a measure", () => {
  const cwd = scratchFolder(FILES);
  const { by, standings, matrix } = runJson(["tournament", "--by", "DEALT"], { cwd });
  expect([by, standings.map(({ name }) => name)]).toEqual(["dealt", ["A", "C", "B"]]);
  expect(matrix.measures[1].means).toEqual([
    [null, 8, 6],
    [4, null, 1],
    [5, 5, null],
  ]);
  expect(run(["tournament", "--by", "dealt", "--matrix"], { cwd }).stdout).toBe(
    "first \\ second,A,B,C\nA,,8,6\nB,4,,1\nC,5,5,\n",
  );
  expect(run(["tournament", "--by", "dealt"], { cwd }).stdout).toMatch(/1 +A +7\b.*\n.*2 +C +5\b/);
  expect(run(["tournament", "--by", "delt"], { cwd }).stderr).toContain('Did you mean "dealt"?');
});

test("with one round the text leads with the first measure, and the data stays by score", () => {
  const cwd = scratchFolder(FILES);
  const order = (...flags) =>
    Array.from(
      run(["tournament", ...flags], { cwd }).stdout.matchAll(/^ *\d +([ABC]) /gm),
      (it) => it[1],
    );
  expect([order(), order("--by", "score")]).toEqual([
    ["A", "B", "C"],
    ["C", "B", "A"],
  ]);
  expect(runJson(["tournament"], { cwd }).standings.map(({ name }) => name)).toEqual([
    "C",
    "B",
    "A",
  ]);
});
