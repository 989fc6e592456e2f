/** What the order of play can know of one fighter. Each fighter has one object for each of its statuses. */
export interface Status {
  readonly stands: boolean;
  /** By field: the value of each of the plan's `signals`. */
  readonly signals: readonly number[];
  readonly key: string;
}

/** Who is standing, with each one's signals. There is one object for each such set, so that it can key a map. */
export class StandingSet {
  readonly statuses: readonly Status[];
  readonly stands: readonly boolean[];
  readonly key: string;
  private readonly all: Map<string, StandingSet>;
  private readonly neighbours: Map<Status, StandingSet> = new Map();

  constructor(statuses: readonly Status[], all: Map<string, StandingSet> = new Map()) {
    this.statuses = statuses;
    this.stands = statuses.map(({ stands }) => stands);
    this.key = keyOf(statuses);
    this.all = all.set(this.key, this);
  }

  /** The set that differs from this one only in a fighter's status. */
  with(fighter: number, status: Status): StandingSet {
    let neighbour = this.neighbours.get(status);
    if (!neighbour) {
      const statuses = this.statuses.with(fighter, status);
      neighbour = this.all.get(keyOf(statuses)) ?? new StandingSet(statuses, this.all);
      this.neighbours.set(status, neighbour);
    }
    return neighbour;
  }
}

function keyOf(statuses: readonly Status[]): string {
  return statuses.map(({ key }) => key).join(";");
}
