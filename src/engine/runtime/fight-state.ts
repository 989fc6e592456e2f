import type { Codec } from "../codec.js";
import type { CompiledLineup } from "../compile/compiled-lineup.js";
import { abilitiesOf } from "../lineup.js";
import type { Plan } from "../plan/plan.js";
import { Roller } from "./roller.js";

/** Everything that compiled code reads and writes, so that the code itself holds no state. */
export class FightState {
  /** For each fighter, its fields as they are and then as they started. */
  readonly cells: Float64Array;
  readonly constants: Float64Array;
  readonly codec: Codec;
  readonly roller: Roller;
  /** Flags, by ability and by site. They build up over all the fights on this stage. */
  readonly fired: Uint8Array;
  readonly noticed: Uint8Array;
  /** The cap on rounds, for a duel. */
  cap: number = Infinity;
  round: number = 0;
  turns: number = 0;
  /** The steps that loops have taken in this fight. */
  steps: number = 0;
  private readonly plan: Plan;

  constructor(
    { plan, codec, rulebook }: CompiledLineup,
    constants: Float64Array,
    roller: Roller = new Roller(),
  ) {
    this.plan = plan;
    this.cells = new Float64Array(cellOf(plan, plan.roleOf.length, 0));
    this.constants = constants;
    this.codec = codec;
    this.roller = roller;
    this.fired = new Uint8Array(abilitiesOf(rulebook).length);
    this.noticed = new Uint8Array(plan.sites.length);
  }

  firedAbilities(): number[] {
    return [...this.fired.keys()].filter((ability) => this.fired[ability]);
  }

  notices(): string[] {
    return this.plan.sites
      .filter((_, site) => this.noticed[site])
      .map(({ at, explain }) => `${at.file}:${at.line}:${at.column}: ${explain([])}`);
  }
}

export function cellOf(plan: Plan, fighter: number, field: number, start: boolean = false): number {
  return (2 * fighter + Number(start)) * plan.fieldCount + field;
}
