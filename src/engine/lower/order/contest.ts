import { NOBODY } from "../../../rules/program.js";
import { apply, either, number, TRUE } from "../../plan/expressions.js";
import type { Expression, Register } from "../../plan/plan.js";
import { emitRoll } from "../emit/dice.js";
import type { PlanWriter } from "../emit/plan-writer.js";
import { alone } from "./seating.js";

/** Finds the highest of the scores that it is offered. A tie goes to the first, or to any as likely. */
export class Contest {
  /** `NOBODY` until there has been an offer. */
  readonly winner: Register;
  readonly best: Register;
  private readonly writer: PlanWriter;
  /** How many have had the best score, where ties go to chance. */
  private readonly tied: Register | null;

  constructor(writer: PlanWriter, randomTies: boolean) {
    this.writer = writer;
    this.winner = writer.register();
    this.best = writer.register();
    this.tied = randomTies ? writer.register() : null;
    writer.set(this.winner, number(NOBODY));
    for (const register of this.tied ? [this.best, this.tied] : [this.best]) {
      writer.set(register, number(0));
    }
  }

  offer(entrant: Expression, value: Expression): void {
    const { writer, winner, best, tied } = this;
    const score = writer.pin(value);
    writer.when(
      either(apply("==", winner, number(NOBODY)), TRUE, apply(">", score, best)),
      () => {
        writer.set(winner, entrant);
        writer.set(best, score);
        if (tied) {
          writer.set(tied, number(1));
        }
      },
      () => tied && writer.when(apply("==", score, best), () => this.breakTie(entrant, tied)),
    );
  }

  /** The nth to tie takes over one time in n, which leaves each of them as likely. */
  private breakTie(entrant: Expression, tied: Register): void {
    const { writer } = this;
    writer.set(tied, apply("+", tied, number(1)));
    const pick = emitRoll(alone(writer, number(0)), { kind: "pick" }, [tied]);
    writer.when(apply("==", pick, number(0)), () => writer.set(this.winner, entrant));
  }
}
