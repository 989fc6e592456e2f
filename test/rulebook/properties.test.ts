import fc from "fast-check";
import { expect, test } from "vitest";
import { WhoWinsError } from "../../src/core/error.js";
import { parseRulebook } from "../../src/rules/rulebook/parse.js";
import { BUILT_INS, turn } from "./load.js";

const RUNS = { seed: 3, numRuns: 1_000 };

const TOKENS = [
  ..."{ } ( ) [ ] , ; : . - + * / ^ = == < += ! # % \" ' | > & ? \\ 0 1 2.5 d6 4d6kh3 --- ...".split(
    " ",
  ),
  ..."if else let repeat for in where has and not return say me foe foes nobody start class standing".split(
    " ",
  ),
  ..."hp weapon traits element pool( first( lowest( if( useAbility() constructor __proto__ default".split(
    " ",
  ),
  ...[
    "\n",
    "\n  ",
    "\r",
    "\t",
    " ",
    ": ",
    "\u001b[2J",
    "\u0000",
    "\u0002",
    "\u202e",
    "\ud800",
    "é",
    "\ufeff",
  ],
];
const token = fc.constantFrom(...TOKENS);

/** Each place in a checked rulebook, through its shared parts only once. */
function positionsIn(value, seen = new Set()) {
  if (typeof value !== "object" || value === null || seen.has(value)) {
    return [];
  }
  seen.add(value);
  return "column" in value
    ? [value]
    : Object.values(value).flatMap((part) => positionsIn(part, seen));
}

function expectRulebookOrError(source) {
  let positions = [];
  try {
    positions = positionsIn(parseRulebook(source));
  } catch (error) {
    if (!(error instanceof WhoWinsError)) {
      throw error;
    }
    expect(error.code).toBe("rulebook");
    expect(error.message.replaceAll("\n", "")).not.toMatch(
      /[\p{Cc}\u202e]|undefined|NaN|\[object/u,
    );
    positions = error.problems.map(({ position }) => position);
  }
  const isPlace = ({ file, line, column, source }) =>
    file === "whowins.yaml" && line >= 1 && column >= 1 && column <= source.length + 2;
  expect(positions.length).toBeGreaterThan(0);
  expect(positions.filter((position) => !isPlace(position))).toEqual([]);
}

const uncommented = fc.constantFrom(...BUILT_INS.map(({ text }) => text.replace(/^ *#.*\n/gm, "")));
const place = fc.noBias(fc.nat());

test("a built-in with a few characters changed", () => {
  const edits = fc.array(fc.tuple(place, fc.nat(6), fc.option(token)), {
    minLength: 1,
    maxLength: 3,
  });
  const apply = (text, [at, cut, put]) =>
    text.slice(0, at % text.length) + (put ?? "") + text.slice((at % text.length) + cut);
  fc.assert(
    fc.property(uncommented, edits, (text, all) => expectRulebookOrError(all.reduce(apply, text))),
    RUNS,
  );
});

test("a built-in with one word or line in place of another", () => {
  const pieces = fc.constantFrom(/(\w+)/, /(.*\n)/);
  fc.assert(
    fc.property(uncommented, pieces, place, place, (text, piece, to, from) => {
      const parts = text.split(piece);
      const pick = (at) => 2 * (at % (parts.length >> 1)) + 1;
      expectRulebookOrError(parts.with(pick(to), parts[pick(from)]).join(""));
    }),
    RUNS,
  );
});

test("random text and bytes", () => {
  const soup = fc.array(token, { maxLength: 30 }).map((tokens) => tokens.join(""));
  const anything = fc.oneof(
    soup,
    soup.map((text) => turn(text)),
    fc.string({ unit: "binary" }),
    fc.uint8Array(),
  );
  fc.assert(fc.property(anything, expectRulebookOrError), RUNS);
});

test("formulas that are well formed but may be of any type", () => {
  const { formula } = fc.letrec((tie) => ({
    formula: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(
        ...'1 0 d6 hp flying weapon element traits foe nobody x v w "fire" true foes t'.split(" "),
      ),
      fc
        .tuple(
          fc.constantFrom(
            ..."(A + B)|(A == B)|(A and B)|(A has B)|(-A)|(A).hp|(A).v|(A).w|(A).start.v|(A).f(B)|f(A)|t[A]|(A)d(B)".split(
              "|",
            ),
            ..."if(flying, A, B)|pool(A, B)|hits(A, B)|min(A, B)|lowest(x in foes where A, B)|any(A)".split(
              "|",
            ),
          ),
          tie("formula"),
          tie("formula"),
        )
        .map(([form, a, b]) => form.replace("A", a).replace("B", b)),
    ),
  }));
  const places = ["let y = F", "hp = F", "if F { return }", 'say "{F}"', "F = 1", "F"];
  fc.assert(
    fc.property(fc.constantFrom(...places), formula, fc.nat(3), (line, text, where) => {
      const [script, v, w, f] = [0, 1, 2, 3].map((n) => (n === where ? text : "hp"));
      const others = `vars: { v: '${v}' }\nderived: { w: '${w}' }\nactions: { f(x): 'return ${f}' }\ntables: { t: { default: 1 } }`;
      expectRulebookOrError(turn(where === 0 ? line.replace("F", script) : "let y = f(w)", others));
    }),
    RUNS,
  );
});
