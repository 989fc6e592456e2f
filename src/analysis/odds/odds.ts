import { BY_HABIT, type PlayOptions, type Plays, playsOf } from "../../core/play.js";
import { distinctNames, type Match, swapSides, withDistinctSides } from "../../engine/lineup.js";
import type { OutcomeName } from "../../engine/outcome.js";
import { noticesOf } from "../../engine/play/notices.js";
import { endedWeightOf, weightOf } from "../../engine/tally.js";
import { listedOn } from "../../rules/game/side.js";
import type { Game, Rulebook } from "../../rules/model.js";
import { assessListed, assessSwapped } from "../assess/both-orders.js";
import { isWorthEstimating } from "../assess/dice.js";
import { type Finding, isSampled, isSeeded } from "../assess/examine.js";
import { byOutcome, type Figures, figuresOf } from "../assess/figures.js";
import { type Interval, wilson } from "../assess/intervals.js";
import { type AimMean, aimMeanOf, type MeasureOdds, measureOddsOf } from "../assess/measures.js";
import type { Method } from "../assess/method.js";
import { type Allowance, chooseMethod, type MethodOptions } from "../assess/method.js";
import { checkOneFighter } from "../assess/one-fighter.js";
import { parseMatch } from "../match.js";
import { fromSamples, type ProvisionalOptions, withProvisional } from "../runner/provisional.js";
import { Runner, type RunOptions } from "../runner/runner.js";
import { type EndingOdds, endingOddsOf } from "./endings.js";
import { type LearnedOdds, learnedOddsOf } from "./learned.js";
import { type Lengths, lengthsOf } from "./lengths.js";
import { type ByWave, byWave } from "./waves.js";

export type OddsOptions = MethodOptions & PlayOptions & RunOptions;

/** How a fighter comes out of the fights that end. `standing` and `health` are null where none does. */
export interface FighterOdds {
  readonly name: string;
  readonly side: 1 | 2;
  /** Only for one of a later wave: 2 or more. If that never enters, it has all its health, and does not stand. */
  readonly wave?: number;
  /** A mean, for one whose health is worked out as its wave enters. */
  readonly startHealth: number;
  /** The chance of standing at the end. */
  readonly standing: number | null;
  /** The mean at the end, with less than 0 counted as 0. */
  readonly health: number | null;
}

export interface MatchOdds extends Figures {
  readonly sides: readonly [first: string, second: string];
  /** How each side makes its choices. The figures are those of that play. */
  readonly play: Plays;
  /** False where nothing is left to chance, so that the match has just one fight. */
  readonly dice: boolean;
  /** How many states the solver met, or fights the sampler played. Null where it did not run. */
  readonly states: number | null;
  readonly samples: number | null;
  /** Why an exact answer was out of reach. */
  readonly reason: string | null;
  /** Each sampled chance's 95% Wilson interval. */
  readonly intervals: Readonly<Record<OutcomeName, Interval>> | null;
  /** The fighters whom the sides list, and so no summon. */
  readonly fighters: readonly FighterOdds[];
  /** For each side, the chance that each of its waves enters. The first always does. */
  readonly waves: ByWave<number>;
  /** If sampled, the 95% interval of each of those chances of entering. */
  readonly waveIntervals: ByWave<Interval> | null;
  /** In the rulebook's order. */
  readonly measures: readonly MeasureOdds[];
  /** Null where the sides play for the score. */
  readonly aim: AimMean | null;
  readonly endings: readonly EndingOdds[];
}

export interface Odds extends MatchOdds {
  readonly format: 1;
  /** Null where no fight ends, or working it out would take too long. */
  readonly lengths: Lengths | null;
  /**
   * The same match with the sides listed the other way round: its `first` is this one's `second`.
   * Null where the rulebook names its `sides`, or where a notice says why it has no answer.
   */
  readonly swapped: MatchOdds | null;
  /** Null unless a side plays `learned` and has something to choose. */
  readonly learned: LearnedOdds | null;
  /** Null where nothing was sampled. */
  readonly seed: string | null;
  readonly notices: readonly string[];
}

export const ONE_MATCH: Allowance = { share: 1, samples: 100_000, lengths: true };

