import { hasLearnedPlay, type Plays } from "../../core/play.js";
import { grouped } from "../../core/text.js";
import { LIMITS } from "../../rules/limits.js";
import type { Fighter, Game, Member } from "../../rules/model.js";
import type { CompiledLineup } from "../compile/compiled-lineup.js";
import { NO_READINGS } from "../compile/readings.js";
import type { RoundByRound } from "../compile/round-by-round.js";
import { type Series, UNSETTLED } from "../compile/series.js";
import { distinctNames } from "../lineup.js";
import type { InputRanges } from "../optimise/input-ranges.js";
import type { FightReadings } from "../outcome.js";
import { marginOf, Outcome, scoreOf } from "../outcome.js";
import { addressOf, startHealthAddress } from "../plan/addresses.js";
import { Fault } from "../plan/fault.js";
import { listedBySide } from "../plan/plan.js";
import { FightState } from "../runtime/fight-state.js";
import { EFFORT_BETWEEN_YIELDS, finish, type Work } from "../work.js";
import type { Seed } from "./seed.js";
import { Snapshot } from "./snapshot.js";

/** What the simulators of one `FighterTable` share. */
export interface TableInputs {
  readonly game: Game;
  readonly fighters: readonly (Fighter & Partial<Member>)[];
  readonly stats: Float64Array;
  readonly constants: Float64Array;
  readonly columns: Float64Array[];
  /** Of every value that has been in `stats`, `constants` or `columns`. */
  readonly ranges: InputRanges;
  readonly seed: Seed;
  readonly plays: Plays;
}

/** A million rounds of long turns would take hours, so a fight is also stopped after this much. */
const MOST_STEPS_A_FIGHT = 1_000_000_000;

/** Plays one line-up again and again, without a log. What it reports is of the latest fight. */
export class Simulator {
  readonly lineup: CompiledLineup;
  readonly state: FightState;
  /** Infinite where there is none. */
  readonly cap: number;
  /** In an endless fight, how many rounds repeat. */
  loopLength: number = 0;
  private readonly table: TableInputs;
  private readonly secondMember: Int32Array;
  private readonly outcomes: Uint8Array = new Uint8Array(1);
  private series: Series | null = null;
  /** The ranges that `series` was compiled for. */
  private seriesKey: string | null = null;
  private seeded: boolean = false;

  constructor(table: TableInputs, lineup: CompiledLineup, members: readonly number[]) {
    const memberOf = Int32Array.from(members);
    this.table = table;
    this.lineup = lineup;
    this.cap = table.game.rounds ?? Infinity;
    this.state = new FightState(lineup.plan, {
      ...table,
      memberOf,
      codec: lineup.codec,
      cap: this.cap,
    });
    this.secondMember = memberOf.subarray(lineup.plan.firstCount, lineup.plan.firstCount + 1);
  }

  /** Of the same match, with a state of its own. */
  twin(seed: Seed = this.table.seed): Simulator {
    return new Simulator({ ...this.table, seed }, this.lineup, [...this.state.memberOf]);
  }

  /** A twin for one stage of learning, whose fights are none of this one's. */
  forPractice(stage: string): Simulator {
    return this.twin(this.table.seed.forPractice(stage));
  }

  get seed(): Seed {
    return this.table.seed;
  }

  /** Whether it has open choices that a policy is to make, once the match has been practised. */
  get isLearned(): boolean {
    return this.lineup.isOpen && hasLearnedPlay(this.table.plays);
  }

  /** Gives a duel's seats to two other fighters of the same classes. */
  reseat(first: number, second: number): void {
    this.state.memberOf[0] = first;
    this.secondMember[0] = second;
    this.seeded = false;
  }

  play(sample: number = 0): Outcome {
    return this.playQuickly(sample) ?? finish(this.playInFull(sample));
  }

