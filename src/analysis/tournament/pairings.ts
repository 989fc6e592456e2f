import { isByHabit, type Plays } from "../../core/play.js";
import { UNSETTLED } from "../../engine/compile/series.js";
import { FighterTable } from "../../engine/play/fighter-table.js";
import type { Work } from "../../engine/work.js";
import { soloSide } from "../../rules/game/side.js";
import { summonsFor } from "../../rules/game/summons.js";
import type { Game, Side } from "../../rules/model.js";
import { examineFully } from "../odds/examine.js";
import { type Figures, figuresOf } from "../odds/figures.js";
import type { Method } from "../odds/method.js";
import type { Task } from "../runner/task.js";

/** Who enters a tournament, and how their matches are played and assessed. */
export interface Pairings {
  /** Null where the entrants are the whole roster, which a thread has already. */
  readonly sides: readonly Side[] | null;
  /** Of whoever is listed first in a match, and second. */
  readonly plays: Plays;
  readonly method: Method;
}

/** A stretch of the grid, in which cell `a * n + b` is entrant `a` listed before entrant `b`. */
export interface CellRange extends Pairings {
  readonly from: number;
  readonly to: number;
}

/** In place of an outcome: an entrant against itself, and a match whose figures are listed apart. */
export const UNPLAYED = 254;
export const WITH_DICE = 255;

export interface PlayedCells {
  /** By cell of the stretch. */
  readonly outcomes: Uint8Array;
  /** Of the `WITH_DICE` cells, in order. */
  readonly figures: Figures[];
  readonly fired: number[];
  readonly notices: string[];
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

export const PLAY_PAIRINGS: Task<CellRange, PlayedCells> = {
  name: "pairings",
  run: (game, range) => (isQuick(game, range) ? playRows(game, range) : examineCells(game, range)),
};

export function cellRangesOf(game: Game, pairings: Pairings): CellRange[] {
  const count = (pairings.sides ?? game.fighters).length;
  const cells = count * count;
  const size = isQuick(game, pairings)
    ? count * Math.ceil(FIGHTS_A_JOB / count)
    : Math.ceil(cells / MOST_JOBS);
  return Array.from({ length: Math.ceil(cells / size) }, (_, job) => ({
    from: job * size,
    to: Math.min(cells, (job + 1) * size),
    ...pairings,
  }));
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

function* playRows(game: Game, { from, to }: CellRange): Work<PlayedCells> {
  const { table, classes } = duelsOf(game);
  const count = game.fighters.length;
  const outcomes = new Uint8Array(to - from).fill(UNPLAYED);
  const series = new Uint8Array(count);
  for (let start = 0; start < outcomes.length; start += count) {
    const first = (from + start) / count;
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
  const states = table.duelStates;
  return {
    outcomes,
    figures: [],
    fired: states.flatMap((state) => state.firedAbilities()),
    notices: states.flatMap((state) => state.notices()),
    metChoice: false,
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

function* examineCells(
  game: Game,
  { from, to, sides, plays, method }: CellRange,
): Work<PlayedCells> {
  const count = (sides ?? game.fighters).length;
  const outcomes = new Uint8Array(to - from).fill(UNPLAYED);
  const played: PlayedCells = { outcomes, figures: [], fired: [], notices: [], metChoice: false };
  for (let cell = from; cell < to; cell++) {
    const pair = [Math.floor(cell / count), cell % count];
    if (pair[0] !== pair[1]) {
      const [first, second] = pair.map((entrant) => sides?.[entrant] ?? soloSide(game, entrant));
      const { simulator } = FighterTable.forMatch(game, { first, second, plays }, method.seed);
      const finding = yield* examineFully(simulator, method);
      const { tally, dice } = finding;
      outcomes[cell - from] = dice ? WITH_DICE : tally.outcomes.findIndex((weight) => weight > 0.5);
      played.figures.push(...(dice ? [figuresOf(finding)] : []));
      played.fired.push(...tally.fired);
      played.notices.push(...tally.notices);
      played.metChoice ||= tally.metChoice;
    }
  }
  return played;
}
