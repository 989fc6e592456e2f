import type { Value } from "../../core/events.js";
import { counted } from "../../core/text.js";
import type { Rulebook } from "../../rules/model.js";
import type { ValueType } from "../../rules/program.js";
import type { Codec } from "../codec.js";
import { addressOf } from "../plan/addresses.js";
import type { CountedList, Plan, Sides } from "../plan/plan.js";
import { sideOf } from "../plan/secrets.js";
import type { FightState } from "./fight-state.js";

/** What a field that holds a count stands for. */
export interface CountedRow {
  readonly stat: number;
  readonly name: string;
}

/**
 * A stat or var as people read it. A list of rows has its counts as they are now, or with one
 * changed. One that is hidden from any of the `viewers` has only its size.
 */
export function showField(
  rulebook: Rulebook,
  { plan, memory, codec }: FightState,
  [fighter, field]: readonly [fighter: number, field: number],
  names: readonly string[],
  viewers: Sides = [],
  changed?: { readonly field: number; readonly to: number },
): Value {
  const valueIn = (at: number): number =>
    at === changed?.field ? changed.to : memory[addressOf(plan, fighter, at)];
  const list = plan.countedLists.find(({ stat }) => stat === field);
  if (!list) {
    return codec.decodeField(valueIn(field), field, names);
  }
  const counts = list.countFields.map(valueIn);
  if (isHiddenFrom(viewers, plan, fighter, field) && counts.some((count) => count > 0)) {
    return counted(
      counts.reduce((sum, count) => sum + count, 0),
      "card",
    );
  }
  return showList(codec, rulebook.fields[field].type, list, valueIn(field), counts);
}

/** Whether the field is a list of which one of these sides may see only the size. */
export function isHiddenFrom(viewers: Sides, plan: Plan, fighter: number, field: number): boolean {
  return (
    viewers.some((side) => side !== sideOf(plan, fighter)) &&
    plan.countedLists.some(({ stat, cards }) => stat === field && cards?.isHidden)
  );
}

/** A pile runs in its sheet's order. A stat has the rows of its cell first. */
export function showList(
  codec: Codec,
  type: ValueType,
  { cards }: CountedList,
  cell: number,
  counts: readonly number[],
): string {
  return codec.decodeRows(cards?.pile ? cards.rows : cell, type, counts, cards?.rows);
}

/** Null for a field that holds no count. */
export function rowCountedIn(
  rulebook: Rulebook,
  { plan, memory, codec }: FightState,
  fighter: number,
  field: number,
): CountedRow | null {
  const list = plan.countedLists.find(({ countFields }) => countFields.includes(field));
  if (!list) {
    return null;
  }
  const { stat, countFields, cards } = list;
  const rows = cards?.rows ?? memory[addressOf(plan, fighter, stat)];
  const row = codec.listItem(rows, countFields.indexOf(field));
  return { stat, name: codec.sheetOf(rulebook.fields[stat].type).rowNames[row] };
}
