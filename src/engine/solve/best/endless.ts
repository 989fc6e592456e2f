// An aim is read from a fight that has ended. So under one, no picks may keep a fight going for ever.

import type { Work } from "../../work.js";
import { EXPANDED, FINAL } from "../markov/chain.js";
import { componentsOf } from "../markov/components.js";
import { BackwardPass } from "../minimax/backward-pass.js";
import type { ChoiceChain, PickTable } from "../minimax/choice-chain.js";
import type { Budget } from "../support/budget.js";

/** Thrown where some picks would make a fight endless, with a chance above 0. */
export class MayNeverEnd extends Error {}

/** Strikes out each state that any picks may leave for good, and throws if a loop is left. */
export function* requireEnd(game: ChoiceChain, budget: Budget): Work<void> {
  const { kinds, firstEdge, lastEdge, targets, pairs } = game;
  const { states, first, endOf, startOf } = componentsOf(game);
  const isStruck = new Uint8Array(game.size);
  const canStay = (state: number): boolean => {
    const hasPairs = game.tableAt(state) !== null;
    const last = lastEdge[state];
    for (let edge = firstEdge[state]; edge < last; ) {
      let stays = true;
      for (const pair = pairs[edge]; edge < last && (!hasPairs || pairs[edge] === pair); edge++) {
        stays &&= endOf[targets[edge]] === endOf[state] && !isStruck[targets[edge]];
      }
      if (stays) {
        return true;
      }
    }
    return false;
  };
  for (let end = states.length; end > first; ) {
    const from = startOf(end);
    for (let left = end - from, before = Infinity; left > 0; ) {
      if (left === before) {
        throw new MayNeverEnd();
      }
      before = left;
      for (let at = end - 1; at >= from; at--) {
        const state = states[at];
        if (!isStruck[state] && !(kinds[state] & EXPANDED && canStay(state))) {
          isStruck[state] = 1;
          left--;
        }
      }
      if (left > 0) {
        budget.spendArithmetic(10 * (end - from));
        yield 0;
      }
    }
    end = from;
  }
}

/** The chance of coming to no known end, if both sides pick so as to make it the highest. */
export function* chanceOfNoEnd(game: ChoiceChain, budget: Budget): Work<number> {
  const { size, kinds, firstEdge, lastEdge, targets, chances, pairs } = game;
  const tableAt = (state: number): PickTable | null => {
    const counts = game.tableAt(state)?.counts;
    return counts ? { counts: [counts[0] * counts[1], 1], preferred: [0, 0] } : null;
  };
  const together = { size, kinds, firstEdge, lastEdge, targets, chances, pairs, tableAt };
  const pass = new BackwardPass(together, componentsOf(game), budget);
  yield* pass.run((state) => (kinds[state] & FINAL ? -1 : 0));
  return 1 + pass.values[0] + pass.errors[0];
}
