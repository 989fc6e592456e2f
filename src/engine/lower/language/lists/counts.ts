import type { Position } from "../../../../core/error.js";
import { grouped, quote } from "../../../../core/text.js";
import { LIMITS } from "../../../../rules/limits.js";
import type { FieldRead, Formula } from "../../../../rules/program.js";
import { apply, both, either, known, number, TRUE } from "../../../plan/expressions.js";
import type { CardLayout, CountedList, Expression, ListAt } from "../../../plan/plan.js";
import { ResultRegister, type ScriptContext } from "../../emit/context.js";
import { holderOf, requireSomebody } from "../../emit/fighters.js";
import type { PlanWriter } from "../../emit/plan-writer.js";

const ZERO = number(0);

/** Where each member of a list that is being gone through stands, so that its count needs no search. */
const memberPlaces: WeakMap<Expression, { list: string; position: Expression }> = new WeakMap();

export function countsOf(
  context: ScriptContext,
  { of, field, start, at }: Formula & FieldRead,
): RowCounts {
  const { writer } = context;
  let owner = requireSomebody(writer, context.value(of), at);
  if (owner.op === "register" && of.kind !== "me" && of.kind !== "foe") {
    // A loop's body may put another fighter in the local that this was read from.
    const copy = new ResultRegister(writer, "fighter");
    copy.fill(owner);
    owner = copy.value;
  }
  return new RowCounts(writer, owner, field, start);
}

/** One fighter's list of rows, and how many it has of each. */
export class RowCounts {
  readonly owner: Expression;
  readonly place: ListAt;
  /** The code of the list that it began as. */
  readonly cell: Expression;
  /** The code of the list by whose positions the counts go. */
  readonly rows: Expression;
  /** Where the counts are in fields. If not, they are still those of the cell. */
  readonly counted: CountedList | undefined;
  readonly cards: CardLayout | null;
  private readonly writer: PlanWriter;
  private readonly fields: readonly number[];
  /** Equal for lists whose counts go by the same positions. */
  private readonly key: string;

  constructor(writer: PlanWriter, owner: Expression, field: number, start: boolean = false) {
    const holder = holderOf(writer, owner, field);
    this.writer = writer;
    this.owner = owner;
    this.place = { holder, field };
    this.counted = writer.layout.countedLists.find(({ stat }) => stat === field && !start);
    this.cards = this.counted?.cards ?? null;
    this.cell = writer.field(holder, field);
    this.rows = this.cards ? number(this.cards.rows) : this.cell;
    this.fields = this.counted?.countFields ?? [];
    const whose = holder.op === "register" ? `r${holder.index}` : known(holder);
    this.key = this.cards ? `${this.cards.rows}` : `${field} ${whose}`;
  }

  /** The counts that are in fields, by position. */
  get all(): Expression[] {
    return this.fields.map((field) => this.writer.field(this.place.holder, field));
  }

  /** How many positions there are. */
  get length(): Expression {
    return this.cards ? number(this.fields.length) : { op: "listLength", operands: [this.cell] };
  }

  size(): Expression {
    if (this.cards) {
      return this.writer.field(this.place.holder, this.cards.sizeField);
    }
    if (!this.counted) {
      return { op: "listSize", operands: [this.cell] };
    }
    return this.all.reduce((sum, count) => apply("+", sum, count), ZERO);
  }

  /** Takes a row to be at this position from now on. */
  noteMember(row: Expression, position: Expression): void {
    memberPlaces.set(row, { list: this.key, position });
  }

  rowAt(position: Expression): Expression {
    const row = this.writer.pin({ op: "listItem", operands: [this.rows, position] });
    this.noteMember(row, position);
    return row;
  }

  /** Below 0 where the list has no place for the row. */
  positionOf(row: Expression): Expression {
    const place = memberPlaces.get(row);
    if (place?.list === this.key) {
      return place.position;
    }
    const written = known(row);
    return this.cards && written !== undefined
      ? number(this.writer.codec.listPosition(this.cards.rows, written))
      : this.writer.pin({ op: "listPosition", operands: [this.rows, row] });
  }

  /** The count at a position that the list has. */
  at(position: Expression): Expression {
    return this.fields.length > 0
      ? this.writer.fieldIn(this.place.holder, this.fields, position)
      : { op: "listCount", operands: [this.cell, position] };
  }

