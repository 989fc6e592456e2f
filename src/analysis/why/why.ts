import { WhoWinsError } from "../../core/error.js";
import { type Match, membersOf, swapSides, withDistinctSides } from "../../engine/lineup.js";
import type { Game } from "../../rules/model.js";
import { parseMatch, reaches } from "../match.js";
import { assess, PARALLEL_SHARE } from "../odds/assess.js";
import { costOf, type Finding } from "../odds/examine.js";
import { figuresOf } from "../odds/figures.js";
import { chooseMethod, type Method } from "../odds/method.js";
import {
  isSampled,
  type MatchOdds,
  matchOddsOf,
  noticesOf,
  type OddsOptions,
} from "../odds/odds.js";
import { Runner } from "../runner/runner.js";
import { FIND_BREAKPOINT, favouriteIn, flips } from "./breakpoint.js";
import { StatSteps } from "./stat-steps.js";
import { type Unit, unitsOf, withUnit, withValue } from "./units.js";

interface Owned {
  /** Namesakes are numbered, but for copies that stand together, which change together. */
  readonly fighter: string;
  readonly side: 1 | 2;
}

export interface Breakpoint extends Owned {
  readonly stat: string;
  readonly from: number;
  /** The nearest value at which the favourite changes. Null, as the next three are, if none was found. */
  readonly to: number | null;
  readonly firstWins: number | null;
  /** What to give `--set` to see it. Also null where that would change others too, or not this one. */
  readonly set: string | null;
  /** The match written with the change in it. */
  readonly sides: readonly [first: string, second: string] | null;
  readonly searched: readonly [low: number, high: number];
}

/** The match after some change. */
interface Changed {
  readonly firstWins: number;
  readonly secondWins: number;
  readonly margin: number | null;
  readonly uncertainty: number;
  /** What the change adds to the chance that the fighter's own side wins. */
  readonly gain: number;
}

/** The match with the ability switched off. */
export interface AbilityWorth extends Owned, Changed {
  readonly ability: string;
  readonly flips: boolean;
}

/** The match with one `step` more of the stat: 1, unless it holds fractions. */
export interface StatWorth extends Owned, Changed {
  readonly stat: string;
  readonly step: number;
}

export interface Why {
  readonly format: 1;
  readonly odds: MatchOdds;
  readonly swapped: MatchOdds;
  readonly breakpoints: readonly Breakpoint[];
  readonly abilities: readonly AbilityWorth[];
  /** Empty without dice. */
  readonly stats: readonly StatWorth[];
  readonly seed: string | null;
  readonly notices: readonly string[];
}

const SAMPLES = 10_000;
/** A match that takes more effort than this may not fit the share that threads can solve at once. */
const LARGE_SOLVE = 2_500_000;

/** What decides a match, and the smallest change that flips it. */
export async function why(
  game: Game,
  first: string,
  second: string,
  options: OddsOptions = {},
): Promise<Why> {
  const asked = chooseMethod(options, { share: 1, samples: SAMPLES, lengths: false });
  const match = parseMatch(game, first, second);
  const runner = Runner.start(options);
  const [finding] = await assess(runner.part(0, 0.05), game, [match], asked);
  const inquiry = new Inquiry(game, match, finding, methodAfter(finding, asked));
  const [swapped] = await assess(runner.part(0.05, 0.1), game, [swapSides(match)], inquiry.method);
  const abilities = await inquiry.abilities(runner.part(0.1, 0.15));
  const stats = finding.dice ? await inquiry.stats(runner.part(0.15, 0.4)) : [];
  const breakpoints = await inquiry.breakpoints(runner.part(0.4, 1));
  return {
    format: 1,
    odds: matchOddsOf(withDistinctSides(match), finding),
    swapped: matchOddsOf(swapSides(withDistinctSides(match)), swapped),
    breakpoints,
    abilities,
    stats,
    seed: inquiry.sampled || [finding, swapped].some(isSampled) ? asked.seed : null,
    notices: noticesOf([finding, swapped]),
  };
}

/** Variants of a match are about as hard as the match. */
function methodAfter(finding: Finding, method: Method): Method {
  if (isSampled(finding)) {
    return { ...method, kind: "sampled", share: PARALLEL_SHARE };
  }
  const small = method.kind === "auto" && finding.tally.effort < LARGE_SOLVE;
  return small ? { ...method, share: PARALLEL_SHARE } : method;
}

class Inquiry {
  readonly method: Method;
  sampled: boolean = false;
  private readonly game: Game;
  private readonly match: Match;
  private readonly finding: Finding;
  private readonly units: readonly Unit[];
  private readonly numbers: readonly { unit: Unit; stat: number; scale: StatSteps }[];

