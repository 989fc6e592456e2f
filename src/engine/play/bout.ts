import { grouped } from "../../core/text.js";
import { LIMITS } from "../../rules/limits.js";
import type { Fighter, Game } from "../../rules/model.js";
import type { CompiledLineup } from "../compile/compiled-lineup.js";
import { type Duel, UNSETTLED } from "../compile/duel.js";
import { distinctNames } from "../lineup.js";
import type { InputRanges } from "../optimise/input-ranges.js";
import { marginOf, Outcome } from "../outcome.js";
import { Fault } from "../plan/fault.js";
import { cellOf, FightState } from "../runtime/fight-state.js";
import { Referee } from "./referee.js";
import type { Seed } from "./seed.js";
import { Snapshot } from "./snapshot.js";

/** What the bouts of one ring share. */
export interface Cast {
  readonly game: Game;
  readonly fighters: readonly Fighter[];
  readonly rows: Float64Array;
  readonly constants: Float64Array;
  /** Of every value that has been in `rows` or `constants`. */
  readonly sizes: InputRanges;
  readonly seed: Seed;
}

/** The fast code does not watch for loops, so a longer duel goes to the referee, who does. */
const QUICK_ROUNDS = 2_000;
/** A million rounds of long turns would take hours, so a fight is also stopped after this much. */
const MOST_STEPS_A_FIGHT = 1_000_000_000;

/** Plays one line-up again and again, without a log. What it reports is of the latest fight. */
export class Bout {
  readonly program: CompiledLineup;
  readonly stage: FightState;
  /** Infinite where there is none. */
  readonly cap: number;
  /** In an endless fight, how many rounds repeat. */
  loopLength: number = 0;
  private readonly cast: Cast;
  private readonly rowOf: Int32Array;
  private readonly quickRounds: number;
  private readonly outcomes: Uint8Array = new Uint8Array(2);
  private readonly healths: Float64Array;
  private readonly startHealths: Float64Array;
  private outcome: Outcome = Outcome.unresolved;
  private duel: Duel | null = null;
  /** The sizes that `duel` was compiled for. */
  private duelKey: string | null = null;
  private referee: Referee | null = null;
  private snapshot: Snapshot | null = null;
  private seeded: boolean = false;

  constructor(cast: Cast, program: CompiledLineup, rowOf: readonly number[]) {
    this.cast = cast;
    this.program = program;
    this.rowOf = Int32Array.from(rowOf);
    this.stage = new FightState(program, cast.constants);
    this.cap = cast.game.rounds ?? Infinity;
    this.stage.cap = this.cap;
    this.quickRounds = Math.min(this.cap, QUICK_ROUNDS) | 0;
    this.healths = new Float64Array(rowOf.length);
    this.startHealths = new Float64Array(rowOf.length);
  }

  /** Gives a duel's seats to two other fighters of the same classes. */
  reseat(first: number, second: number): void {
    this.rowOf[0] = first;
    this.rowOf[1] = second;
    this.seeded = false;
  }

  play(sample: number = 0): Outcome {
    const { stage, rowOf, outcomes } = this;
    const { sizes } = this.cast;
    if (this.duelKey !== sizes.key) {
      this.duelKey = sizes.key;
      this.duel = this.program.duel(sizes, true);
    }
    const { duel } = this;
    outcomes[1] = UNSETTLED;
    if (duel !== null) {
      this.rewind(stage, sample);
      duel(stage, this.cast.rows, rowOf[0], rowOf, 1, this.quickRounds, outcomes);
    }
    this.outcome = outcomes[1] === UNSETTLED ? this.playInFull(sample) : (outcomes[1] as Outcome);
    return this.outcome;
  }

