import { quote } from "../../core/text.js";
import type { Block, Formula, Statement } from "../../rules/program.js";
import { apply } from "../plan/expressions.js";
import type { Expression } from "../plan/plan.js";
import { explainNotFinite, finite } from "./arithmetic.js";
import { bind, callForEffect, useAbility } from "./calls.js";
import { forEach } from "./choices.js";
import { requireWhole } from "./dice.js";
import { requireSomebody } from "./fighters.js";
import type { Scope } from "./scope.js";

/** What `return` does in the script being written out. */
type Return = (value: Formula | null) => void;

export function lowerBlock(scope: Scope, block: Block, onReturn: Return): void {
  const { build } = scope;
  build.spend(Math.max(1, block.length));
  for (const statement of block) {
    build.grow(statement.at);
    if (statement.kind === "let") {
      // Its register has to last to the end of the block.
      bind(scope, statement.local, scope.value(statement.value));
    } else {
      build.scoped(() => lowerStatement(scope, statement, onReturn));
    }
    if (statement.kind === "return") {
      return;
    }
  }
}

function lowerStatement(
  scope: Scope,
  statement: Exclude<Statement, { kind: "let" }>,
  onReturn: Return,
): void {
  const { build } = scope;
  const { at } = statement;
  const run = (block: Block): void => lowerBlock(scope, block, onReturn);
  switch (statement.kind) {
    case "assign":
      assign(scope, statement);
      break;
    case "if":
      build.when(
        scope.value(statement.test),
        () => statement.yes.length > 0 && run(statement.yes),
        () => statement.no.length > 0 && run(statement.no),
      );
      break;
    case "repeat": {
      const count = build.register();
      build.set(count, scope.value(statement.count));
      requireWhole(build, count, at, "The count of repeat", 0, Infinity);
      build.loop(at, 0, count, () => run(statement.body));
      break;
    }
    case "for":
      forEach(scope, statement.from, at, () => run(statement.body));
      break;
    case "call":
      callForEffect(scope, statement);
      break;
    case "useAbility":
      useAbility(scope, statement.of, at);
      break;
    case "say": {
      const { parts } = statement;
      const line = build.line(
        parts.map((part) => (typeof part === "string" ? part : { type: part.type })),
      );
      const values = scope.values(parts.filter((part) => typeof part !== "string"));
      build.emit({ do: "say", fighter: scope.me, line, values });
      break;
    }
    case "return":
      onReturn(statement.value);
      break;
  }
}

function assign(
  scope: Scope,
  { target, operator, value, at }: Extract<Statement, { kind: "assign" }>,
): void {
  const { build } = scope;
  const given = target.type === "pool" ? scope.value(value) : build.pin(scope.value(value));
  const updated = (old: Expression): Expression => (operator ? apply(operator, old, given) : given);
  if (target.kind === "local") {
    const local = scope.value(target);
    const result = target.type === "number" ? finite(build, updated(local), at) : given;
    if (local.op === "register") {
      build.set(local, result, target.type);
    }
    return;
  }
  const place = build.field(
    requireSomebody(build, scope.value(target.of), target.at),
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
