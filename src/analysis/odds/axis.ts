import { WhoWinsError } from "../../core/error.js";
import { fold } from "../../core/names.js";
import { roundWidth } from "../../core/rounding.js";
import { grouped, quote } from "../../core/text.js";
import { membersOf } from "../../engine/lineup.js";
import { readStatValue } from "../../rules/cells/cell.js";
import { findFighter } from "../../rules/fighter-names.js";
import { ANY_NUMBER, readEdit, resolveTarget } from "../../rules/game/edits.js";
import { type CellTarget, cellName, mayRead } from "../../rules/game/sheet-cells.js";
import { listedOn } from "../../rules/game/side.js";
import { LIMITS } from "../../rules/limits.js";
import type { Game, Member, Side, Stat, StatValue } from "../../rules/model.js";
import type { Trial } from "../assess/assess.js";
import { reaches, withStat } from "../match.js";

/** Something to vary, and the values that it takes. */
export interface VaryAxis extends AxisTarget {
  readonly values: readonly StatValue[];
}

interface AxisTarget {
  /** Spelt as the game spells it. */
  readonly target: string;
  /** What a value must be. */
  readonly stat: Stat;
  set(trial: Trial, value: StatValue): Trial;
}

export const MOST_POINTS = 10_000;
/** A range of fractions with no step is cut into this many parts at most. */
const PARTS = 20;
const COUNT: Stat = { ...ANY_NUMBER, type: "integer", min: 0, max: LIMITS.fighters };
const FORMS = '"Knight.hp=10..60", "power=0..100:5", "Goblin=1..6" or "Knight.weapon=1d8,2d6"';

/** Reads `target=from..to`, `target=from..to:step` or `target=a,b,c`. */
export function parseAxis(game: Game, match: Trial, text: string): VaryAxis {
  const equals = text.lastIndexOf("=");
  if (equals < 1) {
    throw new WhoWinsError("input", `Cannot vary ${quote(text)}. Write it as in ${FORMS}.`);
  }
  const varied = findTarget(game, match, text.slice(0, equals).trim());
  const written = text.slice(equals + 1);
  const values = written.includes("..") ? rangeOf(varied, written) : listOf(varied, written);
  return { ...varied, values: values.map((value) => readEdit(varied.stat, value, varied.target)) };
}

function findTarget(game: Game, match: Trial, text: string): AxisTarget {
  const { rulebook, fighters } = game;
  const isNamed = (items: readonly { name: string }[], wanted: string): boolean =>
    items.some(({ name }) => fold(name) === fold(wanted));
  const counted = isNamed(rulebook.stats, "count") ? text : text.replace(/\.count$/i, "");
  const row = isNamed(rulebook.constants, text) ? undefined : findFighter(game, counted);
  if (row !== undefined) {
    return countTarget(fighters[row].name, row, match);
  }
  const target = resolveTarget(game, text);
  if (target.kind === "constant") {
    return {
      target: rulebook.constants[target.index].name,
      stat: ANY_NUMBER,
      set: (trial, value) => ({
        ...trial,
        constants: (trial.constants ?? game.constants).with(target.index, Number(value)),
      }),
    };
  }
  if (target.kind === "cell") {
    return cellTarget(game, match, target);
  }
  const stat = rulebook.stats[target.stat];
  const name = `${fighters[target.row].name}.${stat.name}`;
  if (!membersOf(match).some((member) => reaches(member, target.row, target.stat))) {
    const fights = membersOf(match).some((member) => member.row === target.row);
    const cause = fights ? "the side sets it in brackets" : "that fighter is not in the match";
    throw new WhoWinsError("input", `Varying ${quote(name)} would change nothing: ${cause}.`);
  }
  return {
    target: name,
    stat,
    set: (trial, value) => withStat(trial, target.row, target.stat, value),
  };
}

function cellTarget({ rulebook }: Game, match: Trial, cell: CellTarget): AxisTarget {
  const name = cellName(rulebook, cell);
  if (!membersOf(match).some((member) => mayRead(rulebook, member, cell))) {
    const cause = "no fighter in the match has that row";
    throw new WhoWinsError("input", `Varying ${quote(name)} would change nothing: ${cause}.`);
  }
  return {
    target: name,
    stat: rulebook.sheets[cell.sheet].stats[cell.stat],
    set: (trial, to) => ({ ...trial, cells: [...(trial.cells ?? []), { ...cell, to }] }),
  };
}

