import type { FieldAt, Plan, Step, Steps } from "./plan.js";
import { blocksOf, fieldsReadBy, registersSetBy } from "./steps.js";

/** The places that the script in hand has surely written, by `keyOf`. Null where it cannot get to. */
type Written = ReadonlyMap<string, FieldAt> | null;

const NOTHING: Written = new Map();

/**
 * Those of the fields that no script reads before it has written them itself. What such a field holds
 * between scripts makes no difference to the fight, so it need not tell the solver's states apart.
 */
export function scratchFieldsAmong(plan: Plan, fields: readonly number[]): number[] {
  const scratch = new Set(fields);
  for (const field of [plan.healthField, ...plan.readings.fields.flat()]) {
    scratch.delete(field);
  }
  new WriteTracker(scratch).block(
    [...plan.entry, ...plan.start, ...plan.round, ...plan.verdict],
    NOTHING,
  );
  return [...scratch];
}

/** Strikes from `scratch` each field that it finds read where it may not have been written. */
class WriteTracker {
  private readonly scratch: Set<number>;
  /** By label: what is written at every `leave` so far. */
  private readonly leaving: Written[] = [];

  constructor(scratch: Set<number>) {
    this.scratch = scratch;
  }

  block(steps: Steps, before: Written): Written {
    return steps.reduce<Written>((written, step) => this.step(step, written), before);
  }

  private step(step: Step, before: Written): Written {
    if (!before || this.scratch.size === 0) {
      return before;
    }
    for (const read of fieldsReadBy(step)) {
      if (!read.start && !before.has(keyOf(read))) {
        this.scratch.delete(read.field);
      }
    }
    switch (step.do) {
      case "store":
        return this.store(step.place, before);
      case "if":
        return common(this.block(step.yes, before), this.block(step.no, before));
      case "group":
        return this.block(step.body, before);
      case "leave":
        this.leaving[step.label] = common(this.leaving[step.label], before);
        return null;
      case "block": {
        this.leaving[step.label] = null;
        const atEnd = this.block(step.body, before);
        return common(atEnd, this.leaving[step.label]);
      }
      case "script":
        this.block(step.body, NOTHING);
        return before;
      default: {
        // A loop may run any number of times, or not at all.
        const kept = before.size > 0 ? without(before, registersSetBy(step)) : before;
        for (const body of blocksOf(step)) {
          this.block(body, kept);
        }
        return kept;
      }
    }
  }

  private store(place: FieldAt, before: NonNullable<Written>): Written {
    const isKnown = place.fighter.op === "number" || place.fighter.op === "register";
    return isKnown && !place.start && this.scratch.has(place.field)
      ? new Map(before).set(keyOf(place), place)
      : before;
  }
}

function keyOf({ fighter, field }: FieldAt): string {
  const index = "index" in fighter ? fighter.index : "value" in fighter ? fighter.value : "";
  return `${field} ${fighter.op} ${index}`;
}

function common(one: Written, other: Written): Written {
  return one && other ? new Map([...one].filter(([key]) => other.has(key))) : (one ?? other);
}

/** Once these registers are set, they may hold other fighters. */
function without(written: NonNullable<Written>, registers: readonly number[]): Written {
  return new Map(
    [...written].filter(
      ([, { fighter }]) => fighter.op !== "register" || !registers.includes(fighter.index),
    ),
  );
}
