import { expect, test } from "vitest";
import { run, runJson } from "./run.js";

const args = (line: string) => ["dodgeball", ...line.split(" ")];
const printed = (line: string) => run(args(line)).stdout;

test("it asks for both numbers, and prints the circle at the start and after each throw", () => {
  expect(run(["dodgeball"], { stdin: "3 5" })).toEqual({
    status: 0,
    stdout:
      "Number of players? 3\nPlayers to count to find the target? 5\n1* 2 3\n2* 3\n3*\nPlayer 3 wins!\n",
    stderr: "",
  });
});

test("it asks only for what is missing, and one player wins at once", () => {
  expect(run(args("1 --no-echo"), { stdin: "0 4" }).stdout).toBe(
    `${"Players to count to find the target? ".repeat(2)}1*\nPlayer 1 wins!\n`,
  );
});

test("--winner, --order and --json say less", () => {
  expect(printed("1,000,000,000,000,000 7 --winner")).toBe("Player 646822626772681 wins!\n");
  expect(printed("5 2 --order")).toBe("1\n3\n5\n4\nPlayer 2 wins!\n");
  const result = { format: 1, players: 5, count: 2, winner: 2, seed: null };
  expect(runJson(args("5 2 --winner"))).toEqual(result);
  expect(runJson(args("5 2"))).toEqual({ ...result, eliminated: [1, 3, 5, 4] });
});

test("a large circle is printed whole, with a pointer to the shorter ways", () => {
  const { stdout, stderr } = run(args("2500 1"));
  const seats = Array.from({ length: 2498 }, (_, index) => index + 3);
  expect(stdout.split("\n")[1]).toBe(`2* ${seats.join(" ")}`);
  expect(stderr).toContain("--winner and --order");
});

test("the full game prints its seed, which gives the same game in every form", () => {
  const game = "9 4 --catch 1/3 --hit 1/3";
  const { stdout, stderr } = run(args(game));
  const again = `${game} ${/--seed \w+/.exec(stderr)[0]}`;
  const { winner, eliminated } = runJson(args(again));
  expect(printed(again)).toBe(stdout);
  expect(stdout.match(/\d+(?= is out)/g).map(Number)).toEqual(eliminated);
  expect(stdout.endsWith(`\n${winner}*\n${printed(`${again} --winner`)}`)).toBe(true);
  expect(printed(`${again} --order`)).toBe(`${eliminated.join("\n")}\nPlayer ${winner} wins!\n`);
});

test("--odds lists each seat, and reports a game that never ends", () => {
  expect(printed("3 1 --catch 1/3 --hit 1/3 --odds").match(/[\d.]+%/g)).toEqual([
    "27.7778%",
    "27.7778%",
    "44.4444%",
  ]);
  expect(runJson(args("3 1 --miss 1 --odds"))).toEqual({
    format: 1,
    players: 3,
    count: 1,
    odds: [0, 0, 0],
    endless: 1,
  });
  expect(printed("3 1 --miss 1 --odds")).toContain("never ends");
});

test.each([
  ["-3 2", 'not "-3"'],
  ["3 2.5", 'not "2.5"'],
  ["9007199254740993 2 --winner", 'not "9007199254740993"'],
  ["1000000000000 2", "--winner"],
  ["3 2 --miss 100%", "never ends"],
  ["3 2 --winner --odds", "cannot be used with"],
])("%s is refused in one line", (line, message) => {
  const { status, stdout, stderr } = run(args(line));
  expect([status, stdout, stderr.split("\n").length]).toEqual([2, "", 2]);
  expect(stderr).toContain(message);
});
