import type { Match } from "../../engine/lineup.js";
import { Outcome } from "../../engine/outcome.js";
import { type Fight, replay } from "../../engine/play/replay.js";
import type { Simulator } from "../../engine/play/simulator.js";

/** The fight's replay, and if it has ended, what the rulebook's measures and its aim came to. */
export function measuredReplay(simulator: Simulator, match: Match, seed: string): Fight {
  const fight = replay(simulator, match, seed);
  const { measures, aim } = simulator.lineup.rulebook;
  if (fight.ending === "endless" || fight.ending === "unfinished") {
    return fight;
  }
  const values = simulator.takeReadings(0).measures;
  const outcome = [Outcome.draw, Outcome.first, Outcome.second][fight.winner ?? 0];
  return {
    ...fight,
    ...(measures.length > 0 && {
      measures: measures.map(({ name, type }, at) => ({ name, type, value: values[at] })),
    }),
    ...(aim && { aim: { formula: aim.formula, value: simulator.readAim(outcome, 0) } }),
  };
}
