import { isByHabit, type Plays } from "../../core/play.js";
import { UNSETTLED } from "../../engine/compile/series.js";
import { hasEnded } from "../../engine/outcome.js";
import { FighterTable } from "../../engine/play/fighter-table.js";
import { EFFORT_BETWEEN_YIELDS, type Work } from "../../engine/work.js";
import { soloSide } from "../../rules/game/side.js";
import { summonsFor } from "../../rules/game/summons.js";
import type { Game, Side } from "../../rules/model.js";
import { estimateOf, estimateOfMeasure } from "../assess/estimate.js";
import { examineFully } from "../assess/examine.js";
import { type Figures, figuresOf } from "../assess/figures.js";
import type { Method } from "../assess/method.js";
import type { OnPractice, Task } from "../runner/task.js";

/** Who enters a tournament, and how their matches are played and assessed. */
export interface Pairings {
  /** Null where the entrants are the whole roster, which a thread has already. */
  readonly sides: readonly Side[] | null;
  /** Of whoever is listed first in a match, and second. */
  readonly plays: Plays;
  readonly method: Method;
  /** Whether the rulebook's measures are wanted, which takes longer. */
  readonly readsMeasures: boolean;
}

/** A stretch of the grid, in which pairing `a * n + b` is entrant `a` listed before entrant `b`. */
export interface PairingRange extends Pairings {
  readonly from: number;
  readonly to: number;
}

/** In place of an outcome: an entrant against itself, and a match whose figures are listed apart. */
export const UNPLAYED = 254;
export const WITH_DICE = 255;

/** A pairing that was left to chance. Its errors are 0 unless it was sampled. */
export interface PairingFigures extends Figures {
  readonly scoreError: number;
  readonly drawsError: number;
  /** How many pairings meet the same luck, since their fighters have the same names. They err together. */
  readonly sharingLuck: number;
}

export interface PlayedPairings {
  /** By pairing of the stretch. */
  readonly outcomes: Uint8Array;
  /** Of the `WITH_DICE` pairings, in order. */
  readonly figures: PairingFigures[];
  /** By pairing and then by measure: its mean, or NaN where it has none, and that one's sampling error. */
  readonly means: Float64Array;
  readonly errors: Float64Array;
  readonly fired: number[];
  metChoice: boolean;
}

/** The roster in one table, with its rows grouped by class so that each simulator plays a long run. */
interface RosterDuels {
  readonly table: FighterTable;
  readonly classes: readonly Int32Array[];
  readonly rollsDice: boolean;
}

const FIGHTS_A_JOB = 200_000;
const MOST_JOBS = 100_000;

const duelsByGame: WeakMap<Game, RosterDuels> = new WeakMap();

export const PLAY_PAIRINGS: Task<PairingRange, PlayedPairings> = {
  name: "pairings",
  run(game, range, onPractice) {
    if (!isQuick(game, range)) {
      return examinePairings(game, range, onPractice);
    }
    return measureCountOf(game, range) > 0 ? measureDuels(game, range) : playRows(game, range);
  },
};

export function pairingRangesOf(game: Game, pairings: Pairings): PairingRange[] {
  const count = (pairings.sides ?? game.fighters).length;
  const total = count * count;
  const size = isQuick(game, pairings)
    ? count * Math.ceil(FIGHTS_A_JOB / count / (1 + measureCountOf(game, pairings)))
    : Math.ceil(total / MOST_JOBS);
  return Array.from({ length: Math.ceil(total / size) }, (_, job) => ({
    from: job * size,
    to: Math.min(total, (job + 1) * size),
    ...pairings,
  }));
}

function measureCountOf({ rulebook }: Game, { readsMeasures }: Pairings): number {
  return readsMeasures ? rulebook.measures.length : 0;
}

function unplayed(game: Game, range: PairingRange): PlayedPairings {
  const size = range.to - range.from;
  const readings = size * measureCountOf(game, range);
  return {
    outcomes: new Uint8Array(size).fill(UNPLAYED),
    figures: [],
    means: new Float64Array(readings).fill(NaN),
    errors: new Float64Array(readings),
    fired: [],
    metChoice: false,
  };
}

function isQuick(game: Game, { sides, plays }: Pairings): boolean {
  return sides === null && isByHabit(plays) && !duelsOf(game).rollsDice;
}

function duelsOf(game: Game): RosterDuels {
  let duels = duelsByGame.get(game);
  if (!duels) {
    const table = new FighterTable(
      game,
      [...game.fighters, ...summonsFor(game, game.fighters)],
      "",
    );
    const rows: number[][] = game.rulebook.classes.map(() => []);
    game.fighters.forEach((fighter, row) => {
      rows[fighter.class].push(row);
    });
    const classes = rows.filter(({ length }) => length > 0).map((each) => Int32Array.from(each));
    const rollsDice = classes.some(([a]) => classes.some(([b]) => table.duel(a, b).lineup.mayRoll));
    duels = { table, classes, rollsDice };
    duelsByGame.set(game, duels);
  }
  return duels;
}

