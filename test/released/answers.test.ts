// Each line of answers.jsonl is what the release 52ece9e answered, through `answerOf`.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as lab from "../../src/lab.js";
import { answerOf } from "./answers.js";

const pinned = readFileSync(new URL("format-1/answers.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(pinned)("$game: $ask, $first against $second", async (line) => {
  // Exact odds are sums, whose last digits depend on the order of adding.
  const expected = line.answer.map((figure) =>
    line.ask === "exact" && figure !== null ? expect.closeTo(figure, 8) : figure,
  );
  expect(await answerOf(lab, line)).toEqual(expected);
});
