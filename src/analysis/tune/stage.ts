import { FighterTable } from "../../engine/play/fighter-table.js";
import type { Simulator } from "../../engine/play/simulator.js";
import { summonsFor } from "../../rules/game/summons.js";
import { type Contest, editedContest, holdersIn, holdersOf } from "../goals/contest.js";
import type { Tunable } from "../goals/tunables.js";
import type { Patch } from "./subproblem.js";

interface Seating {
  readonly table: FighterTable;
  /** Null for a tournament. */
  readonly simulator: Simulator | null;
  /** By tunable, the rows of the table that have it. */
  readonly holders: readonly (readonly number[])[];
}

/** A contest, ready to play under the present patch. It has one match, or for a tournament one at each `a * entrants + b`. */
export class Stage {
  readonly contest: Contest;
  readonly size: number;
  /** Those of its matches that are played: all, but an entrant's against itself. */
  readonly played: readonly number[];
  /** By tunable, the matches that it can change. */
  readonly touched: readonly (readonly number[])[];
  private readonly tunables: readonly Tunable[];
  private readonly patch: Patch;
  private readonly seed: string;
  private seating: Seating | null = null;

  constructor(contest: Contest, tunables: readonly Tunable[], patch: Patch, seed: string) {
    const { game, match } = contest;
    const entrants = match ? 1 : game.fighters.length;
    const pairOf = (at: number): number[] => [Math.floor(at / entrants), at % entrants];
    const { members } = editedContest(contest);
    this.contest = contest;
    this.tunables = tunables;
    this.patch = patch;
    this.seed = seed;
    this.size = entrants ** 2;
    this.played = match ? [0] : [...Array(this.size).keys()].filter((at) => at % (entrants + 1));
    const targets = tunables.map(({ target }) => target);
    this.touched = holdersIn(contest, targets).map((holders) => {
      if (match) {
        return holders.length > 0 ? [0] : [];
      }
      const rows = new Set(holders.map((holder) => members[holder].row));
      const isChanged = game.fighters.map(
        (fighter, row) =>
          rows.has(row) || summonsFor(game, [fighter]).some((summon) => rows.has(summon.row)),
      );
      return this.played.filter((at) => pairOf(at).some((entrant) => isChanged[entrant]));
    });
  }

  get isSeated(): boolean {
    return this.seating !== null;
  }

  /** Call it once the patch has a new setting for this tunable. */
  update(tunable: number): void {
    const { target, reseats } = this.tunables[tunable];
    if (reseats || !this.seating) {
      this.seating = null;
      return;
    }
    const { table, holders } = this.seating;
    const value = this.tunables[tunable].valueAt(this.patch[tunable]);
    if (target.kind === "constant") {
      table.setConstant(target.index, value);
    } else if (target.kind === "cell") {
      table.setCell(target, value);
    } else if (target.kind === "stat") {
      for (const holder of holders[tunable]) {
        table.setStat(holder, target.stat, value);
      }
    }
  }

  simulatorAt(at: number): Simulator {
    this.seating ??= this.seat();
    const { length } = this.contest.game.fighters;
    return this.seating.simulator ?? this.seating.table.duel((at / length) | 0, at % length);
  }

  private seat(): Seating {
    const { contest, tunables, patch, seed } = this;
    const edits = tunables.flatMap((tunable, index) =>
      this.touched[index].length > 0 && patch[index] !== tunable.unedited
        ? { target: tunable.target, to: tunable.valueAt(patch[index]) }
        : [],
    );
    const edited = editedContest(contest, edits);
    const { game, match, members } = edited;
    const holders = tunables.map(({ target }) => holdersOf(edited, target));
    return match
      ? { ...FighterTable.forMatch(game, match, seed), holders }
      : { table: new FighterTable(game, members, seed, contest.plays), simulator: null, holders };
  }
}
