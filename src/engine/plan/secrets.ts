import { WhoWinsError } from "../../core/error.js";
import { BY_HABIT, type Plays } from "../../core/play.js";
import { NOBODY } from "../../rules/program.js";
import { addressOf } from "./addresses.js";
import { known, number } from "./expressions.js";
import type { Expression, FieldAt, ListAt, Plan, Sides, Step, Steps } from "./plan.js";
import {
  everyExpression,
  everyStepOf,
  mapStep,
  partsOf,
  registersSetBy,
  seatsAmong,
} from "./steps.js";

// Of the other side's hidden lists, a side sees only the size. This follows their counts through
// each script, to find what else would give them away.

/** Some sides, as bits. Each side's number is its bit. */
type Blind = number;

const BOTH: Blind = 3;

/**
 * Who may not see each register, each mark, and each input of the waiting events. Under `cardsOf`,
 * who may not see the cards of the fighter that a register holds.
 */
type Secrets = Map<number | string, Blind>;

/** The counts that a side may not see. Each list's size stands for them, in a field that it may. */
export function addressesHiddenFrom(plan: Plan, side: 1 | 2): number[] {
  return plan.countedLists
    .flatMap(({ cards, countFields }) => (cards?.isHidden ? countFields : []))
    .flatMap((field) => seatsAgainst(plan, side).map((seat) => addressOf(plan, seat, field)));
}

/** The size of each closed pile that the other side has. */
export function closedSizesFor(plan: Plan, side: 1 | 2): FieldAt[] {
  return plan.countedLists
    .flatMap(({ cards }) => (cards?.pile === "closed" ? cards.sizeField : []))
    .flatMap((field) =>
      seatsAgainst(plan, side).map((seat) => ({
        op: "field",
        fighter: number(seat),
        field,
        start: false,
      })),
    );
}

function seatsAgainst(plan: Plan, side: 1 | 2): number[] {
  return [...Array(plan.fighterCount).keys()].filter((seat) => sideOf(plan, seat) !== side);
}

/** The sides for which a person has choices to make. A fight shows only what all of them may see. */
export function viewersOf(plan: Plan, plays: Plays = BY_HABIT): Sides {
  const choosesFor = (side: 1 | 2): boolean =>
    everyStepOf(plan).some(
      (step) => step.do === "choose" && step.pickers.some((it) => it.side === side),
    );
  return ([1, 2] as const).filter((side) => plays[side - 1] === "me" && choosesFor(side));
}

export function sideOf({ firstCount }: Plan, seat: number): 1 | 2 {
  return seat < firstCount ? 1 : 2;
}

/** The plan with each `hiddenFrom` filled in. It refuses a habit that reads what its side cannot see. */
export function withSecrets(plan: Plan): Plan {
  if (!plan.countedLists.some(({ cards }) => cards?.isHidden)) {
    return plan;
  }
  const [entry, start, round] = [plan.entry, plan.start, plan.round].map((steps) =>
    new SecretTracker(plan).steps(steps),
  );
  return { ...plan, entry, start, round };
}

class SecretTracker {
  private readonly plan: Plan;
  private readonly hiddenFields: ReadonlySet<number>;
  private readonly alliedFields: ReadonlySet<number>;
  /** Null where the steps cannot be reached. */
  private secrets: Secrets | null = new Map();
  /** Who cannot see why the steps in hand are run. */
  private reason: Blind = 0;
  /** By label: what holds at each `leave`, and who cannot see why one is taken. */
  private readonly exits: { ways: Secrets[]; reason: Blind }[] = [];

  constructor(plan: Plan) {
    this.plan = plan;
    this.alliedFields = alliedFieldsOf(plan);
    this.hiddenFields = new Set(
      plan.countedLists.flatMap(({ cards, countFields }) => (cards?.isHidden ? countFields : [])),
    );
  }

  steps(steps: Steps): Step[] {
    return steps.map((step) => (this.secrets ? this.step(step, this.secrets) : step));
  }

