import type { Program } from "../compile/program.js";
import { cellOf, type Stage } from "../play/stage.js";
import type { Change } from "./effects.js";
import { Vectors } from "./vectors.js";
import { FIXED } from "./worlds.js";

/** The values that one fighter's changing fields have been seen to take together, each set numbered. */
export class Rows {
  readonly vectors: Vectors;
  /** By row. */
  readonly stands: boolean[] = [];
  readonly health: number[] = [];
  private readonly program: Program;
  private readonly stage: Stage;
  private readonly fighter: number;
  private readonly standIns: number[] = [];
  private readonly fallenByHealth: Map<number, number> = new Map();

  constructor(program: Program, stage: Stage, fighter: number) {
    this.program = program;
    this.stage = stage;
    this.fighter = fighter;
    this.vectors = new Vectors(program.plan.changing[fighter].length);
  }

  /** The row that is on the stage. */
  current(): number {
    const { plan } = this.program;
    this.vectors.key.set(
      plan.changing[this.fighter].map(
        (field) => this.stage.cells[cellOf(plan, this.fighter, field)] + 0,
      ),
    );
    return this.intern();
  }

  after({ sources, offsets }: Change, state: Float64Array): number {
    const { key } = this.vectors;
    for (let index = 0; index < key.length; index++) {
      const source = sources[index];
      key[index] = source === FIXED ? offsets[index] : state[source] + offsets[index];
    }
    return this.intern();
  }

  copy(row: number, into: Float64Array, at: number): void {
    const { data, width } = this.vectors;
    for (let index = 0; index < width; index++) {
      into[at + index] = data[row * width + index];
    }
  }

  private intern(): number {
    const row = this.vectors.intern();
    return row < this.standIns.length ? this.standIns[row] : this.meet(row);
  }

  /** One who is out for good is known by the health left alone, so the first such row stands for all. */
  private meet(row: number): number {
    const { stage, fighter } = this;
    const { plan, rulebook, scripts } = this.program;
    plan.changing[fighter].forEach((field, index) => {
      stage.cells[cellOf(plan, fighter, field)] = this.vectors.key[index];
    });
    const stands = scripts[fighter].out(stage, fighter, null) === 0;
    const health = Math.max(0, stage.cells[cellOf(plan, fighter, rulebook.health)]);
    let standIn = row;
    if (!stands && !plan.reachesFallen) {
      standIn = this.fallenByHealth.get(health) ?? row;
      this.fallenByHealth.set(health, standIn);
    }
    this.stands.push(stands);
    this.health.push(health);
    this.standIns.push(standIn);
    return standIn;
  }
}
