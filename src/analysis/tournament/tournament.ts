import { refusal } from "../../core/arguments.js";
import { WhoWinsError } from "../../core/error.js";
import { fold } from "../../core/names.js";
import { hasLearnedPlay, type Plays, playsOf } from "../../core/play.js";
import { rankedBy } from "../../core/ranking.js";
import { quote } from "../../core/text.js";
import { abilitiesOf } from "../../engine/lineup.js";
import { Outcome } from "../../engine/outcome.js";
import { noticesOf } from "../../engine/play/notices.js";
import { checkWholeRoster } from "../../rules/fighter-names.js";
import { checkGame } from "../../rules/game/game.js";
import { soloSide } from "../../rules/game/side.js";
import type { Game, Rulebook, Side } from "../../rules/model.js";
import { findMeasure } from "../../rules/rulebook/measures.js";
import { PARALLEL_SHARE } from "../assess/assess.js";
import { type Allowance, chooseMethod, type Method, methodUnder } from "../assess/method.js";
import { checkOneFighter } from "../assess/one-fighter.js";
import { parseSides } from "../match.js";
import type { OddsOptions } from "../odds/odds.js";
import { type ProvisionalOptions, withProvisional } from "../runner/provisional.js";
import { Runner } from "../runner/runner.js";
import { type EquilibriumPick, equilibriumOf } from "./equilibrium.js";
import { type GridRowReader, GridTotals } from "./grid-totals.js";
import { type Pairings, PLAY_PAIRINGS, pairingRangesOf } from "./pairings.js";
import { estimateStandings, type ProvisionalTournament } from "./provisional.js";
import { type Cycle, cyclesIn, type Dominance, dominatedIn, type Scores } from "./rivalries.js";
import { type Stalemates, stalematesOf } from "./stalemates.js";
import {
  type ClassStanding,
  classErrorsOf,
  classStandingsOf,
  type Groups,
  groupsOf,
  type Standing,
  scoreOf,
  standingsOf,
  withoutRounding,
} from "./standings.js";

export interface TournamentOptions extends OddsOptions, ProvisionalOptions<ProvisionalTournament> {
  /** The entrants, which may be teams. Default: each fighter of the roster. */
  readonly sides?: readonly string[];
  /** The measure to rank them by, each as the first side. Default: their score. */
  readonly by?: string;
  /** @internal */
  readonly readRow?: GridRowReader;
}

/** `first[a][b]` is the chance that `a`, listed first, beats `b`. Null where they are the same. */
export interface Matrix {
  readonly entrants: readonly string[];
  readonly first: readonly (readonly (number | null)[])[];
  readonly second: readonly (readonly (number | null)[])[];
  /** Only where the rulebook has measures: the mean of each in the same matches. Also null where no fight ends. */
  readonly measures?: readonly { readonly name: string; readonly means: Matrix["first"] }[];
}

export interface Tournament {
  readonly format: 1;
  /** Of whoever is listed first in a match, and second. Each pair plays in both orders. */
  readonly play: Plays;
  readonly fights: number;
  /** With dice these are expected values. `draws` is all fights that nobody wins. */
  readonly firstWins: number;
  readonly secondWins: number;
  readonly draws: number;
  readonly dice: boolean;
  /** How many of the fights were sampled, and the widest error of any one. */
  readonly sampled: number;
  readonly uncertainty: number;
  /** What the option `by` named: a measure, or `score`. */
  readonly by: string | null;
  /** The highest first, by that or else by score. */
  readonly standings: readonly Standing[];
  readonly classes: readonly ClassStanding[];
  readonly stalemates: Stalemates;
  /** Whom `dominated`, the cycles and `equilibrium` compare: the classes past `MOST_COMPARED` entrants, or else nobody. */
  readonly compared: "entrants" | "classes" | null;
  readonly dominated: readonly Dominance[];
  readonly cycleCount: number;
  readonly cycles: readonly Cycle[];
  readonly equilibrium: readonly EquilibriumPick[] | null;
  readonly unusedAbilities: readonly string[];
  /** Null past `MOST_COMPARED` entrants. */
  readonly matrix: Matrix | null;
  readonly seed: string | null;
  readonly notices: readonly string[];
}