/** Of a fighter who is on both sides, the count is that of the side with copies. */
function countTarget(name: string, row: number, match: Trial): AxisTarget {
  const isCopy = (member: Member): boolean => member.row === row && member.summonedAs === undefined;
  const copies = (side: Side): number => side.members.filter(isCopy).length;
  const present = (["first", "second"] as const).filter((key) => copies(match[key]) > 0);
  const [key, other] = present.filter((each) => present.length === 1 || copies(match[each]) > 1);
  if (!key || other) {
    const cause =
      present.length === 0
        ? "that fighter is not in the match"
        : `both sides have one. Write ${quote(`${name} x2`)} on just the side to vary`;
    throw new WhoWinsError("input", `Cannot vary the count of ${quote(name)}: ${cause}.`);
  }
  const [wave, otherWave] = new Set(match[key].members.filter(isCopy).map(({ wave = 0 }) => wave));
  if (otherWave !== undefined) {
    const cause = "it is in more than one wave. Give the one to vary a row of its own";
    throw new WhoWinsError("input", `Cannot vary the count of ${quote(name)}: ${cause}.`);
  }
  const counted = ` x${copies(match[key])}`;
  const alone = listedOn(match[key]).every(
    (member) => isCopy(member) || (member.wave ?? 0) !== wave,
  );
  return {
    target: `${name}.count`,
    stat: { ...COUNT, min: Number(alone) },
    set: (trial, count) => {
      const { members, name: written } = trial[key];
      const from = written.indexOf(name);
      const label = written.slice(0, from) + written.slice(from).replace(counted, " xN");
      const place = members.findIndex(isCopy);
      const others = members.filter((member) => !isCopy(member));
      const squad = Array.from({ length: Number(count) }, () => members[place]);
      return { ...trial, [key]: { name: label, members: others.toSpliced(place, 0, ...squad) } };
    },
  };
}

/** PowerShell turns an unquoted `150,250` into `150 250`, so spaces can part the values too. */
function listOf({ target, stat }: AxisTarget, text: string): string[] {
  const isNumeric = stat.type === "integer" || stat.type === "number";
  // No list is written `1,000` or `0,05`, unless its first value is padded with zeros too.
  if (isNumeric && /\d,0\d/.test(text) && !/^\s*0\d/.test(text)) {
    const cause = "commas part the values, so write each without one, as in 1000 or 0.05";
    throw new WhoWinsError("input", `Cannot vary ${quote(target)} over ${quote(text)}: ${cause}.`);
  }
  const isValue = (piece: string): boolean => "value" in readStatValue(stat, piece);
  const words = text.trim().split(/\s+/);
  // A space may also be within one value: `2d6 +1`, `1 000`, `fire ball`.
  const isOneValue = isNumeric
    ? words.slice(1).some((word) => /^0\d/.test(word))
    : isValue(text) && (stat.type !== "dice" || /\s[+-]|[+-]\s/.test(text));
  return text.includes(",") || isOneValue || !words.every(isValue) ? text.split(",") : words;
}

function rangeOf({ target, stat }: AxisTarget, text: string): number[] {
  const parts = /^([^:]+?)\.\.([^:]+)(?::(.+))?$/.exec(text)?.slice(1);
  const refusal = (cause: string): WhoWinsError =>
    new WhoWinsError("input", `Cannot vary ${quote(target)} over ${quote(text)}: ${cause}.`);
  if (!parts || (stat.type !== "integer" && stat.type !== "number")) {
    throw refusal(`write it as in ${FORMS}`);
  }
  const [from, to] = parts.slice(0, 2).map((part) => Number(readEdit(stat, part, target)));
  const span = Math.abs(to - from);
  const whole = stat.type === "integer" || (span > 1 && [from, to].every(Number.isInteger));
  const usual = whole || span === 0 ? 1 : roundWidth(span / PARTS, 0);
  const step = parts[2] ? Number(readEdit(ANY_NUMBER, parts[2], target)) : usual;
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
