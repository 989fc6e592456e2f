import type { EventKind, FighterClass } from "../../model.js";
import { isBuiltInEvent, type Routine } from "../../program.js";
import type { RulebookChecker } from "./rulebook-checker.js";
import type { DeclaredClass, Definition } from "./scope/declarations.js";
import type { QueuedKind } from "./scope/event-kinds.js";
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
    const [first] = classes.flatMap((declared) => definitionsOf(declared, name));
    return {
      name,
      inputs: inputs.map((type) => type ?? "number"),
      at: source.position(first?.at ?? 0),
    };
  });
  return { events, byClass };
}

/** Finds the mistakes in the events that the fight cannot come to, as far as types allow. */
export function checkUncalledEvents(checker: RulebookChecker, checkedKinds: number): void {
  const { shared, classes } = checker.book;
  const check = (kind: QueuedKind): void => {
    for (const declared of classes) {
      checkKind(checker, declared, kind);
    }
  };
  // Those past `checkedKinds` are called only by actions that nothing calls.
  for (const [index, kind] of checker.eventKinds.all.entries()) {
    if (!isBuiltInEvent(kind.name)) {
      checker.called.add(kind.name);
    }
    if (index >= checkedKinds) {
      check(kind);
    }
  }
  for (const [name, [{ parameters }]] of shared.events) {
    if (!isBuiltInEvent(name) && !checker.called.has(name)) {
      check({ name, inputs: parameters.map(() => null), calls: [] });
    }
  }
}

function checkKind(checker: RulebookChecker, declared: DeclaredClass, kind: QueuedKind): Routine[] {
  return definitionsOf(declared, kind.name).map((definition) => {
    const scope = checker.scope(declared);
    scope.withoutFoe = isBuiltInEvent(kind.name) ? `The built-in event \`${kind.name}\`` : null;
    const parameters = bindParameters(scope, definition.parameters, kind.inputs);
    return { parameters, body: checkScript(scope, definition.body, "An event"), returns: null };
  });
}

function definitionsOf({ events }: DeclaredClass, name: string): Definition[] {
  return (events.get(name) ?? []).filter(({ body }) => body.length > 0);
}