interface EntryList {
  /** Null where the entrants are the whole roster. */
  readonly listed: readonly Side[] | null;
  readonly entrants: readonly Side[];
  readonly groups: Groups;
  readonly plays: Plays;
  readonly by: string | null;
}

/** Comparing entrants takes time in the cube of their number, and memory in its square. */
export const MOST_COMPARED = 200;
export const EACH_PAIRING: Allowance = { share: PARALLEL_SHARE, samples: 10_000, lengths: false };

/** Everyone against everyone, in both orders: who is too strong, and who is useless. */
export async function tournament(game: Game, options: TournamentOptions = {}): Promise<Tournament> {
  if (Array.isArray(options) || typeof options === "string") {
    throw new WhoWinsError(
      "input",
      'The entrants are an option: tournament(game, { sides: ["A", "B"] }).',
    );
  }
  const method = chooseMethod(options, EACH_PAIRING);
  const plays = playsOf(options);
  const listed = options.sides === undefined ? null : parseSides(game, options.sides);
  const entrants = entrantsOf(game, listed);
  checkOneFighter(
    game.rulebook,
    entrants.map((it) => ({ first: it, second: it })),
  );
  const groups = groupsOf(game.rulebook, entrants);
  const by = rankingOf(game.rulebook, options.by);
  return withProvisional(
    options,
    (signal) => estimateStandings(game, entrants, groups, { seed: method.seed, plays, signal }),
    () => playTournament(game, { listed, entrants, groups, plays, by }, method, options),
  );
}

async function playTournament(
  game: Game,
  { listed, entrants, groups, plays, by }: EntryList,
  method: Method,
  options: TournamentOptions,
): Promise<Tournament> {
  const runner = Runner.start(options);
  const names = entrants.map(({ name }) => name);
  const first: (number | null)[][] = [];
  const second: (number | null)[][] = [];
  const pairingErrors: number[][] = [];
  const measures = game.rulebook.measures.map(({ name }) => ({
    name,
    means: [] as (number | null)[][],
  }));
  const keepRow: GridRowReader = (entrant, wins, losses, errors, means) => {
    measures.forEach((measure, at) => {
      const row = names.map((_, rival) => means[rival * measures.length + at]);
      measure.means.push(row.map((mean) => (Number.isNaN(mean) ? null : mean)));
    });
    pairingErrors.push([...errors]);
    first.push(Array.from<number | null>(wins).with(entrant, null));
    second.push(Array.from<number | null>(losses).with(entrant, null));
    return options.readRow?.(entrant, wins, losses, errors, means);
  };
  const readRow = names.length <= MOST_COMPARED ? keepRow : (options.readRow ?? null);
  const totals = await playAll(
    runner.part(0, 0.97),
    game,
    { sides: listed, plays, method, readsMeasures: true },
    groups,
    readRow,
  );

  const matrix =
    first.length > 0
      ? { entrants: names, first, second, ...(measures.length > 0 && { measures }) }
      : null;
  const classes = classStandingsOf(totals, groups);
  const rivals = matrix ? names : classes.map(({ name }) => name);
  const scores = matrix
    ? scoresOf(matrix)
    : classes.map(({ against }) => against.map((score) => score ?? 0.5));
  const errors = matrix
    ? pairingErrors.map((row, a) =>
        row.map((error, b) => Math.hypot(error, pairingErrors[b][a]) / 2),
      )
    : classErrorsOf(totals, classes);
  const noise = matrix ? totals.widest / Math.SQRT2 : Math.max(0, ...errors.flat());
  const cycles = cyclesIn(scores, rivals, noise);
  const fights = names.length * (names.length - 1);
  const [firstWins, secondWins] = [totals.total(Outcome.first), totals.total(Outcome.second)];
  const closing = runner.part(0.97, 1);
  return {
    format: 1,
    play: plays,
    fights,
    firstWins,
    secondWins,
    draws: withoutRounding(fights - firstWins - secondWins),
    dice: totals.dice,
    sampled: totals.sampled,
    uncertainty: totals.widest,
    by,
    standings: rankedBy(standingsOf(game.rulebook, totals, entrants, groups), by),
    classes,
    stalemates: await closing.run(stalematesOf(game, entrants, plays, totals)),
    compared: matrix ? "entrants" : rivals.length > 0 ? "classes" : null,
    dominated: dominatedIn(scores, errors, rivals),
    cycleCount: cycles.count,
    cycles: cycles.clearest,
    equilibrium: rivals.length > 0 ? await closing.run(equilibriumOf(scores, rivals)) : null,
    unusedAbilities: unusedAbilities(game, entrants, totals.fired),
    matrix,
    seed: isSeededUnder(plays, totals) ? method.seed : null,
    notices: noticesOf(game.rulebook, plays, totals.metChoice),
  };
}

