import { type Position, WhoWinsError } from "../../../core/error.js";
import { grouped } from "../../../core/text.js";
import { LIMITS } from "../../../rules/limits.js";
import type { Rulebook } from "../../../rules/model.js";
import { everyPart, type Part } from "../../../rules/parts.js";
import { NOBODY } from "../../../rules/program.js";
import type { Codec } from "../../codec.js";
import type { Seat } from "../../lineup.js";
import { apply, known, number } from "../../plan/expressions.js";
import type { Expression, FieldAt, FightField, Register, Site, Steps } from "../../plan/plan.js";
import { blocksOf, escapes, hasOpenChoice, seatsAmong } from "../../plan/steps.js";
import { Catalog } from "./catalog.js";
import { Emitter } from "./emitter.js";
import type { FieldLayout } from "./fields.js";

const LARGEST_PLAN = 1_000_000;
/** The kinds of formula whose meaning owes nothing to the side or class of whoever reads them. */
const ALIKE_FOR_ALL: readonly Part["kind"][] = [
  "literal",
  "constant",
  "me",
  "field",
  "operation",
  "if",
];

/** Where a script keeps the events that wait for its end, and how many they are. */
export interface QueueRegisters {
  readonly register: number;
  readonly length: Register;
}

/** What surrounds the steps that are being written. */
interface Surroundings {
  /** Whose vars are getting their first values. They count as standing meanwhile. */
  readonly settingUp: "everyone" | "newcomer" | null;
  readonly queue: QueueRegisters | null;
  /** The mark of those who stood at the script's last look. Only `falls` needs one. */
  readonly stoodMark: number | null;
  /** Ends the round early, where a wave may. */
  readonly leaveRound: (() => void) | null;
  /** By field, the mark that is read in its place. */
  readonly copies: ReadonlyMap<number, number>;
  /** The innermost loop of a script. */
  readonly loop: Position | null;
  /** How many marks are in use. */
  readonly marks: number;
}

/** An emitter for one line-up under one rulebook: it knows the fighters' fields, and the limits. */
export class PlanWriter extends Emitter {
  readonly rulebook: Rulebook;
  readonly codec: Codec;
  readonly seats: readonly Seat[];
  readonly layout: FieldLayout;
  /** Whether those who are out keep their places in the order of play. */
  readonly ordersFallen: boolean;
  /** Whether `out` is written alike for every side and class. */
  readonly hasOneOutRule: boolean;
  readonly catalog: Catalog = new Catalog();
  private surroundings: Surroundings = {
    settingUp: null,
    queue: null,
    stoodMark: null,
    leaveRound: null,
    copies: new Map(),
    loop: null,
    marks: 0,
  };
  private size: number = 0;

  constructor(
    rulebook: Rulebook,
    codec: Codec,
    seats: readonly Seat[],
    layout: FieldLayout,
    ordersFallen: boolean,
  ) {
    super();
    this.rulebook = rulebook;
    this.codec = codec;
    this.seats = seats;
    this.layout = layout;
    this.ordersFallen = ordersFallen;
    this.hasOneOutRule = everyPart(
      rulebook.classes.map(({ out }) => out),
      false,
    ).every(({ kind }) => ALIKE_FOR_ALL.includes(kind));
  }

  get around(): Surroundings {
    return this.surroundings;
  }

  /** Changes the surroundings for as long as `write` runs. */
  within(changes: Partial<Surroundings>, write: () => void): void {
    const outer = this.surroundings;
    this.surroundings = { ...outer, ...changes };
    write();
    this.surroundings = outer;
  }

  /** Called for each piece of script written out, so that a script too large stops early. */
  grow(at: Position): void {
    if (++this.size > LARGEST_PLAN) {
      const message = `Written out for these fighters, the rules have over ${grouped(LARGEST_PLAN)} parts. Make actions call each other less.`;
      throw new WhoWinsError("limit", [{ message, position: at }]);
    }
  }

  /** The seats that the fighter may have, with `NOBODY` if it may be that. */
  among(fighter: Expression): readonly number[] {
    return seatsAmong(fighter) ?? [NOBODY, ...this.seats.keys()];
  }

  field(fighter: Expression, field: number, start: boolean = false): FieldAt {
    const { settingUp, copies } = this.around;
    if (!start || settingUp === "everyone") {
      return { op: "field", fighter, field: (!start && copies.get(field)) || field, start: false };
    }
    const copy = this.layout.startCopies.get(field);
    return copy === undefined ? { op: "field", fighter, field, start } : this.field(fighter, copy);
  }

  /** One of a run of fields. The index must lie within it. */
  fieldIn(fighter: Expression, fields: readonly number[], index: Expression): FieldAt {
    const at = known(index);
    return at === undefined
      ? { ...this.field(fighter, fields[0]), run: { index, length: fields.length } }
      : this.field(fighter, fields[at]);
  }

  fightField(name: FightField): FieldAt {
    const field = this.layout.fightFields[name];
    if (field === undefined) {
      throw new TypeError(`These rules keep no ${name}.`);
    }
    return this.field(number(0), field);
  }

  /** Lends `write` a mark: a spare field of every fighter. */
  withMark(write: (field: number) => void): void {
    const marks = this.around.marks + 1;
    this.within({ marks }, () => write(this.layout.standingField + marks));
  }

  word(text: string | null): Expression {
    return number(this.codec.word(text ?? ""));
  }

  /** A script's loop, whose steps count toward the limit. */
  loop(at: Position, from: number, below: Expression, write: (counter: Register) => void): void {
    this.within({ loop: at }, () => this.uncountedLoop(from, below, write));
  }

  /** Counts toward the limit on a turn's steps. Outside a loop there is no need. */
  spend(steps: number, at: Position | null = this.around.loop): void {
    if (at) {
      this.emit({ do: "spend", steps, site: this.catalog.site(at, "steps", explainLongLoop) });
    }
  }

  /** A fault unless `holds`. `kind` tells apart the checks that share a position. */
  require(
    holds: Expression,
    at: Position,
    kind: string,
    explain: Site["explain"],
    ...values: Expression[]
  ): void {
    this.when(apply("not", holds), () =>
      this.emit({ do: "fault", site: this.catalog.site(at, kind, explain), values }),
    );
  }

  /**
   * Marks what `write` emits as a group, if it has a loop, or several rolls or changes of counts,
   * only one way out, and no open choice.
   * The value is then worked out inside, so that the solver can forget the rolls.
   */
  group(write: () => Expression): Expression {
    const from = this.steps.length;
    const value = write();
    const body = this.steps.slice(from);
    if (this.weightOf(body) < 2 || escapes(body) || hasOpenChoice(body)) {
      return value;
    }
    const pinned = this.pin(value);
    this.emit({ do: "group", body: this.steps.splice(from) });
    return pinned;
  }

  /** A roll, a group and the change of a count are each one, and a loop is two. */
  private weightOf(steps: Steps): number {
    return steps.reduce((sum, step) => {
      if (step.do === "roll" || step.do === "group" || step.do === "loop") {
        return sum + (step.do === "loop" ? 2 : 1);
      }
      if (step.do === "store") {
        const { field } = step.place;
        const isCount = field >= this.rulebook.fields.length && field < this.layout.standingField;
        return sum + Number(isCount);
      }
      return blocksOf(step).reduce((more, block) => more + this.weightOf(block), sum);
    }, 0);
  }
}

function explainLongLoop(): string {
  return `A turn can take up to ${grouped(LIMITS.steps)} steps, and this loop takes it past that.`;
}
