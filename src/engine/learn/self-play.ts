// Where both sides learn, a rising score says nothing. Brief replies to each side tell how far they have come.

import type { Simulator } from "../play/simulator.js";
import { type Work, within } from "../work.js";
import { compare } from "./comparison.js";
import { USUAL_EFFORT } from "./drill.js";
import { isSmallGame } from "./network/experience.js";
import type { Network, Policy } from "./network/policy.js";
import { hidesCards } from "./network/view.js";
import { type Practised, practise, replyTo, type Session } from "./practice.js";

/** Its effort is that of one side's practice. */
type SelfPlay = Omit<Session, "policy">;

/** A way of playing, and the most that a brief reply gained against it. */
interface Tested {
  readonly policy: Policy;
  readonly gain: number;
}

/** As shares of that effort: the trial of tables, and the rest of their practice. */
const TABLES = { trial: 0.3, rest: 1.7 };
/** The same for a reply, and for measuring what it gains. */
const REPLY = 1 / 8;
const VERDICT = 1 / 16;
/** What a reply may gain, in rewards: against tables that are to go on, and against play that is settled. */
const MOST_GAIN = { tables: 0.3, settled: 0.07 };
const MOST_STAGES = 3;

/** `known` is how the sides mixed in the match from which they `start`. */
export function* playSelf(
  simulator: Simulator,
  session: SelfPlay,
  start: (mixes: Network["mixes"]) => Policy,
  known: Network["mixes"] | undefined,
): Work<Practised> {
  const mayTable = session.trials.hasSecretPicks && !hidesCards(simulator.lineup.plan);
  if (!mayTable || known === "by chances") {
    return yield* practiseInStages(simulator, session, start("by chances"));
  }
  // Tables of payoffs come very near the equilibrium of a small game. In a large one their errors
  // add up, choice after choice, to far more than those of practised chances.
  const forTables = (stage: keyof typeof TABLES, policy: Policy): Work<Practised> =>
    practise(simulator.forPractice(stage), {
      ...session,
      policy,
      effort: session.effort * TABLES[stage],
    });
  if (known === "by table") {
    return yield* forTables("rest", start("by table"));
  }
  const tried = yield* within(forTables("trial", start("by table")), 0, 0.15);
  const rest = (): Work<Practised> => forTables("rest", tried.policy);
  const { policy, fights } = yield* within(
    tried.policy.every((network) => isSmallGame(network?.experience))
      ? rest()
      : practiseLargeGame(simulator, session, tried.policy, rest, start("by chances")),
    0.15,
    1,
  );
  return { policy, fights: tried.fights + fights };
}

/** The tables go on only if replies gain little against their trial, and are kept only if chances do no better. */
function* practiseLargeGame(
  simulator: Simulator,
  session: SelfPlay,
  tried: Policy,
  rest: () => Work<Practised>,
  byChances: Policy,
): Work<Practised> {
  const brief = { ...session, effort: session.effort / 2 };
  if ((yield* within(gainOfReplies(simulator, brief, tried), 0, 0.1)) >= MOST_GAIN.tables) {
    return yield* within(practiseInStages(simulator, session, byChances), 0.1, 1);
  }
  const tables = yield* within(rest(), 0.1, 0.5);
  if (session.effort < USUAL_EFFORT) {
    return tables;
  }
  const gain = yield* within(gainOfReplies(simulator, session, tables.policy), 0.5, 0.6);
  const toBeat = { policy: tables.policy, gain };
  const stages = yield* within(practiseInStages(simulator, session, byChances, toBeat), 0.6, 1);
  return { policy: stages.policy, fights: tables.fights + stages.fights };
}

/** Goes on until the play is settled, and otherwise gives what came nearest: a stage, or the play `toBeat`. */
function* practiseInStages(
  simulator: Simulator,
  session: SelfPlay,
  start: Policy,
  toBeat: Tested = { policy: start, gain: Infinity },
): Work<Practised> {
  // Replies that are any briefer find too little to go by.
  if (session.effort < USUAL_EFFORT) {
    return yield* practise(simulator.forPractice("practice"), { ...session, policy: start });
  }
  let [policy, fights] = [start, 0];
  let best = toBeat;
  for (let stage = 0; stage < MOST_STAGES && best.gain > MOST_GAIN.settled; stage++) {
    const [from, middle, to] = [0, 0.75, 1].map((part) => (stage + part) / MOST_STAGES);
    const next = { ...session, policy, isGentle: session.isGentle || stage > 0 };
    const practised = yield* within(
      practise(simulator.forPractice(`stage ${stage}`), next),
      from,
      middle,
    );
    [policy, fights] = [practised.policy, fights + practised.fights];
    const gain = yield* within(gainOfReplies(simulator, session, policy), middle, to);
    best = gain < best.gain ? { policy, gain } : best;
  }
  return { policy: best.policy, fights };
}

/** The most that a brief reply gains against either side, in rewards. */
function* gainOfReplies(
  simulator: Simulator,
  { trials, effort }: SelfPlay,
  policy: Policy,
): Work<number> {
  let most = 0;
  for (const side of [0, 1] as const) {
    const [from, to] = [side / 2, (side + 1) / 2];
    const brief = { policy, trials, effort: effort * REPLY };
    const reply = yield* within(replyTo(simulator, brief, side, policy[side]), from, to);
    const verdict = { trials, side, effort: effort * VERDICT, kind: "test" } as const;
    const gain = yield* within(compare(simulator, [reply, policy], verdict), to, to);
    most = Math.max(most, gain.mean / trials.stakes.unit);
  }
  return most;
}