  /** For duels without dice: as a `Duel` plays a series, but it settles every fight. */
  playSeries(first: number, seconds: Int32Array, from: number, outcomes: Uint8Array): number {
    const { stage, program, cast, quickRounds } = this;
    const watching = program.abilities.some((ability) => !stage.fired[ability]);
    const duel = program.duel(cast.sizes, watching);
    const next = duel?.(stage, cast.rows, first, seconds, from, quickRounds, outcomes) ?? from + 1;
    if (duel === null || outcomes[next - 1] === UNSETTLED) {
      this.reseat(first, seconds[next - 1]);
      outcomes[next - 1] = this.playInFull(0);
    }
    return next;
  }

  get rounds(): number {
    return this.stage.round;
  }

  /** If not, every fight of this match goes just as this one did. */
  get rolled(): boolean {
    return this.stage.roller.rolls > 0;
  }

  /** A measure of the work that the fight took, the same on every machine. */
  get effort(): number {
    const { turns, steps, roller } = this.stage;
    return 1 + turns * this.rowOf.length + steps + roller.rolls;
  }

  get names(): string[] {
    return distinctNames(Array.from(this.rowOf, (row) => this.cast.fighters[row].name));
  }

  get margin(): number {
    for (let fighter = 0; fighter < this.rowOf.length; fighter++) {
      this.healths[fighter] = this.health(fighter);
      this.startHealths[fighter] = this.startHealth(fighter);
    }
    return marginOf(this.healths, this.startHealths, this.program.plan.firstCount);
  }

  health(fighter: number): number {
    return this.stage.cells[cellOf(this.program.plan, fighter, this.program.rulebook.health)];
  }

  startHealth(fighter: number): number {
    return this.stage.cells[cellOf(this.program.plan, fighter, this.program.rulebook.health, true)];
  }

  stands(fighter: number): boolean {
    if (this.referee && this.rowOf.length > 2) {
      return this.referee.standing[fighter] === 1;
    }
    return this.outcome > Outcome.draw || this.outcome === fighter;
  }

  /** Starts this sample on the referee's stage, which need not be the bout's own. */
  open(referee: Referee, sample: number): Outcome | null {
    this.rewind(referee.stage, sample);
    return referee.start(this.cast.rows, this.rowOf);
  }

  private rewind(stage: FightState, sample: number): void {
    stage.roller.rolls = 0;
    if (this.program.mayRoll) {
      if (!this.seeded || stage !== this.stage) {
        stage.roller.random = this.cast.seed.randomFor(this.names);
        this.seeded ||= stage === this.stage;
      }
      stage.roller.random.startStream(this.cast.seed.streamOf(sample));
    }
  }

  private playInFull(sample: number): Outcome {
    this.referee ??= new Referee(this.program, this.stage);
    try {
      return this.open(this.referee, sample) ?? this.playRounds(this.referee);
    } catch (error) {
      throw error instanceof Fault ? this.explain(error, this.referee, sample) : error;
    }
  }

  private playRounds(referee: Referee): Outcome {
    const { stage, cap } = this;
    this.snapshot ??= new Snapshot(this.program.plan);
    const { snapshot } = this;
    snapshot.take(stage);
    for (;;) {
      const outcome = referee.playRound();
      if (outcome !== null) {
        return outcome;
      }
      if (stage.round === cap) {
        return Outcome.cap;
      }
      if (stage.round === LIMITS.rounds || this.effort > MOST_STEPS_A_FIGHT) {
        return Outcome.unresolved;
      }
      // Brent's method: compare with one earlier round, and move it up at each power of two.
      if (cap === Infinity && snapshot.repeatsIn(stage)) {
        this.loopLength = stage.round - snapshot.round;
        return Outcome.endless;
      }
      if (stage.round >= 2 * snapshot.round) {
        snapshot.take(stage);
      }
    }
  }

  private explain(fault: Fault, referee: Referee, sample: number): Error {
    const { names, stage } = this;
    const moment = stage.turns === 0 ? "before the first turn" : `in round ${grouped(stage.round)}`;
    const again = this.rolled
      ? ` The seed ${this.cast.seed.ofSample(sample)} plays that fight.`
      : "";
    return fault.toError(
      this.program.plan,
      names,
      `${moment}, as ${names[referee.actor]} acted.${again}`,
    );
  }
}
