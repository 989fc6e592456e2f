import { WhoWinsError } from "../../../core/error.js";
import { counted, printable, shortList } from "../../../core/text.js";
import { listedBySide } from "../../plan/plan.js";
import type { Simulator } from "../../play/simulator.js";
import type { Graph } from "../graph/graph.js";
import { EXPANDED, FINAL } from "../markov/chain.js";
import { UNSETTLED } from "../minimax/replies.js";

// Under a cap no state leads back to itself, so best play is found a round at a time, without
// the loops that can defeat the solver in a match of any size. But each round has states of its own.

const CAPS: readonly number[] = [100, 50, 20, 10];

/** Whether the solver gave up on a match that it had explored in full, and that would fit under a cap. */
export function needsCap(graph: Graph, { cap }: Simulator): boolean {
  const kinds = graph.chain.kinds.subarray(0, graph.size);
  return (
    cap === Infinity &&
    capFor(graph) !== undefined &&
    kinds.every((kind) => kind & (EXPANDED | FINAL))
  );
}

/** The refusal of best play for such a match. `reason` is the solver's. */
export function capNeeded(graph: Graph, simulator: Simulator, reason: string): WhoWinsError {
  const cause =
    reason === UNSETTLED
      ? "a side can drag the fight out, and so do better by less and less, without end"
      : reason;
  return refusal(
    graph,
    simulator,
    `The match has just ${counted(graph.size, "state")}, but ${cause}.`,
  );
}

/** The refusal of best play under an aim, where a fight may never end. */
export function endNeeded(graph: Graph, simulator: Simulator): WhoWinsError {
  return refusal(
    graph,
    simulator,
    "With some picks the fight would never end, and so have no aim to read.",
  );
}

function refusal(graph: Graph, { lineup, names }: Simulator, why: string): WhoWinsError {
  const sides = listedBySide(lineup.plan, names).map((side) => shortList(side, "and"));
  const cap = capFor(graph) ?? CAPS.at(-1);
  return new WhoWinsError(
    "limit",
    `Best play for ${printable(sides.join(" against "))} needs a cap on rounds. ${why} Give \`--rounds ${cap}\`, or \`rounds: ${cap}\` in the rulebook. The play "learned" needs none.`,
  );
}

function capFor({ progress }: Graph): number | undefined {
  return CAPS.find((cap) => cap * progress < 1);
}
