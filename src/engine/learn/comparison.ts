import type { Simulator } from "../play/simulator.js";
import { EFFORT_BETWEEN_YIELDS, type Work } from "../work.js";
import type { Policy, SideIndex } from "./network/policy.js";
import { decideBy } from "./player.js";
import { Spread } from "./spread.js";
import type { Trials } from "./trial-fights.js";

/** What one way of playing gains over another under the same luck, with its error at 95%. */
export interface Gain {
  readonly mean: number;
  readonly uncertainty: number;
}

export interface Comparison {
  readonly trials: Trials;
  /** Whose gain it is. */
  readonly side: SideIndex;
  /** The most to spend, in the units of `Simulator.effort`. */
  readonly effort: number;
  /** A `verdict` ends as soon as it is clear which is better. Each kind has luck of its own. */
  readonly kind: "verdict" | "test" | "measurement";
}

const FIGHTS_A_LOOK = 200;
const MOST_FIGHTS = 20_000;
const Z95 = 1.96;
/** It looks many times, so it is clear only where the gain is this many errors from 0. */
const CLEAR = 2;

/** What a side gains under one policy over the other, in fights that no practice has used. */
export function* compare(
  simulator: Simulator,
  policies: readonly [one: Policy, other: Policy],
  { trials: { patience, stakes }, side, effort, kind }: Comparison,
): Work<Gain> {
  const twins = policies.map((policy) => {
    const twin = simulator.forPractice(kind);
    twin.state.decide = decideBy(policy, twin.lineup);
    return twin;
  });
  const gains = new Spread();
  for (let fight = 0, spent = 0, nextYield = 0; ; fight++) {
    const results: number[] = [];
    for (const twin of twins) {
      const outcome =
        twin.playQuickly(fight, patience) ?? (yield* twin.playInFull(fight, patience));
      results.push(stakes.resultOf(twin, outcome, fight, side));
      spent += twin.effort;
    }
    gains.add(results[side] - results[1 - side]);
    if (gains.count % FIGHTS_A_LOOK === 0) {
      const { mean, deviation, count } = gains;
      const uncertainty = (Z95 * deviation) / Math.sqrt(count);
      const isClear = kind === "verdict" && Math.abs(mean) > CLEAR * uncertainty;
      if (isClear || spent > effort || count >= MOST_FIGHTS) {
        return { mean, uncertainty };
      }
    }
    if (spent > nextYield) {
      nextYield = spent + EFFORT_BETWEEN_YIELDS;
      yield Math.min(1, Math.max(spent / effort, fight / MOST_FIGHTS));
    }
  }
}
