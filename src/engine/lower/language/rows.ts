import { quote } from "../../../core/text.js";
import { type Formula, NOBODY } from "../../../rules/program.js";
import { apply, known, number } from "../../plan/expressions.js";
import type { Expression } from "../../plan/plan.js";
import type { ScriptContext } from "../emit/context.js";
import { emitRoll, ownerOfRoll } from "../emit/dice.js";

export function lowerCell(context: ScriptContext, formula: Formula & { kind: "cell" }): Expression {
  const cell = cellIn(context, formula);
  return context.writer.rulebook.sheets[formula.sheet].stats[formula.stat].type === "dice"
    ? emitRoll(context, { kind: "stat" }, [cell], ownerOfRoll(context, formula))
    : cell;
}

/** What the cell holds, which for dice is their code. */
export function cellIn(context: ScriptContext, formula: Formula & { kind: "cell" }): Expression {
  const { writer } = context;
  const { name } = writer.rulebook.sheets[formula.sheet];
  const row = writer.pin(context.value(formula.row));
  const explain = (): string =>
    `This reads from nobody: there is no row of ${quote(name)} here, since a cell is blank or a list had none. Check first, with != nobody.`;
  writer.require(apply("!=", row, number(NOBODY)), formula.at, "row", explain);
  const column = writer.codec.columnOf(formula.sheet, formula.stat);
  return { op: "sheetCell", column, operands: [row] };
}

export function lowerRowNamed(
  context: ScriptContext,
  { word, type }: Formula & { kind: "rowNamed" },
): Expression {
  const { writer } = context;
  const table = writer.codec.rowsByWord(writer.codec.sheetOf(type));
  const key = context.value(word);
  const written = known(key);
  return written === undefined
    ? { op: "lookup", table: writer.catalog.table(table), operands: [key] }
    : number(Number(table.entries.get(written) ?? NOBODY));
}
