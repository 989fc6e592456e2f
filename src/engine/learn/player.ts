import type { CompiledLineup } from "../compile/compiled-lineup.js";
import type { Roller } from "../dice/roller.js";
import type { Decide, FightState } from "../runtime/fight-state.js";
import { habitsPick, type OpenChoice } from "../runtime/picker.js";
import type { Decision } from "./network/decision.js";
import { PayoffSolver } from "./network/payoffs.js";
import type { Network, Policy, SideIndex } from "./network/policy.js";
import { Scorer } from "./network/scorer.js";
import { hidesCards } from "./network/view.js";
import { StallWatch } from "./stall.js";

/** Makes one side's picks. */
export interface Player {
  /** An index into the options of the picker in this seat of the choice. */
  pick(choice: OpenChoice, seat: number, state: FightState): number;
  /** Is told the other side's secret pick, once both have been made. */
  reveal?(pick: number): void;
}

export type Players = readonly [first: Player, second: Player];

/** What the habit's pick adds to its score, so that a network of zeros plays as the habit does. */
const HABIT_BONUS = 1.5;
/** The same for a sure pick of a network's `prior`. */
const PRIOR_BONUS = 3.5;
/** An option in a mix that is under this share as likely as the likeliest is there only for practice. */
const FAINT = 0.12;
/** How many choices in a row may repeat before that is taken for a stall. */
const PATIENCE = 2;
/** A larger table of secret picks is too slow to learn and to solve. */
const MOST_PAIRS = 400;

export const HABIT: Player = {
  pick({ step, pickers }, seat, { roller }) {
    const { options, habits } = pickers[seat];
    return step.random ? roller.pick(options.length) : habitsPick(habits);
  },
};

/** Makes the open choices of any fight of this line-up by the policy. */
export function decideBy(policy: Policy, lineup: CompiledLineup): Decide {
  return decideWith(playersOf(policy, lineup));
}

export function playersOf([first, second]: Policy, lineup: CompiledLineup): Players {
  return [
    first ? new LearnedPlayer(first, lineup, 0) : HABIT,
    second ? new LearnedPlayer(second, lineup, 1) : HABIT,
  ];
}

export function decideWith(players: Players): Decide {
  return (choice, state) => {
    const { pickers } = choice.step;
    const one = players[pickers[0].side - 1];
    const pick = one.pick(choice, 0, state);
    if (pickers.length === 1) {
      return [pick];
    }
    const other = players[pickers[1].side - 1];
    const otherPick = other.pick(choice, 1, state);
    one.reveal?.(otherPick);
    other.reveal?.(pick);
    return [pick, otherPick];
  };
}

/** Plays by a network: its likeliest option, or a mix where the other side could gain by reading it. */
export class LearnedPlayer implements Player {
  protected readonly network: Network;
  protected readonly side: SideIndex;
  private readonly lineup: CompiledLineup;
  private readonly prior: LearnedPlayer | null;
  private readonly hidesCards: boolean;
  private seen: {
    state: FightState;
    scorer: Scorer;
    solver: PayoffSolver;
    stalls: StallWatch;
  } | null = null;

  constructor(network: Network, lineup: CompiledLineup, side: SideIndex) {
    this.network = network;
    this.lineup = lineup;
    this.side = side;
    this.prior = network.prior ? new LearnedPlayer(network.prior, lineup, side) : null;
    this.hidesCards = hidesCards(lineup.plan);
  }

  pick(choice: OpenChoice, seat: number, state: FightState): number {
    const decision = this.weigh(choice, seat, state);
    return decision ? pickFrom(decision, state.roller) : HABIT.pick(choice, seat, state);
  }

  /** The chance of each option. Null where the pick is left to the habit. It rolls nothing. */
  weigh(choice: OpenChoice, seat: number, state: FightState): Decision | null {
    if (this.seen?.state !== state) {
      const scorer = this.scorerFor(state);
      this.seen = { state, scorer, solver: new PayoffSolver(scorer), stalls: new StallWatch() };
    }
    const decision = this.seen.scorer.score(choice, seat);
    if (!decision) {
      return null;
    }
    const { options, count, habit } = decision;
    const pairs = count * (choice.pickers[1 - seat]?.options.length ?? 0);
    const isSecret = choice.pickers.length > 1;
    const mixes = this.network.mixes !== "never" && (isSecret || this.hidesCards);
    const solves = this.network.mixes === "by table" && !this.hidesCards && pairs <= MOST_PAIRS;
    decision.manner = !mixes ? "pure" : solves ? "solved" : "mixed";
    const { scorer, stalls } = this.seen;
    decision.repeats = mixes && isSecret ? stalls.repeatsAt(scorer.view, state) : 0;
    // A side that is ahead loses by a stall, so it grows less sure of its pick until it breaks out.
    const doubt = 1 + Math.max(0, decision.repeats - PATIENCE) / 2;
    if (decision.manner === "solved") {
      const { value } = this.seen.solver.solve(choice, seat, decision);
      for (let index = 0; doubt > 1 && value > 0 && index < count; index++) {
        options[index].chance = 1 / count + (options[index].chance - 1 / count) / doubt;
      }
      state.picker.effort += 2 * pairs;
      return decision;
    }
    const prior = this.prior?.weigh(choice, seat, state);
    for (let index = 0; index < count; index++) {
      options[index].score += prior
        ? PRIOR_BONUS * Math.sqrt(prior.options[index].chance)
        : HABIT_BONUS * Number(index === habit);
    }
    if (doubt > 1 && scorer.worthOf(decision) > 0) {
      for (let index = 0; index < count; index++) {
        options[index].score /= doubt;
      }
    }
    setChances(decision, this.leastChance(mixes));
    return decision;
  }

  /** For `setChances`. */
  protected leastChance(isMixed: boolean): number {
    return isMixed ? FAINT : 1;
  }

  protected scorerFor(state: FightState): Scorer {
    return new Scorer(this.network, this.lineup, state, this.side);
  }
}

/** Turns the scores into chances: by softmax, but none under `least` times the highest. At 1, that takes all. */
export function setChances({ options, count }: Decision, least: number): void {
  let top = 0;
  for (let index = 1; index < count; index++) {
    top = options[index].score > options[top].score ? index : top;
  }
  let total = 0;
  for (let index = 0; index < count; index++) {
    const option = options[index];
    const chance = index === top ? 1 : least < 1 ? decay(options[top].score - option.score) : 0;
    option.chance = chance < least ? 0 : chance;
    total += option.chance;
  }
  for (let index = 0; index < count; index++) {
    options[index].chance /= total;
  }
}

/** A pick that is sure rolls nothing. A mixed one counts as a roll even so, since a stall would change it. */
export function pickFrom({ options, count, manner }: Decision, roller: Roller): number {
  for (let index = 0; index < count; index++) {
    if (options[index].chance === 1) {
      roller.rolls += Number(manner === "mixed");
      return index;
    }
  }
  roller.rolls++;
  let left = roller.random.fraction();
  for (let index = 1; index < count; index++) {
    left -= options[index].chance;
    if (left < 0) {
      return index;
    }
  }
  return 0;
}

/** Nearly e to the power of minus `gap`. `Math.exp` differs between engines in its last digit. */
function decay(gap: number): number {
  const part = gap / 16;
  let power = 1 / (1 + part * (1 + part * (1 / 2 + part / 6)));
  for (let squared = 0; squared < 4; squared++) {
    power *= power;
  }
  return power;
}