function* playRows(game: Game, range: PairingRange): Work<PlayedPairings> {
  const { table, classes } = duelsOf(game);
  const count = game.fighters.length;
  const played = unplayed(game, range);
  const { outcomes } = played;
  const series = new Uint8Array(count);
  for (let start = 0; start < outcomes.length; start += count) {
    const first = (range.from + start) / count;
    for (const rows of classes) {
      const seconds = without(rows, first);
      const simulator = table.duel(first, rows[0]);
      for (let next = 0; next < seconds.length; ) {
        next = simulator.playSeries(seconds, next, series);
        if (series[next - 1] === UNSETTLED) {
          series[next - 1] = yield* simulator.playInFull();
        }
        yield start / outcomes.length;
      }
      scatter(series, seconds, outcomes.subarray(start));
    }
  }
  return withSightings(played, table);
}

/** One duel at a time, since a series keeps nothing of a fight but its outcome. */
function* measureDuels(game: Game, range: PairingRange): Work<PlayedPairings> {
  const { table } = duelsOf(game);
  const count = game.fighters.length;
  const played = unplayed(game, range);
  const { outcomes, means } = played;
  for (let pairing = 0, effort = 0; pairing < outcomes.length; pairing++) {
    const first = Math.floor((range.from + pairing) / count);
    const second = (range.from + pairing) % count;
    if (first !== second) {
      const simulator = table.duel(first, second);
      const outcome = simulator.playQuickly() ?? (yield* simulator.playInFull());
      outcomes[pairing] = outcome;
      if (hasEnded(outcome)) {
        const { measures } = simulator.takeReadings(0);
        means.set(measures, pairing * measures.length);
      }
      effort += simulator.effort;
    }
    if (effort > EFFORT_BETWEEN_YIELDS) {
      effort = 0;
      yield pairing / outcomes.length;
    }
  }
  return withSightings(played, table);
}

/** Adds what has been seen to happen in the table's duels. */
function withSightings(played: PlayedPairings, { duelStates }: FighterTable): PlayedPairings {
  return {
    ...played,
    fired: duelStates.flatMap((state) => state.firedAbilities()),
  };
}

function without(rows: Int32Array, row: number): Int32Array {
  const place = rows.indexOf(row);
  return place < 0
    ? rows
    : rows
        .slice()
        .copyWithin(place, place + 1)
        .subarray(0, -1);
}

function scatter(series: Uint8Array, seconds: Int32Array, row: Uint8Array): void {
  for (let place = 0; place < seconds.length; place++) {
    row[seconds[place]] = series[place];
  }
}

/** How many entrants have this one's names, as `Knight` and `Knight(hp=40)` do. A roster's all differ. */
function namesakesOf(side: Side, sides: readonly Side[] | null): number {
  const namesOf = ({ members }: Side): string => JSON.stringify(members.map(({ name }) => name));
  const names = namesOf(side);
  return sides?.filter((other) => namesOf(other) === names).length ?? 1;
}

function* examinePairings(
  game: Game,
  range: PairingRange,
  onPractice?: OnPractice,
): Work<PlayedPairings> {
  const { from, to, sides, plays, method } = range;
  const count = (sides ?? game.fighters).length;
  const measures = measureCountOf(game, range);
  const played = unplayed(game, range);
  const { outcomes, means, errors } = played;
  for (let pairing = from; pairing < to; pairing++) {
    const pair = [Math.floor(pairing / count), pairing % count];
    if (pair[0] !== pair[1]) {
      const [first, second] = pair.map((entrant) => sides?.[entrant] ?? soloSide(game, entrant));
      const { simulator } = FighterTable.forMatch(game, { first, second, plays }, method.seed);
      const finding = yield* examineFully(simulator, method, onPractice);
      const { tally, dice } = finding;
      outcomes[pairing - from] = dice
        ? WITH_DICE
        : tally.outcomes.findIndex((weight) => weight > 0.5);
      const sharingLuck = namesakesOf(first, sides) * namesakesOf(second, sides);
      if (dice) {
        played.figures.push({
          ...figuresOf(finding),
          scoreError: estimateOf(finding, "score", false).uncertainty,
          drawsError: estimateOf(finding, "draws", false).uncertainty,
          sharingLuck,
        });
      }
      for (let measure = 0, at = (pairing - from) * measures; measure < measures; measure++, at++) {
        const { value, uncertainty } = estimateOfMeasure(finding, measure);
        means[at] = value;
        errors[at] = uncertainty * Math.sqrt(sharingLuck);
      }
      played.fired.push(...tally.fired);
      played.metChoice ||= tally.metChoice;
    }
  }
  return played;
}
