import { everyPart, type Part, partsOf, selectionOf } from "../../../rules/parts.js";
import type { Block, Formula, Local, Routine } from "../../../rules/program.js";

/**
 * An exchange rolls for both sides, so its dice need not be the acting fighter's. This tells whose
 * they are from the stats that decide the roll: `pool(foe.armies, 6)` is the foe's.
 */
export class RollOwners {
  private readonly definitions: Map<Local, Formula> = new Map();
  private readonly calledOnOthers: Set<Routine | null> = new Set();

  constructor(exchange: Block) {
    for (const part of everyPart(exchange, true)) {
      const from = "from" in part ? selectionOf(part) : null;
      if (part.kind === "let") {
        this.definitions.set(part.local, part.value);
      } else if (from && typeof from.list !== "string") {
        this.definitions.set(from.member, from.list);
      } else if (part.kind === "call" && part.of.kind !== "me") {
        for (const routine of part.routines) {
          this.calledOnOthers.add(routine);
        }
      }
    }
  }

  /** Whether each side runs this action for itself, so that its rolls are its runner's. */
  isPersonal(routine: Routine): boolean {
    return this.calledOnOthers.has(routine);
  }

  ownerOf(roll: Formula): "me" | "foe" | null {
    const parts = new Set<Part>([roll]);
    for (const part of parts) {
      const definition = part.kind === "local" && this.definitions.get(part.local);
      for (const inner of definition ? [definition] : partsOf(part)) {
        parts.add(inner);
      }
    }
    const named = (["me", "foe"] as const).filter((kind) =>
      [...parts].some((p) => p.kind === kind),
    );
    return named.length === 1 ? named[0] : null;
  }
}
