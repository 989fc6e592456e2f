import type { CompiledLineup } from "../../compile/compiled-lineup.js";
import { type Outcome, verdict } from "../../outcome.js";

/** Who is standing. There is one object for each such set, so that it can key a map. */
export class StandingSet {
  readonly stands: readonly boolean[];
  readonly key: string;
  private readonly all: Map<string, StandingSet>;
  private readonly neighbours: StandingSet[] = [];

  constructor(stands: readonly boolean[], all: Map<string, StandingSet> = new Map()) {
    this.stands = stands;
    this.key = stands.map(Number).join("");
    this.all = all.set(this.key, this);
  }

  /** The same, but for this fighter falling or standing again. */
  flipped(fighter: number): StandingSet {
    if (!this.neighbours[fighter]) {
      const stands = this.stands.with(fighter, !this.stands[fighter]);
      this.neighbours[fighter] =
        this.all.get(stands.map(Number).join("")) ?? new StandingSet(stands, this.all);
    }
    return this.neighbours[fighter];
  }
}

/** A point in the order of play. With the fighters' rows and the round, it makes a state. */
export interface Moment {
  readonly id: number;
  readonly standing: StandingSet;
  /** Null while the fight goes on. */
  readonly outcome: Outcome | null;
  /** Null where initiative is to be rolled. Otherwise the fighter at `place` is about to act. */
  readonly order: readonly number[] | null;
  readonly place: number;
  readonly opensRound: boolean;
  /** What follows a turn, by who then stands. Most turns change nothing, and take `usual`. */
  usual: Moment | null;
  readonly unusual: Map<StandingSet, Moment>;
}

/** The order of play that `Referee` follows, laid out as a graph of moments. */
export class Schedule {
  readonly moments: Moment[] = [];
  private readonly program: CompiledLineup;
  private readonly eachRound: boolean;
  private readonly known: Map<string, Moment> = new Map();

  constructor(program: CompiledLineup) {
    this.program = program;
    this.eachRound = program.rulebook.initiative?.each === "round";
  }

  start(standing: StandingSet): Moment {
    if (this.program.rulebook.initiative) {
      return this.ending(standing) ?? this.moment(standing, null, 0, this.eachRound);
    }
    return this.ending(standing) ?? this.inOrder(standing, [...standing.stands.keys()]);
  }

  /** The first turn in an order that has just been decided. */
  inOrder(standing: StandingSet, order: readonly number[]): Moment {
    const place = order.findIndex((fighter) => standing.stands[fighter]);
    return this.turnAt(standing, order, place, !this.eachRound);
  }

  after(moment: Moment, standing: StandingSet): Moment {
    if (standing === moment.standing) {
      moment.usual ??= this.following(moment, standing);
      return moment.usual;
    }
    let next = moment.unusual.get(standing);
    if (!next) {
      next = this.ending(standing) ?? this.following(moment, standing);
      moment.unusual.set(standing, next);
    }
    return next;
  }

  private following(moment: Moment, standing: StandingSet): Moment {
    const order = moment.order ?? [];
    const place = order.findIndex(
      (fighter, index) => index > moment.place && standing.stands[fighter],
    );
    if (place >= 0 && !this.program.rulebook.exchange) {
      return this.turnAt(standing, order, place, false);
    }
    return this.eachRound ? this.moment(standing, null, 0, true) : this.inOrder(standing, order);
  }

  /** Forgets those whose place no longer matters, so that orders which differ only in them are one. */
  private turnAt(
    standing: StandingSet,
    order: readonly number[],
    place: number,
    opensRound: boolean,
  ): Moment {
    const kept = order
      .slice(this.eachRound ? place : 0)
      .filter((fighter) => standing.stands[fighter] || this.program.plan.reachesFallen);
    return this.moment(standing, kept, kept.indexOf(order[place]), opensRound);
  }

  private ending(standing: StandingSet): Moment | null {
    const { firstCount } = this.program.plan;
    const outcome = verdict(
      standing.stands.slice(0, firstCount).includes(true),
      standing.stands.includes(true, firstCount),
    );
    return outcome === null ? null : this.moment(standing, null, 0, false, outcome);
  }

  private moment(
    standing: StandingSet,
    order: readonly number[] | null,
    place: number,
    opensRound: boolean,
    outcome: Outcome | null = null,
  ): Moment {
    const key = `${standing.key} ${order} ${place} ${opensRound}`;
    let moment = this.known.get(key);
    if (!moment) {
      moment = {
        id: this.moments.length,
        standing,
        outcome,
        order,
        place,
        opensRound,
        usual: null,
        unusual: new Map(),
      };
      this.moments.push(moment);
      this.known.set(key, moment);
    }
    return moment;
  }
}
