import { WhoWinsError } from "../../core/error.js";
import { hasLearnedPlay, type Plays } from "../../core/play.js";
import type { Match } from "../../engine/lineup.js";
import { FighterTable } from "../../engine/play/fighter-table.js";
import { Seed } from "../../engine/play/seed.js";
import type { Simulator } from "../../engine/play/simulator.js";
import type { Work } from "../../engine/work.js";
import type { Game } from "../../rules/model.js";
import { bestPlayOf } from "../assess/best-play.js";
import { checkOneFighter } from "../assess/one-fighter.js";
import { parseMatch } from "../match.js";
import { budgetOf } from "../runner/budget.js";
import { finishInView, type Watchers } from "../runner/in-view.js";
import type { FightOptions } from "./fight.js";
import { bestGuide, type Guide, learnedGuide } from "./guide.js";

/** A match that a person plays in. It is solved or practised once, when first needed, for all of its fights. */
export class HandMatch {
  readonly game: Game;
  readonly sides: Match;
  readonly plays: Plays;
  watchers: Watchers;
  private readonly simulator: Simulator;
  private readonly budget: number;
  private found: Guide | WhoWinsError | null | undefined;

  constructor(game: Game, first: string, second: string, plays: Plays, options: FightOptions) {
    this.budget = budgetOf(options);
    this.watchers = options;
    this.game = game;
    this.sides = parseMatch(game, first, second, plays);
    checkOneFighter(game.rulebook, [this.sides]);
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

  /** With each person's side played well too. Null where no choice is open. */
  guide(): Guide | null {
    if (this.found === undefined) {
      try {
        this.found = finishInView(this.findGuide(), this.watchers);
      } catch (error) {
        if (!(error instanceof WhoWinsError)) {
          throw error;
        }
        this.found = error;
      }
    }
    if (this.found instanceof WhoWinsError) {
      throw this.found;
    }
    return this.found;
  }

  /** Practice has a seed of its own, so that every fight of the match meets the same opponent. */
  private *findGuide(): Work<Guide | null> {
    const { simulator, plays } = this;
    if (hasLearnedPlay(plays) && simulator.lineup.isOpen) {
      const person = plays[0] === "me" ? 0 : 1;
      return yield* learnedGuide(simulator, person, this.budget, this.watchers.onPractice);
    }
    const best = yield* bestPlayOf(simulator);
    return best && bestGuide(best);
  }
}
