import type { Value } from "../../core/events.js";
import type { Rulebook } from "../../rules/model.js";
import { addressOf } from "../plan/addresses.js";
import type { FightState } from "./fight-state.js";

/** What a field that holds a count stands for. */
export interface CountedRow {
  readonly stat: number;
  readonly name: string;
}

/** A stat or var as people read it. A list of rows has its counts as they are now, or with one changed. */
export function showField(
  rulebook: Rulebook,
  { plan, memory, codec }: FightState,
  [fighter, field]: readonly [fighter: number, field: number],
  names: readonly string[],
  changed?: { readonly field: number; readonly to: number },
): Value {
  const valueIn = (at: number): number =>
    at === changed?.field ? changed.to : memory[addressOf(plan, fighter, at)];
  const list = plan.countedLists.find(({ stat }) => stat === field);
  return list
    ? codec.decodeRows(valueIn(field), rulebook.fields[field].type, list.countFields.map(valueIn))
    : codec.decodeField(valueIn(field), field, names);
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
  const { stat, countFields } = list;
  const row = codec.listItem(memory[addressOf(plan, fighter, stat)], countFields.indexOf(field));
  return { stat, name: codec.sheetOf(rulebook.fields[stat].type).rowNames[row] };
}
