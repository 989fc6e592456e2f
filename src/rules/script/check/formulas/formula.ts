import type { Formula } from "../../../program.js";
import type { FormulaSyntax } from "../../syntax/syntax.js";
import { requireCard } from "../functions/cards.js";
import { checkDice } from "../functions/dice.js";
import { checkFunction } from "../functions/functions.js";
import type { Scope } from "../scope/scope.js";
import { checkBrackets } from "./brackets.js";
import { checkCall } from "./calls.js";
import { checkBinary } from "./operators.js";
import { checkMember, checkName } from "./values.js";

export function checkFormula(scope: Scope, node: FormulaSyntax): Formula {
  const at = scope.position(node);
  switch (node.kind) {
    case "number":
      return { kind: "literal", type: "number", at, value: node.value };
    case "word": {
      const value = scope.checker.book.words.mention(node.text, node.at);
      return { kind: "literal", type: "word", at, value };
    }
    case "name":
      return checkName(scope, node);
    case "member":
      return checkMember(scope, node);
    case "index":
      return checkBrackets(scope, node);
    case "call": {
      const formula = checkFunction(scope, node) ?? checkCall(scope, node);
      if (formula.kind === "cards") {
        requireCard(scope, formula, node);
      }
      return formula;
    }
    case "unary": {
      const type = node.operator === "not" ? "boolean" : "number";
      const operands = [scope.typed(node.operand, type)];
      return { kind: "operation", type, at, operator: node.operator, operands };
    }
    case "binary":
      return checkBinary(scope, node);
    case "dice":
      return checkDice(scope, node);
    case "pile":
      throw new TypeError("Only a var can be declared as a pile.");
  }
}
