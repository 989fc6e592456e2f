// What a checked script means, in the plainest way. It shares nothing with src/engine.
// A scope is a fighter running a script: `{ referee, me, foe, locals }`. In a built-in event, `foe` is null.
import { NOBODY, sheetNameOf } from "../../src/rules/program.js";
import { add, anyCard, cardsIn, move, moveAll, withEveryRow } from "./cards.js";
import { encode, rowCalled } from "./cells.js";
import { decide } from "./choices.js";
import { anyOf, average, explode, read, reroll, rollPool, total } from "./dice.js";
import { highest, OPERATORS, ranked, sum } from "./operators.js";

class Return {
  constructor(readonly value) {}
}

function actingAs(scope, fighter: number) {
  const { referee, me, foe } = scope;
  const isEnemy = referee.sideOf(fighter) !== referee.sideOf(me);
  const theirFoe = isEnemy ? me : (foe ?? referee.firstFoe(fighter));
  return { ...scope, me: fighter, foe: theirFoe, locals: new Map() };
}

/** A list of rows is its cell's rows, each with a count. */
function membersOf(scope, list) {
  if (typeof list === "string") {
    return scope.referee.listOf(scope.me, list);
  }
  const value = evaluate(scope, list);
  return value.rows?.filter(({ count }) => count > 0).map(({ row }) => row) ?? value;
}

/** Gives a function that works the formula out for one member of the list. */
function forMember(scope, { member }, formula) {
  return (item) => {
    scope.locals.set(member, item);
    return evaluate(scope, formula);
  };
}

function select(scope, from) {
  const members = membersOf(scope, from.list);
  return from.where ? members.filter(forMember(scope, from, from.where)) : members;
}

function caseOf(scope, { word, cases }) {
  const picked = evaluate(scope, word);
  return cases.find((it) => it.word === picked).value;
}

function choiceOf(scope, { from, habit, orNone }) {
  const members = select(scope, from);
  const side = scope.referee.sideOf(scope.me);
  if (orNone) {
    scope.referee.met.add("orNone");
    const score = (it) => (it === NOBODY ? 0 : forMember(scope, from, habit)(it));
    const options = [...members, NOBODY];
    return {
      side,
      options,
      habit: habit && options.indexOf(highest([NOBODY, ...members], score)[0]),
    };
  }
  if (members.length === 0) {
    return { side, options: [NOBODY], habit: 0 };
  }
  const usual = habit && members.indexOf(highest(members, forMember(scope, from, habit))[0]);
  return { side, options: members, habit: usual };
}

function readField(scope, { of, field, start }) {
  const { referee, isMeasure } = scope;
  const fighter = referee.keeperOf(evaluate(scope, of), field);
  const value = read(scope.luck, ((start && fighter.start) || fighter.now)[field]);
  return isMeasure && field === referee.game.rulebook.health ? Math.max(0, value) : value;
}

function moveCards(scope, { verb, card, from, to, count }) {
  const { referee } = scope;
  const moved = card && evaluate(scope, card);
  const [source, target] = [from, to].map(
    (list) => list && { owner: evaluate(scope, list.of), field: list.field },
  );
  referee.met.add(count ? `${verb}Several` : verb);
  if (verb === "move" || verb === "moveAll") {
    return card ? move(referee, moved, source, target) : moveAll(referee, source, target);
  }
  const taken = Array.from({ length: count ? evaluate(scope, count) : 1 }, () => {
    const one = anyCard(referee, source);
    add(referee, verb === "draw" ? source : null, one, -1);
    add(referee, target, one, 1);
    return one;
  });
  return taken[0];
}

export function evaluate(scope, formula) {
  const { referee, luck } = scope;
  const { game, fight } = referee;
  const of = (part) => evaluate(scope, part);
  const members = () => select(scope, formula.from);
  const score = (item) => forMember(scope, formula.from, formula.by)(item);
  referee.met.add(formula.kind);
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
      return referee.sideOf(of(formula.of));
    case "listed":
      return fight.fighters[of(formula.of)].listed;
    case "roundNumber":
      return Math.max(1, fight.round);
    case "field":
      return readField(scope, formula);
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
    case "size":
      return cardsIn(of(formula.list)).length;
    case "pile": {
      const sheet = sheetNameOf(formula.type);
      const items = formula.start.match(/\w+( x\d+)?/g)?.map((item) => item.split(" x")) ?? [];
      const rows = items.map(([name, count = 1]) => ({
        row: rowCalled(game, sheet, name),
        count: Number(count),
      }));
      return withEveryRow(
        { rows },
        game.sheets.find(({ name }) => name === sheet),
        true,
      );
    }
    case "cards":
      return moveCards(scope, formula);
    case "byWord":
      return of(caseOf(scope, formula));
    case "class":
      return game.rulebook.words.indexOf(referee.classOf(of(formula.of)).name);
    case "standing": {
      const fighter = of(formula.of);
      return Number(fighter !== NOBODY && referee.stands(fighter));
    }
    case "useAbility": {
      const user = of(formula.of);
      return Number(user !== NOBODY && useAbility(actingAs(scope, user)));
    }
    case "call": {
      const callee = of(formula.of);
      return callee === NOBODY ? undefined : call(scope, callee, formula);
    }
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
      referee.met.add(formula.faces ? "faces" : "dice");
      return total(luck, { ...formula, count: of(formula.count), sides: of(formula.sides) });
    case "between": {
      const [low, high] = [of(formula.low), of(formula.high)];
      return low + luck.below(high - low + 1);
    }
    case "chance":
      return Number(luck.chance(Math.min(1, Math.max(0, of(formula.probability)))));
    case "pool":
      return rollPool(luck, of(formula.count), of(formula.sides));
    case "reroll":
      return reroll(luck, of(formula.pool), of(formula.low), of(formula.high));
    case "explode":
      return explode(luck, of(formula.pool), of(formula.low));
    case "average":
      return average((fixed) => evaluate({ ...scope, luck: fixed }, formula.roll));
    case "range": {
      const [low, high] = [of(formula.low), of(formula.high)];
      return Array.from({ length: high - low + 1 }, (_, at) => low + at);
    }
    case "nth":
      return of(formula.pool).faces[of(formula.rank) - 1] ?? 0;
    case "hits": {
      const [{ faces }, low] = [of(formula.pool), of(formula.low)];
      const high = formula.high ? of(formula.high) : Infinity;
      return faces.filter((face) => face >= low && face <= high).length;
    }
    case "first":
      return members()[0] ?? NOBODY;
    case "random":
      return anyOf(luck, members()) ?? NOBODY;
    case "count":
      return members().length;
    case "any":
      return Number(members().length > 0);
    case "sum":
      return sum(members().map(score));
    case "highest":
      return highest(members(), score)[0] ?? NOBODY;
    case "lowest":
      return highest(members(), (item) => -score(item))[0] ?? NOBODY;
    case "summon":
      return referee.summon(referee.sideOf(scope.me), game.rulebook.words[of(formula.name)]);
    case "choose":
      return decide(referee, [choiceOf(scope, formula.choice)])[0];
    case "chooseYes": {
      const habit = formula.habit && of(formula.habit);
      return decide(referee, [{ side: referee.sideOf(scope.me), options: [0, 1], habit }])[0];
    }
    default:
      throw new Error(`The reference has no ${formula.kind}.`);
  }
}