  private step(step: Step, secrets: Secrets): Step {
    for (const register of partsOf(step).sets) {
      secrets.set(cardsOf(register), step.do === "set" ? this.othersThan(step.value) : BOTH);
    }
    switch (step.do) {
      case "script":
        // Whether a fighter is out is also asked in the middle of other scripts.
        if (step.kind !== "out") {
          secrets.clear();
        }
        break;
      case "if":
        return this.under(step.test, step, () => {
          const before = new Map(secrets);
          const yes = this.steps(step.yes);
          const afterYes = this.secrets;
          this.secrets = before;
          const no = this.steps(step.no);
          this.secrets = joined([afterYes, this.secrets]);
          return { ...step, yes, no };
        });
      case "loop":
        secrets.delete(step.counter);
        return this.under(step.below, step, () => ({ ...step, body: this.repeated(step.body) }));
      case "block": {
        const exit = { ways: [], reason: 0 };
        this.exits[step.label] = exit;
        const body = this.steps(step.body);
        this.secrets = joined([this.secrets, ...exit.ways]);
        this.hide(registersSetBy(step), exit.reason & ~this.reason);
        return { ...step, body };
      }
      case "leave":
        this.exits[step.label].ways.push(secrets);
        this.exits[step.label].reason |= this.reason;
        this.secrets = null;
        return step;
      case "fault":
        this.secrets = null;
        return step;
      case "set":
        // A list's member gives away the count that was tested to find it there.
        secrets.set(
          step.register,
          this.blindTo(step.value) | (step.value.op === "listItem" ? this.reason : 0),
        );
        return step;
      case "store":
        if (step.place.field > this.plan.standingField) {
          secrets.set(markOf(step.place), this.blindTo(step.value));
        } else if (!step.ofCards) {
          this.show(step.value, BOTH);
        }
        return step;
      case "say":
        for (const value of step.values) {
          this.show(value, BOTH);
        }
        return step;
      case "cards": {
        const blind = this.blindToList(step.from) & (step.to ? this.blindToList(step.to) : BOTH);
        // A die has no secrets, but the face that it puts in a closed pile is one.
        const faces = step.how === "roll" && step.to ? this.blindToList(step.to) : 0;
        this.show(step.row, BOTH & ~blind);
        this.hide(step.row.op === "register" ? [step.row.index] : [], faces);
        return step;
      }
      case "sees":
        if (step.site === undefined) {
          this.show(step.value, step.side);
        } else if (this.blindTo(step.value) & step.side) {
          const { at, explain } = this.plan.sites[step.site];
          throw new WhoWinsError("rulebook", [{ message: explain([], []), position: at }]);
        }
        return step;
      case "offer":
        this.hide([`offer ${step.seat}`], this.blindTo(step.option));
        return step;
      case "choose": {
        const locals = step.locals.map((it) => ({
          ...it,
          hiddenFrom: this.sidesBlindTo(it.value),
        }));
        for (const [seat, { register }] of step.pickers.entries()) {
          secrets.set(register, secrets.get(`offer ${seat}`) ?? 0);
          secrets.delete(`offer ${seat}`);
        }
        return { ...step, locals };
      }
      case "picked":
        return { ...step, hiddenFrom: this.sidesBlindTo(step.option) };
      case "enqueue": {
        const [event, fighter, , ...inputs] = step.values;
        for (const [input, value] of inputs.entries()) {
          this.hide(this.keysOfInput(known(event), fighter, input), this.blindTo(value));
        }
        return step;
      }
      case "event":
        for (const [input, value] of step.values.entries()) {
          for (const key of this.keysOfInput(step.event, step.fighter, input)) {
            this.hide(value.op === "register" ? [value.index] : [], secrets.get(key) ?? 0);
          }
        }
        return { ...step, hiddenFrom: step.values.map((value) => this.sidesBlindTo(value)) };
      case "peek":
        // Whose inputs these are is known only once their event runs.
        for (const register of step.registers) {
          secrets.delete(register);
        }
        return step;
      default: {
        const { reads, sets } = partsOf(step);
        const blind = reads.reduce((all, read) => all | this.blindTo(read), 0);
        for (const register of sets) {
          secrets.set(register, blind);
        }
      }
    }
    return mapStep(
      step,
      (value) => value,
      (block) => this.steps(block),
    );
  }

