import { isRow, NOBODY, type ValueType } from "../../../rules/program.js";
import type { CompiledLineup } from "../../compile/compiled-lineup.js";
import { addressOf } from "../../plan/addresses.js";
import type { ChooseStep, NamedValue, Plan } from "../../plan/plan.js";
import { addressesHiddenFrom } from "../../plan/secrets.js";
import { everyStepOf } from "../../plan/steps.js";
import type { FightState } from "../../runtime/fight-state.js";
import type { OpenChoice } from "../../runtime/picker.js";
import { nameOfSite, type SideIndex } from "./policy.js";

/** One number that a side may see. It is `UNSEEN` where it does not apply. */
export interface Sense {
  readonly name: string;
  /** Whether its values are names of things, which have no order. */
  readonly isLabel: boolean;
  /** Whether its rough size is enough, as for what never changes and so merely tells things apart. */
  readonly isRough: boolean;
  /** It is at `at` in `values`, counted on by the value of its subject. */
  readonly values: Float64Array;
  readonly at: number;
  readonly subject: number;
}

export const UNSEEN = Infinity;

const Subject = { none: 0, picker: 1, rival: 2, option: 3 } as const;
/** Room for what is worked out at each choice, besides each fighter's place and the locals. */
const Fact = {
  picker: 0,
  rival: 1,
  round: 2,
  picks: 3,
  standing: 4,
  health: 6,
  option: 8,
  isHabit: 9,
  places: 10,
} as const;
/** Of a pool, so many of the highest dice are seen, and how many there are. */
const DICE_SEEN = 6;

/**
 * All that one side may see of a fight at a choice. A network reads nothing else, and nothing here
 * reads the dice to come, the other side's pick, or its options.
 */
export class View {
  /** What bears on every option alike. */
  readonly senses: readonly Sense[];
  private readonly lineup: CompiledLineup;
  private readonly state: FightState;
  private readonly side: 1 | 2;
  private readonly hidden: ReadonlySet<number>;
  private readonly facts: Float64Array;
  private readonly subjects: Int32Array = new Int32Array(4);
  private readonly latest: { choice: OpenChoice | null; fight: number; moment: number } = {
    choice: null,
    fight: -1,
    moment: -1,
  };
  private isNobody: boolean = false;
  private readonly firstLocal: number;
  /** By step: where each of its locals goes among the facts, or -1 for one that is not seen. */
  private readonly localsAt: Map<ChooseStep, number[]> = new Map();

  constructor(lineup: CompiledLineup, state: FightState, side: SideIndex) {
    const { plan } = lineup;
    this.lineup = lineup;
    this.state = state;
    this.side = side === 0 ? 1 : 2;
    this.hidden = new Set(addressesHiddenFrom(plan, this.side));
    this.firstLocal = Fact.places + plan.fighterCount;
    const steps = everyStepOf(plan).filter((step) => step.do === "choose");
    const own = steps.filter(({ pickers }) => pickers.some((it) => it.side === this.side));
    const locals = this.layOutLocals(own);
    this.facts = new Float64Array(this.firstLocal + locals.length);
    const fact = (name: string, at: number, isLabel: boolean = false): Sense =>
      this.fact(name, at, isLabel);
    const isTeam = (index: number): boolean =>
      lineup.seats.filter((seat) => seat.side === index + 1).length > 1;
    const hasRival = own.some(({ pickers }) => pickers.length > 1);
    this.senses = [
      fact("round", Fact.round),
      fact("picks", Fact.picks),
      ...[0, 1]
        .filter(isTeam)
        .flatMap((index) => [
          fact(`side ${index} standing`, Fact.standing + index),
          fact(`side ${index} health`, Fact.health + index),
        ]),
      ...lineup.seats.flatMap((_, seat) => this.sensesOfSeat(seat)),
      ...(isTeam(side)
        ? [fact("picker", Fact.picker, true), ...this.sensesOfFighter("picker", Subject.picker)]
        : []),
      ...(hasRival && isTeam(1 - side)
        ? [fact("rival", Fact.rival, true), ...this.sensesOfFighter("rival", Subject.rival)]
        : []),
      ...locals.map(({ name, isLabel }, index) => fact(name, this.firstLocal + index, isLabel)),
    ];
  }

