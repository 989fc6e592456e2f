import { type Position, WhoWinsError } from "../../core/error.js";
import { grouped } from "../../core/text.js";
import { LIMITS } from "../../rules/limits.js";
import type { Rulebook } from "../../rules/model.js";
import { NOBODY, type Table, type ValueType } from "../../rules/program.js";
import { type Codec, enrol } from "../codec.js";
import { isLate, type Seat } from "../lineup.js";
import { apply, known, number } from "../plan/expressions.js";
import type {
  ChoiceSite,
  CountedList,
  Expression,
  FieldAt,
  FightField,
  Line,
  Plan,
  Register,
  Script,
  Site,
  Step,
  Steps,
} from "../plan/plan.js";
import { escapes, hasOpenChoice, partsOf } from "../plan/steps.js";
import { assignedStatsOf, fightFieldsOf, startingVarsOf } from "./fields.js";

const LARGEST_PLAN = 1_000_000;

/** Where a script keeps the events that wait for its end, and how many they are. */
export interface QueueRegisters {
  readonly register: number;
  readonly length: Register;
}

/** Collects the steps of a plan, and what is learnt about the rules on the way. */
export class Builder {
  readonly rulebook: Rulebook;
  readonly codec: Codec;
  readonly seats: readonly Seat[];
  /** By stat, as `longestListsOf` gives them. */
  readonly longestLists: readonly number[];
  readonly countedLists: readonly CountedList[];
  /** One who enters late sets its vars' starting values in play. By var, the field that holds that. */
  readonly startCopies: ReadonlyMap<number, number>;
  readonly presenceField: number | null;
  /** The stats that a freed slot must have put back. */
  readonly assignedStats: readonly number[];
  readonly fightFields: Plan["fightFields"];
  readonly changing: Set<number>[];
  readonly tables: Table[] = [];
  readonly sites: Site[] = [];
  readonly lines: Line[] = [];
  readonly choices: ChoiceSite[] = [];
  registerCount: number = 0;
  readonly standingField: number;
  /** The fields whose starting values are read. */
  readonly startFields: Set<number>;
  fieldCount: number;
  reachesFallen: boolean;
  lastDistinctRound: number = 1;
  readsSide: boolean;
  direct: boolean = true;
  /** While vars get their first values, everyone counts as standing. */
  settingUp: boolean = false;
  /** Of the script being written, if it has one. */
  queue: QueueRegisters | null = null;
  /** The same, for the mark of those who stood at the last look. Only `falls` needs one. */
  stoodMark: number | null = null;
  /** While a newcomer's vars get their first values, those who are entering count as standing. */
  entering: boolean = false;
  /** Where a wave may end the round early, while that round is being written. */
  leaveRound: (() => void) | null = null;

  private steps: Step[] = [];
  /** By field, the mark that is read in its place. */
  private copies: ReadonlyMap<number, number> = new Map();
  private size: number = 0;
  private nextRegister: number = 0;
  private nextMark: number;
  private blockDepth: number = 0;
  private readonly loops: Position[] = [];
  private readonly tableCodes: Map<Table, number> = new Map();
  private readonly siteCodes: Map<string, number> = new Map();
  private readonly choiceCodes: Map<string, number> = new Map();
  private readonly lineCodes: Map<string, number> = new Map();

  constructor(
    rulebook: Rulebook,
    codec: Codec,
    seats: readonly Seat[],
    longestLists: readonly number[],
  ) {
    this.rulebook = rulebook;
    this.codec = codec;
    this.seats = seats;
    this.changing = seats.map(() => new Set());
    this.longestLists = longestLists;
    let nextField = rulebook.fields.length;
    this.countedLists = rulebook.changingLists.map((stat) => ({
      stat,
      countFields: Array.from({ length: longestLists[stat] }, () => nextField++),
    }));
    const hasLate = seats.some(isLate);
    this.startCopies = new Map(
      (hasLate ? startingVarsOf(rulebook) : []).map((field) => [field, nextField++]),
    );
    this.presenceField = hasLate ? nextField++ : null;
    this.assignedStats = hasLate ? assignedStatsOf(rulebook) : [];
    this.readsSide = hasLate;
    this.fightFields = Object.fromEntries(
      fightFieldsOf(rulebook, seats).map((name) => [name, nextField++]),
    );
    this.standingField = nextField;
    this.startFields = new Set([rulebook.health]);
    this.fieldCount = this.standingField + 1;
    this.nextMark = this.fieldCount;
    this.reachesFallen = rulebook.fields.some((field) => field.type === "fighter");
  }

