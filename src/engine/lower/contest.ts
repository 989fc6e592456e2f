import { NOBODY } from "../../rules/program.js";
import { apply, either, number, TRUE } from "../plan/expressions.js";
import type { Expression, Register } from "../plan/plan.js";
import type { Builder } from "./builder.js";
import { draw } from "./dice.js";
import { alone } from "./seating.js";

/** Finds the highest of the scores that it is offered. A tie goes to the first, or to any as likely. */
export class Contest {
  /** `NOBODY` until there has been an offer. */
  readonly winner: Register;
  readonly best: Register;
  private readonly build: Builder;
  /** How many have had the best score, where ties go to chance. */
  private readonly tied: Register | null;

  constructor(build: Builder, randomTies: boolean) {
    this.build = build;
    this.winner = build.register();
    this.best = build.register();
    this.tied = randomTies ? build.register() : null;
    build.set(this.winner, number(NOBODY));
    for (const register of this.tied ? [this.best, this.tied] : [this.best]) {
      build.set(register, number(0));
    }
  }

  offer(entrant: Expression, value: Expression): void {
    const { build, winner, best, tied } = this;
    const score = build.pin(value);
    build.when(
      either(apply("==", winner, number(NOBODY)), TRUE, apply(">", score, best)),
      () => {
        build.set(winner, entrant);
        build.set(best, score);
        if (tied) {
          build.set(tied, number(1));
        }
      },
      () => tied && build.when(apply("==", score, best), () => this.breakTie(entrant, tied)),
    );
  }

  /** The nth to tie takes over one time in n, which leaves each of them as likely. */
  private breakTie(entrant: Expression, tied: Register): void {
    const { build } = this;
    build.set(tied, apply("+", tied, number(1)));
    const pick = draw(alone(build, number(0)), { kind: "pick" }, [tied]);
    build.when(apply("==", pick, number(0)), () => build.set(this.winner, entrant));
  }
}
