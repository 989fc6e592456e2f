import { refusal } from "../../core/arguments.js";
import { WhoWinsError } from "../../core/error.js";
import { didYouMean, fold } from "../../core/names.js";
import { type PlayOptions, type Plays, playNotices, playsOf } from "../../core/play.js";
import { listed, quote } from "../../core/text.js";
import { listedOn } from "../../rules/game/side.js";
import type { Game, Side } from "../../rules/model.js";
import { type Allowance, chooseMethod, type MethodOptions, methodUnder } from "../assess/method.js";
import { checkOneFighter } from "../assess/one-fighter.js";
import { parseSides } from "../match.js";
import { budgetOf } from "../runner/budget.js";
import type { ProvisionalOptions } from "../runner/provisional.js";
import { Runner, type RunOptions } from "../runner/runner.js";
import { amongThemselves, Judge, type Meeting, meritOf } from "./judge.js";
import { type BuildPart, partsOf } from "./parts.js";
import { type Contest, candidateOf, isEnough, type Rated } from "./race.js";
import { MOST_SHOWN, Scout } from "./scout.js";
import { type Mixed, settle } from "./settle.js";
import { mistakeAt } from "./space/bags.js";
import { findBuild, Space } from "./space/space.js";

export interface BuildOptions
  extends MethodOptions,
    PlayOptions,
    RunOptions,
    ProvisionalOptions<Builds> {
  /** The sides to beat. Without any, builds play each other. */
  readonly against?: readonly string[];
  /** The build's role, where the rules name their `sides`. Default: the first. */
  readonly as?: string;
  /** Asks for the cheapest builds that score at least this, or reach this aim. */
  readonly cheapest?: number;
  /** Search this many times as long as usual. */
  readonly budget?: number;
}

export interface RatedBuild {
  /** As any command takes a side. */
  readonly side: string;
  /** Where all that is open is to `add` or `remove`: what it changes, as in "+ Ward, - Jab". */
  readonly changes: string | null;
  /** Null where the build has no `cost`. */
  readonly cost: number | null;
  /** The mean against the opponents, or against the mix. */
  readonly score: number;
  /** Null unless builds are ranked by an aim. */
  readonly aim: number | null;
  /** Of the aim, or else of the score. It is 0 unless that was sampled. */
  readonly uncertainty: number;
}

export interface Builds {
  readonly format: 1;
  readonly name: string;
  /** Empty where builds play each other. */
  readonly against: readonly string[];
  /** Which side of each fight the build is: 1 or 2. It is each in turn, if there are two. */
  readonly as: readonly number[];
  readonly play: Plays;
  readonly cheapest: number | null;
  /** How many legal builds there are. Null if they are too many to count. */
  readonly count: number | null;
  /** Whether every one was tried. */
  readonly complete: boolean;
  /** Up to ten, best first. With `cheapest`, only those that reach it. */
  readonly builds: readonly RatedBuild[];
  /** With `cheapest`, where none reaches it: the one that comes nearest. */
  readonly nearest: RatedBuild | null;
  /** Where builds play each other: what players would settle on. */
  readonly mix: readonly { readonly side: string; readonly share: number }[] | null;
  /** What the builds of a mix of several take, or else the first `partsFrom` of `builds`. */
  readonly parts: readonly BuildPart[];
  readonly partsFrom: number;
  /** Null where the answer owes nothing to chance. */
  readonly seed: string | null;
  readonly notices: readonly string[];
}

const AGAINST_SIDES: Allowance = { share: 1 / 16, samples: 20_000, lengths: false };
/** A mix takes many more matches, so each gets less. */
const AGAINST_BUILDS: Allowance = { share: 1 / 256, samples: 4_000, lengths: false };
const PROBES = 3;
/** Of the work that it takes to find the best against one side. */
const OPENING_SHARE = 1 / 8;

