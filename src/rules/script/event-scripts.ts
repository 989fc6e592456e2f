import { didYouMean } from "../../core/names.js";
import { quote } from "../../core/text.js";
import type { EventKind, FighterClass } from "../model.js";
import { BUILT_IN_EVENTS, isBuiltInEvent, type Routine } from "../program.js";
import type { DeclaredClass, Definition } from "./declarations.js";
import type { QueuedKind } from "./event-kinds.js";
import type { RulebookChecker } from "./rulebook-checker.js";
import { bindParameters, checkScript } from "./statements.js";

interface CheckedEvents {
  readonly events: readonly EventKind[];
  readonly byClass: readonly FighterClass["events"][];
}

/** Checks the built-in events, those that the scripts so far have called, and those that they call in turn. */
export function checkEvents(checker: RulebookChecker): CheckedEvents {
  const { classes, source } = checker.book;
  const byClass = classes.map((): Routine[][] => []);
  // The list grows as the loop goes.
  for (const kind of checker.eventKinds.all) {
    classes.forEach((declared, index) => {
      byClass[index].push(checkKind(checker, declared, kind));
    });
  }
  const events = checker.eventKinds.all.map(({ name, inputs, calls }, kind) => {
    for (const { parameters } of byClass.flatMap((scripts) => scripts[kind])) {
      for (const [index, parameter] of parameters.entries()) {
        for (const given of calls) {
          checker.origins.add(parameter, given[index]);
        }
      }
    }
    const [first] = classes.flatMap((declared) => scriptsOf(declared, name));
    return {
      name,
      inputs: inputs.map((type) => type ?? "number"),
      at: source.position(first?.at ?? 0),
    };
  });
  checkUncalled(checker, events);
  return { events, byClass };
}

/** Their mistakes are still found, as far as types allow. */
function checkUncalled(checker: RulebookChecker, called: readonly EventKind[]): void {
  const { shared, classes, source } = checker.book;
  for (const [name, [{ at, parameters }]] of shared.events) {
    if (!called.some((kind) => kind.name === name)) {
      const call = `${name}(${parameters.length > 0 ? "..." : ""})`;
      const advice =
        didYouMean(name, BUILT_IN_EVENTS) || ` Write \`${call}\` where it should happen.`;
      source.notice(
        source.position(at),
        `${quote(name)} is not a built-in event, and no script calls it, so it never happens.${advice}`,
      );
      for (const declared of classes) {
        checkKind(checker, declared, { name, inputs: parameters.map(() => null), calls: [] });
      }
    }
  }
}

function checkKind(checker: RulebookChecker, declared: DeclaredClass, kind: QueuedKind): Routine[] {
  return scriptsOf(declared, kind.name).map((definition) => {
    const scope = checker.scope(declared);
    scope.withoutFoe = isBuiltInEvent(kind.name) ? `The built-in event \`${kind.name}\`` : null;
    const parameters = bindParameters(scope, definition.parameters, kind.inputs);
    return { parameters, body: checkScript(scope, definition.body, "An event"), returns: null };
  });
}

function scriptsOf({ events }: DeclaredClass, name: string): Definition[] {
  return (events.get(name) ?? []).filter(({ body }) => body.length > 0);
}
