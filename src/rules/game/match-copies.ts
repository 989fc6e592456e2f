// How many copies of a fighter a match has: `Goblin.count`, in `--vary` and in a goals file.
import { WhoWinsError } from "../../core/error.js";
import { fold } from "../../core/names.js";
import { printable, quote } from "../../core/text.js";
import { allFighters, findFighter } from "../fighter-names.js";
import type { Goals, MatchGoal } from "../goals/goals.js";
import { parseGoals } from "../goals/parse.js";
import type { Game, Side } from "../model.js";
import { applyEdits, type Edit, resolveTarget } from "./edits.js";
import { listedOn, parseSide, withCopiesWritten } from "./side.js";
import { hasCountStat, type MatchTarget } from "./target.js";

type Sides = Readonly<Record<"first" | "second", Side>>;

/** A match as a goal writes it, in three pieces that join to give that text. */
interface WrittenMatch extends Sides {
  readonly written: Readonly<Record<"first" | "versus" | "second", string>>;
}

const VERSUS = /\s(?:vs\.?|v\.?|versus|against)\s/gi;

/** Reads `A vs B`. A name may itself hold a "v", so each split is tried. */
export function readMatch(game: Game, text: string): WrittenMatch {
  let complaint: unknown;
  for (const { index, 0: versus } of [...text.matchAll(VERSUS)].slice(0, 8)) {
    const [first, second] = [text.slice(0, index), text.slice(index + versus.length)];
    try {
      const written = { first, versus, second };
      return { first: parseSide(game, first), second: parseSide(game, second), written };
    } catch (error) {
      complaint ??= error;
    }
  }
  throw complaint ?? new WhoWinsError("input", 'A match is two sides with "vs" between them.');
}

/** As `resolveTarget`, but `Goblin.count` or just `Goblin` is that fighter's copies. */
export function resolveMatchTarget(game: Game, text: string): MatchTarget {
  const isConstant = game.rulebook.constants.some(({ name }) => fold(name) === fold(text));
  const name = hasCountStat(game) ? text : text.replace(/\.count\s*$/i, "");
  const row = isConstant ? undefined : findFighter(game, name);
  return row === undefined ? resolveTarget(game, text) : { kind: "copies", row };
}

export function copiesOn(side: Side, row: number): number {
  return listedOn(side).filter((member) => member.row === row).length;
}

/** Of a fighter who is on both sides, the count is that of the side with copies. */
export function countedSide(game: Game, match: Sides, row: number): keyof Sides {
  const { name } = allFighters(game)[row];
  const refusal = (cause: string): WhoWinsError =>
    new WhoWinsError("input", `Cannot vary the count of ${quote(name)}: ${cause}.`);
  const present = (["first", "second"] as const).filter((key) => copiesOn(match[key], row) > 0);
  if (present.length === 0) {
    throw refusal("that fighter is not in the match");
  }
  const [key, other] = present.filter((it) => present.length === 1 || copiesOn(match[it], row) > 1);
  if (!key || other) {
    throw refusal(`both sides have one. Write ${quote(`${name} x2`)} on just the side to vary`);
  }
  const copies = listedOn(match[key]).filter((member) => member.row === row);
  if (copies.some(({ wave }) => wave !== copies[0].wave)) {
    throw refusal("it is in more than one wave. Give the one to vary a row of its own");
  }
  return key;
}

/** One goal for each match that lists the fighter, and does not itself vary its copies. */
export function goalsCounting(game: Game, { goals }: Goals, row: number): MatchGoal[] {
  const isOwnCopies = (axis: { text: string }): boolean => {
    const target = resolveMatchTarget(game, axis.text.slice(0, axis.text.lastIndexOf("=")).trim());
    return target.kind === "copies" && target.row === row;
  };
  const inMatches = goals.filter((goal) => goal.of === "match");
  return [...new Map(inMatches.map((goal) => [goal.matchSpan[0], goal])).values()].filter(
    ({ match, vary }) => {
      const { first, second } = readMatch(game, match);
      return copiesOn(first, row) + copiesOn(second, row) > 0 && !vary.some(isOwnCopies);
    },
  );
}

/** The goals with this many copies of the fighter in their matches, and the rest of their text as it was. */
export function withCopies(game: Game, goals: Goals, row: number, copies: number): Goals {
  const matches = new Map<number, string>();
  const text = goalsCounting(game, goals, row).reduceRight((text, goal) => {
    const match = readMatch(game, goal.match);
    const key = countedSide(game, match, row);
    const side = withCopiesWritten(game, match.written[key], row, copies);
    const { first, versus, second } = match.written;
    const edited = key === "first" ? side + versus + second : first + versus + side;
    const [start, end] = goal.matchSpan;
    const old = text.slice(start, end).trimEnd();
    matches.set(start, edited);
    // Text that is folded over lines, or has escapes, is written anew in quotes.
    const written = old.includes(goal.match)
      ? old.replace(goal.match, () => edited)
      : JSON.stringify(edited);
    return text.slice(0, start) + written + text.slice(start + old.length);
  }, goals.text);
  const edited = parseGoals(text, { file: goals.file });
  const isAsMeant = goals.goals.every((goal, index) => {
    const read = edited.goals[index];
    return (
      goal.of !== "match" ||
      (read?.of === "match" && read.match === (matches.get(goal.matchSpan[0]) ?? goal.match))
    );
  });
  if (!isAsMeant) {
    throw new WhoWinsError(
      "goals",
      `${printable(goals.file)} would not read back as edited. Write each match on one line.`,
    );
  }
  return edited;
}

/** The game and the goals after a tuning's edits, of which those of a fighter's copies go to the goals. */
export function applyTuning(
  game: Game,
  goals: Goals,
  edits: readonly Edit[],
): { game: Game; goals: Goals } {
  const { ofGame, editedGoals } = splitEdits(game, goals, edits);
  return { game: applyEdits(game, ofGame), goals: editedGoals };
}

/** Makes the edits that belong in the goals, and gives the others. */
export function splitEdits<Each extends Edit>(
  game: Game,
  goals: Goals,
  edits: readonly Each[],
): { ofGame: Each[]; editedGoals: Goals } {
  const ofGame: Each[] = [];
  let editedGoals = goals;
  for (const edit of edits) {
    const target = resolveMatchTarget(game, edit.target);
    if (target.kind === "copies") {
      editedGoals = withCopies(game, editedGoals, target.row, Number(edit.to));
    } else {
      ofGame.push(edit);
    }
  }
  return { ofGame, editedGoals };
}
