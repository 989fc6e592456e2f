import { playsOf } from "../../core/play.js";
import { type Match, swapSides, withDistinctSides } from "../../engine/lineup.js";
import { FighterTable } from "../../engine/play/fighter-table.js";
import { noticesOf } from "../../engine/play/notices.js";
import { weightOf } from "../../engine/tally.js";
import { statOf } from "../../rules/game/target.js";
import type { Game } from "../../rules/model.js";
import { PARALLEL_SHARE } from "../assess/assess.js";
import { assessListed, assessSwapped } from "../assess/both-orders.js";
import { type Finding, isSampled, isSeeded } from "../assess/examine.js";
import { methodFrom } from "../assess/learned.js";
import { chooseMethod, type Method, methodUnder } from "../assess/method.js";
import { checkOneFighter } from "../assess/one-fighter.js";
import { parseMatch } from "../match.js";
import {
  estimateOdds,
  type MatchOdds,
  matchOddsOf,
  metChoiceIn,
  type OddsOptions,
} from "../odds/odds.js";
import { type ProvisionalOptions, withProvisional } from "../runner/provisional.js";
import { Runner } from "../runner/runner.js";
import { abilitiesIn, isIdle, type KnownAbility, STUDY_ABILITY } from "./abilities.js";
import { baselineOf } from "./baseline.js";
import { STUDY_STAT, type StatJob, type StatStudy } from "./breakpoint.js";
import type { Comparison, EditedMeasure } from "./comparison.js";
import { verdictOn } from "./flip.js";
import { pickedBy } from "./only.js";
import { StatSteps } from "./stat-steps.js";
import { type Owned, ownerOf, type Subject, subjectsOf, waysToTry } from "./subjects.js";

export interface Breakpoint extends Owned {
  /** For a row's count in a list, both their names: `deck.Jab`. */
  readonly stat: string;
  readonly from: number;
  /** The nearest value found that makes the other side the favourite. Null if none was, as are the figures there. */
  readonly to: number | null;
  readonly firstWins: number | null;
  readonly secondWins: number | null;
  readonly uncertainty: number | null;
  /** What to give `--set` to see it. Also null where that would change others too, or not this one. */
  readonly set: string | null;
  /** The match written with the change in it. Also null for a sheet's cell. */
  readonly sides: readonly [first: string, second: string] | null;
  readonly searched: readonly [low: number, high: number];
  /** Whether each value that was searched was tried, and none left to samples. If not, a flip may have been missed. */
  readonly everyValue: boolean;
  /** The nearest value tried, short of `to`, at which the samples could not tell who is ahead. */
  readonly tooClose: number | null;
}

/** The match after some change. */
interface VariantOdds {
  readonly firstWins: number;
  readonly secondWins: number;
  readonly margin: number | null;
  readonly uncertainty: number;
  /** What the change adds to the chance that the fighter's own side wins. */
  readonly gain: number;
  readonly gainUncertainty: number;
  readonly measures: readonly EditedMeasure[];
}

/** The match with the ability switched off. */
export interface AbilityWorth extends Owned, VariantOdds {
  readonly ability: string;
  readonly flips: boolean;
}

/** The match with one `step` more of the stat: 1, unless it holds fractions. */
export interface StatWorth extends Owned, VariantOdds {
  readonly stat: string;
  readonly step: number;
}

export interface Why {
  readonly format: 1;
  readonly odds: MatchOdds;
  /** Null where the rulebook names its `sides`, or where a notice says why it has no answer. */
  readonly swapped: MatchOdds | null;
  readonly breakpoints: readonly Breakpoint[];
  readonly abilities: readonly AbilityWorth[];
  /** Empty where there are neither dice nor measures. */
  readonly stats: readonly StatWorth[];
  readonly seed: string | null;
  readonly notices: readonly string[];
}

/** What `why` has found so far. `swapped` is null until it is known. */
export type ProvisionalWhy = Pick<Why, "odds" | "swapped" | "breakpoints" | "abilities" | "stats">;

export interface WhyOptions extends OddsOptions, ProvisionalOptions<ProvisionalWhy> {
  /** The targets to try, in which a `*` stands for any text: `"*.hp, Ogre.*"`. Default: all. */
  readonly only?: string | readonly string[];
}

interface Inquiry {
  readonly match: Match;
  readonly subjects: readonly Subject[];
  readonly abilities: readonly KnownAbility[];
}

const SAMPLES = 10_000;
/** A match that takes more effort than this may not fit the share that threads can solve at once. */
const LARGE_SOLVE = 2_500_000;
const NO_FINDINGS = { breakpoints: [], abilities: [], stats: [] } as const;

/** What decides a match, and the smallest change that flips it. */
export async function why(
  game: Game,
  first: string,
  second: string,
  options: WhyOptions = {},
): Promise<Why> {
  const method = chooseMethod(options, { share: 1, samples: SAMPLES, lengths: false });
  const match = parseMatch(game, first, second, playsOf(options));
  checkOneFighter(game.rulebook, [match]);
  const [subjects, abilities] = [subjectsOf(game, match), abilitiesIn(game, match)];
  const picked = pickedBy(options.only, [...subjects, ...abilities]);
  const inquiry = {
    match,
    subjects: subjects.filter((it) => picked.has(it)),
    abilities: abilities.filter((it) => picked.has(it)),
  };
  return withProvisional<Why, ProvisionalWhy>(
    options,
    async function* (signal) {
      for await (const odds of estimateOdds(game, match, method.seed, signal)) {
        yield { odds, swapped: odds.swapped, ...NO_FINDINGS };
      }
    },
    (post) => explain(Runner.start(options), game, inquiry, method, post),
  );
}

