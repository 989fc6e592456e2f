import type { Fighter, Game } from "../../../rules/model.js";
import { everyPart } from "../../../rules/parts.js";
import type { Formula } from "../../../rules/program.js";

const KEEP_ORDER: readonly string[] = ["+", "*", "/", "^", "min", "max", "floor", "ceil", "round"];

/**
 * Whether a cost is sure not to fall as these stats grow, by a higher number or a longer list. Then
 * nothing that is added to a build which costs too much can make it legal. It is so where the cost
 * only adds and multiplies amounts that are never below 0. `lowest` has the least of each number.
 */
export function neverFalls(
  game: Game,
  cost: Formula,
  lowest: Fighter,
  growing: readonly number[],
): boolean {
  const isFixed = (formula: Formula | null): boolean =>
    !everyPart(formula ? [formula] : [], true).some(
      (it) =>
        it.kind === "field" && (growing.includes(it.field) || it.field >= lowest.stats.length),
    );
  const rises = (formula: Formula): boolean => {
    switch (formula.kind) {
      case "literal":
        return formula.value >= 0;
      case "constant":
        return game.constants[formula.index] >= 0;
      case "field":
        return Number(lowest.stats[formula.field]) >= 0;
      case "cell": {
        const { rows } = game.sheets[formula.sheet];
        return isFixed(formula.row) && rows.every(({ stats }) => Number(stats[formula.stat]) >= 0);
      }
      case "size":
        return formula.list.field < lowest.stats.length;
      case "rowCount":
        return isFixed(formula.row);
      case "operation": {
        const { operator, operands } = formula;
        const isSteady = !["/", "^"].includes(operator) || isFixed(operands[1]);
        return KEEP_ORDER.includes(operator) && isSteady && operands.every(rises);
      }
      case "if":
        return isFixed(formula.test) && rises(formula.yes) && rises(formula.no);
      case "count":
      case "sum": {
        const { list, where } = formula.from;
        const isStat = typeof list !== "string" && list.kind === "field";
        return isStat && isFixed(where) && (formula.kind !== "sum" || rises(formula.by));
      }
      case "call": {
        const body = formula.routines[lowest.class]?.body[0];
        const value = body?.kind === "return" && formula.inputs.length === 0 ? body.value : null;
        return value !== null && rises(value);
      }
      default:
        return false;
    }
  };
  return rises(cost);
}
