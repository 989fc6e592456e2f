import { WhoWinsError } from "../../core/error.js";
import type { Value } from "../../core/events.js";
import { roundWidth } from "../../core/rounding.js";
import { grouped, quote } from "../../core/text.js";
import { type Match, membersOf } from "../../engine/lineup.js";
import { readStatValue, writeStatValue } from "../../rules/cells/cell.js";
import { readEdit } from "../../rules/game/edits.js";
import { copiesOn, countedSide, resolveMatchTarget } from "../../rules/game/match-copies.js";
import { mayRead } from "../../rules/game/sheet-cells.js";
import { listedOn } from "../../rules/game/side.js";
import {
  ANY_NUMBER,
  type MatchTarget,
  nameOf,
  overrides,
  statOf,
  type TargetEdit,
} from "../../rules/game/target.js";
import type { Game, Stat, StatValue } from "../../rules/model.js";
import { reaches } from "../match.js";
import { editedTrial } from "./edited-trial.js";

/** Something to vary, and the values that it takes. */
export interface VaryAxis extends AxisTarget {
  readonly values: readonly StatValue[];
}

interface AxisTarget {
  /** Spelt as the game spells it. */
  readonly name: string;
  readonly target: MatchTarget;
  /** What a value must be. */
  readonly stat: Stat;
}

export const MOST_POINTS = 10_000;
/** A range of fractions with no step is cut into this many parts at most. */
const PARTS = 20;
const FORMS = '"Knight.hp=10..60", "power=0..100:5", "Goblin=1..6" or "Knight.weapon=1d8,2d6"';

/** Reads `target=from..to`, `target=from..to:step` or `target=a,b,c`. Without a match, it is for the whole roster. */
export function parseAxis(game: Game, match: Match | null, text: string): VaryAxis {
  const equals = text.lastIndexOf("=");
  if (equals < 1) {
    throw new WhoWinsError("input", `Cannot vary ${quote(text)}. Write it as in ${FORMS}.`);
  }
  const target = resolveMatchTarget(game, text.slice(0, equals).trim());
  const name = nameOf(game, target);
  const stat = statOf(game, target);
  const min = target.kind === "copies" ? fewestCopies(game, match, target.row) : stat.min;
  const varied = { name, target, stat: { ...stat, min } };
  const written = text.slice(equals + 1);
  const values = written.includes("..") ? rangeOf(varied, written) : listOf(varied, written);
  return { ...varied, values: values.map((value) => readEdit(varied.stat, value, name)) };
}

/** The edits at each point of one axis or two. Of two, the second runs faster. */
export function pointsOf(
  game: Game,
  match: Match | null,
  axes: readonly VaryAxis[],
): TargetEdit[][] {
  const [rows, columns] = axes;
  const size = rows.values.length * (columns?.values.length ?? 1);
  if (size > MOST_POINTS) {
    throw new WhoWinsError(
      "limit",
      `That is ${grouped(size)} matches, and the most is ${grouped(MOST_POINTS)}. Give a step, as in "hp=10..200:10".`,
    );
  }
  if (columns && overrides(columns.target, rows.target)) {
    throw new WhoWinsError("input", `${quote(rows.name)} is varied twice.`);
  }
  const [down, across] = axes.map(({ target, values }) => values.map((to) => ({ target, to })));
  const points = down.flatMap((row) => across?.map((column) => [row, column]) ?? [[row]]);
  for (const { name, target } of axes) {
    const cause = match && whyIdle(game, match, points, target);
    if (cause) {
      throw new WhoWinsError("input", `Varying ${quote(name)} would change nothing: ${cause}.`);
    }
  }
  return points;
}

/** A value as a result holds it. */
export function plainValue(value: StatValue): Value {
  return typeof value === "object" || value === "" ? writeStatValue(value) : value;
}

