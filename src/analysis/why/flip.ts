import { EXACT_ERROR, likelierIn } from "../../core/lead.js";
import { Outcome } from "../../engine/outcome.js";
import type { Simulator } from "../../engine/play/simulator.js";
import type { Work } from "../../engine/work.js";
import type { Figures } from "../assess/figures.js";
import { Z95 } from "../assess/intervals.js";
import { type Baseline, leadOf, playFights } from "./baseline.js";
import { Differences } from "./differences.js";

export type WinChances = Pick<Figures, "first" | "second" | "uncertainty">;

/** Whether an edit flips the match, or lies too close to the line for the samples to tell. */
export type Verdict = "flips" | "holds" | "unclear";

/** What some of an edit's fights show. */
export interface Probe {
  readonly verdict: Verdict;
  readonly fights: number;
  /** In standard deviations: by how much the challenger leads, or if negative trails. */
  readonly lead: number;
  /** Whether any fight was stopped unfinished, and so counted as one that nobody wins. */
  readonly isCutShort: boolean;
  readonly effort: number;
}

/** How sure a probe must be, in standard deviations, and the most that it may play. */
export interface ProbeLimits {
  readonly sure: number;
  readonly fights: number;
  readonly effort: number;
}

const FIRST_LOOK = 16;

/** A flip makes a side the favourite that was not ahead: likelier to win than the other, or than nobody. */
export function verdictOn(before: WinChances, { first, second, uncertainty }: WinChances): Verdict {
  const lead = Math.max(
    ...challengersIn(before).map((sign) => {
      const [own, other] = sign > 0 ? [first, second] : [second, first];
      return own - Math.max(other, 1 - first - second);
    }),
  );
  if (lead > Math.max(EXACT_ERROR, 2 * uncertainty)) {
    return "flips";
  }
  return uncertainty > EXACT_ERROR && lead > -2 * uncertainty ? "unclear" : "holds";
}

/** The sides that are not ahead: 1 for the first, and -1 for the second. */
function challengersIn(before: WinChances): number[] {
  const likelier = likelierIn(before);
  return likelier === "first" ? [-1] : likelier === "second" ? [1] : [1, -1];
}

/**
 * Plays twice as many of an edit's fights at each look, until the verdict is clear. Where two counts
 * are as likely as each other, their difference has a standard deviation of √(their sum).
 */
export function* probe(simulator: Simulator, baseline: Baseline, limits: ProbeLimits): Work<Probe> {
  const { figures, sample, patience } = baseline;
  const kept = sample?.first.outcomes ?? [];
  const challengers = challengersIn(figures);
  const counts = [0, 0, 0];
  const shift = new Differences(2);
  const leadOver = (own: number, other: number): number =>
    (own - other) / Math.sqrt(own + other || 1);
  for (let fights = 0, effort = 0, isCutShort = false; ; ) {
    const to = Math.min(limits.fights, Math.max(FIRST_LOOK, 2 * fights));
    const played = yield* playFights(simulator, fights, to, patience, false);
    effort += played.effort;
    isCutShort ||= played.outcomes.includes(Outcome.unresolved);
    for (const outcome of played.outcomes) {
      counts[1 + leadOf(outcome)]++;
      if (fights < kept.length) {
        shift.add(leadOf(outcome) - leadOf(kept[fights]));
      }
      fights++;
    }
    const lead = Math.max(
      ...challengers.map((sign) =>
        Math.min(
          leadOver(counts[1 + sign], counts[1 - sign]),
          leadOver(counts[1 + sign], counts[1]),
        ),
      ),
    );
    const result = (verdict: Verdict): Probe => ({ verdict, fights, lead, isCutShort, effort });
    if (Math.abs(lead) > limits.sure) {
      return result(lead > 0 ? "flips" : "holds");
    }
    // Beside the match's own fights, a few show that an edit moves the odds too little to flip them.
    if (sample) {
      const gap = figures.first - figures.second + shift.mean;
      const likely = Math.max(...challengers.map((sign) => sign * gap));
      const most = likely + (shift.error * limits.sure) / Z95;
      const isClose = likely > -2 * figures.uncertainty && lead > -Z95;
      const leastShown = limits.sure * Math.sqrt((figures.first + figures.second) / sample.size);
      if (most < leastShown) {
        return result(isClose ? "unclear" : "holds");
      }
    }
    // One who trails after a fifth of the fights will hardly be shown to lead by the rest.
    const isHopeless = lead < 0 && fights >= limits.fights / 5;
    if (isHopeless || fights === limits.fights || effort > limits.effort) {
      return result(lead < -Z95 ? "holds" : "unclear");
    }
  }
}
