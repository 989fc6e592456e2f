import { didYouMean } from "../../../../core/names.js";
import { quote, shortList } from "../../../../core/text.js";
import { type Formula, isRowList } from "../../../program.js";
import type { FormulaSyntax, SyntaxOf } from "../../syntax/syntax.js";
import { refuseZeroDivisor } from "../functions/arithmetic.js";
import { statReadBy } from "../scope/possible-words.js";
import { withRowsAlike } from "../scope/row-values.js";
import type { Scope } from "../scope/scope.js";
import { known, typeName } from "../scope/types.js";
import { checkRowCount } from "./cells.js";

export function checkBinary(scope: Scope, node: SyntaxOf<"binary">): Formula {
  const { operator, left, right } = node;
  const at = scope.position(node);
  switch (operator) {
    case "and":
    case "or": {
      if (right.kind === "word") {
        scope.refuse(
          right,
          `Say what is compared each time, as in \`element == "fire" ${operator} element == "water"\`.`,
        );
      }
      const [test, other] = [scope.typed(left, "boolean"), scope.typed(right, "boolean")];
      const settled: Formula = {
        kind: "literal",
        type: "boolean",
        at,
        value: Number(operator === "or"),
      };
      const [yes, no] = operator === "and" ? [other, settled] : [settled, other];
      return { kind: "if", type: "boolean", at, test, yes, no };
    }
    case "has": {
      const list = scope.formula(left);
      if (isRowList(list.type)) {
        const none: Formula = { kind: "literal", type: "number", at, value: 0 };
        const operands = [checkRowCount(scope, list, right), none];
        return { kind: "operation", type: "boolean", at, operator: ">", operands };
      }
      const operands = [known(scope.expect(left, list, "words")), scope.typed(right, "word")];
      checkWordFits(scope, right, operands[0]);
      return { kind: "operation", type: "boolean", at, operator, operands };
    }
    case "==":
    case "!=":
      return {
        kind: "operation",
        type: "boolean",
        at,
        operator,
        operands: checkEquality(scope, node),
      };
    default: {
      const operands = [scope.typed(left, "number"), scope.typed(right, "number")];
      if (operator === "/") {
        refuseZeroDivisor(scope, node, operands[1]);
      }
      if (/[-+<>]/.test(operator)) {
        refuseBarePercent(scope, operands[0], right);
      }
      const type = /[<>]/.test(operator) ? "boolean" : "number";
      return { kind: "operation", type, at, operator, operands };
    }
  }
}

/** `hp < 50%` and `attack + 10%` read like shares of the stat, which they are not. */
export function refuseBarePercent(scope: Scope, holder: Formula, node: FormulaSyntax): void {
  const stat = holder.kind === "field" ? scope.checker.book.stats[holder.field] : undefined;
  if (stat?.type === "integer" && node.kind === "number" && node.isPercent) {
    const percent = `${Number((100 * node.value).toPrecision(12))}%`;
    scope.refuse(
      node,
      `${percent} on its own is just the number ${node.value}. Say what it is a share of, as in \`${percent} * start.${stat.name}\`.`,
    );
  }
}

function checkEquality(scope: Scope, node: SyntaxOf<"binary">): Formula[] {
  const sides = [scope.held(node.left), scope.held(node.right)].map(known);
  const [left, right] = withRowsAlike(scope.checker, sides);
  if (left.type === "pool" || right.type === "pool") {
    scope.refuse(
      node,
      "A pool of dice cannot be compared. Compare `nth(dice, 1)` or `hits(dice, 5)`.",
    );
  }
  if (left.type !== right.type) {
    const advice =
      left.type === "boolean" || right.type === "boolean"
        ? " A yes-or-no value is true or false, and is a condition on its own."
        : "";
    scope.refuse(
      node,
      `This compares ${typeName(left.type)} with ${typeName(right.type)}, which are never the same.${advice}`,
    );
  }
  checkWordFits(scope, node.left, right);
  checkWordFits(scope, node.right, left);
  return [left, right];
}

/** The quoted words that a formula may give, looking through `if`. */
export function quotedWords(node: FormulaSyntax): SyntaxOf<"word">[] {
  if (node.kind === "call" && node.name === "if") {
    return node.inputs.slice(1).flatMap(({ value }) => quotedWords(value));
  }
  return node.kind === "word" ? [node] : [];
}

/** Reports a quoted word that `holder` can never hold, where it is a class or a stat with a list. */
export function checkWordFits(scope: Scope, node: FormulaSyntax, holder: Formula): void {
  const { classes, words, source } = scope.checker.book;
  const stat = statReadBy(scope.checker.book, holder);
  if (stat ? stat.sheet : holder.kind !== "class") {
    return;
  }
  for (const { text, at } of quotedWords(node)) {
    const allowed = stat?.words ?? classes.map(({ name }) => name ?? "");
    if (!allowed.includes(words.spellings[words.mention(text, at)])) {
      const what = stat ? `on the list for ${quote(stat.name)}` : "a class";
      const hint = didYouMean(text, allowed) || ` It can be ${shortList(allowed)}.`;
      source.report(at, `${quote(text)} is not ${what}.${hint}`);
    }
  }
}
