import { abilitiesOf, type Match } from "../../../engine/lineup.js";
import type { ChoiceSite, ChooseStep, NamedValue } from "../../../engine/plan/plan.js";
import type { Simulator } from "../../../engine/play/simulator.js";
import type { Pools } from "../../../engine/solve/dice/pools.js";
import type { Player } from "../../../engine/solve/minimax/choice-chain.js";
import { signOf } from "../../../engine/solve/minimax/subgame.js";
import type { Menu } from "../../../engine/solve/turn/pauses.js";
import type { Game } from "../../../rules/model.js";
import { ownResult } from "../../fight/own-result.js";

export interface AdvisedMatch {
  readonly game: Game;
  readonly match: Match;
  readonly simulator: Simulator;
}

/**
 * Positions at which one side meets one of the rulebook's choices. There may be a million, so each
 * figure is a list: by position, or by offer, where a position's offers lie together. A gain is the
 * first side's result for the first side, and minus that for the second, so more is always better.
 */
export abstract class Positions implements AdvisedMatch {
  readonly game: Game;
  readonly match: Match;
  readonly simulator: Simulator;
  readonly site: ChoiceSite;
  readonly player: Player;
  /** The side's gain with good play. */
  readonly gains: number[] = [];
  /** How much less the habit's pick gets, against the best reply if it is secret. */
  readonly costs: number[] = [];
  /** The part of that cost which comes only of the other side's knowing the pick. */
  readonly predictable: number[] = [];
  /** By position, with one more for the end. */
  readonly firstOffer: number[] = [0];
  /** By offer: the option's gain, and its share of good play. */
  readonly worths: number[] = [];
  readonly shares: number[] = [];
  /** Tells of the dice that a script holds. Null where they are not told apart. */
  abstract readonly pools: Pools | null;

  constructor({ game, match, simulator }: AdvisedMatch, site: ChoiceSite, player: Player) {
    this.game = game;
    this.match = match;
    this.simulator = simulator;
    this.site = site;
    this.player = player;
  }

  abstract menuAt(position: number): Menu;
  abstract stepAt(position: number): ChooseStep;
  abstract roundAt(position: number): number;
  /** Gives a way to read this field of any fighter that holds it. */
  abstract readerOf(field: number): (position: number, holder: number) => number;
  /** One of the `locals` of the position's step. NaN where it is not known. */
  abstract localAt(position: number, local: NamedValue): number;

  get count(): number {
    return this.gains.length;
  }

  get side(): 1 | 2 {
    return this.player === 0 ? 1 : 2;
  }

  /** One position's part of a list by offer. */
  offersAt(position: number, byOffer: readonly number[]): number[] {
    return byOffer.slice(this.firstOffer[position], this.firstOffer[position + 1]);
  }

  listOf<Value>(valueAt: (position: number) => Value): Value[] {
    return this.gains.map((_, position) => valueAt(position));
  }

  habitShare(position: number, option: number): number {
    const { options, habit } = this.menuAt(position);
    return this.stepAt(position).random ? 1 / options.length : Number(option === habit);
  }

  /** A gain as a report gives it. */
  asWorth(gain: number): number {
    return ownResult(this.game.rulebook, this.player, signOf(this.player) * gain);
  }
}

/** Those that have any position, in the rulebook's order. */
export function inOrder<Each extends Positions>(bySite: readonly Each[]): Each[] {
  return bySite
    .filter(({ count }) => count > 0)
    .sort(({ site: a }, { site: b }) => a.at.line - b.at.line || a.at.column - b.at.column);
}

/** The names of the abilities that a choice offers. Classes that share one have an option each for it. */
export function abilitiesOffered(positions: Positions): string[] {
  const all = abilitiesOf(positions.game.rulebook);
  const options = positions.site.kind === "ability" ? optionsOf(positions) : [];
  return [...new Set(options.flatMap((option) => all[option]?.name ?? []))];
}

/** Each option that is ever offered, in the order that they are first met. */
export function optionsOf(positions: Positions): number[] {
  const menus = new Set(positions.listOf((position) => positions.menuAt(position)));
  return [...new Set([...menus].flatMap(({ options }) => options))];
}
