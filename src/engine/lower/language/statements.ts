import { quote } from "../../../core/text.js";
import { type Block, type Formula, isRowList, type Statement } from "../../../rules/program.js";
import { apply, number, TRUE } from "../../plan/expressions.js";
import type { Expression } from "../../plan/plan.js";
import type { ScriptContext } from "../emit/context.js";
import { requireWhole } from "../emit/dice.js";
import { holderOf, requireSomebody } from "../emit/fighters.js";
import { useAbility } from "./abilities.js";
import { explainNotFinite, finite } from "./arithmetic.js";
import { bind, callForEffect } from "./calls.js";
import { lowerCardMove } from "./cards.js";
import { chooseBoth } from "./choices.js";
import { endFight } from "./endings.js";
import { countsOf } from "./lists/counts.js";
import { forEach } from "./lists/lists.js";
import { queueOwnEvent } from "./queue.js";

type AssignStatement = Extract<Statement, { kind: "assign" }>;

/** What `return` does in the script being written out. */
type Return = (value: Formula | null) => void;

export function lowerBlock(context: ScriptContext, block: Block, onReturn: Return): void {
  const { writer } = context;
  writer.spend(Math.max(1, block.length));
  for (const statement of block) {
    writer.grow(statement.at);
    if (statement.kind === "let") {
      // Its register has to last to the end of the block.
      bind(context, statement.local, context.value(statement.value));
    } else if (statement.kind === "chooseBoth") {
      chooseBoth(context, statement);
    } else {
      writer.group(() => {
        writer.scoped(() =>
          context.withOwnLocals(() => lowerStatement(context, statement, onReturn)),
        );
        return TRUE;
      });
    }
    if (statement.kind === "return") {
      return;
    }
  }
}

function lowerStatement(
  context: ScriptContext,
  statement: Exclude<Statement, { kind: "let" | "chooseBoth" }>,
  onReturn: Return,
): void {
  const { writer } = context;
  const { at } = statement;
  const run = (block: Block): void =>
    context.withOwnLocals(() => lowerBlock(context, block, onReturn));
  switch (statement.kind) {
    case "assign":
      assign(context, statement);
      break;
    case "if":
      writer.when(
        context.value(statement.test),
        () => statement.yes.length > 0 && run(statement.yes),
        () => statement.no.length > 0 && run(statement.no),
      );
      break;
    case "repeat": {
      const count = writer.register();
      writer.set(count, context.value(statement.count));
      requireWhole(writer, count, at, "The count of repeat", 0, Infinity);
      writer.loop(at, 0, count, () => run(statement.body));
      break;
    }
    case "for":
      forEach(context, statement, () => run(statement.body));
      break;
    case "call":
      callForEffect(context, statement);
      break;
    case "cards":
      lowerCardMove(context, statement);
      break;
    case "useAbility":
      useAbility(context, statement.of, at);
      break;
    case "queue":
      queueOwnEvent(context, statement);
      break;
    case "endFight":
      endFight(context, statement);
      break;
    case "say":
      say(context, statement.parts);
      break;
    case "return":
      onReturn(statement.value);
      break;
  }
}

function say(context: ScriptContext, parts: readonly (string | Formula)[]): void {
  const { writer } = context;
  const values: Expression[] = [];
  // What is said only reads, so no value can be changed by a later one.
  const line = parts.map((part) => {
    if (typeof part === "string") {
      return part;
    }
    const rows = part.kind === "field" && isRowList(part.type) ? countsOf(context, part) : null;
    values.push(rows?.cell ?? context.value(part), ...(rows?.all ?? []));
    return { type: part.type, list: rows?.counted };
  });
  writer.emit({ do: "say", fighter: context.me, line: writer.catalog.line(line), values });
}

function assign(context: ScriptContext, statement: AssignStatement): void {
  const value = context.value(statement.value);
  const given = statement.target.type === "pool" ? value : context.writer.pin(value);
  store(context, statement, statement.target, given);
}

function store(
  context: ScriptContext,
  statement: AssignStatement,
  target: Formula,
  given: Expression,
): void {
  const { writer } = context;
  const { operator, at } = statement;
  const updated = (old: Expression): Expression => (operator ? apply(operator, old, given) : given);
  if (target.kind === "byWord") {
    const word = writer.pin(context.value(target.word));
    writer.byWord(word, target.cases, ({ value }) => store(context, statement, value, given));
    return;
  }
  if (target.kind === "rowCount") {
    const counts = countsOf(context, target.list);
    counts.update(writer.pin(context.value(target.row)), updated, at);
    return;
  }
  if (target.kind !== "field") {
    const local = context.value(target);
    const result = target.type === "number" ? finite(writer, updated(local), at) : given;
    if (local.op === "register") {
      writer.set(local, result, target.type);
    }
    return;
  }
  const owner = requireSomebody(writer, context.value(target.of), target.at);
  const place = writer.field(holderOf(writer, owner, target.field), target.field);
  const { stats, fields, gauge } = writer.rulebook;
  const isWait = target.field === gauge?.field;
  if (stats[target.field]?.type !== "integer" && !isWait) {
    writer.store(place, target.type === "number" ? finite(writer, updated(place), at) : given);
    return;
  }
  const result = writer.pin(updated(place));
  const explain = ([found]: readonly number[]): string =>
    Number.isFinite(found)
      ? `${quote(fields[target.field].name)} holds whole numbers, and this would make it ${found}. Put floor(...) or round(...) around the amount${isWait ? "" : ', or give the stat "type: number"'}.`
      : explainNotFinite([found]);
  writer.require(apply("isWhole", result), at, "whole", explain, result);
  writer.store(place, isWait ? apply("max", result, number(0)) : result);
}