  constructor(game: Game, match: Match, finding: Finding, method: Method) {
    this.game = game;
    this.match = match;
    this.finding = finding;
    this.method = method;
    this.units = unitsOf(match);
    this.numbers = this.units.flatMap((unit) =>
      game.rulebook.stats.flatMap((kind, stat) => {
        const value = unit.member.stats[stat];
        return typeof value === "number" ? [{ unit, stat, scale: new StatSteps(kind, value) }] : [];
      }),
    );
  }

  async breakpoints(runner: Runner): Promise<Breakpoint[]> {
    const { game, match, method, numbers, finding } = this;
    const known = {
      match,
      favourite: favouriteIn(finding.tally),
      dice: finding.dice,
      cost: costOf(finding),
      method,
    };
    const searcher = method.share > PARALLEL_SHARE ? runner.alone() : runner;
    const jobs = numbers.map(({ unit, stat }) => ({ ...known, unit, stat }));
    const answers = await searcher.part(0, 0.8).map(FIND_BREAKPOINT, game, jobs);
    const trials = numbers.map(({ unit, stat }, index) => {
      const { to } = answers[index];
      return to === null ? null : withValue(game, match, unit, stat, to);
    });
    const findings = await this.tryEach(runner.part(0.8, 1), trials);
    return numbers.map(({ unit, stat, scale }, index) => {
      const [{ to, searched }, trial, found] = [answers[index], trials[index], findings[index]];
      const { name } = game.rulebook.stats[stat];
      const reached = membersOf(match).filter((member) => reaches(member, unit.member.row, stat));
      const settable = reached.length === unit.copies && reached.includes(unit.member);
      return {
        ...ownerOf(unit),
        stat: name,
        from: scale.from,
        to,
        firstWins: found && figuresOf(found).first,
        set: trial && settable ? `${unit.member.name}.${name}=${to}` : null,
        sides: trial && [trial.first.name, trial.second.name],
        searched,
      };
    });
  }

  async abilities(runner: Runner): Promise<AbilityWorth[]> {
    const { game, match, finding } = this;
    const owned = this.units.flatMap((unit) =>
      abilitiesKnown(game, unit).map((ability) => ({ unit, ability })),
    );
    const trials = owned.map(({ unit, ability }) =>
      withUnit(game, match, unit, { without: ability }),
    );
    const findings = await this.tryEach(runner, trials);
    return owned.flatMap(({ unit, ability }, index) => {
      const found = findings[index];
      const flipped = found !== null && flips(favouriteIn(finding.tally), favouriteIn(found.tally));
      return found
        ? [{ ...ownerOf(unit), ability, ...this.changed(unit, found), flips: flipped }]
        : [];
    });
  }

  async stats(runner: Runner): Promise<StatWorth[]> {
    const { game, match, numbers } = this;
    const trials = numbers.map(({ unit, stat, scale }) =>
      scale.up > 0 ? withValue(game, match, unit, stat, scale.at(1)) : null,
    );
    const findings = await this.tryEach(runner, trials);
    return numbers.flatMap(({ unit, stat, scale: { step } }, index) => {
      const found = findings[index];
      const { name } = game.rulebook.stats[stat];
      return found ? [{ ...ownerOf(unit), stat: name, step, ...this.changed(unit, found) }] : [];
    });
  }

  /** Null for a variant under which the rules fail, which is no fault in the match as it is. */
  private async tryEach(
    runner: Runner,
    trials: readonly (Match | null)[],
  ): Promise<(Finding | null)[]> {
    const present = trials.filter((trial) => trial !== null);
    try {
      const findings = await assess(runner, this.game, present, this.method);
      this.sampled ||= findings.some(isSampled);
      return trials.map((trial) => trial && findings[present.indexOf(trial)]);
    } catch (error) {
      if (!(error instanceof WhoWinsError && error.code === "fault")) {
        throw error;
      }
      const half = trials.length >> 1;
      return half === 0
        ? [null]
        : [
            ...(await this.tryEach(runner, trials.slice(0, half))),
            ...(await this.tryEach(runner, trials.slice(half))),
          ];
    }
  }

  private changed({ side }: Unit, found: Finding): Changed {
    const { first, second, margin, uncertainty } = figuresOf(found);
    const before = figuresOf(this.finding);
    const gain = side === 1 ? first - before.first : second - before.second;
    return { firstWins: first, secondWins: second, margin, uncertainty, gain };
  }
}

function ownerOf({ name, side }: Unit): Owned {
  return { fighter: name, side };
}

function abilitiesKnown({ rulebook }: Game, { member }: Unit): string[] {
  const names = rulebook.classes[member.class].abilities.map(({ name }) => name);
  const moves = member.stats[rulebook.stats.findIndex(({ type }) => type === "abilities")];
  return [...new Set(names)].filter((name) => !Array.isArray(moves) || moves.includes(name));
}
