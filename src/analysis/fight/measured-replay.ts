import type { Match } from "../../engine/lineup.js";
import { type Fight, replay } from "../../engine/play/replay.js";
import type { Simulator } from "../../engine/play/simulator.js";

/** The fight's replay, and if it has ended, what each of the rulebook's measures came to. */
export function measuredReplay(simulator: Simulator, match: Match, seed: string): Fight {
  const fight = replay(simulator, match, seed);
  const { measures } = simulator.lineup.rulebook;
  if (measures.length === 0 || fight.ending === "endless" || fight.ending === "unfinished") {
    return fight;
  }
  const values = simulator.takeReadings(0).measures;
  return {
    ...fight,
    measures: measures.map(({ name, type }, at) => ({ name, type, value: values[at] })),
  };
}