/** How likely each side is to win, how long it takes, and at what cost. */
export async function odds(
  game: Game,
  first: string,
  second: string,
  options: OddsOptions & ProvisionalOptions<Odds> = {},
): Promise<Odds> {
  const method = chooseMethod(options, ONE_MATCH);
  const match = parseMatch(game, first, second, playsOf(options));
  checkOneFighter(game.rulebook, [match]);
  return withProvisional(
    options,
    (signal) => estimateOdds(game, match, method.seed, signal),
    (post) => findOdds(Runner.start(options), game, match, method, post),
  );
}

export async function* estimateOdds(
  game: Game,
  match: Match,
  seed: string,
  signal: AbortSignal,
): AsyncGenerator<Odds> {
  if (isWorthEstimating(game, match)) {
    yield* fromSamples(signal, (rough) =>
      findOdds(Runner.start(rough), game, match, chooseMethod({ ...rough, seed }, ONE_MATCH)),
    );
  }
}

async function findOdds(
  runner: Runner,
  game: Game,
  match: Match,
  method: Method,
  post?: (soFar: Odds) => void,
): Promise<Odds> {
  const bothLearn = match.plays?.every((play) => play === "learned");
  const main = runner.part(0, bothLearn ? 0.75 : 1);
  const listed = main.part(0, game.rulebook.sides ? 1 : 0.5);
  const finding = await assessListed(listed, game, match, method);
  const { learnt } = finding;
  if (learnt) {
    post?.(oddsOf(game, match, method, finding));
  }
  const reverse = await assessSwapped(main.part(0.5, 1), game, match, method, finding);
  const found = oddsOf(game, match, method, finding, reverse.finding);
  return {
    ...found,
    learned: learnt?.fights
      ? await learnedOddsOf(
          runner.part(0.75, 1),
          game,
          { ...match, plays: found.play },
          method,
          learnt,
        )
      : null,
    notices: [...found.notices, ...reverse.notices],
  };
}

function oddsOf(
  { rulebook }: Game,
  match: Match,
  { seed }: Method,
  finding: Finding,
  swapped: Finding | null = null,
): Odds {
  const findings = swapped ? [finding, swapped] : [finding];
  const named = withDistinctSides(match);
  return {
    format: 1,
    ...matchOddsOf(rulebook, named, finding),
    lengths: lengthsOf(finding.tally),
    swapped: swapped && matchOddsOf(rulebook, swapSides(named), swapped),
    learned: null,
    seed: findings.some(isSeeded) ? seed : null,
    notices: noticesOf(rulebook, match.plays, metChoiceIn(findings)),
  };
}

export function metChoiceIn(findings: readonly Finding[]): boolean {
  return findings.some(({ tally }) => tally.metChoice);
}

export function matchOddsOf(rulebook: Rulebook, match: Match, finding: Finding): MatchOdds {
  const { tally } = finding;
  const [weight, ended] = [weightOf(tally), endedWeightOf(tally)];
  const [first, second] = [match.first, match.second].map(listedOn);
  const members = [...first, ...second];
  const names = distinctNames(members.map(({ name }) => name));
  return {
    sides: [match.first.name, match.second.name],
    play: match.plays ?? BY_HABIT,
    ...figuresOf(finding),
    dice: finding.dice,
    states: finding.states,
    samples: finding.method === "sampled" ? weight : null,
    reason: finding.reason,
    intervals: isSampled(finding)
      ? byOutcome((outcome) => wilson(tally.outcomes[outcome], weight))
      : null,
    fighters: members.map(({ wave }, fighter) => ({
      name: names[fighter],
      side: fighter < first.length ? 1 : 2,
      ...(wave && { wave: wave + 1 }),
      startHealth:
        tally.startHealth[fighter] + (ended > 0 ? tally.startHealthGained[fighter] / ended : 0),
      standing: ended > 0 ? Math.min(1, tally.standing[fighter] / ended) : null,
      health: ended > 0 ? tally.health[fighter] / ended : null,
    })),
    waves: byWave(match, tally, weight, (entered) => entered / weight),
    waveIntervals: isSampled(finding)
      ? byWave(match, tally, weight, (entered) => wilson(entered, weight))
      : null,
    measures: measureOddsOf(rulebook, finding),
    aim: aimMeanOf(rulebook, finding),
    endings: endingOddsOf(rulebook, finding),
  };
}
