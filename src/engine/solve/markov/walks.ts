import { Random } from "../../../core/random.js";
import { type Chain, EXPANDED, OPENS_ROUND } from "./chain.js";

export interface Walk {
  /** A state without edges, unless the walk was cut short. */
  readonly end: number;
  readonly rounds: number;
}

const COUNT = 200;
const MOST_STEPS = 10_000;

/** A few random walks from the start, the same every time. Where there is a choice, any pick is as likely. */
export function walksOn({ kinds, firstEdge, lastEdge, targets, chances }: Chain): Walk[] {
  const random = new Random("walks");
  return Array.from({ length: COUNT }, () => {
    let [state, rounds] = [0, 0];
    for (let step = 0; step < MOST_STEPS && kinds[state] & EXPANDED; step++) {
      const own = chances.subarray(firstEdge[state], lastEdge[state]);
      let left = random.fraction() * own.reduce((sum, chance) => sum + chance);
      let edge = 0;
      for (; edge < own.length - 1 && left >= own[edge]; edge++) {
        left -= own[edge];
      }
      rounds += kinds[state] & OPENS_ROUND ? 1 : 0;
      state = targets[firstEdge[state] + edge];
    }
    return { end: state, rounds };
  });
}
