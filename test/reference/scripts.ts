// What a checked script means, in the plainest way. It shares nothing with src/engine.
import { NOBODY, sheetNameOf } from "../../src/rules/program.js";

/** A fighter running a script. `fight` is plain data, and `luck` settles each die and chance. */
export function scopeOf(game, fight, luck, me: number, foe: number) {
  return { game, fight, luck, me, foe, locals: new Map() };
}

class Return {
  constructor(readonly value) {}
}

/** Fractions that differ only by the rounding of doubles are equal, as they are on paper. */
function minus(a: number, b: number) {
  return Math.abs(a - b) < 1e-9 ? 0 : a - b;
}

const OPERATORS = {
  "+": (a, b) => minus(a, -b),
  "-": minus,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "^": (a, b) => a ** b,
  negate: (a) => -a,
  "==": (a, b) => minus(a, b) === 0,
  "!=": (a, b) => minus(a, b) !== 0,
  "<": (a, b) => minus(a, b) < 0,
  "<=": (a, b) => minus(a, b) <= 0,
  ">": (a, b) => minus(a, b) > 0,
  ">=": (a, b) => minus(a, b) >= 0,
  not: (a) => !a,
  has: (list, word) => list.includes(word),
  floor: (a) => Math.floor(a + 1e-9),
  ceil: (a) => Math.ceil(a - 1e-9),
  round: (a) => Math.sign(a) * Math.floor(Math.abs(a) + 0.5 + 1e-9),
  trunc: Math.trunc,
  abs: Math.abs,
  sqrt: Math.sqrt,
  min: Math.min,
  max: Math.max,
  clamp: (a, low, high) => Math.min(Math.max(a, low), high),
  mod: (a, b) => a - b * Math.floor(a / b),
};

export function classOf({ game, fight }, fighter: number) {
  return game.rulebook.classes[fight.fighters[fighter].class];
}

export function stands(scope, fighter: number) {
  return scope.fight.settingUp || !evaluate(actingAs(scope, fighter), classOf(scope, fighter).out);
}

function actingAs(scope, fighter: number) {
  const { game, fight, luck, me, foe } = scope;
  const isEnemy = fight.fighters[fighter].side !== fight.fighters[me].side;
  return scopeOf(game, fight, luck, fighter, isEnemy ? me : foe);
}

/** A list of rows is its cell's rows, each with a count. */
function membersOf(scope, list) {
  if (typeof list === "string") {
    return listOf(scope, list);
  }
  const value = evaluate(scope, list);
  return value.rows?.filter(({ count }) => count > 0).map(({ row }) => row) ?? value;
}

function rowCalled({ sheets }, sheet: string, name: string) {
  const { rows } = sheets.find((it) => it.name === sheet);
  return rows.findIndex((row) => row.name.toLowerCase() === name.toLowerCase());
}

/** A cell of the roster or of a sheet, as a fight holds it. */
export function encode(game, stat, value) {
  if (typeof value === "string") {
    return stat.sheet
      ? rowCalled(game, stat.sheet.name, value)
      : game.rulebook.words.indexOf(value);
  }
  if (value.rows) {
    return {
      rows: value.rows.map(({ name, count }) => ({ row: encode(game, stat, name), count })),
    };
  }
  if (Array.isArray(value)) {
    return value.map((word) => encode(game, stat, word));
  }
  return value.terms ? value : Number(value);
}

function caseOf(scope, { word, cases }) {
  const picked = evaluate(scope, word);
  return cases.find((it) => it.word === picked).value;
}

export function listOf(scope, list: string) {
  const { fighters } = scope.fight;
  return [...fighters.keys()].filter(
    (fighter) =>
      (fighters[fighter].side === fighters[scope.me].side) === (list !== "foes") &&
      stands(scope, fighter) === (list !== "fallen"),
  );
}

function bound(scope, { member }, item) {
  scope.locals.set(member, item);
  return scope;
}

function select(scope, from) {
  return membersOf(scope, from.list).filter(
    (item) => !from.where || evaluate(bound(scope, from, item), from.where),
  );
}

