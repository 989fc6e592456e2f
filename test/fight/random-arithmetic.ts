import { Random } from "../../src/core/random.js";

// Random scripts without dice, each with a plain function that does what the manual says it does.

type Values = Record<string, number>;
interface Scope {
  me: Values;
  foe: Values;
  start: Values;
  round: number;
  locals: Values;
}
type Piece<Result> = [text: string, meaning: (scope: Scope) => Result];

/** The rules say that the fight fails here. */
export class Failure {}
/** A sum passed the largest double, and the rules leave open where that is noticed. */
export class Overflow {}

function checked(value: number, Problem = Failure) {
  if (!Number.isFinite(value)) {
    throw new Problem();
  }
  return value;
}

const UNARY: Record<string, (x: number) => number> = {
  "floor(#)": (x) => Math.floor(x + 1e-9),
  "ceil(#)": (x) => Math.ceil(x - 1e-9),
  "round(#)": (x) => (x < 0 ? -Math.round(1e-9 - x) : Math.round(x + 1e-9)),
  "trunc(#)": Math.trunc,
  "abs(#)": Math.abs,
  "sqrt(abs(#))": (x) => Math.sqrt(Math.abs(x)),
  "(-#)": (x) => -x,
  "(# ^ 3)": (x) => x * x * x,
  "floor(# / 4)": (x) => Math.floor(x / 4 + 1e-9),
  "round(# * 150%)": (x) => UNARY["round(#)"](x * 1.5),
  "clamp(#, -2, 9)": (x) => Math.min(9, Math.max(-2, x)),
};
const BINARY: Record<string, (x: number, y: number) => number> = {
  "(# + #)": (x, y) => checked(x + y, Overflow),
  "(# - #)": (x, y) => checked(x - y, Overflow),
  "(# * #)": (x, y) => x * y,
  "(# / #)": (x, y) => x / y,
  "min(#, #)": Math.min,
  "max(#, #)": Math.max,
  "mod(#, #)": (x, y) => (Math.sign(x % y) === -Math.sign(y) ? (x % y) + y : x % y),
};
const TESTS: Record<string, (x: number, y: number) => boolean> = {
  "<": (x, y) => x < y,
  "<=": (x, y) => x <= y,
  ">": (x, y) => x > y,
  ">=": (x, y) => x >= y,
  "==": (x, y) => x === y,
  "!=": (x, y) => x !== y,
};
// Small, and on both sides of each size at which the compiler changes its mind.
const EDGES = [2 ** 14, 2 ** 29, 2 ** 31].flatMap((edge) => [edge - 1, edge, edge + 1, -edge]);
const FIELDS = ["hp", "whole", "part", "charge"];
export const ROUNDS = 4;

