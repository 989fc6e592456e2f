import type { Fighter, Game, Member } from "../../rules/model.js";
import { codecOf, compiledFor } from "../compile/compiled-lineup.js";
import { type Match, membersOf, seatsOf } from "../lineup.js";
import { InputRanges } from "../optimise/input-ranges.js";
import type { FightState } from "../runtime/fight-state.js";
import { Bout, type Cast } from "./bout.js";
import { Seed } from "./seed.js";

/**
 * Many quick fights among one cast of fighters, whose numbers can change between fights without
 * any compiling. Fighters are known by their index in the cast.
 */
export class Ring {
  private readonly cast: Cast & { readonly fighters: readonly (Fighter | Member)[] };
  private readonly classOf: Int32Array;
  private readonly classCount: number;
  private readonly duels: (Bout | null)[];

  constructor(game: Game, fighters: readonly (Fighter | Member)[], seed: string) {
    const rows = codecOf(game.rulebook).rows(fighters);
    const constants = Float64Array.from(game.constants);
    const sizes = new InputRanges(game.rulebook, rows, constants);
    this.cast = { game, fighters, rows, constants, sizes, seed: new Seed(seed) };
    this.classOf = Int32Array.from(fighters, (fighter) => fighter.class);
    this.classCount = game.rulebook.classes.length;
    this.duels = Array.from({ length: this.classCount ** 2 }, () => null);
  }

  /** A ring whose cast is the match's members, first side first, and the bout between them. */
  static forMatch(game: Game, match: Match, seed: string): { ring: Ring; bout: Bout } {
    const members = membersOf(match);
    const ring = new Ring(game, members, seed);
    const rows = [...members.keys()];
    const firstCount = match.first.members.length;
    return { ring, bout: ring.bout(rows.slice(0, firstCount), rows.slice(firstCount)) };
  }

  setStat(fighter: number, stat: number, value: number): void {
    this.cast.rows[fighter * this.cast.game.rulebook.stats.length + stat] = value;
    this.cast.sizes.addStat(stat, value);
  }

  setConstant(index: number, value: number): void {
    this.cast.constants[index] = value;
    this.cast.sizes.addConstant(index, value);
  }

  bout(first: readonly number[], second: readonly number[]): Bout {
    const rows = [...first, ...second];
    const seats = seatsOf(
      rows.map((row) => this.cast.fighters[row]),
      first.length,
    );
    return new Bout(this.cast, compiledFor(this.cast.game.rulebook, seats), rows);
  }

  /** Allocates nothing: all duels of a class pairing share one bout, good until the next call. */
  duel(first: number, second: number): Bout {
    const pairing = this.classOf[first] * this.classCount + this.classOf[second];
    const bout = this.duels[pairing] ?? this.bout([first], [second]);
    this.duels[pairing] = bout;
    bout.reseat(first, second);
    return bout;
  }

  /** The stages of `duel`'s bouts, which know what has happened in them. */
  get duelStages(): FightState[] {
    return this.duels.flatMap((bout) => bout?.stage ?? []);
  }
}