  /** What is seen of each option of a choice: a fighter's fields, a row's cells, or a number. */
  sensesOfOption(site: number): Sense[] {
    const choice = this.lineup.plan.choices[site];
    const { type, kind } = choice;
    const name = `${nameOfSite(choice)} option`;
    const isAmount = type === "number" && kind !== "ability";
    return [
      this.fact(`${name} is the habit's`, Fact.isHabit, false),
      ...(type === "fighter" ? this.sensesOfFighter(name, Subject.option) : []),
      ...(isRow(type) ? this.sensesOfRow(name, type) : []),
      ...(isAmount ? [this.fact(name, Fact.option, false)] : []),
    ];
  }

  /** How many picks the side had already made in this turn, at the choice last looked at. */
  get picks(): number {
    return this.facts[Fact.picks];
  }

  /** It must look at each of the side's choices, and may look again. */
  lookAt(choice: OpenChoice, seat: number): void {
    const { step, pickers, locals } = choice;
    const { facts, subjects, state } = this;
    const { plan, order } = state;
    facts[Fact.picker] = subjects[Subject.picker] = pickers[seat].fighter;
    facts[Fact.rival] = subjects[Subject.rival] = pickers[pickers.length - 1 - seat].fighter;
    facts[Fact.round] = Math.min(
      state.round,
      state.cap < Infinity ? state.cap : plan.lastDistinctRound,
    );
    this.countPick(choice);
    facts[Fact.standing] = facts[Fact.standing + 1] = 0;
    facts[Fact.health] = facts[Fact.health + 1] = 0;
    for (let fighter = 0; fighter < plan.fighterCount; fighter++) {
      facts[Fact.places + fighter] = UNSEEN;
      if (state.stands(fighter)) {
        const side = fighter < plan.firstCount ? 0 : 1;
        facts[Fact.standing + side]++;
        facts[Fact.health + side] += state.health(fighter);
      }
    }
    // Before the first turn, the order may still be that of the fight before.
    for (let place = 0; state.turns > 0 && place < order.count; place++) {
      facts[Fact.places + order.fighters[place]] = place;
    }
    this.lookAtLocals(step, locals);
  }

  lookAtOption(option: number, isHabit: boolean): void {
    this.facts[Fact.option] = option;
    this.subjects[Subject.option] = option;
    this.isNobody = option === NOBODY;
    this.facts[Fact.isHabit] = isHabit ? 1 : 0;
  }

  read({ values, at, subject }: Sense): number {
    return subject === Subject.option && this.isNobody
      ? UNSEEN
      : values[at + this.subjects[subject]];
  }

  private countPick(choice: OpenChoice): void {
    const { facts, state, latest } = this;
    if (choice !== latest.choice) {
      const moment = state.turns + state.round;
      const isSameTurn = state.picker.fights === latest.fight && moment === latest.moment;
      facts[Fact.picks] = isSameTurn ? facts[Fact.picks] + 1 : 0;
      latest.choice = choice;
      latest.fight = state.picker.fights;
      latest.moment = moment;
    }
  }

  private lookAtLocals(step: ChooseStep, locals: OpenChoice["locals"]): void {
    const { facts } = this;
    for (let at = this.firstLocal; at < facts.length; at++) {
      facts[at] = UNSEEN;
    }
    const localsAt = this.localsAt.get(step) ?? [];
    for (let index = 0; index < localsAt.length; index++) {
      const at = localsAt[index];
      const value = locals[index];
      if (at < 0) {
        continue;
      }
      if (typeof value !== "number") {
        facts[at] = value.count;
        for (let rank = 1; rank <= DICE_SEEN; rank++) {
          facts[at + rank] = value.nth(rank);
        }
        continue;
      }
      facts[at] = value;
      if (step.locals[index].type === "fighter" && value !== NOBODY) {
        facts[at + 1] = this.state.health(value);
      }
    }
  }

  /** Namesakes in different steps share their room. */
  private layOutLocals(steps: readonly ChooseStep[]): Pick<Sense, "name" | "isLabel">[] {
    const parts: Pick<Sense, "name" | "isLabel">[] = [];
    const placeOf = (local: NamedValue): number => {
      const own = partsOfLocal(local);
      if (own.length === 0 || local.hiddenFrom.includes(this.side)) {
        return -1;
      }
      const known = parts.findIndex(({ name }) => name === own[0].name);
      return this.firstLocal + (known < 0 ? parts.push(...own) - own.length : known);
    };
    for (const step of steps) {
      this.localsAt.set(step, step.locals.map(placeOf));
    }
    return parts;
  }

