import { WhoWinsError } from "../../core/error.js";
import type { Plays } from "../../core/play.js";
import type { Match } from "../../engine/lineup.js";
import type { Decide } from "../../engine/runtime/fight-state.js";
import type { Game } from "../../rules/model.js";
import type { ChoicePoint } from "./question.js";

export interface OptionWorth {
  /** The score of the picker's side, if it takes this option and then plays its best. */
  readonly worth: number;
  /** How often best play takes it. */
  readonly mix: number;
}

/** A match that a person plays in. It is solved once, when first needed, for all of its fights. */
export class HandMatch {
  readonly game: Game;
  readonly sides: Match;
  readonly plays: Plays;

  constructor(game: Game, sides: Match, plays: Plays) {
    this.game = game;
    this.sides = sides;
    this.plays = plays;
  }

  best(): { score: number; decide: Decide } {
    throw new WhoWinsError("limit", "Best play cannot be worked out for a fight played by hand.");
  }

  worthsAt(_point: ChoicePoint, _seat: number): readonly OptionWorth[] {
    this.best();
    return [];
  }
}