function sum(numbers: number[]) {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The faces, highest first. */
function roll(luck, count: number, sides: number, explodes = false) {
  const die = (again: number) => {
    const face = 1 + luck.below(sides);
    return explodes && face === sides && again > 0 ? face + die(again - 1) : face;
  };
  return Array.from({ length: count }, () => die(20)).sort((a, b) => b - a);
}

function total(luck, { count, sides, keep, explodes }) {
  const faces = roll(luck, count, sides, explodes);
  return sum((keep?.which === "lowest" ? faces.reverse() : faces).slice(0, keep?.count));
}

function read(luck, value) {
  return value.terms
    ? value.bonus + sum(value.terms.map((term) => term.sign * total(luck, term)))
    : value;
}

export function evaluate(scope, formula) {
  const { game, fight, luck } = scope;
  const of = (part) => evaluate(scope, part);
  const scores = (items) => items.map((it) => evaluate(bound(scope, formula.from, it), formula.by));
  switch (formula.kind) {
    case "literal":
      return formula.value;
    case "constant":
      return game.constants[formula.index];
    case "local":
      return scope.locals.get(formula.local);
    case "me":
    case "foe":
      return scope[formula.kind];
    case "side":
      return fight.fighters[scope.me].side;
    case "roundNumber":
      return fight.round;
    case "field": {
      const { now, start } = fight.fighters[of(formula.of)];
      return read(luck, (formula.start && !fight.settingUp ? start : now)[formula.field]);
    }
    case "cell": {
      const { sheet, stat } = formula;
      const cell = game.sheets[sheet].rows[of(formula.row)].stats[stat];
      return read(luck, encode(game, game.rulebook.sheets[sheet].stats[stat], cell));
    }
    case "rowNamed":
      return rowCalled(game, sheetNameOf(formula.type), game.rulebook.words[of(formula.word)]);
    case "rowCount": {
      const [{ rows }, row] = [of(formula.list), of(formula.row)];
      return rows.find((it) => it.row === row)?.count ?? 0;
    }
    case "byWord":
      return of(caseOf(scope, formula));
    case "class":
      return game.rulebook.words.indexOf(classOf(scope, of(formula.of)).name);
    case "standing": {
      const fighter = of(formula.of);
      return Number(fighter !== NOBODY && stands(scope, fighter));
    }
    case "useAbility": {
      const user = of(formula.of);
      return Number(user !== NOBODY && useAbility(actingAs(scope, user)));
    }
    case "call":
      return call(scope, formula);
    case "operation":
      return OPERATORS[formula.operator](...formula.operands.map(of)) + 0;
    case "if":
      return of(of(formula.test) ? formula.yes : formula.no);
    case "lookup":
      return formula.keys.reduce(
        (at, key) => at.entries.get(of(key)) ?? at.fallback,
        formula.table,
      );
    case "dice":
      return total(luck, { ...formula, count: of(formula.count), sides: of(formula.sides) });
    case "between": {
      const [low, high] = [of(formula.low), of(formula.high)];
      return low + luck.below(high - low + 1);
    }
    case "chance":
      return Number(luck.chance(Math.min(1, Math.max(0, of(formula.probability)))));
    case "pool":
      return roll(luck, of(formula.count), of(formula.sides));
    case "nth":
      return of(formula.pool)[of(formula.rank) - 1] ?? 0;
    case "hits": {
      const [faces, low, high] = [
        of(formula.pool),
        of(formula.low),
        formula.high && of(formula.high),
      ];
      return faces.filter((face) => face >= low && face <= (high ?? Infinity)).length;
    }
    case "first":
      return select(scope, formula.from)[0] ?? NOBODY;
    case "random": {
      const items = select(scope, formula.from);
      return items.length > 0 ? items[luck.below(items.length)] : NOBODY;
    }
    case "count":
      return select(scope, formula.from).length;
    case "any":
      return Number(select(scope, formula.from).length > 0);
    case "sum":
      return sum(scores(select(scope, formula.from)));
    case "lowest":
    case "highest": {
      const items = select(scope, formula.from);
      const best = Math[formula.kind === "lowest" ? "min" : "max"](...scores(items));
      return items[scores(items).findIndex((score) => minus(score, best) === 0)] ?? NOBODY;
    }
    default:
      throw new Error(`The reference has no ${formula.kind}.`);
  }
}

function call(scope, { of, routines, inputs }) {
  const callee = evaluate(scope, of);
  if (callee === NOBODY) {
    return undefined;
  }
  const { parameters, body } = routines[scope.fight.fighters[callee].class];
  const inner = actingAs(scope, callee);
  for (const [index, parameter] of parameters.entries()) {
    inner.locals.set(parameter, evaluate(scope, inputs[index]));
  }
  return run(inner, body)?.value;
}

function useAbility(scope) {
  const { stats, words } = scope.game.rulebook;
  const { abilities } = classOf(scope, scope.me);
  const moves = scope.fight.fighters[scope.me].now[stats.findIndex((s) => s.type === "abilities")];
  const tried = moves?.flatMap((move) => abilities.filter(({ name }) => name === words[move]));
  const ability = (tried ?? abilities).find(({ when }) => evaluate(scope, when));
  run(scope, ability?.body ?? []);
  return ability !== undefined;
}

/** Gives the `return` that ended the block, if one did. */
export function run(scope, block) {
  return untilReturn(block, (statement) => perform(scope, statement));
}

function untilReturn(items, act) {
  for (const item of items) {
    const ended = act(item);
    if (ended instanceof Return) {
      return ended;
    }
  }
  return undefined;
}

function perform(scope, statement) {
  const of = (formula) => evaluate(scope, formula);
  switch (statement.kind) {
    case "let":
      return scope.locals.set(statement.local, of(statement.value));
    case "assign": {
      const { operator } = statement;
      const given = of(statement.value);
      const target =
        statement.target.kind === "byWord" ? caseOf(scope, statement.target) : statement.target;
      const updated = (old) => (operator ? OPERATORS[operator](old, given) + 0 : given);
      if (target.kind === "local") {
        return scope.locals.set(target.local, updated(of(target)));
      }
      const { field, of: owner } = target.list ?? target;
      const { now } = scope.fight.fighters[of(owner)];
      const row = target.list && of(target.row);
      now[field] = target.list
        ? {
            rows: now[field].rows.map((it) =>
              it.row === row ? { row, count: updated(it.count) } : it,
            ),
          }
        : updated(now[field]);
      return undefined;
    }
    case "if":
      return run(scope, of(statement.test) ? statement.yes : statement.no);
    case "repeat":
      return untilReturn(Array(of(statement.count)), () => run(scope, statement.body));
    case "for":
      return untilReturn(select(scope, statement.from), (item) =>
        run(bound(scope, statement.from, item), statement.body),
      );
    case "say":
      return undefined;
    case "return":
      return new Return(statement.value && of(statement.value));
    default:
      return of(statement);
  }
}
