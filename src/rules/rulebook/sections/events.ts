import { didYouMean } from "../../../core/names.js";
import { counted, quote } from "../../../core/text.js";
import { BUILT_IN_EVENTS, isBuiltInEvent, TURN_EVENTS } from "../../program.js";
import type {
  Declarations,
  DeclaredClass,
  Definition,
} from "../../script/check/scope/declarations.js";
import { problemWithCallName } from "../../script/syntax/names.js";
import { parseFormula, parseHeading, parseScript } from "../../script/syntax/parse.js";
import { isEmptyNode, readOptional, refuse, type YamlNode } from "../../yaml/node.js";
import type { Source } from "../../yaml/source.js";
import { readKeys, readOneOf } from "../../yaml/values.js";
import { EVENT_ORDER_KEYS } from "./keys.js";
import { readEach } from "./names.js";

/** The `events` of a rulebook's top level, or of one class. One without a script has an empty body. */
export function readEvents(node: YamlNode | undefined): DeclaredClass["events"] {
  const events = new Map<string, Definition[]>();
  readEach(node, "`events`", ({ key, value }) => {
    const heading = parseHeading(key);
    const { name } = heading;
    const problem = isBuiltInEvent(name) ? null : problemWithCallName(name);
    if (problem) {
      refuse(key, problem);
    }
    if (isBuiltInEvent(name) && heading.parameters.length > 0) {
      refuse(key, `\`${name}\` is a built-in event, and is given no values. Write \`${name}:\`.`);
    }
    if (events.has(name)) {
      refuse(key, `There is already an event called ${quote(name)}. Put the scripts together.`);
    }
    events.set(name, [{ ...heading, body: isEmptyNode(value) ? [] : parseScript(value) }]);
  });
  return events;
}

/** A class adds to an event: the shared script comes first, and then its own. */
export function joinEvents(
  source: Source,
  shared: DeclaredClass["events"],
  own: DeclaredClass["events"],
): DeclaredClass["events"] {
  const joined = new Map(shared);
  for (const [name, [definition]] of own) {
    const [heading] = shared.get(name) ?? [];
    if (!heading && !isBuiltInEvent(name)) {
      source.report(
        definition.at,
        `${quote(name)} is not a built-in event, and the rulebook's own \`events\` do not name it.${didYouMean(name, [...shared.keys(), ...BUILT_IN_EVENTS]) || " Name it there too, outside `classes`, with or without a script."}`,
      );
    } else if (heading && heading.parameters.length !== definition.parameters.length) {
      source.report(
        definition.at,
        `${quote(name)} takes ${counted(heading.parameters.length, "value")} on line ${source.lineAt(heading.at).line}, but ${definition.parameters.length} here. Make them agree.`,
      );
    }
    joined.set(name, heading ? [heading, definition] : [definition]);
  }
  return joined;
}

/** Reports the events that the rest of the rulebook leaves no room for. */
export function checkEventNames(
  source: Source,
  classes: readonly DeclaredClass[],
  isExchange: boolean,
): void {
  for (const { events, actions } of classes) {
    for (const [name, definitions] of events) {
      const action = isBuiltInEvent(name) ? undefined : actions.get(name);
      if (action) {
        source.report(
          action.at,
          `The name ${quote(name)} is taken by the event on line ${source.lineAt(definitions[0].at).line}. Choose another, or to add to that event, move this under \`events\`.`,
        );
      }
      for (const { at } of isExchange && TURN_EVENTS.includes(name) ? definitions : []) {
        source.report(
          at,
          `With an \`exchange\`, fighters have no turns, so \`${name}\` would never come. Use \`roundStart\` or \`roundEnd\`.`,
        );
      }
    }
  }
}

export function readEventOrder(node: YamlNode): Declarations["eventOrder"] {
  const { by, ties } =
    node.kind === "map" ? readKeys(node, "`eventOrder`", EVENT_ORDER_KEYS) : { by: node };
  return {
    ties: readOptional(ties, (it) => readOneOf(it, "`ties`", ["oldest", "random"])) ?? "oldest",
    by: parseFormula(
      by ??
        refuse(
          node,
          "`eventOrder` needs `by:` and a formula, such as `by: speed`. To let `ties` alone decide, write `by: 0`.",
        ),
    ),
  };
}
