import { WhoWinsError } from "../../core/error.js";
import { listed, printable, quote, shortList } from "../../core/text.js";
import { listedBySide } from "../../engine/plan/plan.js";
import type { Simulator } from "../../engine/play/simulator.js";
import type { BestPlay } from "../../engine/solve/best/best-play.js";
import { Follower } from "../../engine/solve/best/follower.js";
import { UNSETTLED } from "../../engine/solve/minimax/replies.js";
import { solve } from "../../engine/solve/solve.js";
import type { Work } from "../../engine/work.js";

/** Best play at every position of the simulator's match. Null where no choice is open. */
export function* bestPlayOf(simulator: Simulator): Work<BestPlay | null> {
  if (!simulator.lineup.isOpen) {
    return null;
  }
  const solution = yield* solve(simulator.twin(), {
    budget: 1,
    rounds: "nothing",
    forecast: true,
    swapped: false,
    everywhere: true,
  });
  if (!solution.solved) {
    throw outOfReach(simulator, solution.reason);
  }
  return solution.best;
}

/** Has best play make the open choices of the simulator's fights. */
export function playBy(best: BestPlay, { state }: Simulator): Follower {
  const follower = new Follower(best);
  state.watch = (fight) => follower.watch(fight);
  state.decide = (choice, fight) => follower.decide(choice, fight);
  return follower;
}

/** The refusal of best play for a match that the solver gave up on. `reason` is the solver's. */
export function outOfReach({ lineup, names, cap }: Simulator, reason: string): WhoWinsError {
  const { plan, rulebook } = lineup;
  const sides = listedBySide(plan, names);
  const changing = [...new Set(plan.changing.flat())].flatMap((field) =>
    field < rulebook.fields.length ? quote(rulebook.fields[field].name) : [],
  );
  const ways = [
    ...(changing.length > 0 ? [`fewer possible values of ${shortList(changing)}`] : []),
    ...(plan.fighterCount > 2 ? ["fewer fighters"] : []),
    ...(cap < Infinity ? ["a lower cap on rounds, or none"] : []),
    ...(cap === Infinity && (rulebook.aim || plan.lastDistinctRound === Infinity)
      ? ["a cap on rounds"]
      : []),
    "fewer dice or options in a turn",
  ];
  const match = printable(sides.map((side) => shortList(side, "and")).join(" against "));
  const verdict =
    reason === UNSETTLED
      ? `Best play cannot be proved for ${match}, because ${reason}. That happens where a side can wait at next to no cost, so limit how often it may.`
      : `Best play is out of reach for ${match}, because ${reason}. The match would be smaller with ${listed(ways, "or")}.`;
  return new WhoWinsError(
    "limit",
    `${verdict} The play "learned" works at any size, as do "habit" and "random".`,
  );
}
