import { abilitiesOf, type Match } from "../../engine/lineup.js";
import type { ChoiceSite } from "../../engine/plan/plan.js";
import type { Simulator } from "../../engine/play/simulator.js";
import type { BestPlay } from "../../engine/solve/best/best-play.js";
import type { Player, Weights } from "../../engine/solve/minimax/choice-chain.js";
import type { Menu, Pause } from "../../engine/solve/turn/pauses.js";
import type { Work } from "../../engine/work.js";
import type { Game } from "../../rules/model.js";

/** A match whose best play is known. The simulator's state holds the start of a fight. */
export interface SolvedMatch {
  readonly game: Game;
  readonly match: Match;
  readonly simulator: Simulator;
  readonly best: BestPlay;
}

export const AT_RANDOM = -1;

const STATES_A_YIELD = 8_192;

/**
 * Every position at which one side meets one of the rulebook's choices. There may be a million, so
 * each figure is a list: by position, or by offer, where a position's offers lie together.
 */
export class Positions {
  readonly solved: SolvedMatch;
  readonly site: ChoiceSite;
  readonly player: Player;
  readonly states: number[] = [];
  /** The side's score with best play. */
  readonly scores: number[] = [];
  /** How much less the habit's pick gets, against the best reply if it is secret. */
  readonly costs: number[] = [];
  /** The part of that cost which comes only of the other side's knowing the pick. */
  readonly predictable: number[] = [];
  /** By position, with one more for the end. */
  readonly firstOffer: number[] = [0];
  /** By offer: the option's worth, the least that it gets against any reply, and its share of best play. */
  readonly worths: number[] = [];
  readonly floors: number[] = [];
  readonly shares: number[] = [];

  private constructor(solved: SolvedMatch, site: ChoiceSite, player: Player) {
    this.solved = solved;
    this.site = site;
    this.player = player;
  }

  /** One for each choice that the side can meet, in the rulebook's order. */
  static *of(solved: SolvedMatch, player: Player): Work<Positions[]> {
    const { best, simulator } = solved;
    const bySite = simulator.lineup.plan.choices.map((site) => new Positions(solved, site, player));
    for (let state = 0; state < best.graph.size; state++) {
      const pause = best.choiceAt(state);
      // Near the edge of what was worked out, worths are not known well enough to advise on.
      if (pause && pause.table.counts[player] > 1 && best.doubtAfter(state) <= best.tolerance) {
        bySite[pause.point.step.site].add(state, pause);
      }
      if (state % STATES_A_YIELD === 0) {
        yield state / best.graph.size;
      }
    }
    return bySite
      .filter(({ count }) => count > 0)
      .sort(({ site: a }, { site: b }) => a.at.line - b.at.line || a.at.column - b.at.column);
  }

  get count(): number {
    return this.states.length;
  }

  pauseAt(position: number): Pause {
    const { graph } = this.solved.best;
    return graph.effects.pauses.at(graph.pauseIdAt(this.states[position]));
  }

  menuAt(position: number): Menu {
    const { menus, point } = this.pauseAt(position);
    return menus[menus.length === 1 || point.step.pickers[0].side === this.player + 1 ? 0 : 1];
  }

  habitShare(position: number, option: number): number {
    return habitShareAt(this.pauseAt(position), this.player, option);
  }

  /** By state: the option that is picked there plus 1, and 0 at every other state. */
  picksBy(pickAt: (position: number) => number): Int32Array {
    const picks = new Int32Array(this.solved.best.graph.size);
    this.states.forEach((state, position) => {
      picks[state] = pickAt(position) + 1;
    });
    return picks;
  }

  private add(state: number, pause: Pause): void {
    const { solved, player } = this;
    const { table } = pause;
    const opponent = player === 0 ? 1 : 0;
    const afterPicks = solved.best.pairScores(state, table);
    const byHabit = new Array<number>(table.counts[opponent]).fill(0);
    let habitsWorth = 0;
    for (let option = 0; option < table.counts[player]; option++) {
      let [worth, floor] = [0, 1];
      for (let reply = 0; reply < byHabit.length; reply++) {
        const score =
          player === 0
            ? afterPicks[option * table.counts[1] + reply]
            : 1 - afterPicks[reply * table.counts[1] + option];
        worth += score * solved.best.weightOf(state, table, opponent, reply);
        floor = Math.min(floor, score);
        byHabit[reply] += score * habitShareAt(pause, player, option);
      }
      habitsWorth += worth * habitShareAt(pause, player, option);
      this.worths.push(worth);
      this.floors.push(floor);
      this.shares.push(solved.best.weightOf(state, table, player, option));
    }
    const score = Math.abs(player - solved.best.scoreAt(state));
    const cost = score - Math.min(...byHabit);
    this.states.push(state);
    this.scores.push(score);
    this.costs.push(cost > solved.best.tolerance ? cost : 0);
    const predictable = Math.min(cost, habitsWorth - Math.min(...byHabit));
    this.predictable.push(predictable > solved.best.tolerance ? predictable : 0);
    this.firstOffer.push(this.worths.length);
  }
}

/** The names of the abilities that a choice offers. Classes that share one have an option each for it. */
export function abilitiesOffered(positions: Positions): string[] {
  const all = abilitiesOf(positions.solved.game.rulebook);
  const options = positions.site.kind === "ability" ? optionsOf(positions) : [];
  return [...new Set(options.flatMap((option) => all[option]?.name ?? []))];
}

/** Each option that is ever offered, in the order that they are first met. */
export function optionsOf(positions: Positions): number[] {
  const menus = new Set(positions.states.map((_, position) => positions.menuAt(position)));
  return [...new Set([...menus].flatMap(({ options }) => options))];
}

/** Both sides' habits, except that `picks`, by state, may hold one player's option plus 1, or `AT_RANDOM`. */
export function byHabit(best: BestPlay, changed?: { player: Player; picks: Int32Array }): Weights {
  return {
    weightOf: (state, table, player, option) => {
      if (player === changed?.player && changed.picks[state] === AT_RANDOM) {
        return 1 / table.counts[player];
      }
      const pick = player === changed?.player ? changed.picks[state] - 1 : -1;
      const pause = best.choiceAt(state);
      return pick >= 0 || !pause ? Number(option === pick) : habitShareAt(pause, player, option);
    },
  };
}

function habitShareAt({ point, table }: Pause, player: Player, option: number): number {
  return point.step.random ? 1 / table.counts[player] : Number(option === table.preferred[player]);
}
