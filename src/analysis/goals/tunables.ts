import { roundWidth } from "../../core/rounding.js";
import { grouped, quote } from "../../core/text.js";
import { resolveStarred, resolveTarget, type Target } from "../../rules/game/edits.js";
import { cellName, cellValue } from "../../rules/game/sheet-cells.js";
import type { AllowedChange, Goals } from "../../rules/goals/goals.js";
import type { Game, Rulebook, Stat } from "../../rules/model.js";
import { eachOrProblems, mistake, placed } from "./resolve.js";

const MOST_VALUES = 10_000_000;
/** A range of fractions with no step is cut into about this many parts. */
const PARTS = 100;
/** A whole number that is written as fractions are: `100%`, `1.0` or `2/2`. */
const FRACTIONAL = /[%/]|\d\.\d/;

/**
 * One number that may be edited. Its settings count from 0 in rising order: the steps of its range,
 * and among them the value that it has now, which is always allowed.
 */
export class Tunable {
  /** Spelt as `--set` takes it: `Knight.hp`. */
  readonly name: string;
  readonly target: Target;
  readonly allowed: AllowedChange;
  readonly from: number;
  /** The setting that edits nothing. */
  readonly unedited: number;
  readonly settings: number;
  readonly step: number;
  private readonly onGrid: boolean;

  constructor(name: string, target: Target, allowed: AllowedChange, from: number, step: number) {
    const { low, high } = allowed.range;
    const steps = Math.floor((high - low) / step + 1e-9) + 1;
    const place = (from - low) / step;
    this.name = name;
    this.target = target;
    this.allowed = allowed;
    this.from = from;
    this.step = step;
    this.unedited = Math.max(0, Math.min(steps, Math.ceil(place - 1e-9)));
    this.onGrid = this.unedited < steps && Math.abs(place - this.unedited) < 1e-9;
    this.settings = steps + Number(!this.onGrid);
  }

  valueAt(setting: number): number {
    if (setting === this.unedited) {
      return this.from;
    }
    const steps = setting > this.unedited && !this.onGrid ? setting - 1 : setting;
    const value = this.allowed.range.low + steps * this.step;
    // Without the rounding, three steps of 0.1 would make 0.30000000000000004.
    return Number.isInteger(value) ? value : Math.round(value * 1e12) / 1e12;
  }

  costAt(setting: number): number {
    const { weight, range } = this.allowed;
    return (weight * Math.abs(this.valueAt(setting) - this.from)) / (range.high - range.low);
  }

  clamp(setting: number): number {
    return Math.max(0, Math.min(this.settings - 1, setting));
  }
}

/** A line that names a fighter or a row wins over one for `*`. */
export function tunablesOf(game: Game, { change }: Goals): Tunable[] {
  const tunables = new Map<string, Tunable>();
  eachOrProblems(change, (allowed) => {
    for (const target of placed(allowed.at, () => targetsOf(game, allowed.target))) {
      const tunable = tunableFor(game, target, allowed);
      const rival = tunables.get(tunable.name)?.allowed;
      if (rival && isForAll(rival.target) === isForAll(allowed.target)) {
        throw mistake(
          allowed.at,
          `${quote(allowed.target)} is already given on line ${rival.at.line}.`,
        );
      }
      if (!rival || isForAll(rival.target)) {
        tunables.set(tunable.name, tunable);
      }
    }
  });
  return [...tunables.values()];
}

function isForAll(target: string): boolean {
  return /^(?:[^.]+\.)?\*\./.test(target);
}

function targetsOf(game: Game, text: string): Target[] {
  return resolveStarred(game, text) ?? [resolveTarget(game, text)];
}

/** Its name as `--set` takes it, its value now, and the stat or column that bounds it. */
function describe(game: Game, target: Target): { name: string; from: number; stat: Stat | null } {
  const { rulebook, fighters, constants } = game;
  switch (target.kind) {
    case "constant":
      return {
        name: rulebook.constants[target.index].name,
        from: constants[target.index],
        stat: null,
      };
    case "stat": {
      const [{ name, stats }, stat] = [fighters[target.row], rulebook.stats[target.stat]];
      return { name: `${name}.${stat.name}`, from: Number(stats[target.stat]), stat };
    }
    case "cell": {
      const stat = rulebook.sheets[target.sheet].stats[target.stat];
      return { name: cellName(rulebook, target), from: Number(cellValue(game, target)), stat };
    }
  }
}

function tunableFor(game: Game, target: Target, allowed: AllowedChange): Tunable {
  const { rulebook } = game;
  const { range, at } = allowed;
  const { name, from, stat } = describe(game, target);
  const width = range.high - range.low;
  const step = allowed.step ?? usualStep(stat, from, allowed, asWritten(rulebook, target));
  const objection = stat && objectionTo(stat, allowed, step);
  if (objection) {
    throw mistake(at, objection);
  }
  if (!(width / step <= MOST_VALUES)) {
    throw mistake(at, `That is over ${grouped(MOST_VALUES)} values. Give it a larger \`step\`.`);
  }
  return new Tunable(name, target, allowed, from, step);
}

function usualStep(stat: Stat | null, from: number, allowed: AllowedChange, value: string): number {
  const { low, high } = allowed.range;
  const fine = roundWidth((high - low) / PARTS, 0);
  if (stat?.type === "integer") {
    return 1;
  }
  if (high - low > 1 && [from, low, high].every(Number.isInteger)) {
    return FRACTIONAL.test(`${allowed.written} ${value}`) ? Math.min(1, fine) : 1;
  }
  return fine;
}

/** A constant's value as the rulebook writes it. Empty for anything else. */
export function asWritten(rulebook: Rulebook, target: Target): string {
  return target.kind === "constant"
    ? rulebook.text.slice(...rulebook.constants[target.index].span)
    : "";
}

function objectionTo(
  { name, type, min, max }: Stat,
  { range }: AllowedChange,
  step: number,
): string | null {
  if (type !== "integer" && type !== "number") {
    return `Only numbers can be tuned, and ${quote(name)} holds something else.`;
  }
  if (type === "integer" && ![range.low, range.high, step].every(Number.isInteger)) {
    return `${quote(name)} holds whole numbers, so its range and step must be whole.`;
  }
  if (range.low < min || range.high > max) {
    const bound = range.low < min ? `at least ${min}` : `at most ${max}`;
    return `The rulebook says that ${quote(name)} is ${bound}, and this range goes past that.`;
  }
  return null;
}
