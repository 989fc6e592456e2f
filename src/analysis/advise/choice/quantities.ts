import type { Value } from "../../../core/events.js";
import { enrol } from "../../../engine/codec.js";
import type { CardLayout, CountedList, NamedValue } from "../../../engine/plan/plan.js";
import { isHiddenFrom, rowCountedIn } from "../../../engine/runtime/field-text.js";
import type { FighterClass } from "../../../rules/model.js";
import { everyPart, type Part, scriptsOf } from "../../../rules/parts.js";
import { BUILT_IN_EVENTS, type ValueType } from "../../../rules/program.js";
import { abilitiesOffered, type Positions } from "./positions.js";

/** Something that tells a choice's positions apart. */
export interface Quantity {
  /** Spelt as the rules would write it, where they can: `pot`, `foe.hp`. */
  readonly name: string;
  readonly type: ValueType;
  /** By position. NaN where it has no value, or none that matters any more. */
  readonly values: Float64Array;
  /** Whether the habit may read it by that name, and whether a position is described by it. */
  readonly isInScope: boolean;
  readonly isShown: boolean;
  /** Set for a name in the script that called the one which chooses. */
  readonly isCallers?: boolean;
  /** Set for a field of a fighter who is known by name, as in a party. */
  readonly of?: { readonly fighter: number; readonly field: number };
  show(value: number): Value;
}

type Read = (position: number) => number;

/** The quantities that differ between the positions: the picker's, the others', the scripts' names and the round. */
export function quantitiesOf(positions: Positions): Quantity[] {
  const { simulator } = positions;
  const pickerAt: Read = (position) => positions.menuAt(position).fighter;
  const isDuel = simulator.lineup.plan.fighterCount === 2;
  const others = isDuel
    ? fieldsOf(positions, "foe.", () => 1 - positions.player, hasFoe(positions), true)
    : simulator.names.flatMap((name, seat) =>
        fieldsOf(positions, `${name}.`, () => seat, false, true),
      );
  const locals = localsOf(positions);
  const own = fieldsOf(positions, "", pickerAt, true, isDuel);
  const roundAt: Read = (position) => Math.max(1, positions.roundAt(position));
  const all = [
    { ...quantity(positions, "fighter", "fighter", pickerAt), isInScope: false },
    ...own.map((it) =>
      locals.some(({ name }) => name === it.name) ? { ...it, name: `me.${it.name}` } : it,
    ),
    ...others,
    ...locals,
    quantity(positions, "roundNumber", "number", roundAt),
  ];
  return all.filter(({ values }) => values.some((value) => !Object.is(value, values[0])));
}

/** A fighter's field at a position. */
export function fieldReader(
  positions: Positions,
  field: number,
): (position: number, fighter: number) => number {
  const { sharedFields, firstCount } = positions.simulator.lineup.plan;
  const read = positions.readerOf(field);
  return sharedFields.includes(field)
    ? (position, fighter) => read(position, fighter < firstCount ? 0 : firstCount)
    : read;
}

/** Whether every one of these classes has the field, so that a script may read it of any. */
export function isCommonTo(
  { game }: Positions,
  classes: readonly FighterClass[],
  field: number,
): boolean {
  const { stats, shared } = game.rulebook;
  const isIn = (vars: FighterClass["vars"]): boolean => vars.some((it) => it.field === field);
  return field < stats.length || isIn(shared) || classes.every(({ vars }) => isIn(vars));
}

function fieldsOf(
  positions: Positions,
  prefix: string,
  fighterAt: Read,
  mayRead: boolean,
  isShown: boolean,
): Quantity[] {
  const { simulator, game } = positions;
  const { rulebook } = game;
  const { plan } = simulator.lineup;
  const classes = prefix ? rulebook.classes : classesReading(positions);
  const fighters = [...new Set(positions.listOf(fighterAt))];
  const changing = fighters.flatMap((fighter) => plan.changing[fighter]);
  const isSideKnown = prefix === "" || prefix === "foe.";
  const fields = new Set([...changing, ...(isSideKnown ? plan.sharedFields : [])]);
  const cards = plan.countedLists.flatMap((list) => {
    if (!list.cards || !fields.delete(list.cards.sizeField)) {
      return [];
    }
    for (const field of [list.stat, ...list.countFields]) {
      fields.delete(field);
    }
    const isInScope = mayRead && isCommonTo(positions, classes, list.stat);
    return cardsOf(positions, list, list.cards, prefix, fighterAt).map((it) => ({
      ...it,
      isInScope: it.isInScope && isInScope,
      isShown: it.isShown && isShown,
    }));
  });
  const others = [...fields]
    .sort((a, b) => a - b)
    .flatMap((field) => {
      const read = fieldReader(positions, field);
      const valueAt: Read = (position) => read(position, fighterAt(position));
      const of = isSideKnown ? undefined : { fighter: fighters[0], field };
      const row = rowCountedIn(rulebook, simulator.state, fighters[0], field);
      if (row && fighters.length === 1) {
        const name = `${prefix}${rulebook.fields[row.stat].name}["${row.name}"]`;
        const isInScope = mayRead && isWritable(row.name);
        return { ...quantity(positions, name, "number", valueAt), isInScope, isShown, of };
      }
      if (field >= rulebook.fields.length || rulebook.stats[field]?.type === "dice") {
        return [];
      }
      const { name, type } = rulebook.fields[field];
      const isInScope = mayRead && isCommonTo(positions, classes, field);
      return { ...quantity(positions, prefix + name, type, valueAt), isInScope, isShown, of };
    });
  return [...others, ...cards];
}

