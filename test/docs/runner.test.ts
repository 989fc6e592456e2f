import { expect, test } from "vitest";
import { scratchFolder } from "../cli/run.js";
import { runExample } from "./runner.js";

test.each([
  ["a wrong line", "console", {}, "$ whowins dodgeball 3 5\n…\nPlayer 2 wins!\n"],
  ["lines left out unmarked", "console", {}, "$ whowins dodgeball 3 5\nPlayer 3 wins!\n"],
  ["a failure behind an ellipsis", "console", {}, "$ whowins dodgeball 0 0\n…\n"],
  ["a success said to fail", "console", { status: "2" }, "$ whowins dodgeball 3 5\n…\n"],
  ["a wrong result", "js", {}, "console.log(1 + 1); // → 3\n"],
  ["a diff that does not fit", "diff", { file: "a.txt" }, "-two\n+three\n"],
])("an example with %s fails", (_, language, marks, text) => {
  const folder = scratchFolder({ "a.txt": "one\n" });
  expect(() => runExample({ place: "page:1", language, marks, text }, folder)).toThrow("page:1");
});
