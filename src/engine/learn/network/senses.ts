import { isRow, NOBODY, type ValueType } from "../../../rules/program.js";
import type { CompiledLineup } from "../../compile/compiled-lineup.js";
import { addressOf } from "../../plan/addresses.js";
import type { ChoiceSite, NamedValue } from "../../plan/plan.js";
import { addressesHiddenFrom } from "../../plan/secrets.js";
import type { FightState } from "../../runtime/fight-state.js";
import { nameOfSite, type SideIndex } from "./policy.js";

/** One number that a side may see. */
export interface Sense {
  readonly name: string;
  /** Whether its values are names of things, which have no order. */
  readonly isLabel: boolean;
  /** Whether its rough size is enough, as for what never changes and so merely tells things apart. */
  readonly isRough: boolean;
  /** Its place in the view's `values`. */
  readonly at: number;
  /** Whether each option has its own, which lies as far on from there as the option's number. */
  readonly isByOption: boolean;
}

/** The first of a view's values. Then come each fighter's place, the fight's memory, and room that is reserved. */
export const Fact = {
  nothing: 0,
  picker: 1,
  rival: 2,
  round: 3,
  picks: 4,
  standing: 5,
  health: 7,
  option: 9,
  isHabit: 10,
  places: 11,
} as const;
/** Of a pool, so many of the highest dice are seen, and how many there are. */
export const DICE_SEEN = 6;

/** A field of whoever is picking, or of its rival, and the room that it is copied to. */
interface Copy {
  readonly fighter: typeof Fact.picker | typeof Fact.rival;
  readonly from: number;
  readonly to: number;
}

/** Where a sense is in the view's `values`, for one option. */
export function placeOfSense({ at, isByOption }: Sense, option: number): number {
  return !isByOption ? at : option === NOBODY ? Fact.nothing : at + option;
}

/**
 * All that one side may see, and where a view keeps it. A network reads nothing else, and no sense
 * is of the dice to come, the other side's pick or options, or a hidden card.
 */
export class Senses {
  /** What bears on every option alike. */
  readonly shared: readonly Sense[];
  /** By choice, what is seen of each option: a fighter's fields, a row's cells, or a number. */
  readonly ofOptions: readonly (readonly Sense[])[];
  /** Where the fight's memory starts among a view's values, and how many those are. */
  readonly memoryAt: number;
  size: number;
  readonly copies: Copy[] = [];
  readonly columnsAt: Map<Float64Array, number> = new Map();
  /** By the locals of a step: where each goes among the values, or -1 for one that is not seen. */
  readonly localsAt: Map<readonly NamedValue[], number[]> = new Map();
  readonly locals: Sense[] = [];
  private readonly lineup: CompiledLineup;
  private readonly state: FightState;
  private readonly side: 1 | 2;
  private readonly hidden: ReadonlySet<number>;
  private readonly isRead: (name: string) => boolean;

  constructor(
    lineup: CompiledLineup,
    state: FightState,
    side: SideIndex,
    isRead: (name: string) => boolean,
  ) {
    const { plan } = lineup;
    this.lineup = lineup;
    this.state = state;
    this.side = side === 0 ? 1 : 2;
    this.isRead = isRead;
    this.hidden = new Set(addressesHiddenFrom(plan, this.side));
    this.memoryAt = Fact.places + plan.fighterCount;
    this.size = this.memoryAt + state.memory.length;
    const own = lineup.chooseSteps.filter(({ pickers }) =>
      pickers.some((it) => it.side === this.side),
    );
    for (const { locals } of own) {
      this.localsAt.set(
        locals,
        locals.map((local) => this.placeOfLocal(local)),
      );
    }
    const isTeam = (index: number): boolean =>
      lineup.seats.filter((seat) => seat.side === index + 1).length > 1;
    const hasRival = own.some(({ pickers }) => pickers.length > 1);
    this.shared = [
      senseOf("round", Fact.round),
      senseOf("picks", Fact.picks),
      ...[0, 1]
        .filter(isTeam)
        .flatMap((index) => [
          senseOf(`side ${index} standing`, Fact.standing + index),
          senseOf(`side ${index} health`, Fact.health + index),
        ]),
      ...lineup.seats.flatMap((_, seat) => this.sensesOfSeat(seat)),
      ...(isTeam(side) ? this.sensesOfRole("picker") : []),
      ...(hasRival && isTeam(1 - side) ? this.sensesOfRole("rival") : []),
      ...this.locals,
    ];
    this.ofOptions = plan.choices.map((choice) => this.sensesOfOption(choice));
  }

  private reserve(count: number): number {
    this.size += count;
    return this.size - count;
  }

