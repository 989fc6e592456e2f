import { WhoWinsError } from "../../core/error.js";
import type { Plays } from "../../core/play.js";
import type { Match } from "../../engine/lineup.js";
import { FighterTable } from "../../engine/play/fighter-table.js";
import { Seed } from "../../engine/play/seed.js";
import type { Simulator } from "../../engine/play/simulator.js";
import type { BestPlay } from "../../engine/solve/best/best-play.js";
import { finish } from "../../engine/work.js";
import type { Game } from "../../rules/model.js";
import { bestPlayOf } from "../assess/best-play.js";
import { checkOneFoe } from "../assess/one-foe.js";
import { parseMatch } from "../match.js";

/** A match that a person plays in. It is solved once, when first needed, for all of its fights. */
export class HandMatch {
  readonly game: Game;
  readonly sides: Match;
  readonly plays: Plays;
  private readonly simulator: Simulator;
  private solved: BestPlay | WhoWinsError | null | undefined;

  constructor(game: Game, first: string, second: string, plays: Plays) {
    this.game = game;
    this.sides = parseMatch(game, first, second, plays);
    checkOneFoe(game.rulebook, [this.sides.second]);
    this.plays = plays;
    this.simulator = FighterTable.forMatch(game, this.sides, "").simulator;
  }

  /** The health, and then each other stat and var that can change, as indexes into the rulebook's fields. */
  get changingFields(): number[] {
    const { plan, rulebook } = this.simulator.lineup;
    const fields = new Set(plan.changing.flat());
    for (const { stat, countFields } of plan.countedLists) {
      if (countFields.some((field) => fields.has(field))) {
        fields.add(stat);
      }
    }
    fields.delete(rulebook.health);
    return [rulebook.health, ...[...rulebook.fields.keys()].filter((field) => fields.has(field))];
  }

  simulatorFor(seed: string): Simulator {
    return this.simulator.twin(new Seed(seed));
  }

  /** The match solved, with each person's side played as well as can be. Null where no choice is open. */
  best(): BestPlay | null {
    if (this.solved === undefined) {
      try {
        this.solved = finish(bestPlayOf(this.simulator));
      } catch (error) {
        if (!(error instanceof WhoWinsError)) {
          throw error;
        }
        this.solved = error;
      }
    }
    if (this.solved instanceof WhoWinsError) {
      throw this.solved;
    }
    return this.solved;
  }
}
