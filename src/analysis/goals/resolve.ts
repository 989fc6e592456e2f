import { type Position, type Problem, WhoWinsError } from "../../core/error.js";
import { BY_HABIT, isByHabit, type Plays, writePlays } from "../../core/play.js";
import { listed, quote } from "../../core/text.js";
import { type Match, swapSides } from "../../engine/lineup.js";
import { checkWholeRoster, wholeRoster } from "../../rules/fighter-names.js";
import { checkGame } from "../../rules/game/game.js";
import type { Goal, GoalRange, Goals, MatchGoal, MeasureGoal } from "../../rules/goals/goals.js";
import type { Game, Rulebook } from "../../rules/model.js";
import { findMeasure } from "../../rules/rulebook/measures.js";
import { mayRoll } from "../assess/dice.js";
import { checkOneFoe } from "../assess/one-foe.js";
import { parseMatch } from "../match.js";

/** A goal with its names looked up in a game. */
export interface ResolvedGoal {
  readonly goal: Goal;
  /** The goal in words: "Bolt vs Sage: margin". */
  readonly label: string;
  readonly plays: Plays;
  /** The match as listed, and swapped if both orders count. Empty for a goal of the tournament. */
  readonly matches: readonly Match[];
}

const MOST_PROBLEMS = 20;
const VERSUS = /\s(?:vs\.?|v\.?|versus|against)\s/gi;

/** `usual` are the plays of the goals that name none. */
export function resolveGoals(game: Game, goals: Goals, usual: Plays = BY_HABIT): ResolvedGoal[] {
  checkGame(game);
  if (!Array.isArray(goals?.goals)) {
    throw new WhoWinsError("input", "Goals are what parseGoals returns.");
  }
  if (goals.goals.some(({ of }) => of !== "match")) {
    checkWholeRoster(game);
  }
  const matches = new Map<string, Match[]>();
  return eachOrProblems(goals.goals, (goal) => {
    const plays = goal.plays ?? usual;
    const under = isByHabit(plays) ? "" : `, ${showPlays(plays)}`;
    if (goal.of !== "match") {
      checkTournament(game, goal);
      const whose = goal.of === "tournament" ? "The tournament" : `Every ${goal.of}`;
      return { goal, label: `${whose}${under}: ${goal.measure}`, plays, matches: [] };
    }
    // Goals for one match share its objects, so that it is played once.
    const match = { ...placed(goal.matchAt, () => readMatch(game, goal.match)), plays };
    const title = `${match.first.name} vs ${match.second.name}${under}`;
    const orders = matches.get(title) ?? [match, swapSides(match)];
    matches.set(title, orders);
    checkOrder(game.rulebook, goal);
    const found = isOfMeasure(goal) ? withMeasure(game.rulebook, match, goal) : goal;
    checkReachable(game, match, found);
    const figure = isOfMeasure(found) ? `${found.measure} of ${found.measureName}` : found.measure;
    const label = `${title}${goal.bothOrders ? ", both orders" : ""}: ${figure}`;
    return { goal: found, label, plays, matches: orders.slice(0, goal.bothOrders ? 2 : 1) };
  });
}

export function isOfMeasure(goal: Goal): goal is MeasureGoal {
  return "measureName" in goal;
}

/** The goal with its measure's name as the rulebook spells it, and as a `chance` if it is one. */
function withMeasure(rulebook: Rulebook, match: Match, goal: MeasureGoal): MeasureGoal {
  const { measures } = rulebook;
  const measure = measures[placed(goal.nameAt, () => findMeasure(measures, goal.measureName))];
  const { name, type } = measure;
  checkOneFoe(rulebook, [match.second], [measure]);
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

/** The plays under which the goals need a tournament, each once. */
export function tournamentPlaysOf(resolvedGoals: readonly ResolvedGoal[]): Plays[] {
  const overall = resolvedGoals.filter(({ goal }) => goal.of !== "match");
  return [...new Map(overall.map(({ plays }) => [writePlays(plays), plays])).values()];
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
    throw new WhoWinsError("goals", [...problems.values()].slice(0, MOST_PROBLEMS));
  }
  return all;
}

/** Gives what `read` makes, or else its complaint at this place in the goals file. */
export function placed<Read>(position: Position, read: () => Read): Read {
  try {
    return read();
  } catch (error) {
    throw error instanceof WhoWinsError ? mistake(position, error.problems[0].message) : error;
  }
}

export function mistake(position: Position, message: string): WhoWinsError {
  return new WhoWinsError("goals", [{ message, position }]);
}

/** A name may itself hold a "v", so each split is tried. */
function readMatch(game: Game, text: string): Match {
  let complaint: unknown;
  for (const { index, 0: word } of [...text.matchAll(VERSUS)].slice(0, 8)) {
    try {
      return parseMatch(game, text.slice(0, index), text.slice(index + word.length));
    } catch (error) {
      complaint ??= error;
    }
  }
  throw complaint ?? new WhoWinsError("input", 'A match is two sides with "vs" between them.');
}

function checkTournament(game: Game, { of, at }: Goal): void {
  const fighters = wholeRoster(game);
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
