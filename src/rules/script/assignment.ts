import { quote } from "../../core/text.js";
import type { Formula, Statement } from "../program.js";
import { checkWordFits, quotedWords, refuseBarePercent } from "./operators.js";
import type { Scope } from "./scope.js";
import type { FormulaSyntax, StatementSyntax } from "./syntax.js";
import { known, typeName, UNKNOWN } from "./types.js";

export function checkAssignment(
  scope: Scope,
  line: StatementSyntax & { kind: "assign" },
): Statement {
  const { operator } = line;
  const written = scope.formula(line.target);
  if (written === UNKNOWN) {
    scope.formula(line.value);
  }
  const target = writable(scope, line.target, known(written));
  if (operator && target.type !== "number") {
    scope.refuse(
      line,
      `${operator}= works on numbers, but this changes ${typeName(target.type)}. Use a plain =.`,
    );
  }
  const value = scope.typed(line.value, target.type);
  if (operator !== "*") {
    refuseBarePercent(scope, target, line.value);
  }
  if (target.kind === "field") {
    scope.note("changes", line);
    checkWordFits(scope, line.value, target);
    for (const { text } of scope.checker.openVars.has(target.field)
      ? quotedWords(line.value)
      : []) {
      scope.checker.book.words.declare(text);
    }
  }
  if (!operator) {
    scope.checker.origins.add(target.kind === "local" ? target.local : target.field, value);
  }
  return { kind: "assign", at: scope.position(line), target, operator, value };
}

function writable(
  scope: Scope,
  node: FormulaSyntax,
  target: Formula,
): Formula & { kind: "local" | "field" } {
  if (node.kind !== "name" && node.kind !== "member") {
    return scope.refuse(
      node,
      "Only a stat, a var or a local can be given a value. To compare, write ==.",
    );
  }
  const refuse = (reason: string): never =>
    scope.refuse(node, `${quote(node.name)} cannot be changed${reason}`);
  switch (target.kind) {
    case "local": {
      const binding = scope.locals.get(node.name);
      if (!binding?.local || binding.isLoopName) {
        return refuse(": it is the loop's name for each fighter. Make a new name with `let`.");
      }
      binding.local.reassigned = true;
      return target;
    }
    case "field":
      if (target.start) {
        refuse(" after `start`, which is its value when the fight began. Leave out `start`.");
      }
      if (scope.checker.book.stats[target.field]?.type === "dice") {
        refuse(": it is a dice stat. Keep a bonus in a var, and add that to the roll.");
      }
      return target.type === "words"
        ? refuse(": it is a list from the roster. Use a var that is true or false.")
        : target;
    case "constant":
      return refuse(": it is a constant. Declare it under `vars` if it changes during a fight.");
    case "call":
      return refuse(
        ": it is a derived value, worked out at each read. Change what it is made from.",
      );
    case "foe":
      return refuse(" during a turn. Choose it with `target`, or name another fighter with `let`.");
    default:
      return refuse(". Only stats, vars and locals can.");
  }
}