/** A position is told by the cards of a list, and a rule may read its size and counts. A hidden one has only a size. */
function cardsOf(
  positions: Positions,
  list: CountedList,
  { rows, sizeField }: CardLayout,
  prefix: string,
  fighterAt: Read,
): Quantity[] {
  const { plan, codec, rulebook } = positions.simulator.lineup;
  const { name, type } = rulebook.fields[list.stat];
  const numberIn = (called: string, field: number, isShown: boolean): Quantity => {
    const read = fieldReader(positions, field);
    return { ...quantity(positions, called, "number", (at) => read(at, fighterAt(at))), isShown };
  };
  const isHidden = isHiddenFrom([positions.side], plan, fighterAt(0), list.stat);
  const size = numberIn(`size(${prefix}${name})`, sizeField, isHidden);
  if (isHidden) {
    return [size];
  }
  const counts = list.countFields.map((field, position) => {
    const row = codec.sheetOf(type).rowNames[codec.listItem(rows, position)];
    return { ...numberIn(`${prefix}${name}["${row}"]`, field, false), isInScope: isWritable(row) };
  });
  const hands: number[][] = [];
  const codes = new Map<string, number>();
  const whole = quantity(positions, prefix + name, type, (at) => {
    const hand = counts.map(({ values }) => values[at]);
    return enrol(codes, hands, String(hand), hand);
  });
  const show = (hand: number): Value => codec.decodeRows(rows, type, hands[hand]);
  return [{ ...whole, isInScope: false, show }, size, ...counts];
}

function localsOf(positions: Positions): Quantity[] {
  const { pools } = positions;
  const steps = new Set(positions.listOf((position) => positions.stepAt(position)));
  const isSeen = ({ hiddenFrom }: NamedValue): boolean => !hiddenFrom.includes(positions.side);
  const named = new Map(
    [...steps].flatMap(({ locals }) => locals.filter(isSeen).map((it) => [it.name, it])),
  );
  const valueAt = ({ name, type }: NamedValue, position: number): number => {
    const { locals } = positions.stepAt(position);
    const local = locals.find((it) => it.name === name && it.type === type && isSeen(it));
    return local ? positions.localAt(position, local) : NaN;
  };
  return [...named.values()].flatMap((local) => {
    const { name, type, isCallers } = local;
    const found = quantity(positions, name, type, (position) => valueAt(local, position));
    const isKnown = found.values.every((value) => !Number.isNaN(value));
    const isInScope = isKnown && !isCallers && positions.site.kind !== "ability";
    if (type !== "pool" || !pools) {
      return { ...found, isInScope, isCallers };
    }
    const hits = (isInScope ? pools.cutsOf(found.values[0]) : []).map((face) => {
      const read: Read = (position) => pools.hitsIn(found.values[position], face);
      return { ...quantity(positions, `hits(${name}, ${face})`, "number", read), isShown: false };
    });
    return [{ ...found, isCallers, show: (pool: number): Value => pools.show(pool) }, ...hits];
  });
}

function quantity(
  { simulator, count }: Positions,
  name: string,
  type: ValueType,
  read: Read,
): Quantity {
  const { names, lineup } = simulator;
  const values = new Float64Array(count).map((_, position) => read(position));
  const show = (value: number): Value => lineup.codec.decode(value, type, names);
  return { name, type, values, isInScope: true, isShown: true, show };
}

/** The classes for which a pasted rule would be checked. Any fighter may be the foe in a secret pick. */
function classesReading(positions: Positions): FighterClass[] {
  const offered = abilitiesOffered(positions);
  return positions.game.rulebook.classes.filter(
    (it) =>
      positions.site.kind === "secret" ||
      it.abilities.some(({ name }) => offered.includes(name)) ||
      isIn(positions, scriptsOf(it), true),
  );
}

/** Whether the choice stands in these scripts. `useAbility()` is settled in each class's abilities. */
function isIn({ site }: Positions, scripts: readonly Part[], intoCalls: boolean): boolean {
  return everyPart(scripts, intoCalls).some(
    (part) => "at" in part && part.at.line === site.at.line && part.at.column === site.at.column,
  );
}

/** Built-in events have no foe. */
function hasFoe(positions: Positions): boolean {
  const { classes } = positions.game.rulebook;
  return !isIn(
    positions,
    classes.flatMap(({ events }) =>
      events
        .slice(0, BUILT_IN_EVENTS.length)
        .flat()
        .flatMap(({ body }) => body),
    ),
    false,
  );
}

/** Whether a script can put the word in quotes. */
export function isWritable(word: string): boolean {
  return !/["\r\n]/.test(word);
}