/** Null where the target can change the match. One axis may give a fighter the row whose cell the other varies. */
function whyIdle(
  game: Game,
  match: Match,
  points: readonly TargetEdit[][],
  target: MatchTarget,
): string | null {
  const members = membersOf(match);
  if (target.kind === "stat" && !members.some((it) => reaches(it, target.row, target.stat))) {
    const fights = members.some(({ row }) => row === target.row);
    return fights ? "the side sets it in brackets" : "that fighter is not in the match";
  }
  const isRead =
    target.kind !== "cell" ||
    points.some((edits) =>
      membersOf(editedTrial(game, match, edits)).some((it) => mayRead(game.rulebook, it, target)),
    );
  return isRead ? null : "no fighter in the match has that row";
}

/** A wave cannot be left empty. */
function fewestCopies(game: Game, match: Match | null, row: number): number {
  if (!match) {
    throw new WhoWinsError(
      "input",
      "In a tournament each fighter is alone, so its count cannot vary. Write a goal with `match:` for that.",
    );
  }
  const side = match[countedSide(game, match, row)];
  const { wave } = listedOn(side).filter((member) => member.row === row)[0];
  return Number(listedOn(side).filter((it) => it.wave === wave).length === copiesOn(side, row));
}

/** PowerShell turns an unquoted `150,250` into `150 250`, so spaces can part the values too. */
function listOf({ name, stat }: AxisTarget, text: string): string[] {
  const isNumeric = stat.type === "integer" || stat.type === "number";
  // No list is written `1,000` or `0,05`, unless its first value is padded with zeros too.
  if (isNumeric && /\d,0\d/.test(text) && !/^\s*0\d/.test(text)) {
    const cause = "commas part the values, so write each without one, as in 1000 or 0.05";
    throw new WhoWinsError("input", `Cannot vary ${quote(name)} over ${quote(text)}: ${cause}.`);
  }
  const isValue = (piece: string): boolean => "value" in readStatValue(stat, piece);
  const words = text.trim().split(/\s+/);
  // A space may also be within one value: `2d6 +1`, `1 000`, `fire ball`.
  const isOneValue = isNumeric
    ? words.slice(1).some((word) => /^0\d/.test(word))
    : isValue(text) && (stat.type !== "dice" || /\s[+-]|[+-]\s/.test(text));
  return text.includes(",") || isOneValue || !words.every(isValue) ? text.split(",") : words;
}

function rangeOf({ name, stat }: AxisTarget, text: string): number[] {
  const parts = /^([^:]+?)\.\.([^:]+)(?::(.+))?$/.exec(text)?.slice(1);
  const refusal = (cause: string): WhoWinsError =>
    new WhoWinsError("input", `Cannot vary ${quote(name)} over ${quote(text)}: ${cause}.`);
  if (!parts || (stat.type !== "integer" && stat.type !== "number")) {
    throw refusal(`write it as in ${FORMS}`);
  }
  const [from, to] = parts.slice(0, 2).map((part) => Number(readEdit(stat, part, name)));
  const span = Math.abs(to - from);
  const whole = stat.type === "integer" || (span > 1 && [from, to].every(Number.isInteger));
  const usual = whole || span === 0 ? 1 : roundWidth(span / PARTS, 0);
  const step = parts[2] ? Number(readEdit(ANY_NUMBER, parts[2], name)) : usual;
  if (!(step > 0)) {
    throw refusal("the step must be above 0");
  }
  const length = Math.floor(span / step + 1e-9) + 1;
  if (length > MOST_POINTS) {
    const hint = `${parts[0]}..${parts[1]}:${roundWidth(span / PARTS, 0)}`;
    throw refusal(`that is over ${grouped(MOST_POINTS)} values. Give a step, as in ${quote(hint)}`);
  }
  // Without the rounding, three steps of 0.1 would make 0.30000000000000004.
  const at = (index: number): number => from + Math.sign(to - from) * index * step;
  const digits = Math.min(100, Math.max(0, 9 - Math.floor(Math.log10(step))));
  return Array.from({ length }, (_, index) => Number(at(index).toFixed(digits)));
}
