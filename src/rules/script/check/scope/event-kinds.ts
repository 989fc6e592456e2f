import { BUILT_IN_EVENTS, type Formula, type ValueType } from "../../../program.js";
import { UNKNOWN } from "./types.js";

/** An event, as it is given values of these types. Null stands for a type that is unknown. */
export interface QueuedKind {
  readonly name: string;
  readonly inputs: readonly (ValueType | null)[];
  /** The values at each place that calls it. */
  readonly calls: (readonly Formula[])[];
}

/** Numbers the events as their calls are met. Like an action, each is checked once for each kind of input. */
export class EventKinds {
  readonly all: QueuedKind[] = BUILT_IN_EVENTS.map((name) => ({ name, inputs: [], calls: [] }));
  readonly #indexes: Map<string, number> = new Map();

  add(name: string, given: readonly Formula[]): number {
    const inputs = given.map((input) => (input === UNKNOWN ? null : input.type));
    const key = `${name} ${inputs}`;
    const index = this.#indexes.get(key) ?? this.all.push({ name, inputs, calls: [] }) - 1;
    this.#indexes.set(key, index);
    this.all[index].calls.push(given.filter((input) => input !== UNKNOWN));
    return index;
  }
}
