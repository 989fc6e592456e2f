import { type PlayOptions, playsOf } from "../../core/play.js";
import { playByPolicy } from "../../engine/learn/learn.js";
import { FighterTable } from "../../engine/play/fighter-table.js";
import type { Fight } from "../../engine/play/replay.js";
import type { Game } from "../../rules/model.js";
import { bestPlayOf, playBy } from "../assess/best-play.js";
import { checkOptions, seedOf } from "../assess/method.js";
import { checkOneFighter } from "../assess/one-fighter.js";
import { practiseMatch } from "../assess/practice.js";
import { parseMatch } from "../match.js";
import { budgetOf } from "../runner/budget.js";
import { finishInView, type Watchers } from "../runner/in-view.js";
import { measuredReplay } from "./measured-replay.js";

export interface FightOptions extends PlayOptions, Watchers {
  /** How many times as long as usual `learned` play practises. */
  readonly budget?: number;
  /** Repeats a fight that rolled dice. Default: a new one. */
  readonly seed?: string | null;
}

/** One fight between two sides, with its log. */
export function fight(
  game: Game,
  first: string,
  second: string,
  options: FightOptions = {},
): Fight {
  checkOptions(options);
  const match = parseMatch(game, first, second, playsOf(options));
  checkOneFighter(game.rulebook, [match]);
  const seed = seedOf(options);
  const { simulator } = FighterTable.forMatch(game, match, seed);
  const budget = budgetOf(options);
  if (simulator.isLearned) {
    const practice = practiseMatch(simulator, { budget }, options.onPractice);
    playByPolicy(finishInView(practice, options).policy, simulator);
    // Practice is seeded too, so the seed matters even to a fight that rolls nothing.
    return { ...measuredReplay(simulator, match, seed), seed };
  }
  const best = finishInView(bestPlayOf(simulator), options);
  if (best) {
    playBy(best, simulator);
  }
  return measuredReplay(simulator, match, seed);
}
