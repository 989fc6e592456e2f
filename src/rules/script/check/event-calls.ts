import { isBuiltInEvent, type Statement } from "../../program.js";
import type { SyntaxOf } from "../syntax/syntax.js";
import { calleeOf, requireInputs } from "./formulas/calls.js";
import { plainInputs } from "./functions/functions.js";
import { inputValue } from "./scope/row-values.js";
import type { Scope } from "./scope/scope.js";

const END_EXAMPLES = '`endFight("retreat")`, or for a win, `endFight("captured", me)`';

/** A statement that queues one of the rulebook's own events, or ends the fight. Null for any other call. */
export function checkEventCall(scope: Scope, node: SyntaxOf<"call">): Statement | null {
  const { name } = node;
  const [heading] = isBuiltInEvent(name) ? [] : (scope.checker.book.shared.events.get(name) ?? []);
  if (!heading) {
    const isEnding = name === "endFight" && !node.of && !scope.class.actions.has(name);
    return isEnding ? checkEndFight(scope, node) : null;
  }
  const written = plainInputs(scope, node);
  const given = written.map((input) => scope.held(input));
  const of = calleeOf(scope, node);
  requireInputs(scope, node, heading);
  const inputs = given.map((input, index) =>
    input.type === "pool"
      ? scope.refuse(
          written[index],
          "A pool of dice cannot wait in an event. Hand over what you need of it, such as `hits(dice, 5)` or `nth(dice, 1)`.",
        )
      : inputValue(scope.checker, heading.parameters[index].at, input),
  );
  scope.note("changes", node);
  const event = scope.checker.eventKinds.add(name, inputs);
  return { kind: "queue", at: scope.position(node), of, event, inputs };
}

function checkEndFight(scope: Scope, node: SyntaxOf<"call">): Statement {
  const [label, winner, ...extra] = plainInputs(scope, node);
  if (label?.kind !== "word" || label.text.trim() === "" || extra.length > 0) {
    scope.refuse(
      label ?? node,
      `\`endFight\` takes a label in quotes, and may take a fighter whose side wins: ${END_EXAMPLES}.`,
    );
  }
  scope.note("changes", node);
  const { endings } = scope.checker;
  const name = label.text.trim().normalize("NFC");
  return {
    kind: "endFight",
    at: scope.position(node),
    ending: endings.includes(name) ? endings.indexOf(name) : endings.push(name) - 1,
    winner: winner ? scope.typed(winner, "fighter") : null,
  };
}
