import type { Position } from "../../../../core/error.js";
import type { Rulebook } from "../../../../rules/model.js";
import { type Formula, isRowList, NOBODY, type Selection } from "../../../../rules/program.js";
import { apply, FALSE, number, TRUE } from "../../../plan/expressions.js";
import type { Expression } from "../../../plan/plan.js";
import type { ScriptContext } from "../../emit/context.js";
import { RowCounts } from "./counts.js";
import type { OpenList, Visit } from "./open-list.js";

/**
 * A list of words or rows. It is gone through in a loop where that will do. But a count has a field
 * for each position, and `for` notes who passed its filter in a register for each, so those are
 * written out one position at a time.
 */
export function openCellList(
  context: ScriptContext,
  { member, where }: Selection,
  formula: Formula,
  at: Position,
): OpenList {
  const { writer } = context;
  const counts =
    formula.kind === "field" && isRowList(formula.type) ? new RowCounts(context, formula) : null;
  const list = counts?.list ?? writer.pin(context.value(formula));
  const longest = counts?.longest ?? mostWordsIn(writer.rulebook, formula);
  const positions = Array.from({ length: longest }, (_, position) => number(position));
  const length: Expression = { op: "listLength", operands: [list] };

  const bind = (position: Expression): Expression => {
    const item = writer.pin({ op: "listItem", operands: [list, position] });
    counts?.noteMember(item, position);
    context.locals.set(member, item);
    return item;
  };
  const selectAt = (position: Expression, visit: Visit): void => {
    writer.grow(at);
    const isThere = counts
      ? apply(">", counts.at(position), number(0))
      : apply("<", position, length);
    writer.when(isThere, () => {
      const item = bind(position);
      writer.when(where ? context.value(where) : TRUE, () => visit(item));
    });
  };
  const select = (visit: Visit): void => {
    if (counts?.change) {
      for (const position of positions) {
        selectAt(position, visit);
      }
      return;
    }
    const nested = writer.around.loop !== null;
    writer.loop(at, 0, writer.pin(length), (position) => {
      if (nested) {
        writer.spend(1);
      }
      selectAt(position, visit);
    });
  };
  const markAndVisit = (visit: Visit): void => {
    const marks = positions.map((position) => {
      const mark = writer.variable(FALSE);
      selectAt(position, () => writer.set(mark, TRUE));
      return mark;
    });
    for (const [index, mark] of marks.entries()) {
      writer.when(mark, () => visit(bind(positions[index])));
    }
  };
  const forEach = where || counts?.change ? markAndVisit : select;
  return { isSingle: false, none: number(NOBODY), select, forEach };
}

function mostWordsIn(rulebook: Rulebook, formula: Formula): number {
  switch (formula.kind) {
    case "field":
      return rulebook.stats[formula.field].words.length;
    case "cell":
      return rulebook.sheets[formula.sheet].stats[formula.stat].words.length;
    case "byWord":
      return Math.max(...formula.cases.map(({ value }) => mostWordsIn(rulebook, value)));
    default:
      throw new TypeError("Only a stat or a cell holds a list of words.");
  }
}