export function randomArithmetic(seed: string) {
  const random = new Random(seed);
  const among = <Item>(items: readonly Item[]) => items[random.below(items.length)];
  const wild = random.below(3) === 0;
  const integer = () => (wild && random.below(3) === 0 ? among(EDGES) : random.below(12) - 2);
  const luck = integer();
  let names = 0;

  const leaf = (locals: string[]): Piece<number> => {
    const [field, local] = [among(FIELDS), among(locals)];
    const literal = among([0, 1, 1, 2, 3, 7, 0.5, 20_000]);
    return among<Piece<number>>([
      [field, ({ me }) => me[field]],
      [field, ({ me }) => me[field]],
      [`foe.${field}`, ({ foe }) => foe[field]],
      [`start.${field}`, ({ start }) => start[field]],
      // A plain 0 as a divisor is refused as the rules load.
      [String(literal || "(1 - 1)"), () => literal],
      ["luck", () => luck],
      local ? [local, (scope) => scope.locals[local]] : ["roundNumber", ({ round }) => round],
    ]);
  };
  const formula = (locals: string[], depth: number): Piece<number> => {
    if (depth === 0 || random.below(4) === 0) {
      return leaf(locals);
    }
    const [[x, first], [y, second]] = [formula(locals, depth - 1), formula(locals, depth - 1)];
    if (random.below(8) === 0) {
      const [test, holds] = condition(locals, 0);
      return [`if(${test}, ${x}, ${y})`, (scope) => (holds(scope) ? first : second)(scope)];
    }
    const unary = random.below(3) === 0;
    const [shape, operate] = among(Object.entries(unary ? UNARY : BINARY));
    return [
      shape.replace("#", x).replace("#", y),
      (scope) => checked(operate(first(scope), unary ? 0 : second(scope))),
    ];
  };
  const condition = (locals: string[], depth: number): Piece<boolean> => {
    if (depth === 0 || random.below(2) === 0) {
      const [[x, first], [y, second]] = [formula(locals, depth), leaf(locals)];
      const [sign, compare] = among(Object.entries(TESTS));
      return [`${x} ${sign} ${y}`, (scope) => compare(first(scope), second(scope))];
    }
    const [[p, one], [q, other]] = [condition(locals, depth - 1), condition(locals, depth - 1)];
    return among<Piece<boolean>>([
      [`(${p} and ${q})`, (scope) => one(scope) && other(scope)],
      [`(${p} or ${q})`, (scope) => one(scope) || other(scope)],
      [`(not ${p})`, (scope) => !one(scope)],
    ]);
  };
  const assignment = (locals: string[]): Piece<boolean> => {
    const [owner, name] = among([
      ...FIELDS.flatMap((field) => [["me", field] as const, ["foe", field] as const]),
      ...locals.map((local) => ["locals", local] as const),
    ]);
    const isWhole = name === "hp" || name === "whole";
    const [text, value] = formula(locals, 2);
    const cast = isWhole && random.below(8) > 0;
    const [sign, shape] = among(Object.entries({ "": null, "+": "(# + #)", "-": "(# - #)" }));
    return [
      `${owner === "foe" ? "foe." : ""}${name} ${sign}= ${cast ? `trunc(${text})` : text}`,
      (scope) => {
        const given = cast ? Math.trunc(value(scope)) : value(scope);
        scope[owner][name] = shape ? BINARY[shape](scope[owner][name], given) : given;
        checked(isWhole && !Number.isInteger(scope[owner][name]) ? NaN : 0);
        return false;
      },
    ];
  };
  // A statement's meaning gives true if it ends the turn.
  const statement = (locals: string[], depth: number): Piece<boolean> => {
    const kind = random.below(depth > 0 ? 9 : 5);
    if (kind < 4) {
      return assignment(locals);
    }
    if (kind === 4) {
      const [name, [text, value]] = [`n${names++}`, formula(locals, 2)];
      locals.push(name);
      return [
        `let ${name} = ${text}`,
        (scope) => {
          scope.locals[name] = value(scope);
          return false;
        },
      ];
    }
    const [test, holds] = condition(locals, 1);
    const [[yes, one], [no, other]] = [block(locals, depth - 1), block(locals, depth - 1)];
    return among<Piece<boolean>>([
      [`if ${test} { ${yes} }`, (scope) => holds(scope) && one(scope)],
      [`if ${test} { ${yes} } else { ${no} }`, (scope) => (holds(scope) ? one : other)(scope)],
      [`if ${test} { return }`, holds],
      [`repeat 3 { ${yes} }`, (scope) => one(scope) || one(scope) || one(scope)],
    ]);
  };
  const block = (outer: string[], depth: number): Piece<boolean> => {
    const locals = [...outer];
    const pieces = Array.from({ length: 1 + random.below(4) }, () => statement(locals, depth));
    return [
      pieces.map(([text]) => text).join("; "),
      (scope) => pieces.some(([, run]) => run(scope)),
    ];
  };

  const [turn, takeTurn] = block([], 2);
  const starts = [0, 1].map(() => {
    const whole = integer();
    const part = integer() / among([1, 1, 4]);
    return { hp: 20 + Math.abs(integer()), whole, part, charge: 2 * whole };
  });
  return {
    turn,
    rules: (script: string) =>
      `stats:\n  hp: { min: 1 }\n  whole:\n  part: { type: number }\nvars:\n  charge: 2 * whole\nconstants:\n  luck: ${luck}\nturn: |\n  ${script}`,
    fighters: starts.map(({ charge, ...stats }, at) => ({ name: "AB"[at], ...stats })),
    /** Each fighter's hp at the end. */
    play: () => {
      const now = starts.map((start) => ({ ...start }));
      for (let turns = 0; turns < 2 * ROUNDS && now.every(({ hp }) => hp > 0); turns++) {
        const [at, round] = [turns % 2, 1 + (turns >> 1)];
        takeTurn({ me: now[at], foe: now[1 - at], start: starts[at], round, locals: {} });
      }
      return now.map(({ hp }) => hp + 0);
    },
  };
}
