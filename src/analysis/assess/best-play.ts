import { WhoWinsError } from "../../core/error.js";
import { listed, printable, quote, shortList } from "../../core/text.js";
import { listedBySide } from "../../engine/plan/plan.js";
import { Seed } from "../../engine/play/seed.js";
import type { Simulator } from "../../engine/play/simulator.js";
import type { BestPlay } from "../../engine/solve/best/best-play.js";
import { Follower } from "../../engine/solve/best/follower.js";
import { UNSETTLED } from "../../engine/solve/minimax/replies.js";
import { solve } from "../../engine/solve/solve.js";
import type { Work } from "../../engine/work.js";
import { unlessFaulty } from "./faults.js";
import { endlessGrowthIn } from "./patience.js";

/** Each side takes its first option every time, or its last. */
const STUBBORN_PICKS = [
  [0, 0],
  [0, 1],
  [1, 0],
  [1, 1],
];
/** Of the fights that are usually watched for growth. */
const SHARE_WATCHED = 1 / 20;

/** Best play at every position of the simulator's match. Null where no choice is open. */
export function* bestPlayOf(simulator: Simulator): Work<BestPlay | null> {
  if (!simulator.lineup.isOpen) {
    return null;
  }
  yield* refuseEndlessGrowth(simulator);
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

/**
 * Under an aim, no picks may keep a fight going for ever. The solver finds those that go in a circle,
 * but would spend its whole budget on a value that keeps growing, which a few fights can show.
 */
export function* refuseEndlessGrowth(simulator: Simulator): Work<void> {
  const { isOpen, rulebook } = simulator.lineup;
  for (const takesLast of isOpen && rulebook.aim ? STUBBORN_PICKS : []) {
    const twin = simulator.twin(new Seed("stubborn"));
    twin.state.decide = ({ step, pickers }) =>
      step.pickers.map(
        ({ side }, seat) => takesLast[side - 1] * (pickers[seat].options.length - 1),
      );
    // The solver tells of a fault better, with the picks that lead to it.
    const growing = yield* unlessFaulty(endlessGrowthIn(twin, SHARE_WATCHED));
    if (growing !== null) {
      throw new WhoWinsError(
        "limit",
        `Best play for ${matchOf(simulator)} needs a cap on rounds. With some picks ${quote(growing)} grows without end, and a fight that never ends has no aim to read. Give \`--rounds 100\`, or \`rounds: 100\` in the rulebook. The play "learned" needs none.`,
      );
    }
  }
}

/** Has best play make the open choices of the simulator's fights. */
export function playBy(best: BestPlay, { state }: Simulator): Follower {
  const follower = new Follower(best);
  state.watch = (fight) => follower.watch(fight);
  state.decide = (choice, fight) => follower.decide(choice, fight);
  return follower;
}

/** The refusal of best play for a match that the solver gave up on. `reason` is the solver's. */
export function outOfReach(simulator: Simulator, reason: string): WhoWinsError {
  const { lineup, cap } = simulator;
  const { plan, rulebook } = lineup;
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
  const match = matchOf(simulator);
  const verdict =
    reason === UNSETTLED
      ? `Best play cannot be proved for ${match}, because ${reason}. That happens where a side can wait at next to no cost, so limit how often it may.`
      : `Best play is out of reach for ${match}, because ${reason}. The match would be smaller with ${listed(ways, "or")}.`;
  return new WhoWinsError(
    "limit",
    `${verdict} The play "learned" works at any size, as do "habit" and "random".`,
  );
}

function matchOf({ lineup, names }: Simulator): string {
  const sides = listedBySide(lineup.plan, names).map((side) => shortList(side, "and"));
  return printable(sides.join(" against "));
}
