// Where both sides pick at once and nothing else is hidden, a side learns what each pair of picks
// is worth, and solves that table for its mix: Littman's minimax-Q. Two actors that each climb
// their own gradient would chase one another in circles.

import type { OpenChoice } from "../../runtime/picker.js";
import { SecretPicks } from "../../solve/minimax/secret-picks.js";
import { withRoom } from "../../solve/support/vectors.js";
import { type Decision, Payoffs } from "./decision.js";
import type { Scorer } from "./scorer.js";
import { fold } from "./view.js";

export class PayoffSolver {
  private readonly scorer: Scorer;
  private readonly solver: SecretPicks = new SecretPicks();

  constructor(scorer: Scorer) {
    this.scorer = scorer;
  }

  /** Sets the decision's chances. With nothing hidden, each side can work out the other's options. */
  solve({ step, pickers }: OpenChoice, seat: number, decision: Decision): Payoffs {
    const { scorer, solver } = this;
    const other = pickers[1 - seat];
    const rows = decision.count;
    const columns = other.options.length;
    const payoffs = decision.payoffs ?? new Payoffs();
    decision.payoffs = payoffs;
    payoffs.position = [scorer.view.round, step.site, rows, columns].reduce(
      fold,
      scorer.view.position,
    );
    payoffs.rows = rows;
    payoffs.columns = columns;
    payoffs.estimates = withRoom(payoffs.estimates, rows * columns);
    payoffs.worths = withRoom(payoffs.worths, rows * columns);
    const rival = decision.site.against.further(other.fighter);
    const worth = scorer.worthOf(decision);
    for (let column = 0; column < columns; column++) {
      const theirs = other.options[column];
      payoffs.ofColumn[column] = rival.further(theirs).place;
      const shared = worth + scorer.read(decision, payoffs.ofColumn[column]);
      for (let row = 0; row < rows; row++) {
        const { output, score } = decision.options[row];
        const { place } = output.further(theirs);
        payoffs.ofPair[row * columns + column] = place;
        payoffs.estimates[row * columns + column] = shared + score + scorer.read(decision, place);
      }
    }
    scorer.experience.correct(payoffs);
    solver.solve(payoffs.worths, rows, columns);
    payoffs.value = solver.low;
    for (let row = 0; row < rows; row++) {
      decision.options[row].chance = solver.weights[row];
    }
    for (let column = 0; column < columns; column++) {
      payoffs.theirMix[column] = solver.weights[rows + column];
    }
    return payoffs;
  }
}