  /** Whatever a branch or a loop sets may afterwards give away its test. */
  private under(test: Expression, step: Step, follow: () => Step): Step {
    const [outer, blind] = [this.reason, this.blindTo(test)];
    this.reason |= blind;
    const followed = follow();
    this.reason = outer;
    this.hide(blind === 0 ? [] : registersSetBy(step), blind);
    return followed;
  }

  private repeated(body: Steps): Steps {
    for (;;) {
      const before = joined([this.secrets]);
      const followed = this.steps(body);
      const after = joined([before, this.secrets]);
      this.secrets = after;
      if ([...(after ?? [])].every(([key, blind]) => blind === (before?.get(key) ?? 0))) {
        return followed;
      }
    }
  }

  private hide(keys: readonly (number | string)[], blind: Blind): void {
    for (const key of keys) {
      this.secrets?.set(key, (this.secrets.get(key) ?? 0) | blind);
    }
  }

  private show(value: Expression, to: Blind): void {
    if (value.op === "register") {
      this.secrets?.set(value.index, this.blindTo(value) & ~to);
    }
  }

  private blindTo(expression: Expression): Blind {
    return everyExpression([expression]).reduce((blind, part) => {
      if (part.op === "field" && this.hiddenFields.has(part.field)) {
        return blind | this.othersThan(part.fighter);
      }
      if (part.op === "field" && part.field > this.plan.standingField) {
        const holders = seatsAmong(part.fighter) ?? [...Array(this.plan.fighterCount).keys()];
        const marks = holders.map((value) => markOf({ ...part, fighter: number(value) }));
        return marks.reduce((all, mark) => all | (this.secrets?.get(mark) ?? 0), blind);
      }
      return blind | (part.op === "register" ? (this.secrets?.get(part.index) ?? 0) : 0);
    }, 0);
  }

  private sidesBlindTo(expression: Expression): Sides {
    const blind = this.blindTo(expression);
    return ([1, 2] as const).filter((side) => blind & side);
  }

  /** Waiting events are told apart by their kind, and by the side that they are for. */
  private keysOfInput(event: number | undefined, fighter: Expression, input: number): string[] {
    const sides = seatsAmong(fighter)?.map((seat) => sideOf(this.plan, seat)) ?? [1, 2];
    return sides.map((side) => `input ${event} ${side} ${input}`);
  }

  private blindToList({ holder, field }: ListAt): Blind {
    const list = this.plan.countedLists.find(({ stat }) => stat === field);
    return list?.cards?.isHidden ? this.othersThan(holder) : 0;
  }

  private othersThan(holder: Expression): Blind {
    if (holder.op === "field" && this.alliedFields.has(holder.field)) {
      return this.othersThan(holder.fighter);
    }
    const known = holder.op === "register" ? this.secrets?.get(cardsOf(holder.index)) : BOTH;
    return sidesAgainst(this.plan, holder) & (known ?? BOTH);
  }
}

function sidesAgainst(plan: Plan, fighter: Expression): Blind {
  const seats = seatsAmong(fighter)?.filter((seat) => seat !== NOBODY);
  return seats?.reduce((all, seat) => all | (BOTH - sideOf(plan, seat)), 0) ?? BOTH;
}

/** The vars in which a fighter only ever keeps one of its own side, or nobody. */
function alliedFieldsOf(plan: Plan): Set<number> {
  const stores = everyStepOf(plan).filter((step) => step.do === "store");
  const fields = new Set(stores.map(({ place }) => place.field));
  for (const { place, value } of stores) {
    const against = sidesAgainst(plan, value);
    if (against !== 0 && (against | sidesAgainst(plan, place.fighter)) === BOTH) {
      fields.delete(place.field);
    }
  }
  return fields;
}

function cardsOf(register: number): string {
  return `cards of ${register}`;
}

function markOf({ fighter, field }: FieldAt): string {
  return `mark ${field} ${fighter.op === "number" ? fighter.value : ""}`;
}

function joined(ways: readonly (Secrets | null)[]): Secrets | null {
  const open = ways.filter((way) => way !== null);
  const all: Secrets = new Map();
  for (const [key, blind] of open.flatMap((way) => [...way])) {
    all.set(key, (all.get(key) ?? 0) | blind);
  }
  return open.length > 0 ? all : null;
}
