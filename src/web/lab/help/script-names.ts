import type { OwnName, OwnNames } from "./own-names.js";
import { type LocalName, NAME, placeAfter, receiverIn } from "./script-place.js";
import { builtIn, type Suggestion, word } from "./suggestion.js";

/** A script up to the word that is being typed, and where it stands in its rulebook. */
export interface ScriptSoFar {
  readonly text: string;
  readonly isFormula: boolean;
  /** False in a built-in event, which has no foe. */
  readonly hasFoe: boolean;
  readonly className: string | null;
  /** The values that only this place has, as an aim has the measures. */
  readonly extras: readonly Suggestion[];
  readonly parameters: readonly string[];
}

const FIGHTER_LISTS = /^(foes|allies|fallen|everyone)$/;
/** The last name of a path, after any list functions that pick from it: `pack` in `first(w in foe.pack)`. */
const HOLDER = new RegExp(
  `^(?:${NAME}\\(\\s*(?:${NAME}\\s+in\\s+)?)*(?:${NAME}\\.)*(${NAME})`,
  "u",
);
/** How many definitions to follow, since a name may be defined by another, or by itself. */
const MOST_TRACED = 8;

/** The names that can come next, the likeliest first. */
export function namesInScript(own: OwnNames, script: ScriptSoFar): Suggestion[] {
  const { wants, locals } = placeAfter(script.text, script.isFormula);
  const localNames = [
    ...locals.toReversed().map(({ name }) => word(name, "local", "A name within this script.")),
    ...script.parameters.map((name) => word(name, "parameter", "A value that the caller gives.")),
  ];
  const declared = (...keys: Parameters<OwnNames["of"]>[1][]): OwnName[] =>
    own.of(script.className, ...keys);
  const builtInNames = builtIn("name", "Name", "Name on a fighter").filter(
    ({ name }) => script.hasFoe || name !== "foe",
  );
  const functions = builtIn("function", "Function");
  const values = (): Suggestion[] => [
    ...localNames,
    ...script.extras,
    ...declared("stats", "vars", "shared", "derived", "constants", "tables", "actions"),
    ...own.gaugeVars(),
    ...builtInNames,
    ...functions,
  ];
  switch (wants) {
    case "nothing":
      return [];
    case "word":
      return own.words();
    case "operator":
      return builtIn("keyword", "Keyword").filter(({ name }) => name !== "not");
    case "statement":
      return [...builtIn("statement", "Statement"), ...ownEvents(own), ...values()];
    case "value":
      return [...values(), ...builtIn("keyword", "Keyword").filter(({ name }) => name === "not")];
    case "list":
      return [
        ...own.lists(script.className),
        ...builtInNames.filter(
          ({ name }) => FIGHTER_LISTS.test(name) || /^(foe|me|start)$/.test(name),
        ),
        ...functions.filter(({ name }) => name === "range"),
        ...localNames,
      ];
    case "member":
      return membersOf(own, receiverIn(script.text), locals);
  }
}

/** The events that a script can call, which leaves out the built-in ones. */
function ownEvents(own: OwnNames): OwnName[] {
  const builtInEvents = builtIn("event", "Event").map(({ name }) => name);
  return own.of(null, "events").filter(({ name }) => !builtInEvents.includes(name));
}

function membersOf(own: OwnNames, receiver: string, locals: readonly LocalName[]): Suggestion[] {
  const fields = own.of(null, "stats", "vars", "shared");
  if (receiver === "start" || /^\d/.test(receiver)) {
    return receiver === "start" ? fields : [];
  }
  const ofFighter = [
    ...fields,
    ...own.gaugeVars(),
    ...own.of(null, "derived", "actions"),
    ...ownEvents(own),
    ...builtIn("name", "Name on a fighter"),
    ...builtIn("function", "Function").filter(({ name }) => name === "useAbility"),
  ];
  let source = receiver;
  for (let traced = 0; traced < MOST_TRACED; traced++) {
    const name = HOLDER.exec(source)?.[1] ?? "";
    if (FIGHTER_LISTS.test(name) || name === "foe" || name === "me") {
      return ofFighter;
    }
    const held = own.of(null, "stats", "vars", "shared", "derived").find((it) => it.name === name);
    const sheet =
      held &&
      (own.optionsOf(held, "oneOf") ?? own.optionsOf(held, "anyOf") ?? own.optionsOf(held, "pile"));
    if (sheet) {
      return own.columns(sheet);
    }
    source = locals.findLast((local) => local.name === name)?.source ?? held?.definition ?? "";
  }
  return [...ofFighter, ...own.columns(null)];
}
