import { grouped, quote } from "../../core/text.js";
import { resolveStat, resolveTarget, type Target } from "../../rules/edits.js";
import type { Freedom, Goals } from "../../rules/goals/model.js";
import type { Game, Stat } from "../../rules/model.js";
import { roundWidth } from "../odds/lengths.js";
import { eachOrProblems, mistake, placed } from "./resolve.js";

const MOST_VALUES = 10_000_000;
/** A range of fractions with no step is cut into about this many parts. */
const PARTS = 100;

/**
 * One number that may be edited. Its settings count from 0 in rising order: the steps of its range,
 * and among them the value that it has now, which is always allowed.
 */
export class Knob {
  /** As `--set` takes it. */
  readonly name: string;
  readonly target: Target;
  readonly freedom: Freedom;
  readonly from: number;
  /** The setting that edits nothing. */
  readonly home: number;
  readonly settings: number;
  private readonly step: number;
  private readonly onGrid: boolean;

  constructor(name: string, target: Target, freedom: Freedom, from: number, step: number) {
    const { low, high } = freedom.range;
    const steps = Math.floor((high - low) / step + 1e-9) + 1;
    const place = (from - low) / step;
    this.name = name;
    this.target = target;
    this.freedom = freedom;
    this.from = from;
    this.step = step;
    this.home = Math.max(0, Math.min(steps, Math.ceil(place - 1e-9)));
    this.onGrid = this.home < steps && Math.abs(place - this.home) < 1e-9;
    this.settings = steps + Number(!this.onGrid);
  }

  valueAt(setting: number): number {
    if (setting === this.home) {
      return this.from;
    }
    const steps = setting > this.home && !this.onGrid ? setting - 1 : setting;
    const value = this.freedom.range.low + steps * this.step;
    // Without the rounding, three steps of 0.1 would make 0.30000000000000004.
    return Number.isInteger(value) ? value : Math.round(value * 1e12) / 1e12;
  }

  costAt(setting: number): number {
    const { weight, range } = this.freedom;
    return (weight * Math.abs(this.valueAt(setting) - this.from)) / (range.high - range.low);
  }

  clamp(setting: number): number {
    return Math.max(0, Math.min(this.settings - 1, setting));
  }
}

/** A line that names a fighter wins over one for `*`. */
export function knobsOf(game: Game, { change }: Goals): Knob[] {
  const knobs = new Map<string, Knob>();
  eachOrProblems(change, (freedom) => {
    for (const target of placed(freedom.at, () => targetsOf(game, freedom.target))) {
      const knob = knobFor(game, target, freedom);
      const rival = knobs.get(knob.name)?.freedom;
      if (rival && isForAll(rival.target) === isForAll(freedom.target)) {
        throw mistake(
          freedom.at,
          `${quote(freedom.target)} is already given on line ${rival.at.line}.`,
        );
      }
      if (!rival || isForAll(rival.target)) {
        knobs.set(knob.name, knob);
      }
    }
  });
  return [...knobs.values()];
}

function isForAll(target: string): boolean {
  return target.startsWith("*.");
}

function targetsOf(game: Game, text: string): Target[] {
  if (!isForAll(text)) {
    return [resolveTarget(game, text)];
  }
  const stat = resolveStat(game.rulebook, text.slice(2));
  return game.fighters.map((_, row) => ({ kind: "stat", row, stat }));
}

function knobFor({ rulebook, fighters, constants }: Game, target: Target, freedom: Freedom): Knob {
  const { range, at } = freedom;
  const stat = target.kind === "stat" ? rulebook.stats[target.stat] : null;
  const [name, from] =
    target.kind === "stat"
      ? [
          `${fighters[target.row].name}.${stat?.name}`,
          Number(fighters[target.row].stats[target.stat]),
        ]
      : [rulebook.constants[target.index].name, constants[target.index]];
  const width = range.high - range.low;
  const whole =
    stat?.type === "integer" ||
    (width > 1 && [from, range.low, range.high].every(Number.isInteger));
  const step = freedom.step ?? (whole ? 1 : roundWidth(width / PARTS, 0));
  const objection = stat && objectionTo(stat, freedom, step);
  if (objection) {
    throw mistake(at, objection);
  }
  if (!(width / step <= MOST_VALUES)) {
    throw mistake(at, `That is over ${grouped(MOST_VALUES)} values. Give it a larger \`step\`.`);
  }
  return new Knob(name, target, freedom, from, step);
}

function objectionTo(
  { name, type, min, max }: Stat,
  { range }: Freedom,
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