  /**
   * Null for a fight that is too long to play at a stretch, or fails: `playInFull` plays those.
   * In both, a fight that outlasts `patience` rounds is unresolved.
   */
  playQuickly(sample: number = 0, patience: number = Infinity): Outcome | null {
    const { state, outcomes } = this;
    const { ranges } = this.table;
    if (this.lineup.isOpen || (patience === Infinity && this.lineup.effortBeforeFastForm > 0)) {
      const outcome = this.playUnwatched(sample, patience);
      this.lineup.effortBeforeFastForm -= this.effort;
      return outcome;
    }
    if (this.seriesKey !== ranges.key) {
      this.seriesKey = ranges.key;
      this.series = this.lineup.series(ranges, "counts");
    }
    if (this.series === null) {
      return null;
    }
    this.rewind(state, sample);
    this.series(state, Math.min(this.cap, patience), this.secondMember, 0, outcomes);
    if (outcomes[0] === Outcome.cap && patience < this.cap) {
      return Outcome.unresolved;
    }
    return outcomes[0] === UNSETTLED ? null : (outcomes[0] as Outcome);
  }

  /** Has the fast form made at once, if so much play would soon call for it anyway. */
  expectEffort(effort: number): void {
    if (effort > this.lineup.effortBeforeFastForm) {
      this.lineup.effortBeforeFastForm = 0;
    }
  }

  /** The match's one fight, if it rolls nothing and has no open choice. Otherwise null, as soon as it rolls. */
  *playWithoutDice(): Work<Outcome | null> {
    if (this.lineup.isOpen && !this.state.decide) {
      return null;
    }
    const outcome = this.lineup.mayRoll ? null : this.playQuickly();
    const played = outcome ?? (yield* this.playInFull(0, Infinity, true));
    return this.rolled ? null : played;
  }

  /** For duels without dice: plays as a `Series` does, against the fighter in the first seat. */
  playSeries(secondMembers: Int32Array, from: number, outcomes: Uint8Array): number {
    const { state, lineup } = this;
    const isWatching = lineup.abilities.some((ability) => !state.fired[ability]);
    const series = lineup.series(this.table.ranges, isWatching ? "counts" : "nothing");
    outcomes[from] = UNSETTLED;
    this.secondMember[0] = secondMembers[from];
    return series?.(state, this.cap, secondMembers, from, outcomes) ?? from + 1;
  }

  *playInFull(
    sample: number = 0,
    patience: number = Infinity,
    untilRolled: boolean = false,
  ): Work<Outcome> {
    try {
      return yield* this.playRounds(sample, Math.min(patience, LIMITS.rounds), untilRolled);
    } catch (error) {
      throw error instanceof Fault ? this.explain(error, sample) : error;
    }
  }

  get rounds(): number {
    return this.state.round;
  }

  /** If not, every fight of this match goes just as this one did. */
  get rolled(): boolean {
    return this.state.roller.rolls > 0;
  }

  /** A count of the work that the fight took, the same on every machine. */
  get effort(): number {
    const { turns, steps, roller, memberOf, picker } = this.state;
    return 1 + turns * memberOf.length + steps + roller.rolls + picker.effort;
  }

  /** By seat. Summons are numbered after those whom the sides list, whose names they leave alone. */
  get names(): string[] {
    const { seats } = this.lineup;
    const given = Array.from(this.state.memberOf, (member) => this.table.fighters[member].name);
    const givenListed = given.filter((_, seat) => !seats[seat].summon);
    const listed = distinctNames(givenListed);
    const summons = distinctNames(
      given.filter((_, seat) => seats[seat].summon),
      [...givenListed, ...listed],
    );
    return seats.map(({ summon }) => (summon ? summons : listed).shift() ?? "");
  }

  get margin(): number {
    const { plan, memory } = this.state;
    return marginOf(
      plan,
      memory,
      addressOf(plan, 0, plan.healthField),
      startHealthAddress(plan, 0),
    );
  }

  /** Of the ended fight that the state holds. `sample` is null if it was not played, but solved. */
  takeReadings(sample: number | null, round: number = this.rounds): FightReadings {
    try {
      return this.lineup.readings?.(this.state, Math.max(1, round)) ?? NO_READINGS;
    } catch (error) {
      throw this.explainReading(error, sample);
    }
  }