  emit(...steps: Step[]): void {
    this.steps.push(...steps);
  }

  inline(steps: Steps): void {
    for (const step of steps) {
      this.steps.push(step);
    }
  }

  /** Called for each piece of script written out, so that a script too large stops early. */
  grow(at: Position): void {
    if (++this.size > LARGEST_PLAN) {
      const message = `Written out for these fighters, the rules have over ${grouped(LARGEST_PLAN)} parts. Make actions call each other less.`;
      throw new WhoWinsError("limit", [{ message, position: at }]);
    }
  }

  /** The steps that `write` emits, kept apart. The registers that it takes stay taken. */
  capture(write: () => void): Step[] {
    const outer = this.steps;
    const inner: Step[] = [];
    this.steps = inner;
    write();
    this.steps = outer;
    return inner;
  }

  /** Frees the registers that `write` takes. Few registers keep the solver's worlds small. */
  scoped(write: () => void): void {
    const first = this.nextRegister;
    write();
    this.nextRegister = first;
  }

  register(): Register {
    const index = this.nextRegister++;
    this.registerCount = Math.max(this.registerCount, this.nextRegister);
    return { op: "register", index };
  }

  set(register: Register, value: Expression, type: ValueType = "number"): void {
    this.emit(
      type === "pool" && value.op === "register"
        ? { do: "copyPool", register: register.index, from: value.index }
        : { do: "set", register: register.index, value },
    );
  }

  /** The value as it is now, safe to use twice and after other steps. */
  pin(value: Expression): Expression {
    if (value.op === "number" || value.op === "register" || value.op === "constant") {
      return value;
    }
    const register = this.register();
    this.set(register, value);
    return register;
  }

  among(fighter: Expression): readonly number[] {
    if (fighter.op === "number") {
      return [fighter.value];
    }
    return (fighter.op === "register" && fighter.among) || [NOBODY, ...this.seats.keys()];
  }

  field(fighter: Expression, field: number, start: boolean = false): FieldAt {
    this.direct &&= fighter.op === "number";
    if (start) {
      this.startFields.add(field);
    }
    const copy = start && !this.settingUp ? this.startCopies.get(field) : undefined;
    if (copy !== undefined) {
      return this.field(fighter, copy);
    }
    const read = start ? field : (this.copies.get(field) ?? field);
    return { op: "field", fighter, field: read, start: start && !this.settingUp };
  }

  /** Has the steps that `write` emits read these marks in place of the fields that they copy. */
  readingCopies(marks: ReadonlyMap<number, number>, write: () => void): void {
    const outer = this.copies;
    this.copies = marks;
    write();
    this.copies = outer;
  }

  fightField(name: FightField): FieldAt {
    const field = this.fightFields[name];
    if (field === undefined) {
      throw new TypeError(`These rules keep no ${name}.`);
    }
    return this.field(number(0), field);
  }

  store(place: FieldAt, value: Expression): void {
    if (!this.settingUp && place.field < this.standingField) {
      for (const fighter of this.among(place.fighter)) {
        this.changing[fighter].add(place.field);
      }
    }
    this.emit({ do: "store", place, value });
  }

  /** Lends `write` a spare field of every fighter. */
  withMark(write: (field: number) => void): void {
    const field = this.nextMark++;
    this.fieldCount = Math.max(this.fieldCount, this.nextMark);
    write(field);
    this.nextMark--;
  }

  when(test: Expression, yes: () => void, no: () => void = () => {}): void {
    const answer = known(test);
    if (answer === undefined) {
      const arm = (write: () => void): Steps => this.capture(() => this.scoped(write));
      this.emit({ do: "if", test, yes: arm(yes), no: arm(no) });
    } else {
      this.scoped(answer ? yes : no);
    }
  }

