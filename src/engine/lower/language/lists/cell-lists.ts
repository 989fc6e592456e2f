import type { Position } from "../../../../core/error.js";
import type { Rulebook } from "../../../../rules/model.js";
import { type Formula, isRowList, NOBODY, type Selection } from "../../../../rules/program.js";
import { apply, FALSE, number, TRUE } from "../../../plan/expressions.js";
import type { Expression } from "../../../plan/plan.js";
import type { ScriptContext } from "../../emit/context.js";
import type { PlanWriter } from "../../emit/plan-writer.js";
import { countsOf, type RowCounts } from "./counts.js";
import type { OpenList, Visit } from "./open-list.js";
import { type AsBefore, withSnapshot } from "./snapshots.js";

/**
 * A list of words or rows. A cell's is short, so it is written out one position at a time where its
 * counts change, and where `for` notes who passed its filter in a register for each.
 */
export function openCellList(
  context: ScriptContext,
  { member, where }: Selection,
  formula: Formula,
  at: Position,
): OpenList {
  const { writer } = context;
  const counts =
    formula.kind === "field" && isRowList(formula.type) ? countsOf(context, formula) : null;
  if (counts?.cards) {
    return openCardList(context, { member, where }, counts, at);
  }
  const list = counts?.cell ?? writer.pin(context.value(formula));
  const longest = counts ? longestCell(writer, counts) : mostWordsIn(writer.rulebook, formula);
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
    if (counts?.counted) {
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
  const forEach = where || counts?.counted ? markAndVisit : select;
  return { isSingle: false, none: number(NOBODY), select, forEach };
}

/** A pile runs in its sheet's order. A stat has the rows of its cell first. */
function openCardList(
  context: ScriptContext,
  { member, where }: Pick<Selection, "member" | "where">,
  counts: RowCounts,
  at: Position,
): OpenList {
  const { writer } = context;
  const operands = [counts.cell, counts.rows];
  const order = counts.cards?.pile ? null : writer.pin({ op: "listJoined", operands });
  const walk = (visit: Visit, asBefore: AsBefore): void => {
    const nested = writer.around.loop !== null;
    writer.loop(at, 0, counts.length, (index) => {
      const position = order
        ? counts.positionOf({ op: "listItem", operands: [order, index] })
        : index;
      const copies = writer.register();
      asBefore(() => writer.set(copies, counts.at(position)));
      writer.when(apply(">", copies, number(0)), () => {
        if (nested) {
          writer.spend(1);
        }
        const row = counts.rowAt(position);
        context.locals.set(member, row);
        const passes = writer.register();
        if (where) {
          asBefore(() => writer.set(passes, context.value(where)));
        }
        writer.when(where ? passes : TRUE, () => visit(row));
      });
    });
  };
  return {
    isSingle: false,
    none: number(NOBODY),
    select: (visit) => walk(visit, (write) => write()),
    forEach: (visit) => withSnapshot(context, (asBefore) => walk(visit, asBefore)),
  };
}

/** A pile's cell is its `start`, which is no longer than the rows in play. */
function longestCell({ layout }: PlanWriter, { place: { field } }: RowCounts): number {
  const pile = layout.countedLists.find(({ stat }) => stat === field);
  return layout.longestLists[field] ?? pile?.countFields.length;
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
