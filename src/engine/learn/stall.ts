import type { FightState } from "../runtime/fight-state.js";
import type { View } from "./network/view.js";

/** Notices when two sides go round in a circle, as by switching back and forth. */
export class StallWatch {
  /** Those met since the game last rolled a die. */
  private readonly positions: Set<number> = new Set();
  private fight: number = -1;
  private repeats: number = 0;

  /** For how many choices in a row, up to this one, the side has seen nothing new but the round. */
  repeatsAt({ position }: View, { picker }: FightState): number {
    if (picker.fights !== this.fight || picker.hasRolled) {
      this.fight = picker.fights;
      this.positions.clear();
    }
    this.repeats = this.positions.has(position) ? this.repeats + 1 : 0;
    this.positions.add(position);
    return this.repeats;
  }
}