async function explain(
  runner: Runner,
  game: Game,
  { match, subjects, abilities }: Inquiry,
  asked: Method,
  post: (found: ProvisionalWhy) => void,
): Promise<Why> {
  const { rulebook } = game;
  const named = withDistinctSides(match);
  const finding = await assessListed(runner.part(0, 0.05), game, match, asked);
  const odds = matchOddsOf(rulebook, named, finding);
  post({ odds, swapped: null, ...NO_FINDINGS });

  const { finding: reverse, notices } = await assessSwapped(
    runner.part(0.05, 0.1),
    game,
    match,
    asked,
    finding,
  );
  const method = methodFrom(finding.learnt, {
    ...methodAfter(finding, asked),
    ignoresRounds: true,
  });
  const swapped = reverse ? matchOddsOf(rulebook, swapSides(named), reverse) : null;
  const findings = reverse ? [finding, reverse] : [finding];
  let found: ProvisionalWhy = { odds, swapped, ...NO_FINDINGS };
  let sampled = findings.some(isSeeded);
  const add = (more: Partial<ProvisionalWhy>): void => {
    found = { ...found, ...more };
    post(found);
  };
  post(found);

  const { simulator } = FighterTable.forMatch(game, match, method.seed);
  const baseline = await runner
    .part(0.1, 0.1)
    .run(baselineOf(rulebook, simulator, finding, method));
  const runnerFor = ({ share }: Method): Runner =>
    share > PARALLEL_SHARE ? runner.alone() : runner;
  const without = { match, baseline, method: methodUnder(match.plays, method) };
  const owned = abilities.map((known) => ({
    ...without,
    ...known,
    isIdle: isIdle(game, match, finding, known),
  }));
  await runnerFor(without.method)
    .part(0.1, 0.2)
    .each(STUDY_ABILITY, game, owned, (edited, index) => {
      if (edited) {
        const { unit, ability } = owned[index];
        const flips = verdictOn(odds, edited) === "flips";
        sampled ||= edited.isSampled;
        add({
          abilities: [
            ...found.abilities,
            { ...ownerOf(unit), ability, ...changeOf(unit, edited), flips },
          ],
        });
      }
    });

  const jobs = subjects.map((subject) => ({ match, subject, baseline, method }));
  await runnerFor(method)
    .part(0.2, 1)
    .each(STUDY_STAT, game, jobs, (study, index) => {
      const { oneMore, flip, tooClose } = study;
      const isFlipSampled = flip?.figures.method === "sampled" && flip.figures.uncertainty > 0;
      sampled ||= tooClose !== null || isFlipSampled || oneMore?.isSampled === true;
      add({
        breakpoints: [...found.breakpoints, breakpointOf(game, jobs[index], study)],
        stats: [...found.stats, ...worthOf(game, jobs[index], study)],
      });
    });
  return {
    format: 1,
    ...found,
    seed: sampled ? asked.seed : null,
    notices: [...noticesOf(rulebook, match.plays, metChoiceIn(findings)), ...notices],
  };
}

/** An edited match is about as hard as the match, so no solve is tried where that one was out of reach. */
function methodAfter(finding: Finding, method: Method): Method {
  if (isSampled(finding)) {
    const samples = weightOf(finding.tally);
    return { ...method, kind: "sampled", share: PARALLEL_SHARE, samples, precision: null };
  }
  const small = method.kind === "auto" && finding.tally.effort < LARGE_SOLVE;
  return small ? { ...method, share: PARALLEL_SHARE } : method;
}

function breakpointOf(game: Game, { match, subject }: StatJob, study: StatStudy): Breakpoint {
  const { flip, searched, everyValue, tooClose } = study;
  return {
    ...subject.owner,
    stat: statOf(game, subject).name,
    from: subject.from,
    to: flip?.to ?? null,
    firstWins: flip?.figures.first ?? null,
    secondWins: flip?.figures.second ?? null,
    uncertainty: flip?.figures.uncertainty ?? null,
    ...(flip ? waysToTry(game, match, subject, flip.to) : { set: null, sides: null }),
    searched,
    everyValue,
    tooClose,
  };
}

function worthOf(game: Game, { subject }: StatJob, study: StatStudy): StatWorth[] {
  const { owner, from } = subject;
  const stat = statOf(game, subject);
  const { step } = new StatSteps(stat, from);
  return study.oneMore
    ? [{ ...owner, stat: stat.name, step, ...changeOf(owner, study.oneMore) }]
    : [];
}

function changeOf({ side }: Pick<Owned, "side">, edited: Comparison): VariantOdds {
  const { first: firstWins, second: secondWins, margin, uncertainty, measures } = edited;
  const { value: gain, uncertainty: gainUncertainty } = edited.gains[side - 1];
  return { firstWins, secondWins, margin, uncertainty, gain, gainUncertainty, measures };
}