  /** Namesakes in different steps share their room. A pool has its dice after it, and a fighter its health. */
  private placeOfLocal({ name: own, type, hiddenFrom }: NamedValue): number {
    if (!(isSeen(type) || type === "pool") || hiddenFrom.includes(this.side)) {
      return -1;
    }
    const name = `local ${own} ${type}`;
    const known = this.locals.find((sense) => sense.name === name);
    if (known) {
      return known.at;
    }
    const parts = type === "pool" ? DICE_SEEN : Number(type === "fighter");
    if (parts === 0 && !this.isRead(name)) {
      return -1;
    }
    const at = this.reserve(1 + parts);
    this.locals.push({ ...senseOf(name, at), isLabel: isLabel(type) });
    for (let part = 0; part < parts; part++) {
      this.locals.push(senseOf(`${name} ${part}`, at + 1 + part));
    }
    return at;
  }

  private sensesOfSeat(seat: number): Sense[] {
    const { plan } = this.lineup;
    const name = seat < plan.firstCount ? `first ${seat}` : `second ${seat - plan.firstCount}`;
    const fields = [...plan.changing[seat], plan.standingField];
    return [
      { ...senseOf(`${name} place`, Fact.places + seat), isRough: true },
      ...fields
        .filter((field) => this.maySee(field, [seat]))
        .map((field) => this.senseOfField(name, field, seat)),
    ];
  }

  /** Its label says as much as its fixed stats, and is far less work. */
  private sensesOfRole(role: "picker" | "rival"): Sense[] {
    const { plan, seats } = this.lineup;
    const fields = [...new Set(plan.changing.flat())].filter((field) =>
      this.maySee(field, role === "picker" ? [] : [...seats.keys()]),
    );
    const senses = fields.map((field) => {
      const at = this.reserve(1);
      const sense = this.senseOfField(role, field, 0);
      if (this.isRead(sense.name)) {
        this.copies.push({ fighter: Fact[role], from: addressOf(plan, 0, field), to: at });
      }
      // A picker's fields are seen in full under its seat, and each turn would swap them all.
      const isRough = role === "picker" && field !== plan.healthField;
      return { ...sense, isRough, at };
    });
    return [{ ...senseOf(role, Fact[role]), isLabel: true }, ...senses];
  }

  private sensesOfOption(choice: ChoiceSite): Sense[] {
    const { type, kind } = choice;
    const name = `${nameOfSite(choice)} option`;
    const isAmount = type === "number" && kind !== "ability";
    return [
      senseOf(`${name} is the habit's`, Fact.isHabit),
      ...(type === "fighter" ? this.sensesOfTarget(name) : []),
      ...(isRow(type) ? this.sensesOfRow(name, type) : []),
      ...(isAmount ? [senseOf(name, Fact.option)] : []),
    ];
  }

  private sensesOfTarget(name: string): Sense[] {
    const { plan, seats } = this.lineup;
    const changing = plan.changing.flat();
    return [...new Set([...Array(plan.statCount).keys(), ...changing])]
      .filter((field) => this.maySee(field, [...seats.keys()]))
      .map((field) => ({
        ...this.senseOfField(name, field, 0),
        isRough: !changing.includes(field),
        isByOption: true,
      }));
  }

  private sensesOfRow(name: string, type: ValueType): Sense[] {
    const { codec, rulebook } = this.lineup;
    const sheet = codec.sheetOf(type);
    return sheet.stats.flatMap((stat, index) => {
      const isLabel = stat.type === "oneOf" || stat.type === "row";
      if (!isLabel && !["integer", "number", "boolean"].includes(stat.type)) {
        return [];
      }
      const column = this.state.columns[codec.columnOf(rulebook.sheets.indexOf(sheet), index)];
      const at = this.columnsAt.get(column) ?? this.reserve(column.length);
      this.columnsAt.set(column, at);
      return {
        name: `${name} column ${index}`,
        isLabel,
        isRough: true,
        at: at + 1,
        isByOption: true,
      };
    });
  }

  /** Whether the field means something, and none of these fighters hides it. */
  private maySee(field: number, holders: readonly number[]): boolean {
    const { plan, rulebook } = this.lineup;
    const isHidden = holders.some((it) => this.hidden.has(addressOf(plan, it, field)));
    // Dice are held as codes, which differ from thread to thread.
    const isDice = rulebook.stats[field]?.type === "dice";
    return !isHidden && !isDice && isSeen(rulebook.fields[field]?.type ?? "number");
  }

  private senseOfField(owner: string, field: number, seat: number): Sense {
    const { plan, rulebook } = this.lineup;
    const name = `${owner} field ${nameOfField(this.lineup, field)}`;
    return {
      ...senseOf(name, this.memoryAt + addressOf(plan, seat, field)),
      isLabel: isLabel(rulebook.fields[field]?.type ?? "number"),
    };
  }
}

function senseOf(name: string, at: number): Sense {
  return { name, isLabel: false, isRough: false, at, isByOption: false };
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

function isLabel(type: ValueType): boolean {
  return type === "word" || type === "fighter" || isRow(type);
}

function isSeen(type: ValueType): boolean {
  return type === "number" || type === "boolean" || isLabel(type);
}