  of(row: Expression, position: Expression = this.positionOf(row)): Expression {
    const isMember = memberPlaces.get(row)?.list === this.key;
    const isThere = isMember ? TRUE : apply(">=", position, ZERO);
    return known(isThere) === 0 ? ZERO : either(isThere, this.at(position), ZERO);
  }

  /** For cards that come or go. */
  shift(position: Expression, sign: "+" | "-", copies: Expression, at: Position): void {
    const { writer, cards } = this;
    const { holder } = this.place;
    const size = cards ? [writer.field(holder, cards.sizeField)] : [];
    for (const place of [writer.fieldIn(holder, this.fields, position), ...size]) {
      writer.storeCards(place, apply(sign, place, copies));
    }
    if (sign === "+") {
      this.requireRoom(this.size(), at);
    }
  }

  update(row: Expression, updated: (old: Expression) => Expression, at: Position): void {
    const { writer } = this;
    const position = this.positionOf(row);
    const old = writer.pin(this.of(row, position));
    const count = writer.pin(updated(old));
    const { name, type } = writer.rulebook.fields[this.place.field];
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
    if (this.fields.length > 0) {
      this.resize(apply("+", this.size(), apply("-", count, old)), at);
      writer.when(apply(">=", position, ZERO), () =>
        writer.store(writer.fieldIn(this.place.holder, this.fields, position), count),
      );
    }
  }

  /** Makes a list of cards empty. */
  clear(): void {
    const { writer, cards, place } = this;
    if (cards) {
      writer.store(writer.field(place.holder, cards.sizeField), ZERO);
      writer.uncountedLoop(0, this.length, (position) =>
        writer.storeCards(writer.fieldIn(place.holder, this.fields, position), ZERO),
      );
    }
  }

  /** Gives the list the counts of its cell. */
  load(): void {
    const { writer, cards, cell, place } = this;
    const countAt = (position: Expression): Expression => ({
      op: "listCount",
      operands: [cell, position],
    });
    if (!cards) {
      for (const [position, field] of this.fields.entries()) {
        writer.store(writer.field(place.holder, field), countAt(number(position)));
      }
      return;
    }
    this.clear();
    this.resize({ op: "listSize", operands: [cell] }, cards.at);
    writer.scoped(() =>
      writer.uncountedLoop(0, writer.pin({ op: "listLength", operands: [cell] }), (listed) => {
        const position = this.positionOf({ op: "listItem", operands: [cell, listed] });
        writer.storeCards(writer.fieldIn(place.holder, this.fields, position), countAt(listed));
      }),
    );
  }

  private resize(size: Expression, at: Position): void {
    if (this.cards) {
      this.requireRoom(size, at);
      this.writer.storeCards(this.writer.field(this.place.holder, this.cards.sizeField), size);
    }
  }

  private requireRoom(size: Expression, at: Position): void {
    const { name } = this.writer.rulebook.fields[this.place.field];
    const explain = ([found]: readonly number[]): string =>
      `${quote(name)} would hold ${grouped(found)} cards, and a list whose cards move can hold up to ${grouped(LIMITS.cards)}. Give it fewer, or let some leave play, as with \`moveAll(${name})\`.`;
    this.writer.require(apply("<=", size, number(LIMITS.cards)), at, `room ${name}`, explain, size);
  }
}

/** Stores a var's first value. A pile's is the list that it starts as, from which its counts come. */
export function startVar(
  writer: PlanWriter,
  me: Expression,
  field: number,
  value: Expression,
): void {
  writer.store(writer.field(me, field), value);
  const isPile = writer.layout.countedLists.some(({ stat }) => stat === field);
  if (isPile && writer.codec.listSize(known(value) ?? 0) > 0) {
    new RowCounts(writer, me, field).load();
  }
}

/** Puts a fighter's stats' counts as its cells have them, and empties its piles. */
export function resetCounts(writer: PlanWriter, me: Expression, withShared: boolean): void {
  for (const { stat, cards } of writer.layout.countedLists) {
    if (withShared || !writer.rulebook.shared.some(({ field }) => field === stat)) {
      writer.scoped(() => new RowCounts(writer, me, stat)[cards?.pile ? "clear" : "load"]());
    }
  }
}