function call(scope, callee: number, { routines, inputs }) {
  const values = inputs.map((input) => evaluate(scope, input));
  const routine = routines[scope.referee.fight.fighters[callee].class];
  const value = runRoutine(actingAs(scope, callee), routine, values);
  const isHealth = scope.referee.classOf(callee).health?.routines.includes(routine);
  return scope.isMeasure && isHealth ? Math.max(0, value) : value;
}

export function runRoutine(scope, { parameters, body }, values) {
  const locals = new Map(parameters.map((parameter, index) => [parameter, values[index]]));
  return run({ ...scope, locals }, body)?.value;
}

function useAbility(scope) {
  const { referee, me } = scope;
  const { stats, words } = referee.game.rulebook;
  const { abilities } = referee.classOf(me);
  const moves = referee.fight.fighters[me].now[stats.findIndex((s) => s.type === "abilities")];
  const tried = moves?.flatMap((move) => abilities.filter(({ name }) => name === words[move]));
  const options = [...(tried ?? abilities).filter(({ when }) => evaluate(scope, when)), null];
  const [ability] = decide(referee, [{ side: referee.sideOf(me), options, habit: 0 }]);
  run(scope, ability?.body ?? []);
  return ability !== null;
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

function assign(scope, { target: written, operator, value }) {
  const of = (formula) => evaluate(scope, formula);
  const given = of(value);
  const updated = (old) => (operator ? OPERATORS[operator](old, given) + 0 : given);
  const target = written.kind === "byWord" ? caseOf(scope, written) : written;
  if (target.kind === "local") {
    scope.locals.set(target.local, updated(of(target)));
  } else if (target.kind === "rowCount") {
    const [owner, row] = [of(target.list.of), of(target.row)];
    scope.referee.update(owner, target.list.field, ({ rows }) => ({
      rows: rows.map((it) => (it.row === row ? { row, count: updated(it.count) } : it)),
    }));
  } else {
    scope.referee.update(of(target.of), target.field, updated);
  }
}

function perform(scope, statement) {
  const { referee, locals } = scope;
  const of = (formula) => evaluate(scope, formula);
  referee.met.add(statement.kind);
  switch (statement.kind) {
    case "let":
      return locals.set(statement.local, of(statement.value));
    case "chooseBoth": {
      const other = { ...scope, me: scope.foe, foe: scope.me };
      const [mine, theirs] = decide(referee, [
        choiceOf(scope, statement.own),
        choiceOf(other, statement.foes[referee.fight.fighters[other.me].class]),
      ]);
      return locals.set(statement.mine, mine).set(statement.theirs, theirs);
    }
    case "assign":
      return assign(scope, statement);
    case "if":
      return run(scope, of(statement.test) ? statement.yes : statement.no);
    case "repeat":
      return untilReturn(Array(of(statement.count)), () => run(scope, statement.body));
    case "for": {
      const { from, by, body } = statement;
      const order = ranked(select(scope, from), by ? forMember(scope, from, by) : () => 0);
      return untilReturn(order, ({ item }) => {
        locals.set(from.member, item);
        return run(scope, body);
      });
    }
    case "queue": {
      const fighter = of(statement.of);
      const { event, inputs } = statement;
      return fighter === NOBODY
        ? undefined
        : referee.queueCall(event, fighter, actingAs(scope, fighter).foe, inputs.map(of));
    }
    case "endFight": {
      const side = statement.winner && referee.sideOf(of(statement.winner));
      referee.fight.ending ??= { name: referee.game.rulebook.endings[statement.ending], side };
      return undefined;
    }
    case "say":
      return referee.said.push(statement.parts.map((it) => (it.kind ? of(it) : it)).join(""));
    case "return":
      return new Return(statement.value && of(statement.value));
    default:
      return of(statement);
  }
}
