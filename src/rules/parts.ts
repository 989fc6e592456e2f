import type { FighterClass } from "./model.js";
import type { Formula, ListChoice, Selection, Statement } from "./program.js";

// What each formula and statement is made of. Whatever walks a checked script learns that here.

export type Part = Formula | Statement;

/** The parts directly inside this one, in the order in which they run. A called action is not inside. */
export function partsOf(part: Part): Part[] {
  return inside(part)
    .flat()
    .filter((inner) => inner !== null);
}

function inside(part: Part): readonly (Part | readonly Part[] | null)[] {
  switch (part.kind) {
    case "literal":
    case "constant":
    case "local":
    case "me":
    case "foe":
    case "roundNumber":
    case "pile":
    case "unknown":
      return [];
    case "field":
    case "class":
    case "standing":
    case "side":
    case "listed":
    case "useAbility":
      return [part.of];
    case "cell":
      return [part.row];
    case "rowNamed":
      return [part.word];
    case "rowCount":
      return [part.list, part.row];
    case "size":
      return [part.list];
    case "cards":
      return [part.card, part.from, part.to, part.count];
    case "byWord":
      return [part.word, part.cases.map(({ value }) => value)];
    case "summon":
      return [part.name];
    case "call":
    case "queue":
      return [part.of, part.inputs];
    case "operation":
      return part.operands;
    case "if":
      return [part.test, part.yes, part.no];
    case "lookup":
      return part.keys;
    case "dice":
    case "pool":
      return [part.count, part.sides];
    case "between":
    case "range":
      return [part.low, part.high];
    case "average":
      return [part.roll];
    case "chance":
      return [part.probability];
    case "nth":
      return [part.pool, part.rank];
    case "hits":
    case "reroll":
      return [part.pool, part.low, part.high];
    case "explode":
      return [part.pool, part.low];
    case "first":
    case "random":
    case "count":
    case "any":
      return inSelection(part.from);
    case "lowest":
    case "highest":
    case "sum":
      return [...inSelection(part.from), part.by];
    case "choose":
      return inChoice(part.choice);
    case "chooseYes":
      return [part.habit];
    case "chooseBoth":
      return [part.own, ...part.foes].flatMap(inChoice);
    case "let":
    case "return":
      return [part.value];
    case "assign":
      return [part.value, part.target];
    case "repeat":
      return [part.count, part.body];
    case "for":
      return [...inSelection(part.from), part.by, part.body];
    case "endFight":
      return [part.winner];
    case "say":
      return part.parts.filter((inner) => typeof inner !== "string");
  }
}

function inSelection({ list, where }: Selection): (Formula | null)[] {
  return [typeof list === "string" ? null : list, where];
}

function inChoice({ from, habit }: ListChoice): (Formula | null)[] {
  return [...inSelection(from), habit];
}

/** The roots and all that is inside them, once each, and with `intoCalls` the actions that they call. */
export function everyPart(roots: readonly Part[], intoCalls: boolean): Part[] {
  const found = new Set(roots);
  for (const part of found) {
    const routines = intoCalls && part.kind === "call" ? part.routines : [];
    for (const inner of [...partsOf(part), ...routines.flatMap((it) => it?.body ?? [])]) {
      found.add(inner);
    }
  }
  return [...found];
}

/** All that the fight itself runs for a fighter of this class. Its measures come after the fight. */
export function scriptsOf(of: FighterClass): Part[] {
  return [
    ...of.vars.map(({ value }) => value),
    ...[of.health, of.out, of.initiative, of.eventOrder, of.front, of.target].filter(
      (it) => it !== null,
    ),
    ...of.turn,
    ...of.abilities.flatMap(({ when, body }) => [when, ...body]),
    ...of.events.flat().flatMap(({ body }) => body),
  ];
}

/** Every part of these classes' scripts, measures and aims. */
export function everyPartOf(classes: readonly FighterClass[]): Part[] {
  return everyPart(
    classes.flatMap((it) => [...scriptsOf(it), ...it.measures, ...(it.aim ? [it.aim.value] : [])]),
    true,
  );
}

/** The stats or vars in which an assignment may store. */
export function fieldsStoredBy(part: Part): (Formula & { kind: "field" })[] {
  if (part.kind !== "assign") {
    return [];
  }
  const { target } = part;
  const places = target.kind === "byWord" ? target.cases.map(({ value }) => value) : [target];
  return places.filter((place) => place.kind === "field");
}

/** The conditions that `and` joins, all of which must hold. */
export function conditionsIn(filter: Formula | null): Formula[] {
  const isAnd = filter?.kind === "if" && filter.no.kind === "literal" && filter.no.value === 0;
  return isAnd ? [filter.test, filter.yes].flatMap(conditionsIn) : filter ? [filter] : [];
}

/** The list that a part goes through or picks from, if it has one. */
export function selectionOf(part: Part): Selection | null {
  if (part.kind === "choose" || part.kind === "chooseBoth") {
    return part.kind === "choose" ? part.choice.from : part.own.from;
  }
  return "from" in part && part.kind !== "cards" ? part.from : null;
}