  private sensesOfSeat(seat: number): Sense[] {
    const { plan } = this.lineup;
    const name = seat < plan.firstCount ? `first ${seat}` : `second ${seat - plan.firstCount}`;
    const fields = [...plan.changing[seat], plan.standingField];
    return [
      { ...this.fact(`${name} place`, Fact.places + seat, false), isRough: true },
      ...fields.flatMap((field) => this.senseOfField(name, field, seat, Subject.none)),
    ];
  }

  private sensesOfFighter(name: string, subject: number): Sense[] {
    const { plan } = this.lineup;
    // A picker's label says as much as its fixed stats, and is far less work.
    const stats = subject === Subject.option ? plan.statCount : 0;
    const fields = new Set([...Array(stats).keys(), ...plan.changing.flat()]);
    return [...fields].flatMap((field) => this.senseOfField(name, field, 0, subject));
  }

  private senseOfField(owner: string, field: number, seat: number, subject: number): Sense[] {
    const { lineup } = this;
    const { plan, rulebook } = lineup;
    const type = rulebook.fields[field]?.type ?? "number";
    const holders = subject === Subject.none ? [seat] : [...lineup.seats.keys()];
    const isHidden =
      subject !== Subject.picker &&
      holders.some((it) => this.hidden.has(addressOf(plan, it, field)));
    // Dice are held as codes, which differ from thread to thread.
    if (isHidden || !isSeen(type) || rulebook.stats[field]?.type === "dice") {
      return [];
    }
    const name = `${owner} field ${nameOfField(lineup, field)}`;
    const at = addressOf(plan, seat, field);
    const isFixed = field < plan.statCount && !plan.changing.some((it) => it.includes(field));
    // A picker's fields are seen in full under its seat, and each turn would swap them all.
    const isRough = isFixed || (subject === Subject.picker && field !== plan.healthField);
    return [{ name, isLabel: isLabel(type), isRough, values: this.state.memory, at, subject }];
  }

  private sensesOfRow(name: string, type: ValueType): Sense[] {
    const { codec, rulebook } = this.lineup;
    const sheet = codec.sheetOf(type);
    return sheet.stats.flatMap((stat, index) => {
      const isLabel = stat.type === "oneOf" || stat.type === "row";
      const values = this.state.columns[codec.columnOf(rulebook.sheets.indexOf(sheet), index)];
      return isLabel || ["integer", "number", "boolean"].includes(stat.type)
        ? {
            name: `${name} column ${index}`,
            isLabel,
            isRough: true,
            values,
            at: 1,
            subject: Subject.option,
          }
        : [];
    });
  }

  private fact(name: string, at: number, isLabel: boolean): Sense {
    return { name, isLabel, isRough: false, values: this.facts, at, subject: Subject.none };
  }
}

/** Whether a side has cards that the other cannot see. */
export function hidesCards({ countedLists }: Plan): boolean {
  return countedLists.some(({ cards }) => cards?.isHidden);
}

/** The plan's own fields lie elsewhere in another line-up, so they go by what they hold. */
function nameOfField({ plan, codec }: CompiledLineup, field: number): string {
  for (const { stat, countFields, cards } of plan.countedLists) {
    const position = countFields.indexOf(field);
    if (position >= 0) {
      return `${stat} count ${cards ? codec.listItem(cards.rows, position) : position}`;
    }
    if (field === cards?.sizeField) {
      return `${stat} size`;
    }
  }
  return field === plan.standingField ? "standing" : String(field);
}

function partsOfLocal({ name, type }: NamedValue): Pick<Sense, "name" | "isLabel">[] {
  const whole = { name: `local ${name} ${type}`, isLabel: isLabel(type) };
  const more = type === "pool" ? DICE_SEEN : Number(type === "fighter");
  const part = (_: unknown, index: number): typeof whole => ({
    name: `${whole.name} ${index}`,
    isLabel: false,
  });
  return isSeen(type) || type === "pool" ? [whole, ...Array.from({ length: more }, part)] : [];
}

function isLabel(type: ValueType): boolean {
  return type === "word" || type === "fighter" || isRow(type);
}

function isSeen(type: ValueType): boolean {
  return type === "number" || type === "boolean" || isLabel(type);
}
