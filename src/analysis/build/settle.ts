import { EXACT_ERROR } from "../../core/lead.js";
import type { Runner } from "../runner/runner.js";
import { unbeatableMix } from "../tournament/matrix-game.js";
import type { Judge, Opponent } from "./judge.js";
import type { Candidate, Contest, Rated } from "./race.js";
import type { Scout } from "./scout.js";

export interface Mixed extends Candidate, Opponent {}

export interface Settled {
  /** The most played first. */
  readonly mix: readonly Mixed[];
  /** The best against the mix. */
  readonly best: readonly Rated[];
}

/** How many times a reply is sought, where all builds can be tried and where they cannot. */
const MOST_REPLIES = { tryingAll: 100, searching: 8 };
const NEWCOMERS = 5;

/** Whether a build scores over a half, beyond its error. */
export function beatsEven({ score, uncertainty }: Pick<Rated, "score" | "uncertainty">): boolean {
  return score - uncertainty > 0.5 + 100 * EXACT_ERROR;
}

/**
 * What players would settle on, by the double oracle method. It keeps a small set of builds, at first the best `openers`, finds
 * the mix of them that none of them beats, seeks the best replies to that in the whole space, and adds
 * those, until none gains. `post` is told how it stands, now and then.
 */
export async function settle(
  runner: Runner,
  scout: Scout,
  { space, judge }: Pick<Contest, "space" | "judge">,
  {
    openers,
    budget,
    post,
  }: { openers: readonly Candidate[]; budget: number; post: (now: Settled) => void },
): Promise<Settled> {
  const set = openers.slice(0, NEWCOMERS);
  let best: readonly Rated[] = [];
  for (let replies = 1, done = 0; ; replies++, done += (1 - done) / 3) {
    const mix = await mixOf(runner.part(done, done), judge, set);
    const contest: Contest = {
      space,
      judge,
      against: mix,
      enough: null,
      post: (leaders) => post({ mix, best: leaders }),
    };
    const starts = [...mix, ...(replies === 1 ? openers : best)].map(({ build }) => build);
    best = await scout.findBest(runner.part(done, done + (1 - done) / 3), contest, starts);
    const isNew = ({ side }: Rated): boolean => !set.some((it) => it.side.name === side.name);
    const gaining = best.filter((it) => isNew(it) && it.score > 0.5 + 100 * EXACT_ERROR);
    const most = scout.isComplete ? MOST_REPLIES.tryingAll : MOST_REPLIES.searching;
    if (!gaining.some(beatsEven) || replies >= most * Math.max(1, Math.sqrt(budget))) {
      return { mix, best };
    }
    set.push(...gaining.slice(0, NEWCOMERS));
  }
}

async function mixOf(runner: Runner, judge: Judge, set: readonly Candidate[]): Promise<Mixed[]> {
  const pairings = set.flatMap(({ side }) =>
    set.map((other) => ({ side, against: [{ side: other.side, share: 1 }] })),
  );
  const ratings = await judge.rate(runner, pairings, "final");
  const scoreOf = (a: number, b: number): number => ratings[a * set.length + b].score;
  const leads = set.map((_, a) => set.map((_, b) => (scoreOf(a, b) - scoreOf(b, a)) / 2));
  const shares = await runner.run(unbeatableMix(leads));
  return set
    .map(({ build, side, cost }, at) => ({ build, side, cost, share: shares[at] }))
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share - a.share);
}
