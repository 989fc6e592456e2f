import { grouped } from "../../../../core/text.js";
import { LIMITS } from "../../../limits.js";
import type { Source } from "../../../yaml/source.js";
import type { Name } from "../../syntax/syntax.js";
import { addEffect, type Effect, type EffectCauses } from "./effects.js";

/** How far down the checker is: in statements and formulas, and in calls. */
export interface Depth {
  readonly levels: number;
  readonly calls: number;
}

/** What one script does, and how large it is with every call written out in place. */
export class ScriptSummary {
  effects: EffectCauses = new Map();
  steps: number = 0;
  parts: number = 0;
  levels: number = 0;
  calls: number = 0;

  /** Adds a call, made `level` deep in this script, that runs one of `callees`. */
  addCall(call: Name, level: number, callees: readonly ScriptSummary[], onOther: boolean): void {
    const largest = (size: "steps" | "parts" | "levels" | "calls"): number =>
      Math.max(...callees.map((callee) => callee[size]));
    this.steps += 1 + largest("steps");
    this.parts += largest("parts");
    this.levels = Math.max(this.levels, level + largest("levels"));
    this.calls = Math.max(this.calls, 1 + largest("calls"));
    for (const { effects } of callees) {
      for (const [effect, { origin }] of effects) {
        const seen: Effect = onOther && typeof effect === "number" ? "theirVar" : effect;
        addEffect(this.effects, seen, { at: call.at, origin, through: call.name });
      }
    }
  }

  /** Stops the load at `at` if this script, entered at depth `entry`, has passed a limit. */
  checkLimits(source: Source, at: number, entry: Depth): void {
    if (entry.calls + this.calls > LIMITS.callDepth) {
      source.stop(
        at,
        `Actions call each other more than ${LIMITS.callDepth} deep here. Merge some of them.`,
      );
    }
    if (entry.levels + this.levels > LIMITS.levels) {
      source.stop(
        at,
        `This is more than ${LIMITS.levels} levels deep, counting each operator in a row, each \`else if\` and each action on the way here. Split it up with \`let\`, or use a table.`,
      );
    }
    if (this.steps > LIMITS.steps || this.parts > LIMITS.parts) {
      const most =
        this.steps > LIMITS.steps
          ? `${grouped(LIMITS.steps)} steps`
          : `${grouped(LIMITS.parts)} values and operators`;
      source.stop(
        at,
        `With each call written out in its place, this script has more than ${most} by here. Make fewer calls.`,
      );
    }
  }
}
