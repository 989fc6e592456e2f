import { addressOf } from "../../../engine/plan/addresses.js";
import type { ChoiceSite, ChooseStep, NamedValue } from "../../../engine/plan/plan.js";
import type { BestPlay, Course } from "../../../engine/solve/best/best-play.js";
import type { Pools } from "../../../engine/solve/dice/pools.js";
import type { Player, Weights } from "../../../engine/solve/minimax/choice-chain.js";
import { opponentOf, signOf } from "../../../engine/solve/minimax/subgame.js";
import type { Menu, Pause } from "../../../engine/solve/turn/pauses.js";
import type { Work } from "../../../engine/work.js";
import { type AdvisedMatch, inOrder, Positions } from "../choice/positions.js";

/** A match whose best play is known. The simulator's state holds the start of a fight. */
export interface SolvedMatch extends AdvisedMatch {
  readonly best: BestPlay;
}

export const AT_RANDOM = -1;

const STATES_A_YIELD = 8_192;

/** Every position of a solved match at which one side meets one choice. */
export class SolvedPositions extends Positions {
  readonly best: BestPlay;
  readonly pools: Pools;
  readonly states: number[] = [];
  /** By offer: the least that the option gains against any reply. */
  readonly floors: number[] = [];

  private constructor(solved: SolvedMatch, site: ChoiceSite, player: Player) {
    super(solved, site, player);
    this.best = solved.best;
    this.pools = solved.best.graph.effects.context.pools;
  }

  /** One for each choice that the side can meet. */
  static *of(solved: SolvedMatch, player: Player): Work<SolvedPositions[]> {
    const { best, simulator } = solved;
    const bySite = simulator.lineup.plan.choices.map(
      (site) => new SolvedPositions(solved, site, player),
    );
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
    return inOrder(bySite);
  }

  menuAt(position: number): Menu {
    const { menus, point } = this.pauseAt(position);
    return menus[menus.length === 1 || point.step.pickers[0].side === this.player + 1 ? 0 : 1];
  }

  stepAt(position: number): ChooseStep {
    return this.pauseAt(position).point.step;
  }

  roundAt(position: number): number {
    return this.best.graph.roundOf(this.states[position]);
  }

  readerOf(field: number): (position: number, holder: number) => number {
    const { plan, memory } = this.simulator.state;
    const indexes = plan.changing.map((fields) => fields.indexOf(field));
    return (position, holder) =>
      indexes[holder] < 0
        ? memory[addressOf(plan, holder, field)]
        : this.best.graph.fieldAt(this.states[position], holder, indexes[holder]);
  }

  localAt(position: number, { value }: NamedValue): number {
    const { layout } = this.best.graph.effects.context;
    if (value.op === "register") {
      return this.pauseAt(position).held.get(layout.firstRegister + value.index) ?? NaN;
    }
    return value.op === "number" ? value.value : NaN;
  }

  /** By position. */
  visitsIn({ visits }: Course): Float64Array {
    return Float64Array.from(this.states, (state) => visits[state]);
  }

  /** By state: the option that is picked there plus 1, and 0 at every other state. */
  picksBy(pickAt: (position: number) => number): Int32Array {
    const picks = new Int32Array(this.best.graph.size);
    this.states.forEach((state, position) => {
      picks[state] = pickAt(position) + 1;
    });
    return picks;
  }

  private pauseAt(position: number): Pause {
    const { graph } = this.best;
    return graph.effects.pauses.at(graph.pauseIdAt(this.states[position]));
  }

  private add(state: number, pause: Pause): void {
    const { best, player } = this;
    const { table } = pause;
    const opponent = opponentOf(player);
    const afterPicks = best.pairResults(state, table);
    const byHabit = new Array<number>(table.counts[opponent]).fill(0);
    let habitsWorth = 0;
    for (let option = 0; option < table.counts[player]; option++) {
      let [worth, floor] = [0, Infinity];
      for (let reply = 0; reply < byHabit.length; reply++) {
        const gain =
          player === 0
            ? afterPicks[option * table.counts[1] + reply]
            : -afterPicks[reply * table.counts[1] + option];
        worth += gain * best.weightOf(state, table, opponent, reply);
        floor = Math.min(floor, gain);
        byHabit[reply] += gain * habitShareAt(pause, player, option);
      }
      habitsWorth += worth * habitShareAt(pause, player, option);
      this.worths.push(worth);
      this.floors.push(floor);
      this.shares.push(best.weightOf(state, table, player, option));
    }
    const gain = signOf(player) * best.resultAt(state);
    const cost = gain - Math.min(...byHabit);
    this.states.push(state);
    this.gains.push(gain);
    this.costs.push(cost > best.tolerance ? cost : 0);
    const predictable = Math.min(cost, habitsWorth - Math.min(...byHabit));
    this.predictable.push(predictable > best.tolerance ? predictable : 0);
    this.firstOffer.push(this.worths.length);
  }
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
