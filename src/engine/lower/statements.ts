import { quote } from "../../core/text.js";
import type { Block, Formula, Statement } from "../../rules/program.js";
import { apply } from "../plan/expressions.js";
import type { Expression } from "../plan/plan.js";
import { explainNotFinite, finite } from "./arithmetic.js";
import { bind, callForEffect, useAbility } from "./calls.js";
import type { ScriptContext } from "./context.js";
import { requireWhole } from "./dice.js";
import { requireSomebody } from "./fighters.js";
import { forEach } from "./lists.js";

/** What `return` does in the script being written out. */
type Return = (value: Formula | null) => void;

export function lowerBlock(context: ScriptContext, block: Block, onReturn: Return): void {
  const { build } = context;
  build.spend(Math.max(1, block.length));
  for (const statement of block) {
    build.grow(statement.at);
    if (statement.kind === "let") {
      // Its register has to last to the end of the block.
      build.group(() => bind(context, statement.local, context.value(statement.value)));
    } else {
      build.group(() => build.scoped(() => lowerStatement(context, statement, onReturn)));
    }
    if (statement.kind === "return") {
      return;
    }
  }
}

function lowerStatement(
  context: ScriptContext,
  statement: Exclude<Statement, { kind: "let" }>,
  onReturn: Return,
): void {
  const { build } = context;
  const { at } = statement;
  const run = (block: Block): void => lowerBlock(context, block, onReturn);
  switch (statement.kind) {
    case "assign":
      assign(context, statement);
      break;
    case "if":
      build.when(
        context.value(statement.test),
        () => statement.yes.length > 0 && run(statement.yes),
        () => statement.no.length > 0 && run(statement.no),
      );
      break;
    case "repeat": {
      const count = build.register();
      build.set(count, context.value(statement.count));
      requireWhole(build, count, at, "The count of repeat", 0, Infinity);
      build.loop(at, 0, count, () => run(statement.body));
      break;
    }
    case "for":
      forEach(context, statement.from, at, () => run(statement.body));
      break;
    case "call":
      callForEffect(context, statement);
      break;
    case "useAbility":
      useAbility(context, statement.of, at);
      break;
    case "say": {
      const { parts } = statement;
      const line = build.line(
        parts.map((part) => (typeof part === "string" ? part : { type: part.type })),
      );
      const values = context.values(parts.filter((part) => typeof part !== "string"));
      build.emit({ do: "say", fighter: context.me, line, values });
      break;
    }
    case "return":
      onReturn(statement.value);
      break;
  }
}

function assign(
  context: ScriptContext,
  { target, operator, value, at }: Extract<Statement, { kind: "assign" }>,
): void {
  const { build } = context;
  const given = target.type === "pool" ? context.value(value) : build.pin(context.value(value));
  const updated = (old: Expression): Expression => (operator ? apply(operator, old, given) : given);
  if (target.kind === "local") {
    const local = context.value(target);
    const result = target.type === "number" ? finite(build, updated(local), at) : given;
    if (local.op === "register") {
      build.set(local, result, target.type);
    }
    return;
  }
  const place = build.field(
    requireSomebody(build, context.value(target.of), target.at),
    target.field,
  );
  const stat = build.rulebook.stats[target.field];
  if (stat?.type !== "integer") {
    build.store(place, target.type === "number" ? finite(build, updated(place), at) : given);
    return;
  }
  const result = build.pin(updated(place));
  const explain = ([found]: readonly number[]): string =>
    Number.isFinite(found)
      ? `${quote(stat.name)} holds whole numbers, and this would make it ${found}. Put floor(...) or round(...) around the amount, or give the stat "type: number".`
      : explainNotFinite([found]);
  build.require(apply("isWhole", result), at, "whole", explain, result);
  build.store(place, result);
}
