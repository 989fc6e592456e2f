import { quote } from "../../../core/text.js";
import {
  type Assignable,
  type Formula,
  isRow,
  isRowList,
  type RowType,
  type Statement,
} from "../../program.js";
import type { FormulaSyntax, Name, SyntaxOf } from "../syntax/syntax.js";
import { checkWordFits, quotedWords, refuseBarePercent } from "./formulas/operators.js";
import type { Scope } from "./scope/scope.js";
import { known, typeName, UNKNOWN } from "./scope/types.js";

export function checkAssignment(scope: Scope, line: SyntaxOf<"assign">): Statement {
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
  const given = scope.formula(line.value);
  if (isRow(given.type) && (target.type === "fighter" || target.type === "word")) {
    noteRowIn(scope, line.target, given.type);
  }
  const value = scope.expect(line.value, given, target.type);
  if (operator !== "*") {
    refuseBarePercent(scope, target, line.value);
  }
  const { checker } = scope;
  if (target.kind !== "local") {
    scope.note("changes", line);
  }
  for (const place of target.kind === "byWord" ? target.cases.map((it) => it.value) : [target]) {
    if (place.kind === "rowCount") {
      checker.changingLists.add(place.list.field);
    }
    if (place.kind === "field") {
      checkWordFits(scope, line.value, place);
      for (const { text } of checker.openVars.has(place.field) ? quotedWords(line.value) : []) {
        checker.book.words.declare(text);
      }
    }
    if (!operator && (place.kind === "local" || place.kind === "field")) {
      checker.origins.add(place.kind === "local" ? place.local : place.field, value);
    }
  }
  return { kind: "assign", at: scope.position(line), target, operator, value };
}

/** A local or var that starts as `nobody` or as a word turns out to be meant for rows. */
function noteRowIn(scope: Scope, target: FormulaSyntax, type: RowType): void {
  if (target.kind === "name" || target.kind === "member") {
    const local = target.kind === "name" ? scope.locals.get(target.name) : undefined;
    scope.checker.inferred.addRow(local?.at ?? target.name, type);
  }
}

function writable(scope: Scope, node: FormulaSyntax, target: Formula): Assignable {
  const onlyThese = (): never =>
    scope.refuse(
      node,
      "Only a stat, a var, a count or a local can be given a value. To compare, write ==.",
    );
  if (node.kind !== "index") {
    return node.kind === "name" || node.kind === "member"
      ? writableName(scope, node, target)
      : onlyThese();
  }
  if (target.kind === "rowCount") {
    return target.list.start
      ? scope.refuse(
          node,
          "A count after `start` is from when the fight began, and cannot be changed. Leave out `start`.",
        )
      : target;
  }
  if (target.kind !== "byWord") {
    return onlyThese();
  }
  for (const { word, value } of target.cases) {
    writableName(scope, { name: scope.checker.book.words.spellings[word], at: node.at }, value);
  }
  return target;
}

function writableName(scope: Scope, node: Name, target: Formula): Assignable {
  const refuse = (reason: string): never =>
    scope.refuse(node, `${quote(node.name)} cannot be changed${reason}`);
  switch (target.kind) {
    case "local": {
      const binding = scope.locals.get(node.name);
      if (!binding?.local || binding.isLoopName) {
        return refuse(": it is the loop's name for each member. Make a new name with `let`.");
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
      if (isRowList(target.type)) {
        refuse(
          ` as a whole. Change the count of one row, as in \`${node.name}[row] -= 1\`, or move cards with \`draw\`, \`move\` or \`moveAll\`.`,
        );
      }
      return target.type === "words"
        ? refuse(": it is a list from the roster. Use a var that is true or false.")
        : target;
    case "cell":
      return refuse(
        ": it is a sheet's cell, which all fighters share. Keep what changes in a var, or as a count.",
      );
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
