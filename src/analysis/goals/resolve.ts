import { type Position, type Problem, WhoWinsError } from "../../core/error.js";
import { BY_HABIT, isByHabit, type Plays } from "../../core/play.js";
import { grouped, listed, quote } from "../../core/text.js";
import { type Match, swapSides } from "../../engine/lineup.js";
import { FighterTable } from "../../engine/play/fighter-table.js";
import { checkWholeRoster } from "../../rules/fighter-names.js";
import { withAim } from "../../rules/game/aim.js";
import { checkGame } from "../../rules/game/game.js";
import { readMatch } from "../../rules/game/match-copies.js";
import { nameOf, type TargetEdit } from "../../rules/game/target.js";
import type { Goal, GoalRange, Goals, MatchGoal, MeasureBound } from "../../rules/goals/goals.js";
import { LIMITS } from "../../rules/limits.js";
import type { Game, Rulebook } from "../../rules/model.js";
import { findMeasure } from "../../rules/rulebook/measures.js";
import type { Written } from "../../rules/written.js";
import { mayRoll } from "../assess/dice.js";
import { checkOneFighter } from "../assess/one-fighter.js";
import { MOST_POINTS, parseAxis, pointsOf } from "../odds/axis.js";
import { editedTrial } from "../odds/edited-trial.js";
import type { Contest } from "./contest.js";

/** A goal with its names looked up in a game. */
export interface ResolvedGoal {
  readonly goal: Goal;
  /** The goal in words: "Bolt vs Sage: margin". */
  readonly label: string;
  readonly plays: Plays;
  /**
   * One for each point of its `vary`, or else just one. Each has the tournament, or the match as
   * listed, and then swapped if both orders count.
   */
  readonly points: readonly (readonly Contest[])[];
}

/** `usual` are the plays of the goals that name none. */
export function resolveGoals(
  usualGame: Game,
  goals: Goals,
  usual: Plays = BY_HABIT,
): ResolvedGoal[] {
  checkGame(usualGame);
  if (!Array.isArray(goals?.goals)) {
    throw new WhoWinsError("input", "Goals are what parseGoals returns.");
  }
  if (goals.goals.some(({ of }) => of !== "match")) {
    checkWholeRoster(usualGame);
  }
  const contests = new SharedContests();
  const aimed = new Map<string, Game>();
  const gameFor = ({ text, at }: Written): Game => {
    const own = aimed.get(text) ?? placed(at, () => withAim(usualGame, text));
    aimed.set(text, own);
    return own;
  };
  return eachOrProblems(goals.goals, (written) => {
    const game = written.aim ? gameFor(written.aim) : usualGame;
    const plays = written.plays ?? usual;
    const match = matchOf(game, written, plays);
    const varied = pointsIn(game, match, written);
    const matches = match ? varied.map((edits) => editedTrial(game, match, edits)) : [];
    const goal: Goal = isOfMeasure(written)
      ? withMeasure(game.rulebook, matches, written)
      : written;
    if (goal.of === "match" && match) {
      checkReachable(game, match, goal);
    }
    const bothOrders = goal.of === "match" && goal.bothOrders;
    const points = varied.map((edits) =>
      contests.ordersOf({ game, plays, match, varied: edits }, goal).slice(0, bothOrders ? 2 : 1),
    );
    const subject = match
      ? `${match.first.name} vs ${match.second.name}`
      : goal.of === "tournament"
        ? "The tournament"
        : `Every ${goal.of}`;
    const title = [
      subject,
      ...(isByHabit(plays) ? [] : [showPlays(plays)]),
      ...(goal.aim ? [`aiming for ${goal.aim.text.replace(/\s+/g, " ")}`] : []),
      ...(bothOrders ? ["both orders"] : []),
      ...goal.vary.map(({ text }) => text),
    ];
    const figure = isOfMeasure(goal) ? `${goal.measure} of ${goal.measureName}` : goal.measure;
    return { goal, label: `${title.join(", ")}: ${figure}`, plays, points };
  });
}

/** Each contest of these goals, once. */
export function contestsOf(resolvedGoals: readonly ResolvedGoal[]): Contest[] {
  return [...new Set(resolvedGoals.flatMap(({ points }) => points.flat()))];
}

/** Gives the goals for one contest the same object, so that it is played once. */
class SharedContests {
  private readonly known: Map<string, Contest[]> = new Map();

  ordersOf(contest: Contest, { at }: Goal): Contest[] {
    const { game, plays, match, varied } = contest;
    const edits = varied.map(({ target, to }) => [nameOf(game, target), to]);
    const key = JSON.stringify([
      match?.first.name,
      match?.second.name,
      plays,
      game.rulebook.aim?.formula,
      edits,
    ]);
    const orders = this.known.get(key) ?? [
      contest,
      { ...contest, match: match && swapSides(match) },
    ];
    if (this.known.set(key, orders).size > MOST_POINTS) {
      throw mistake(
        at,
        `With this, the goals come to over ${grouped(MOST_POINTS)} matches. Give \`vary\` a step, as in level=1..100:10.`,
      );
    }
    return orders;
  }
}