/** The strongest sides that one of the rulebook's `builds` allows: against some sides, or each other. */
export async function build(
  game: Game,
  name?: string,
  options: BuildOptions = {},
): Promise<Builds> {
  const chosen = chooseMethod(options, options?.against?.length ? AGAINST_SIDES : AGAINST_BUILDS);
  const [budget, plays] = [budgetOf(options), playsOf(options)];
  const method = { ...methodUnder(plays, chosen), ignoresRounds: true };
  const space = new Space(game, findBuild(game, name));
  const sides = parseSides(game, options.against ?? []);
  const meeting = meetingOf(game, options.as, plays, sides.length > 0);
  const enough = enoughOf(options, space, sides.length > 0, meeting.hasAim);
  space.checkRoom(
    sides.length > 0 ? Math.max(...sides.map((it) => listedOn(it).length)) : "itself",
  );

  const runner = Runner.start(options);
  const scout = await Scout.start(runner.part(0, 0.05), space, method.seed, budget);
  const judge = new Judge(game, meeting, method);
  const against = sides.map((side) => ({ side, share: 1 / sides.length }));
  const probes = Array.from({ length: PROBES }, () => candidateOf(space, scout.shopper.fresh()));
  checkOneFighter(
    game.rulebook,
    probes.flatMap(({ side }) => sides.map((second) => ({ first: side, second }))),
    [],
  );
  await judge.calibrate(
    runner.part(0.05, 0.1),
    probes.map(({ side }) => ({
      side,
      against: sides.length > 0 ? against : [{ side, share: 1 }],
    })),
  );

  const { builds: counted, isWhole } = scout.census;
  const shown = ({ build, side, cost, score, aim, uncertainty }: Rated): RatedBuild => ({
    side: side.name,
    changes: space.changesIn(build),
    cost: space.rules.cost && cost,
    score,
    aim,
    uncertainty,
  });
  const answer = (
    ranked: readonly Rated[],
    mix: readonly Mixed[] | null,
    isFinal: boolean,
    opponents: readonly Side[] = sides,
  ): Builds => {
    const best = ranked
      .slice(0, MOST_SHOWN)
      .filter((it) => enough === null || isEnough(meritOf(it), enough));
    // In a small space, the ten best would take everything.
    const leading = best.slice(0, isWhole ? Math.ceil(counted.length / 4) : MOST_SHOWN);
    const parts = mix && mix.length > 1 ? mix : leading.map(({ build }) => ({ build, share: 1 }));
    return {
      format: 1,
      name: space.rules.name,
      against: opponents.map((side) => side.name),
      as: meeting.places.map((place) => place + 1),
      play: plays,
      cheapest: enough,
      count: isWhole ? counted.length : null,
      complete: isFinal && scout.isComplete,
      builds: best.map(shown),
      nearest: best.length === 0 ? shown(ranked[0]) : null,
      mix: mix?.map(({ side, share }) => ({ side: side.name, share })) ?? null,
      parts: partsOf(space, parts),
      partsFrom: parts.length,
      seed: judge.usedSeed || mix || !scout.isComplete ? method.seed : null,
      notices: playNotices(plays, judge.metChoice),
    };
  };
  const post = (ranked: readonly Rated[], mix: readonly Mixed[] | null = null): void =>
    options.onProvisional?.(answer(ranked, mix, false));

  if (sides.length > 0) {
    const contest = { space, judge, against, enough, post };
    return answer(await scout.findBest(runner.part(0.1, 1), contest), null, true);
  }
  // Any build will do to find some good ones, with which the mix can start.
  const { side: anyBuild } = probes[0];
  const opening: Contest = {
    space,
    judge,
    against: [{ side: anyBuild, share: 1 }],
    enough,
    post: (ranked) => options.onProvisional?.(answer(ranked, null, false, [anyBuild])),
  };
  const openers = await scout.shortlist(runner.part(0.1, 0.25), opening, [], OPENING_SHARE);
  const { best, mix } = await settle(
    runner.part(0.25, 1),
    scout,
    { space, judge },
    { openers, budget, post: (now) => post(now.best, now.mix) },
  );
  return answer(best, mix, true);
}

function meetingOf(
  { rulebook }: Game,
  role: string | undefined,
  plays: Plays,
  hasOpponents: boolean,
): Meeting {
  const { sides, aim } = rulebook;
  if (role !== undefined && !(sides && hasOpponents)) {
    const reason = sides ? "builds that play each other take both" : "these rules name no `sides`";
    throw new WhoWinsError("input", `There is no role to choose, since ${reason}. Leave out --as.`);
  }
  if (!hasOpponents) {
    return amongThemselves(plays);
  }
  const place = sides && role !== undefined ? indexOfRole(String(role), sides) : 0;
  if (aim && place > 0) {
    throw new WhoWinsError(
      "input",
      "The aim is the first side's, so with one a build has the first role. Leave out --as, or the aim.",
    );
  }
  return {
    plays,
    places: sides || aim ? [place] : [0, 1],
    keepsPlay: !sides,
    hasAim: aim !== null,
  };
}

function indexOfRole(role: string, sides: readonly string[]): 0 | 1 {
  const place = sides.findIndex((it) => fold(it) === fold(role));
  if (place < 0) {
    const roles = listed(sides.map(quote), "or");
    throw new WhoWinsError(
      "input",
      `The role is ${roles}, not ${quote(role)}.${didYouMean(role, sides)}`,
    );
  }
  return place === 0 ? 0 : 1;
}

function enoughOf(
  { cheapest }: BuildOptions,
  { rules }: Space,
  hasOpponents: boolean,
  hasAim: boolean,
): number | null {
  if (cheapest === undefined) {
    return null;
  }
  if (!hasOpponents) {
    throw new WhoWinsError("input", "Say whom the cheapest build must beat, with --against.");
  }
  if (!Number.isFinite(cheapest) || !(hasAim || (cheapest >= 0 && cheapest <= 1))) {
    const wanted = hasAim
      ? "a number that the aim must reach"
      : "a score from 0 to 1, as in 90% or 0.9";
    throw refusal("The value of --cheapest", wanted, cheapest);
  }
  if (!rules.cost) {
    throw mistakeAt(
      rules.at,
      `${quote(rules.name)} has no \`cost\`, so none of its builds is the cheapest. Give it one.`,
    );
  }
  return cheapest;
}