  /** What the first side plays for, in the ended fight that the state holds: the aim, or else the score. */
  readAim(outcome: Outcome, sample: number | null, round: number = this.rounds): number {
    try {
      return this.lineup.aim(this.state, Math.max(1, round), scoreOf(outcome));
    } catch (error) {
      throw this.explainReading(error, sample);
    }
  }

  /** Sets up this sample in a state, which need not be the simulator's own. Gives whether it goes on. */
  setUp(state: FightState, sample: number, code: RoundByRound = this.lineup.roundByRound): boolean {
    this.rewind(state, sample);
    state.picker.beginFight();
    return code.setUp(state);
  }

  private rewind(state: FightState, sample: number): void {
    state.roller.rolls = 0;
    if (this.lineup.mayRoll || this.lineup.isOpen) {
      if (!this.seeded || state !== this.state) {
        const names = listedBySide(state.plan, this.names).flat();
        state.roller.random = this.table.seed.randomFor(names);
        this.seeded ||= state === this.state;
      }
      state.roller.random.startStream(this.table.seed.streamOf(sample));
    }
  }

  /** Plays without the watch for a fight that repeats itself. Best play could not follow the fast form. */
  private playUnwatched(sample: number, patience: number): Outcome | null {
    const { state, cap } = this;
    const { lineup, table } = this;
    const code = this.isLearned ? lineup.openRounds(table.ranges) : lineup.roundByRound;
    try {
      let goesOn = this.setUp(state, sample, code) && code.enter(state);
      while (goesOn) {
        goesOn = code.playRound(state) && state.round < cap;
        if (goesOn && state.round >= patience) {
          return Outcome.unresolved;
        }
        if (goesOn && this.effort > EFFORT_BETWEEN_YIELDS) {
          return null;
        }
      }
      return code.verdict(state);
    } catch (error) {
      if (error instanceof Fault) {
        return null;
      }
      throw error;
    }
  }

  private *playRounds(sample: number, lastRound: number, untilRolled: boolean): Work<Outcome> {
    const { state, cap } = this;
    const code = this.lineup.roundByRound;
    const snapshot = new Snapshot(state.plan);
    let goesOn = this.setUp(state, sample) && code.enter(state);
    snapshot.take(state);
    for (let nextYield = EFFORT_BETWEEN_YIELDS; goesOn; ) {
      goesOn = code.playRound(state) && state.round < cap;
      const isCut = state.round === lastRound || this.effort > MOST_STEPS_A_FIGHT;
      if (goesOn && (isCut || (untilRolled && this.rolled))) {
        return Outcome.unresolved;
      }
      // Brent's method: compare with one earlier round, and move it up at each power of two.
      if (goesOn && cap === Infinity && snapshot.repeatsIn(state)) {
        this.loopLength = state.round - snapshot.round;
        return Outcome.endless;
      }
      if (state.round >= 2 * snapshot.round) {
        snapshot.take(state);
      }
      if (this.effort > nextYield) {
        nextYield = this.effort + EFFORT_BETWEEN_YIELDS;
        yield 0;
      }
    }
    return code.verdict(state);
  }

  private howToReplay(sample: number): string {
    if (this.seed.isPractice) {
      return " That was in the practice for learned play, which tries every option.";
    }
    return this.rolled ? ` The seed ${this.table.seed.ofSample(sample)} plays that fight.` : "";
  }

  private explainReading(error: unknown, sample: number | null): unknown {
    const when = `as the fight ended.${sample === null ? "" : this.howToReplay(sample)}`;
    return error instanceof Fault ? error.toError(this.state.plan, this.names, when) : error;
  }

  private explain(fault: Fault, sample: number): Error {
    const { names, state } = this;
    const moment = state.turns === 0 ? "before the first turn" : `in round ${grouped(state.round)}`;
    const again = this.howToReplay(sample);
    return fault.toError(state.plan, names, `${moment}, as ${names[state.actor]} acted.${again}`);
  }
}
