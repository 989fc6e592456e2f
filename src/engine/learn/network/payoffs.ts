// Where both sides pick at once and nothing else is hidden, a side learns what each pair of picks
// is worth, and solves that table for its mix: Littman's minimax-Q. Two actors that each climb
// their own gradient would chase one another in circles.

import type { OpenChoice } from "../../runtime/picker.js";
import { SecretPicks } from "../../solve/minimax/secret-picks.js";
import { withRoom } from "../../solve/support/vectors.js";
import { type Decision, Payoffs } from "./decision.js";
import type { Scorer } from "./scorer.js";

/** A vector's place, and those of the vectors that go with a further number. */
interface Branch {
  readonly place: number;
  readonly name: string;
  readonly further: Map<number, Branch>;
}

export class PayoffSolver {
  private readonly scorer: Scorer;
  private readonly solver: SecretPicks = new SecretPicks();
  private readonly root: Branch = { place: 0, name: "", further: new Map() };

  constructor(scorer: Scorer) {
    this.scorer = scorer;
  }

  /** Sets the decision's chances. With nothing hidden, each side can work out the other's options. */
  solve({ step, pickers }: OpenChoice, seat: number, decision: Decision): Payoffs {
    const { scorer, solver } = this;
    const [own, other] = [pickers[seat], pickers[1 - seat]];
    const [rows, columns] = [own.options.length, other.options.length];
    const payoffs = decision.payoffs ?? new Payoffs();
    decision.payoffs = payoffs;
    payoffs.columns = columns;
    payoffs.worths = withRoom(payoffs.worths, rows * columns);
    const rival = this.branch(
      this.branch(this.root, step.site, decision.site?.name),
      other.fighter,
    );
    const worth = scorer.worthOf(decision);
    for (let column = 0; column < columns; column++) {
      const theirs = this.branch(rival, other.options[column]);
      const picker = this.branch(theirs, own.fighter);
      const shared = worth + scorer.read(decision, theirs.place);
      payoffs.ofColumn[column] = theirs.place;
      for (let row = 0; row < rows; row++) {
        const { place } = this.branch(picker, own.options[row]);
        payoffs.ofPair[row * columns + column] = place;
        payoffs.worths[row * columns + column] =
          shared + decision.options[row].score + scorer.read(decision, place);
      }
    }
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

  private branch(from: Branch, key: number, label: string = ""): Branch {
    let branch = from.further.get(key);
    if (!branch) {
      const name = label ? `${label} against` : `${from.name} ${key}`;
      branch = { place: this.scorer.weights.placeOf(name), name, further: new Map() };
      from.further.set(key, branch);
    }
    return branch;
  }
}