/** Null for a goal of the tournament. */
function matchOf(game: Game, goal: Goal, plays: Plays): Match | null {
  if (goal.of !== "match") {
    checkTournament(game, goal);
    return null;
  }
  const { first, second } = placed(goal.matchAt, () => readMatch(game, goal.match));
  checkOrder(game.rulebook, goal);
  return { first, second, plays };
}

function pointsIn(game: Game, match: Match | null, { vary }: Goal): TargetEdit[][] {
  const axes = vary.map(({ text, at }) => placed(at, () => parseAxis(game, match, text)));
  if (axes.length === 0) {
    return [[]];
  }
  return placed(vary[0].at, () => {
    if (match) {
      const most = axes.flatMap(({ target, values }) =>
        target.kind === "copies" ? { target, to: Math.max(...values.map(Number)) } : [],
      );
      // This refuses a match that grows too large.
      FighterTable.forMatch(game, editedTrial(game, match, most), "");
    }
    return pointsOf(game, match, axes);
  });
}

export function isOfMeasure(goal: Goal): goal is Goal & MeasureBound {
  return "measureName" in goal;
}

/** The goal with its measure's name as the rulebook spells it, and as a `chance` if it is one. */
function withMeasure(
  rulebook: Rulebook,
  matches: readonly Match[],
  goal: Goal & MeasureBound,
): Goal {
  const { measures } = rulebook;
  const measure = measures[placed(goal.nameAt, () => findMeasure(measures, goal.measureName))];
  const { name, type } = measure;
  checkOneFighter(rulebook, matches, [measure]);
  const ends = [goal.range.low, goal.range.high].filter(Number.isFinite);
  if (type === "boolean" && ends.some((end) => end < 0 || end > 1)) {
    throw mistake(
      goal.at,
      `${quote(name)} is a yes-or-no, so its chance runs from 0% to 100%. Write it with % signs, as in 40%..60%.`,
    );
  }
  return { ...goal, measure: type === "boolean" ? "chance" : "mean", measureName: name };
}

function checkOrder({ sides }: Rulebook, { bothOrders, matchAt }: MatchGoal): void {
  if (sides && bothOrders) {
    throw mistake(
      matchAt,
      `The ${sides[0]} and the ${sides[1]} cannot be swapped, so leave out \`order: both\`. For the other way round, write a second goal.`,
    );
  }
}

function showPlays([first, second]: Plays): string {
  return first === second ? `${first} play` : `${first} play against ${second}`;
}

/** Reads every item before it fails, so that all of a file's mistakes are shown at once. */
export function eachOrProblems<Item, Read>(
  items: readonly Item[],
  read: (item: Item) => Read,
): Read[] {
  const problems = new Map<string, Problem>();
  const all = items.flatMap((item) => {
    try {
      return [read(item)];
    } catch (error) {
      if (!(error instanceof WhoWinsError)) {
        throw error;
      }
      problems.set(error.message, error.problems[0]);
      return [];
    }
  });
  if (problems.size > 0) {
    throw new WhoWinsError("goals", [...problems.values()].slice(0, LIMITS.problems));
  }
  return all;
}

/** Gives what `read` makes, or else its complaint at this place in the goals file. */
export function placed<Read>(position: Position, read: () => Read, opening: string = ""): Read {
  try {
    return read();
  } catch (error) {
    throw error instanceof WhoWinsError
      ? mistake(position, opening + error.problems[0].message)
      : error;
  }
}

export function mistake(position: Position, message: string): WhoWinsError {
  return new WhoWinsError("goals", [{ message, position }]);
}

function checkTournament({ fighters }: Game, { of, at }: Goal): void {
  if (fighters.length < 2) {
    throw mistake(at, "This goal needs a tournament, and so a roster of two fighters or more.");
  }
  if (of === "class" && fighters.every((fighter) => fighter.class === fighters[0].class)) {
    throw mistake(at, "This goal needs fighters of two classes or more. Try `every: fighter`.");
  }
}

function checkReachable(game: Game, match: Match, goal: MatchGoal): void {
  const { measure, range, bothOrders, at, matchAt } = goal;
  const hasDice = placed(matchAt, () => mayRoll(game, match));
  const parts = (bothOrders ? 2 : 1) * (measure === "score" ? 2 : 1);
  const possible = Array.from({ length: parts + 1 }, (_, part) => part / parts);
  const isShare = ["wins", "score", "draws", "chance"].includes(measure);
  if (!hasDice && isShare && possible.every((share) => distanceTo(range, share) > 0)) {
    const shares = possible.map((share) => `${share * 100}%`);
    const [figure, advice] = isOfMeasure(goal)
      ? [`the chance of ${quote(goal.measureName)}`, "Bound a measure that is a number instead."]
      : [
          `\`${measure}\``,
          "To ask for a close fight, use the margin of health left, as in `margin: -10%..10%`.",
        ];
    throw mistake(
      at,
      `No dice are rolled, so ${figure} can only be ${listed(shares, "or")}. ${advice}`,
    );
  }
}

/** Exact figures are known to this, so a value that is no further out counts as inside. */
const TOLERANCE = 1e-9;

export function distanceTo({ low, high }: GoalRange, value: number): number {
  const distance = Math.max(low - value, value - high);
  return distance > TOLERANCE ? distance : 0;
}
