import type { Position } from "../../../../core/error.js";
import { quote } from "../../../../core/text.js";
import type { FieldRead, Formula } from "../../../../rules/program.js";
import { apply, both, either, known, number } from "../../../plan/expressions.js";
import type { Expression } from "../../../plan/plan.js";
import { ResultRegister, type ScriptContext } from "../../emit/context.js";
import { requireSomebody } from "../../emit/fighters.js";
import type { PlanWriter } from "../../emit/plan-writer.js";

const ZERO = number(0);

/** Where each member of a list that is being gone through stands, so that its count needs no search. */
const memberPlaces: WeakMap<Expression, { list: string; position: Expression }> = new WeakMap();

/** One fighter's list of rows, and how many it has of each. */
export class RowCounts {
  /** The code of the cell, which never changes. */
  readonly list: Expression;
  readonly longest: number;
  /** Whether the counts are in fields. If not, they are still those of the cell. */
  readonly change: boolean;
  private readonly writer: PlanWriter;
  private readonly stat: number;
  private readonly owner: Expression;
  private readonly fields: readonly number[];
  private readonly key: string;

  constructor(context: ScriptContext, { of, field, start, at }: Formula & FieldRead) {
    const { writer } = context;
    const counted = writer.layout.countedLists.find(({ stat }) => stat === field);
    let owner = requireSomebody(writer, context.value(of), at);
    if (owner.op === "register" && of.kind !== "me" && of.kind !== "foe") {
      // A loop's body may put another fighter in the local that this was read from.
      const copy = new ResultRegister(writer, "fighter");
      copy.fill(owner);
      owner = copy.value;
    }
    this.writer = writer;
    this.stat = field;
    this.owner = owner;
    this.list = writer.field(owner, field);
    this.longest = writer.layout.longestLists[field];
    this.change = counted !== undefined && !start && writer.around.settingUp !== "everyone";
    this.fields = this.change && counted ? counted.countFields : [];
    this.key = `${field} ${owner.op === "register" ? `r${owner.index}` : known(owner)}`;
  }

  /** The counts that are in fields, by position. */
  get all(): Expression[] {
    return this.fields.map((field) => this.writer.field(this.owner, field));
  }

  noteMember(row: Expression, position: Expression): void {
    memberPlaces.set(row, { list: this.key, position });
  }

  /** Below 0 where the cell lacks the row. */
  positionOf(row: Expression): Expression {
    const place = memberPlaces.get(row);
    return place?.list === this.key
      ? place.position
      : this.writer.pin({ op: "listPosition", operands: [this.list, row] });
  }

  at(position: Expression): Expression {
    if (!this.change) {
      return { op: "listCount", operands: [this.list, position] };
    }
    return this.all.reduceRight(
      (later, count, index) => either(apply("==", position, number(index)), count, later),
      ZERO,
    );
  }

  update(row: Expression, updated: (old: Expression) => Expression, at: Position): void {
    const { writer } = this;
    const position = this.positionOf(row);
    const count = writer.pin(updated(this.at(position)));
    const { name, type } = writer.rulebook.fields[this.stat];
    const { rowNames } = writer.codec.sheetOf(type);
    const explain = ([found, index]: readonly number[]): string => {
      const rowName: string | undefined = rowNames[index];
      if (rowName === undefined) {
        return `This changes the count of nobody in ${quote(name)}. Check first, with != nobody.`;
      }
      const what = `This would make the count of ${quote(rowName)} in ${quote(name)} ${found}`;
      if (!Number.isInteger(found)) {
        return `${what}, and a count is a whole number. Put floor(...) or round(...) around the amount.`;
      }
      return found < 0
        ? `${what}, and a count cannot go below 0. Check first with "has", or hold the amount down with min(...).`
        : `${what}, but this fighter's cell does not list that row. Add ${quote(`${rowName} x0`)} to the cell.`;
    };
    const isAllowed = either(
      apply("<", position, ZERO),
      apply("==", count, ZERO),
      both(apply("isWhole", count), apply(">=", count, ZERO)),
    );
    writer.require(isAllowed, at, "count", explain, count, row);
    for (const [index, field] of this.fields.entries()) {
      writer.when(apply("==", position, number(index)), () =>
        writer.store(writer.field(this.owner, field), count),
      );
    }
  }
}
