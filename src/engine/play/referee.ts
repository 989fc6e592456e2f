import type { CompiledLineup } from "../compile/compiled-lineup.js";
import type { Scripts } from "../compile/scripts.js";
import { type Outcome, verdict } from "../outcome.js";
import { cellOf, type FightState } from "../runtime/fight-state.js";
import type { Recorder } from "../runtime/recorder.js";

/** Runs a fight of any size a round at a time: who acts next, who stands, and who has won. */
export class Referee {
  readonly program: CompiledLineup;
  readonly stage: FightState;
  readonly standing: Uint8Array;
  /** Whose script is running, for the message if it fails. */
  actor: number = 0;
  log: Recorder | null = null;
  scripts: readonly Scripts[];
  private readonly order: Int32Array;
  private readonly scores: Float64Array;
  private ordered: number = 0;

  constructor(program: CompiledLineup, stage: FightState) {
    const fighters = program.plan.roleOf.length;
    this.program = program;
    this.stage = stage;
    this.scripts = program.scripts;
    this.standing = new Uint8Array(fighters);
    this.order = new Int32Array(fighters);
    this.scores = new Float64Array(fighters);
  }

  /** Seats the fighters whose stats are in these rows. Gives an outcome if a side is out already. */
  start(rows: Float64Array, rowOf: ArrayLike<number>): Outcome | null {
    const { stage, scripts } = this;
    const { plan, rulebook } = this.program;
    const width = rulebook.stats.length;
    stage.round = 1;
    stage.turns = 0;
    stage.steps = 0;
    for (let fighter = 0; fighter < scripts.length; fighter++) {
      for (let stat = 0; stat < width; stat++) {
        stage.cells[cellOf(plan, fighter, stat)] = rows[rowOf[fighter] * width + stat];
      }
    }
    for (let fighter = 0; fighter < scripts.length; fighter++) {
      this.actor = fighter;
      scripts[fighter].setup(stage, fighter, null);
      for (let field = 0; field < plan.fieldCount; field++) {
        stage.cells[cellOf(plan, fighter, field, true)] = stage.cells[cellOf(plan, fighter, field)];
      }
      this.order[fighter] = fighter;
    }
    this.ordered = scripts.length;
    const outcome = this.judge();
    stage.round = 0;
    return outcome;
  }

  /** Gives an outcome if the fight ended in this round. */
  playRound(): Outcome | null {
    const { stage, order, standing } = this;
    const { initiative, exchange } = this.program.rulebook;
    stage.round++;
    if (initiative && (stage.round === 1 || initiative.each === "round")) {
      this.rollInitiative(initiative.ties === "random");
    }
    for (let place = 0; place < this.ordered; place++) {
      const actor = order[place];
      if (standing[actor]) {
        this.actor = actor;
        stage.turns++;
        this.scripts[actor].turn(stage, actor, this.log);
        const outcome = this.judge();
        if (outcome !== null || exchange) {
          return outcome;
        }
      }
    }
    return null;
  }

  private judge(): Outcome | null {
    const { stage, scripts, standing } = this;
    const { firstCount } = this.program.plan;
    let firstStands = false;
    let secondStands = false;
    for (let fighter = 0; fighter < scripts.length; fighter++) {
      const stands = scripts[fighter].out(stage, fighter, null) === 0;
      if (this.log && stands !== (standing[fighter] === 1)) {
        this.log.standing(fighter, stands);
      }
      standing[fighter] = Number(stands);
      firstStands ||= stands && fighter < firstCount;
      secondStands ||= stands && fighter >= firstCount;
    }
    return verdict(firstStands, secondStands);
  }

  private rollInitiative(randomTies: boolean): void {
    const { stage, scripts, order, scores } = this;
    this.ordered = 0;
    for (let fighter = 0; fighter < scripts.length; fighter++) {
      if (this.standing[fighter] || this.program.plan.reachesFallen) {
        this.actor = fighter;
        scores[fighter] = scripts[fighter].initiative(stage, fighter, this.log);
        let place = this.ordered++;
        for (; place > 0 && scores[order[place - 1]] < scores[fighter]; place--) {
          order[place] = order[place - 1];
        }
        order[place] = fighter;
      }
    }
    if (randomTies) {
      this.shuffleTies();
    }
    this.log?.order([...order.subarray(0, this.ordered)]);
  }

  private shuffleTies(): void {
    const { order, scores } = this;
    let tieStart = 0;
    for (let place = 1; place < this.ordered; place++) {
      if (scores[order[place]] !== scores[order[tieStart]]) {
        tieStart = place;
      }
      const other = tieStart + this.stage.roller.pick(place - tieStart + 1);
      const fighter = order[place];
      order[place] = order[other];
      order[other] = fighter;
    }
  }
}