/** The name of the measure as the rulebook spells it, or `score`, or null for none. */
export function rankingOf({ measures }: Rulebook, by: string | undefined): string | null {
  if ((by ?? null) === null) {
    return null;
  }
  if (typeof by !== "string") {
    throw refusal("The option by", "the name of a measure", by);
  }
  const isScore = fold(by) === "score" && measures.every(({ name }) => fold(name) !== "score");
  return isScore ? "score" : measures[findMeasure(measures, by)].name;
}

/** The sides that are listed, or else each fighter. */
export function entrantsOf(game: Game, listed: readonly Side[] | null): readonly Side[] {
  checkGame(game);
  if (listed === null) {
    checkWholeRoster(game);
  }
  const entrants = listed ?? game.fighters.map((_, row) => soloSide(game, row));
  if (entrants.length < 2) {
    throw new WhoWinsError("input", "A tournament needs two entrants or more.");
  }
  const repeated = listed?.find(({ name }, at) => listed.findIndex((it) => it.name === name) < at);
  if (repeated) {
    throw new WhoWinsError("input", `${quote(repeated.name)} is entered twice.`);
  }
  return entrants;
}

export async function playAll(
  runner: Runner,
  game: Game,
  pairings: Pairings,
  { names, groupOf }: Groups,
  readRow: GridRowReader | null,
): Promise<GridTotals> {
  const measures = pairings.readsMeasures ? game.rulebook.measures : [];
  const totals = new GridTotals(groupOf, names.length + 1, measures, readRow);
  const method = methodUnder(pairings.plays, pairings.method);
  const player = method.share > PARALLEL_SHARE ? runner.alone() : runner;
  await player.each(PLAY_PAIRINGS, game, pairingRangesOf(game, { ...pairings, method }), (it) =>
    totals.add(it),
  );
  return totals;
}

/** Whether another seed could give other figures, as it can through practice where no die is rolled. */
export function isSeededUnder(plays: Plays, { sampled, metChoice }: GridTotals): boolean {
  return sampled > 0 || (hasLearnedPlay(plays) && metChoice);
}

function scoresOf({ first, second }: Matrix): Scores {
  const both = (a: number, b: number): number => (first[a][b] ?? 0) + (second[b][a] ?? 0);
  return first.map((row, a) => row.map((_, b) => scoreOf(both(a, b), both(b, a), 2)));
}

function unusedAbilities(game: Game, entrants: readonly Side[], fired: Set<number>): string[] {
  const present = new Set(entrants.flatMap(({ members }) => members.map((it) => it.class)));
  const abilities = abilitiesOf(game.rulebook);
  const used = new Set(Array.from(fired, (ability) => abilities[ability].name));
  const unused = abilities.filter((each) => present.has(each.class) && !used.has(each.name));
  return [...new Set(unused.map(({ name }) => name))];
}
