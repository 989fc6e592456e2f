import { BY_HABIT, type Plays } from "../../core/play.js";
import type { CellTarget } from "../../rules/game/sheet-cells.js";
import { summonsFor } from "../../rules/game/summons.js";
import type { Fighter, Game, Member } from "../../rules/model.js";
import { codecOf, compiledFor } from "../compile/compiled-lineup.js";
import { checkSize, type Match, membersOf, type Seat, seatsOf } from "../lineup.js";
import { type ListShapes, listShapesOf } from "../list-shapes.js";
import { InputRanges } from "../optimise/input-ranges.js";
import type { FightState } from "../runtime/fight-state.js";
import { Seed } from "./seed.js";
import { Simulator, type TableInputs } from "./simulator.js";

/**
 * Some fighters' stats, and a game's constants and sheets, as numbers that can change between fights without
 * any compiling. A fighter is known by its index here.
 */
export class FighterTable {
  private readonly inputs: TableInputs;
  private readonly listShapes: ListShapes;
  private readonly classOf: Int32Array;
  private readonly classCount: number;
  private readonly duels: (Simulator | null)[];

  constructor(
    game: Game,
    fighters: readonly (Fighter | Member)[],
    seed: string,
    plays: Plays = BY_HABIT,
  ) {
    const stats = codecOf(game.rulebook).stats(fighters);
    const constants = Float64Array.from(game.constants);
    const columns = codecOf(game.rulebook)
      .columns(game.sheets)
      .map((column) => column.slice());
    const ranges = new InputRanges(game.rulebook, stats, constants, columns);
    this.inputs = {
      game,
      fighters,
      stats,
      constants,
      columns,
      ranges,
      seed: new Seed(seed),
      plays,
    };
    this.listShapes = listShapesOf(game.rulebook, fighters);
    this.classOf = Int32Array.from(fighters, (fighter) => fighter.class);
    this.classCount = game.rulebook.classes.length;
    this.duels = Array.from({ length: this.classCount ** 2 }, () => null);
  }

  /** A table of the match's members, first side first, and the simulator of that match. */
  static forMatch(
    game: Game,
    match: Match,
    seed: string,
  ): { table: FighterTable; simulator: Simulator } {
    const members = membersOf(match);
    const table = new FighterTable(game, members, seed, match.plays);
    const all = [...members.keys()];
    const firstCount = match.first.members.length;
    return { table, simulator: table.simulator(all.slice(0, firstCount), all.slice(firstCount)) };
  }

  setStat(fighter: number, stat: number, value: number): void {
    this.inputs.stats[fighter * this.inputs.game.rulebook.stats.length + stat] = value;
    this.inputs.ranges.addStat(stat, value);
  }

  setConstant(index: number, value: number): void {
    this.inputs.constants[index] = value;
    this.inputs.ranges.addConstant(index, value);
  }

  setCell({ sheet, row, stat }: CellTarget, value: number): void {
    const column = codecOf(this.inputs.game.rulebook).columnOf(sheet, stat);
    this.inputs.columns[column][row + 1] = value;
    this.inputs.ranges.addCell(column, value);
  }

  simulator(first: readonly number[], second: readonly number[]): Simulator {
    const { fighters, game, plays } = this.inputs;
    const seats: Seat[] = [];
    const memberOf: number[] = [];
    for (const [index, team] of [first, second].entries()) {
      const members = team.map((member) => fighters[member]);
      const side = index === 0 ? 1 : 2;
      for (const { seat, member } of seatsOf(game.rulebook, members, side, plays[index])) {
        seats.push(seat);
        memberOf.push(team[member]);
      }
    }
    checkSize(game.rulebook, seats);
    return new Simulator(this.inputs, compiledFor(game.rulebook, seats, this.listShapes), memberOf);
  }

  /** A fighter alone on its side, and then those that it may summon, which the table must have. */
  teamOf(fighter: number): number[] {
    const { fighters, game } = this.inputs;
    const summons = summonsFor(game, [fighters[fighter]]).map(({ summonedAs }) =>
      fighters.findIndex((it) => it.summonedAs === summonedAs),
    );
    return [fighter, ...summons];
  }

  /** Allocates nothing: all duels of a class pairing share one simulator, good until the next call. */
  duel(first: number, second: number): Simulator {
    const pairing = this.classOf[first] * this.classCount + this.classOf[second];
    const simulator =
      this.duels[pairing] ?? this.simulator(this.teamOf(first), this.teamOf(second));
    this.duels[pairing] = simulator;
    simulator.reseat(first, second);
    return simulator;
  }

  /** The states of `duel`'s simulators, which know what has happened in them. */
  get duelStates(): FightState[] {
    return this.duels.flatMap((simulator) => simulator?.state ?? []);
  }
}