  /** Writes the case for the word, which must have one. It is found by halving. */
  byWord<Case extends { readonly word: number }>(
    word: Expression,
    cases: readonly Case[],
    write: (found: Case) => void,
  ): void {
    const sorted = cases.toSorted((a, b) => a.word - b.word);
    const half = sorted.length >> 1;
    if (half === 0) {
      this.scoped(() => write(sorted[0]));
      return;
    }
    this.when(
      apply("<", word, number(sorted[half].word)),
      () => this.byWord(word, sorted.slice(0, half), write),
      () => this.byWord(word, sorted.slice(half), write),
    );
  }

  /** A script's loop, whose steps count toward the limit. */
  loop(at: Position, from: number, below: Expression, write: (counter: Register) => void): void {
    this.loops.push(at);
    this.uncountedLoop(from, below, write);
    this.loops.pop();
  }

  uncountedLoop(from: number, below: Expression, write: (counter: Register) => void): void {
    this.scoped(() => {
      const counter = this.register();
      const body = this.capture(() => write(counter));
      this.emit({ do: "loop", counter: counter.index, from, below, body });
    });
  }

  /** Runs a script that has no value. */
  script(kind: Script["kind"], fighter: Expression, write: () => void): void {
    const body = this.capture(() => this.scoped(write));
    this.emit({ do: "script", kind, fighter, body, answer: null });
  }

  /** Runs a script, and gives its value. */
  formula(kind: Script["kind"], fighter: Expression, write: () => Expression): Register {
    const answer = this.register();
    const body = this.capture(() => this.scoped(() => this.set(answer, write())));
    this.emit({ do: "script", kind, fighter, body, answer: answer.index });
    return answer;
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
    if (this.workIn(body) < 2 || escapes(body) || hasOpenChoice(body)) {
      return value;
    }
    const pinned = this.pin(value);
    this.emit({ do: "group", body: this.steps.splice(from) });
    return pinned;
  }

  /** A roll, a group and the change of a count are each one, and a loop is two. */
  private workIn(steps: Steps): number {
    return steps.reduce((sum, step) => {
      if (step.do === "draw" || step.do === "group" || step.do === "loop") {
        return sum + (step.do === "loop" ? 2 : 1);
      }
      if (step.do === "store") {
        const { field } = step.place;
        return sum + Number(field >= this.rulebook.fields.length && field < this.standingField);
      }
      return partsOf(step).blocks.reduce((more, block) => more + this.workIn(block), sum);
    }, 0);
  }

  get looping(): boolean {
    return this.loops.length > 0;
  }

  spend(steps: number, at: Position | undefined = this.loops.at(-1)): void {
    if (at) {
      const site = this.site(
        at,
        "steps",
        () =>
          `A turn can take up to ${grouped(LIMITS.steps)} steps, and this loop takes it past that.`,
      );
      this.emit({ do: "spend", steps, site });
    }
  }

  /** Steps that `leave` can jump out of. */
  block(write: (leave: () => void) => void): void {
    const label = this.blockDepth++;
    let exits = 0;
    const body = this.capture(() =>
      this.scoped(() =>
        write(() => {
          exits++;
          this.emit({ do: "leave", label });
        }),
      ),
    );
    this.blockDepth--;
    const last = body.at(-1);
    if (last?.do === "leave" && last.label === label) {
      body.pop();
      exits--;
    }
    this.inline(exits > 0 ? [{ do: "block", label, body }] : body);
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
      this.emit({ do: "fault", site: this.site(at, kind, explain), values }),
    );
  }

  site(at: Position, kind: string, explain: Site["explain"]): number {
    return enrol(this.siteCodes, this.sites, `${at.line}:${at.column}:${kind}`, { at, explain });
  }

  /** Marks that a side which does not play by habit has several options here. */
  meetChoice(at: Position): void {
    const mark: Site = { at, explain: () => "", isChoice: true };
    this.emit({ do: "notice", site: enrol(this.siteCodes, this.sites, "choice", mark) });
  }

  choiceSite(site: ChoiceSite): number {
    const key = `${site.at.line}:${site.at.column}:${site.type}`;
    return enrol(this.choiceCodes, this.choices, key, site);
  }

  table(table: Table): number {
    return enrol(this.tableCodes, this.tables, table, table);
  }

  line(line: Line): number {
    return enrol(this.lineCodes, this.lines, JSON.stringify(line), line);
  }

  word(text: string | null): Expression {
    return number(this.codec.word(text ?? ""));
  }
}
