import { expect } from "vitest";
import { WhoWinsError } from "../../src/core/error.js";
import { BUILTINS } from "../../src/rules/builtin-files.js";
import { parseRulebook } from "../../src/rules/rulebook/parse.js";

export const BUILT_INS = BUILTINS.map(({ name, rulebook }) => ({ name, text: rulebook }));

const USUAL = {
  format: "format: 1",
  stats: `stats:
  hp:
  speed:
  flying: { type: boolean }
  weapon: { type: dice }
  element: { oneOf: [fire, water] }
  traits: { anyOf: [slow, drain] }`,
  health: "health: hp",
  turn: "turn: foe.hp -= 1",
};

/** A rulebook with these lines at its end, and a usual value for each required key they lack. */
export function book(lines = "") {
  const given = (key) =>
    new RegExp(`^${key === "turn" ? "(turn|exchange)" : key}:`, "m").test(lines);
  const usual = Object.entries(USUAL).filter(([key]) => !given(key));
  return `${[...usual.map(([, text]) => text), lines].join("\n")}\n`;
}

export function turn(script, others = "") {
  return book(`turn: |\n  ${script.replaceAll("\n", "\n  ")}\n${others}`);
}

export function errorOf(source) {
  try {
    parseRulebook(source);
  } catch (error) {
    if (error instanceof WhoWinsError) {
      return error;
    }
    throw error;
  }
  throw new Error("The rulebook loaded");
}

/** Expects one problem at each § in the text and no others, the first of which says `words`. */
export function expectRefusal(marked, words) {
  const places = marked.split("\n").flatMap((line, index) =>
    [...line.matchAll(/§/g)].map((mark, before) => ({
      file: "whowins.yaml",
      line: index + 1,
      column: mark.index + 1 - before,
      source: line.replaceAll("§", ""),
    })),
  );
  const { code, problems, message } = errorOf(marked.replaceAll("§", ""));
  expect(code).toBe("rulebook");
  expect(
    problems.map(({ position }) => position),
    message,
  ).toEqual(places);
  expect(problems[0].message).toContain(words);
}

/** A checked formula in prefix form, so that a test can state its shape in a line. */
export function shape(node, rulebook) {
  const of = (part) => shape(part, rulebook);
  switch (node.kind) {
    case "literal":
      return node.type === "word" ? `"${rulebook.words[node.value]}"` : String(node.value);
    case "field":
      return `${of(node.of)}.${node.start ? "start." : ""}${rulebook.fields[node.field].name}`;
    case "operation":
      return `(${node.operator} ${node.operands.map(of).join(" ")})`;
    case "if":
      return `(if ${[node.test, node.yes, node.no].map(of).join(" ")})`;
    case "dice": {
      const keep = node.keep ? ` ${node.keep.which} ${node.keep.count}` : "";
      return `(dice ${of(node.count)} ${of(node.sides)}${keep}${node.explodes ? " explodes" : ""})`;
    }
    default:
      return node.from ? `(${node.kind} ${node.from.list})` : node.kind;
  }
}
