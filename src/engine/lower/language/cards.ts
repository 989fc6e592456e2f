import type { Position } from "../../../core/error.js";
import { quote } from "../../../core/text.js";
import { readStart } from "../../../rules/cells/row-cell.js";
import { LIMITS } from "../../../rules/limits.js";
import { type CardMove, type Formula, NOBODY } from "../../../rules/program.js";
import { apply, FALSE, known, number } from "../../plan/expressions.js";
import type { Expression, StepOf } from "../../plan/plan.js";
import type { ScriptContext } from "../emit/context.js";
import { emitRoll, requireWhole } from "../emit/dice.js";
import type { PlanWriter } from "../emit/plan-writer.js";
import { countsOf, RowCounts } from "./lists/counts.js";

/** Cards on their way from one list to another, or out of play. */
interface Route {
  readonly context: ScriptContext;
  readonly how: StepOf<"cards">["how"];
  readonly from: RowCounts;
  readonly to: RowCounts | null;
  readonly at: Position;
}

const ZERO = number(0);
const ONE = number(1);

/** The code of the list that a pile starts as. */
export function lowerPile(
  { codec }: PlanWriter,
  { type, start }: Formula & { kind: "pile" },
): Expression {
  const sheet = codec.sheetOf(type);
  const cards = readStart(sheet, start)
    .rows.map(({ name, count }) => ({ row: codec.row(sheet, name), count }))
    .sort((a, b) => a.row - b.row);
  return number(
    codec.list(
      cards.map(({ row }) => row),
      cards.map(({ count }) => count),
    ),
  );
}

/** Gives the card, where one is drawn or rolled. */
export function lowerCardMove(
  context: ScriptContext,
  move: CardMove & { readonly at: Position },
): Expression {
  const { writer } = context;
  const { verb, at } = move;
  const card = move.card && writer.pin(context.value(move.card));
  const from = countsOf(context, move.from);
  const to = move.to && countsOf(context, move.to);
  const route: Route = { context, how: verb === "moveAll" ? "move" : verb, from, to, at };
  if (card) {
    moveOne(route, card);
  } else if (verb === "moveAll") {
    moveAll(route);
  } else if (move.count) {
    takeSeveral(route, context.value(move.count));
  } else {
    return takeOne(route);
  }
  return FALSE;
}

function moveOne(route: Route, card: Expression): void {
  const { context, from, at } = route;
  const { writer } = context;
  const { name, type } = writer.rulebook.fields[from.place.field];
  const { rowNames } = writer.codec.sheetOf(type);
  const orThere = route.to
    ? ""
    : ` To put it there, say from where: \`move(card, from, ${name})\`.`;
  const explain = ([row]: readonly number[]): string =>
    `There is no ${quote(rowNames[row])} in ${quote(name)} to move. Check first, with "has".${orThere}`;
  writer.when(apply("!=", card, number(NOBODY)), () => {
    const position = from.positionOf(card);
    writer.require(apply(">", from.of(card, position), ZERO), at, "move", explain, card);
    if (known(position) !== -1) {
      shift(route, position, ONE);
    }
  });
  tell(route, card, ONE);
}

function moveAll(route: Route): void {
  const { writer } = route.context;
  writer.when(apply(">", route.from.size(), ZERO), () =>
    eachRow(route, (position, copies) => {
      shift(route, position, copies);
      tell(route, rowAt(route, position), copies);
    }),
  );
}

function takeOne(route: Route): Expression {
  const { writer } = route.context;
  const card = writer.variable(number(NOBODY));
  refill(route);
  deal(route, ONE, (position) => writer.set(card, rowAt(route, position)));
  tell(route, card, ONE);
  return card;
}

function takeSeveral(route: Route, count: Expression): void {
  const { context, how, from, at } = route;
  const { writer } = context;
  const wanted = writer.variable(count);
  const [what, most] = how === "roll" ? ["rolls", LIMITS.dice] : ["cards", LIMITS.cards];
  requireWhole(
    writer,
    known(count) === undefined ? wanted : count,
    at,
    `The number of ${what}`,
    0,
    most,
  );
  const take = (many: Expression): void =>
    deal(route, many, (position, copies) => tell(route, rowAt(route, position), copies));
  const inReach = (): Expression => writer.pin(apply("min", wanted, from.size()));
  if (how === "roll" || (from.cards?.refill ?? null) === null) {
    writer.when(apply(">", wanted, ZERO), () => {
      refill(route);
      take(how === "roll" ? wanted : inReach());
    });
    return;
  }
  // Each pass takes all that it can before the next refill, which may bring back what it took.
  writer.block((leave) =>
    writer.uncountedLoop(0, number(LIMITS.cards), () => {
      writer.when(apply("==", wanted, ZERO), leave);
      refill(route);
      const taken = inReach();
      writer.when(apply("==", taken, ZERO), leave);
      writer.set(wanted, apply("-", wanted, taken));
      take(taken);
    }),
  );
}

/**
 * Takes cards at random, a row at a time: how many are copies of the first row, how many of the rest
 * are of the second, and so on. So the solver meets each hand once, and not in every order.
 */
function deal(
  route: Route,
  count: Expression,
  visit: (position: Expression, copies: Expression) => void,
): void {
  const { context, how, from } = route;
  const { writer } = context;
  writer.block((leave) => {
    const [wanted, left] = [count, from.size()].map((value) => writer.variable(value));
    eachRow(route, (position, copies) => {
      const kind = { kind: "copies", putsBack: how === "roll" } as const;
      const taken = emitRoll(context, kind, [copies, left, wanted]);
      writer.set(left, apply("-", left, copies));
      writer.when(apply(">", taken, ZERO), () => {
        shift(route, position, taken);
        visit(position, taken);
        writer.set(wanted, apply("-", wanted, taken));
        writer.when(apply("==", wanted, ZERO), leave);
      });
    });
  });
}

/** Moves in the list that `refill` names, if this one is empty. That may need its own refill first. */
function refill(route: Route): void {
  const { writer } = route.context;
  const { from: to } = route;
  const source = to.cards?.refill ?? null;
  if (source !== null) {
    writer.when(apply("==", to.size(), ZERO), () => {
      const inward: Route = {
        ...route,
        how: "refill",
        from: new RowCounts(writer, to.owner, source),
        to,
      };
      refill(inward);
      moveAll(inward);
    });
  }
}

function eachRow(
  { context: { writer }, from }: Route,
  visit: (position: Expression, copies: Expression) => void,
): void {
  writer.uncountedLoop(0, writer.pin(from.length), (position) => {
    const copies = writer.pin(from.at(position));
    writer.when(apply(">", copies, ZERO), () => visit(position, copies));
  });
}

function rowAt({ from }: Route, position: Expression): Expression {
  return { op: "listItem", operands: [from.rows, position] };
}

function shift(route: Route, position: Expression, copies: Expression): void {
  const { how, from, to, at } = route;
  if (how !== "roll") {
    from.shift(position, "-", copies, at);
  }
  to?.shift(from.cards ? position : to.positionOf(rowAt(route, position)), "+", copies, at);
}

function tell({ context, how, from, to }: Route, row: Expression, count: Expression): void {
  const lists = { from: from.place, to: to?.place ?? null };
  context.writer.emit({ do: "cards", how, fighter: context.me, row, count, ...lists });
}
