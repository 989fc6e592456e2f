import { hasEnded } from "../outcome.js";
import type { Simulator } from "../play/simulator.js";
import type { FightState } from "../runtime/fight-state.js";
import type { OpenChoice } from "../runtime/picker.js";
import type { Work } from "../work.js";
import type { Network, Scale, SideIndex } from "./network/policy.js";
import { placeOfSense, type Sense } from "./network/senses.js";
import { View } from "./network/view.js";
import { decideWith, HABIT, type Player } from "./player.js";
import { Spread } from "./spread.js";
import { Stakes } from "./stakes.js";

/** What a few fights with many odd picks show of a match, before any practice. */
export interface Trials {
  /** By side and then by sense. Empty for a side that met no choice. */
  readonly spreads: readonly ReadonlyMap<string, Spread>[];
  readonly stakes: Stakes;
  /** Whether both sides ever had several options at once. */
  readonly hasSecretPicks: boolean;
  /** For how many rounds a fight is worth following. */
  readonly patience: number;
}

const MOST_FIGHTS = 400;
const FEWEST_FIGHTS = 10;
const MOST_EFFORT = 1_500_000;
const MOST_ROUNDS = 1_000;
/** The share of the picks that are made at random. Each fight takes one of these. */
const ODD_PICKS: readonly number[] = [0.1, 0.3, 0.6, 1];

export function* playTrials(simulator: Simulator, sides: readonly SideIndex[]): Work<Trials> {
  const watchers = ([0, 1] as const).map((side) => new Watcher(simulator, side, sides));
  simulator.state.decide = decideWith([watchers[0], watchers[1]]);
  const results = new Spread();
  let longest = 0;
  for (let fight = 0, effort = 0; fight < MOST_FIGHTS; fight++) {
    for (const watcher of watchers) {
      watcher.oddPicks = ODD_PICKS[fight % ODD_PICKS.length];
    }
    const outcome = yield* simulator.playInFull(fight, MOST_ROUNDS);
    if (hasEnded(outcome)) {
      results.add(simulator.readAim(outcome, fight));
      longest = Math.max(longest, simulator.rounds);
    }
    effort += simulator.effort;
    if (effort > MOST_EFFORT && fight >= FEWEST_FIGHTS) {
      break;
    }
    yield 0;
  }
  const patience = longest > 0 ? 4 * longest + 20 : MOST_ROUNDS;
  return {
    spreads: watchers.map(({ spreads }) => spreads),
    stakes: new Stakes(simulator, results),
    hasSecretPicks: watchers.some((it) => it.hasMetSecret),
    patience,
  };
}

/** Only the scales are new, unless there is no earlier network. */
export function networkFor(
  trials: Trials,
  side: SideIndex,
  earlier: Network | null | undefined,
  manner: Pick<Network, "mixes" | "only">,
): Network {
  const scales = new Map<string, Scale>();
  for (const [name, spread] of trials.spreads[side]) {
    const scale = spread.scale(earlier?.scales.get(name), manner.mixes === "by table");
    if (scale) {
      scales.set(name, scale);
    }
  }
  return { vectors: [], weights: new Float64Array(), ...earlier, ...manner, scales };
}

/** Notes all that a side sees, and picks partly at random so as to see more. */
class Watcher implements Player {
  readonly spreads: Map<string, Spread> = new Map();
  oddPicks: number = 0;
  hasMetSecret: boolean = false;
  private readonly view: View | null;
  private readonly shared: (readonly [Sense, Spread])[] = [];
  private readonly bySite: (readonly [Sense, Spread])[][] = [];

  constructor({ lineup, state }: Simulator, side: SideIndex, watched: readonly SideIndex[]) {
    this.view = watched.includes(side) ? new View(lineup, state, side) : null;
  }

  pick(choice: OpenChoice, seat: number, state: FightState): number {
    const { view } = this;
    const habit = HABIT.pick(choice, seat, state);
    if (!view) {
      return habit;
    }
    const { options } = choice.pickers[seat];
    const { site } = choice.step;
    this.hasMetSecret ||= choice.pickers.length > 1;
    if (this.shared.length === 0) {
      this.shared.push(...this.watch(view.senses.shared));
    }
    this.bySite[site] ??= this.watch(view.senses.ofOptions[site]);
    view.lookAt(choice, seat);
    for (const [sense, spread] of this.shared) {
      spread.add(view.values[sense.at]);
    }
    for (const [index, option] of options.entries()) {
      view.lookAtOption(option, index === habit);
      for (const [sense, spread] of this.bySite[site]) {
        spread.add(view.values[placeOfSense(sense, option)]);
      }
    }
    state.picker.effort += this.shared.length + options.length * this.bySite[site].length;
    return state.roller.chance(this.oddPicks) ? state.roller.pick(options.length) : habit;
  }

  private watch(senses: readonly Sense[]): (readonly [Sense, Spread])[] {
    return senses.map((sense) => {
      const spread = new Spread(sense);
      this.spreads.set(sense.name, spread);
      return [sense, spread];
    });
  }
}
