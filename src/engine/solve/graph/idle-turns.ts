import type { Layout } from "../prepare/layout.js";
import type { Box } from "../turn/boxes.js";
import { isShiftable } from "../turn/worlds.js";
import type { Cue } from "./schedule.js";
import { SUBSTATES } from "./state-table.js";
import type { Substates } from "./substates.js";
import type { Way } from "./ways.js";

/** A box's bound, on one of a fighter's changing fields. */
interface FieldBound {
  readonly fighter: number;
  readonly index: number;
  readonly low: number;
  readonly high: number;
}

/** Every edge that leads to the script is held against each of its boxes. */
const MOST_BOXES = 4;

/** The boxes in which a script is known to do nothing, as when one player waits while the other rolls on. */
export class IdleTurns {
  /** By the id of a cue. */
  private readonly boxes: (readonly FieldBound[])[][] = [];
  private readonly layout: Layout;
  private readonly substates: readonly Substates[];

  constructor(layout: Layout, substates: readonly Substates[]) {
    this.layout = layout;
    this.substates = substates;
  }

  /** Takes note of what a script does from its start, anywhere in the box. */
  note({ id }: Cue, box: Box, ways: readonly Way[]): void {
    const { firstVariable, roundVariable } = this.layout;
    const isIdle = ways.every((way) => way.chance === 1 && !way.pause && !way.changes.length);
    this.boxes[id] ??= [];
    if (
      isIdle &&
      this.boxes[id].length < MOST_BOXES &&
      box.every(({ variable }) => variable < roundVariable)
    ) {
      const bounds = box.map(({ variable, low, high }) => {
        const fighter = firstVariable.findLastIndex((first) => first <= variable);
        return { fighter, index: variable - firstVariable[fighter], low, high };
      });
      this.boxes[id].push(bounds);
    }
  }

  /** Whether the script is known to do nothing from the state that has this vector. */
  isIdle({ id }: Cue, vector: Int32Array): boolean {
    const boxes = this.boxes[id];
    for (let at = 0; boxes && at < boxes.length; at++) {
      if (this.holds(boxes[at], vector)) {
        return true;
      }
    }
    return false;
  }

  private holds(box: readonly FieldBound[], vector: Int32Array): boolean {
    for (let at = 0; at < box.length; at++) {
      const { fighter, index, low, high } = box[at];
      const value = this.substates[fighter].value(vector[SUBSTATES + fighter], index);
      if (!(value >= low && value <= high && (low === high || isShiftable(value)))) {
        return false;
      }
    }
    return true;
  }
}
