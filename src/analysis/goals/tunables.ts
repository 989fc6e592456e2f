import { WhoWinsError } from "../../core/error.js";
import { roundWidth } from "../../core/rounding.js";
import { grouped, quote } from "../../core/text.js";
import { allFighters } from "../../rules/fighter-names.js";
import { resolveStarred } from "../../rules/game/edits.js";
import {
  copiesOn,
  countedSide,
  goalsCounting,
  readMatch,
  resolveMatchTarget,
  withCopies,
} from "../../rules/game/match-copies.js";
import { editedStats, type MatchTarget, nameOf, statOf, valueIn } from "../../rules/game/target.js";
import type { AllowedChange, Goals } from "../../rules/goals/goals.js";
import type { Game, Rulebook, Stat } from "../../rules/model.js";
import { refuseUncounted } from "../../rules/script/lints/counts.js";
import { eachOrProblems, mistake, placed, resolveGoals } from "./resolve.js";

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
  readonly target: MatchTarget;
  readonly allowed: AllowedChange;
  readonly from: number;
  /** The setting that edits nothing. */
  readonly unedited: number;
  readonly settings: number;
  readonly step: number;
  /** Whether an edit of it changes the fighters or their lists, and not just a number that they have. */
  readonly reseats: boolean;
  private readonly onGrid: boolean;

  constructor(
    name: string,
    target: MatchTarget,
    allowed: AllowedChange,
    from: number,
    step: number,
  ) {
    const { low, high } = allowed.range;
    const steps = Math.floor((high - low) / step + 1e-9) + 1;
    const place = (from - low) / step;
    this.name = name;
    this.target = target;
    this.allowed = allowed;
    this.from = from;
    this.step = step;
    this.reseats =
      target.kind === "copies" || (target.kind === "stat" && target.item !== undefined);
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
export function tunablesOf(game: Game, goals: Goals): Tunable[] {
  const tunables = new Map<string, Tunable>();
  eachOrProblems(goals.change, (allowed) => {
    for (const target of placed(allowed.at, () => targetsOf(game, allowed.target))) {
      const tunable = tunableFor(game, goals, target, allowed);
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
  return target.split(".").includes("*");
}

function targetsOf(game: Game, text: string): MatchTarget[] {
  return resolveStarred(game, text) ?? [resolveMatchTarget(game, text)];
}

function tunableFor(
  game: Game,
  goals: Goals,
  target: MatchTarget,
  allowed: AllowedChange,
): Tunable {
  const { range, at } = allowed;
  const stat = statOf(game, target);
  const from =
    target.kind === "copies"
      ? placed(at, () => copiesIn(game, goals, target.row))
      : Number(valueIn(game, target));
  const step = allowed.step ?? usualStep(stat, from, allowed, asWritten(game.rulebook, target));
  const objection = objectionTo(target, stat, allowed, step);
  if (objection) {
    throw mistake(at, objection);
  }
  if (!((range.high - range.low) / step <= MOST_VALUES)) {
    throw mistake(at, `That is over ${grouped(MOST_VALUES)} values. Give it a larger \`step\`.`);
  }
  // Whatever is refused at the top of the range is refused now, and not in the middle of the search.
  if (target.kind === "copies") {
    const most = (): Goals => withCopies(game, goals, target.row, range.high);
    placed(at, () => resolveGoals(game, most()), `At ${grouped(range.high)}: `);
  } else if (target.kind === "stat" && target.item !== undefined) {
    const stats = editedStats(allFighters(game)[target.row].stats, target, range.high);
    refuseUncounted(game.rulebook, [{ stats }]);
  }
  return new Tunable(nameOf(game, target), target, allowed, from, step);
}

/** How many copies of a fighter the goals' matches have. They change together, so they must agree. */
function copiesIn(game: Game, goals: Goals, row: number): number {
  const { name } = allFighters(game)[row];
  const counts = goalsCounting(game, goals, row).map(({ match: text, matchAt: { line } }) => {
    const match = readMatch(game, text);
    return { copies: copiesOn(match[countedSide(game, match, row)], row), line };
  });
  if (counts.length === 0) {
    throw new WhoWinsError(
      "input",
      `No goal has a count of ${quote(name)} to change. List it in a \`match\`, as in ${quote(`${name} x3`)}, whose \`vary\` leaves the count alone.`,
    );
  }
  const [{ copies, line }] = counts;
  const other = counts.find((it) => it.copies !== copies);
  if (other) {
    throw new WhoWinsError(
      "input",
      `This sets one count of ${quote(name)} for all the matches, but line ${line} has ${copies} and line ${other.line} has ${other.copies}. Write the same in each, or give one of them a row of its own.`,
    );
  }
  return copies;
}

function usualStep(stat: Stat, from: number, allowed: AllowedChange, value: string): number {
  const { low, high } = allowed.range;
  const fine = roundWidth((high - low) / PARTS, 0);
  if (stat.type === "integer") {
    return 1;
  }
  if (high - low > 1 && [from, low, high].every(Number.isInteger)) {
    return FRACTIONAL.test(`${allowed.written} ${value}`) ? Math.min(1, fine) : 1;
  }
  return fine;
}

/** A constant's value as the rulebook writes it. Empty for anything else. */
export function asWritten(rulebook: Rulebook, target: MatchTarget): string {
  return target.kind === "constant"
    ? rulebook.text.slice(...rulebook.constants[target.index].span)
    : "";
}

function objectionTo(
  target: MatchTarget,
  { name, type, min, max }: Stat,
  { range, target: written }: AllowedChange,
  step: number,
): string | null {
  if (type !== "integer" && type !== "number") {
    const counts =
      type === "rows"
        ? ` For its counts, add a row's name or a *, as in ${quote(`${written}.*`)}.`
        : "";
    return `Only numbers can be tuned, and ${quote(name)} holds something else.${counts}`;
  }
  if (type === "integer" && ![range.low, range.high, step].every(Number.isInteger)) {
    return `${quote(name)} holds whole numbers, so its range and step must be whole.`;
  }
  if (target.kind === "copies") {
    return range.low < 1
      ? "A match lists a fighter at least once, so start this range at 1."
      : null;
  }
  if (target.kind === "stat" && target.item !== undefined && range.low < 0) {
    return "A count is 0 or more, so start this range at 0.";
  }
  if (range.low < min || range.high > max) {
    const bound = range.low < min ? `at least ${min}` : `at most ${max}`;
    return `The rulebook says that ${quote(name)} is ${bound}, and this range goes past that.`;
  }
  return null;
}
