import { expect, test } from "vitest";
import { didYouMean, fold, nearest } from "../../src/core/names.js";

test("case, spacing and the way an accent was typed do not tell names apart", () => {
  expect(fold(" Max_HP ")).toBe(fold("max hp"));
  expect(fold("Zoe\u0308")).toBe(fold("ZO\u00cb"));
});

test("a word processor's apostrophes and dashes match those of a keyboard", () => {
  expect(fold("Will–o’–Wisp")).toBe(fold("Will-o'-Wisp"));
});

test("a slip of the fingers finds the name, and a stranger finds none", () => {
  expect(nearest("sepad", ["speed", "magic"])).toEqual([]);
  expect(nearest("seped", ["speed", "magic"])).toEqual(["speed"]);
  expect(didYouMean("gob", ["Goblin", "Ogre"])).toBe(' Did you mean "Goblin"?');
});
