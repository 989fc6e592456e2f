import type { Plays } from "../../../core/play.js";
import { BY_HABIT_ALONE } from "../../../engine/learn/network/policy.js";
import { HABIT, playersOf } from "../../../engine/learn/player.js";
import {
  type Appraisal,
  Appraiser,
  appraise,
  type EstimatedOption,
} from "../../../engine/learn/worths.js";
import type { Match } from "../../../engine/lineup.js";
import { addressOf } from "../../../engine/plan/addresses.js";
import type { ChoiceSite, ChooseStep, NamedValue } from "../../../engine/plan/plan.js";
import { FighterTable } from "../../../engine/play/fighter-table.js";
import type { FightState } from "../../../engine/runtime/fight-state.js";
import { habitsPick, type OpenChoice } from "../../../engine/runtime/picker.js";
import type { Player } from "../../../engine/solve/minimax/choice-chain.js";
import { signOf } from "../../../engine/solve/minimax/subgame.js";
import type { Menu } from "../../../engine/solve/turn/pauses.js";
import { type Work, within } from "../../../engine/work.js";
import type { Game } from "../../../rules/model.js";
import type { Finding } from "../../assess/examine.js";
import type { Method } from "../../assess/method.js";
import { type AdvisedMatch, inOrder, Positions } from "../choice/positions.js";

/** A match in which the advised side has practised, and the other too if it plays `learned`. */
export interface PractisedMatch {
  readonly game: Game;
  readonly match: Match & { readonly plays: Plays };
  readonly method: Method;
  readonly finding: Finding;
}

/** A fight as it stood at a choice. */
interface Met extends Pick<OpenChoice, "step" | "locals"> {
  readonly menu: Menu;
  readonly round: number;
  readonly memory: Float64Array;
  readonly isByHabit: boolean;
}

/** Fights are played until they have come to this many positions, or these hold this many numbers. */
const ENOUGH = { fights: 2_000, positions: 12_000, numbers: 6_000_000 };
const MOST_ROUNDS = 500;

/** The positions at which one side met one choice in some fights, with estimated worths. */
export class MetPositions extends Positions {
  readonly pools: null = null;
  /** About how far the best result that a fight can have is from the worst. */
  readonly span: number;
  private readonly met: Met[] = [];
  /** How many fights the side played by habit, and as many again as it learnt. */
  private fights: number = 0;

  private constructor(advised: AdvisedMatch, site: ChoiceSite, { side, unit }: Appraisal) {
    super(advised, site, side);
    this.span = 2 * unit;
  }

  /** One for each choice that the side met. */
  static *of({ game, match, method, finding }: PractisedMatch, side: Player): Work<MetPositions[]> {
    const advised = { game, match, ...FighterTable.forMatch(game, match, method.seed) };
    const policy = finding.learnt?.policy ?? BY_HABIT_ALONE;
    const appraisal = yield* within(
      appraise(advised.simulator, policy, side, method.budget),
      0,
      0.9,
    );
    const simulator = advised.simulator.forPractice("positions");
    const { lineup, state } = simulator;
    const bySite = lineup.plan.choices.map((site) => new MetPositions(advised, site, appraisal));
    const appraiser = new Appraiser(appraisal, lineup, state);
    const players = playersOf(policy, lineup);
    const most = Math.min(ENOUGH.positions, ENOUGH.numbers / state.memory.length);
    let [fight, count] = [0, 0];
    state.decide = (choice) =>
      choice.step.pickers.map((picker, seat) => {
        const isOwn = picker.side === side + 1;
        const isByHabit = isOwn && fight % 2 === 0;
        const options = isOwn && count++ < 2 * most && appraiser.optionsAt(choice, seat);
        if (options) {
          bySite[choice.step.site].add(choice, seat, state, options, isByHabit);
        }
        return (isByHabit ? HABIT : players[picker.side - 1]).pick(choice, seat, state);
      });
    for (; fight % 2 === 1 || (fight < ENOUGH.fights && count < most); fight++) {
      yield* simulator.playInFull(fight, MOST_ROUNDS);
      yield 0.9 + (0.1 * count) / (2 * most);
    }
    for (const positions of bySite) {
      positions.fights = fight / 2;
    }
    return inOrder(bySite);
  }

  menuAt(position: number): Menu {
    return this.met[position].menu;
  }

  stepAt(position: number): ChooseStep {
    return this.met[position].step;
  }

  roundAt(position: number): number {
    return this.met[position].round;
  }

  readerOf(field: number): (position: number, holder: number) => number {
    const { plan } = this.simulator.lineup;
    return (position, holder) => this.met[position].memory[addressOf(plan, holder, field)];
  }

  localAt(position: number, local: NamedValue): number {
    const { step, locals } = this.met[position];
    const value = locals[step.locals.indexOf(local)];
    return typeof value === "number" ? value : NaN;
  }

  /** By position: its share of a fight, if it came up under this play. */
  visitsUnder(play: "habit" | "learned"): Float64Array {
    return Float64Array.from(
      this.met,
      (it) => Number(it.isByHabit === (play === "habit")) / this.fights,
    );
  }

  private add(
    { step, locals, pickers }: OpenChoice,
    seat: number,
    { round, memory }: FightState,
    estimates: readonly EstimatedOption[],
    isByHabit: boolean,
  ): void {
    const { fighter, options, habits } = pickers[seat];
    const menu = { fighter, options: [...options], habit: habitsPick(habits) };
    const position =
      this.met.push({ step, locals: [...locals], menu, round, memory: memory.slice(), isByHabit }) -
      1;
    let [learnt, habit] = [0, 0];
    estimates.forEach(({ worth, chance }, option) => {
      const gain = signOf(this.player) * worth;
      learnt += chance * gain;
      habit += this.habitShare(position, option) * gain;
      this.worths.push(gain);
      this.shares.push(chance);
    });
    this.gains.push(learnt);
    this.costs.push(learnt - habit);
    this.predictable.push(0);
    this.firstOffer.push(this.worths.length);
  }
}
