import type { CardPlace, CardsEvent, FightEvent, Value } from "../../core/events.js";
import { LIMITS } from "../../rules/limits.js";
import type { Rulebook } from "../../rules/model.js";
import { isBuiltInEvent, NOBODY } from "../../rules/program.js";
import { type Pool, Roller } from "../dice/roller.js";
import { abilitiesOf, type Seat } from "../lineup.js";
import { endingIn, winnerOf } from "../outcome.js";
import { type Plan, Presence, type Sides } from "../plan/plan.js";
import { Cast } from "./cast.js";
import { isHiddenFrom, rowCountedIn, showField, showList } from "./field-text.js";
import { type FightInputs, FightState } from "./fight-state.js";

/** Who is acting, and whose dice they are. */
type Rollers = readonly [fighter: number, owner: number];

type HeldList = readonly [holder: number, field: number];

type Cards = NonNullable<CardsEvent["cards"]>;

/** A roller that remembers each face until it is asked. */
class WatchedRoller extends Roller {
  private faces: number[] = [];

  override die(sides: number): number {
    const face = super.die(sides);
    this.faces.push(face);
    return face;
  }

  protected override numberedDie(faces: readonly number[]): number {
    const face = super.numberedDie(faces);
    this.faces.push(face);
    return face;
  }

  takeFaces(): number[] {
    const { faces } = this;
    this.faces = [];
    return faces;
  }
}

/** Turns what logged code reports, all of it numbers, into the events of a replay. */
export class Recorder {
  readonly events: FightEvent[] = [];
  readonly roller: WatchedRoller = new WatchedRoller();
  /** How many more events and faces may be kept. Below 0, some were dropped. */
  room: number = 0;
  /** The fight to play with this recorder. */
  readonly state: FightState;
  readonly cast: Cast;
  /** Where the turn is in the log whose target is still being picked. */
  private untargeted: number | null = null;
  private readonly rulebook: Rulebook;
  private readonly seats: readonly Seat[];
  private readonly names: readonly string[];
  /** The sides that people play. The log has only what all of them may see. */
  private readonly viewers: Sides;
  private readonly abilities: readonly { name: string }[];
  /** Indexes into `events`: of the turn or event under way, and of what led to each waiting event. */
  private running: number | null = null;
  private readonly causes: (number | null)[] = [];
  private nextCause: number | null = null;

  constructor(
    { rulebook, seats, plan }: { rulebook: Rulebook; seats: readonly Seat[]; plan: Plan },
    inputs: FightInputs,
    names: readonly string[],
    viewers: Sides = [],
  ) {
    this.viewers = viewers;
    this.state = new FightState(plan, inputs, this.roller);
    this.rulebook = rulebook;
    this.seats = seats;
    this.names = names;
    this.cast = new Cast(rulebook, seats, this.state, names, viewers);
    this.abilities = abilitiesOf(rulebook);
  }

  add(event: FightEvent): void {
    this.room -= event.type === "roll" ? 1 + event.faces.length / 10 : 1;
    if (this.room >= 0) {
      this.events.push(event);
    }
  }

  order(): void {
    const { fighters, count } = this.state.order;
    this.add({
      type: "order",
      order: Array.from(fighters.subarray(0, count), (seat) => this.cast.indexOf(seat)),
    });
  }

  turn(seat: number, targetSeat: number): void {
    const [fighter, target] = [this.cast.indexOf(seat), this.cast.indexOf(targetSeat)];
    if (this.untargeted !== null && target !== NOBODY) {
      const opened = this.events[this.untargeted];
      if (opened?.type === "turn") {
        this.events[this.untargeted] = { ...opened, target };
      }
      this.untargeted = null;
      return;
    }
    this.untargeted = target === NOBODY ? this.events.length : null;
    this.running = this.events.length;
    this.add({ type: "turn", fighter, target, ...(this.rulebook.exchange && { exchange: true }) });
  }

  enqueue(): void {
    this.causes.push(this.running);
  }

  dequeue(position: number): void {
    [this.nextCause] = this.causes.splice(position, 1);
  }

  event(kind: number, seat: number, values: readonly number[], hiddenFrom: readonly Sides[]): void {
    const fighter = this.cast.indexOf(seat);
    const { name, inputs: types } = this.rulebook.events[kind];
    const inputs = types.map((type, at) =>
      this.hides(hiddenFrom[at] ?? [])
        ? "?"
        : this.state.codec.decode(values[at], type, this.names),
    );
    const isCaused =
      name === "falls" || !isBuiltInEvent(name) || (name === "start" && this.seats[seat].summon);
    this.running = this.events.length;
    this.add({ type: "event", fighter, name, inputs, cause: isCaused ? this.nextCause : null });
  }

  ability(seat: number, ability: number): void {
    const fighter = this.cast.indexOf(seat);
    this.add({ type: "ability", fighter, name: this.abilities[ability].name });
  }

  choice(site: number, seat: number, option: number, hiddenFrom: Sides): void {
    const fighter = this.cast.indexOf(seat);
    const { kind, subject, type } = this.state.plan.choices[site];
    if (this.hides(hiddenFrom)) {
      this.add({ type: "choice", fighter, kind, subject, pick: null, hidden: true });
      return;
    }
    const pick =
      kind === "ability"
        ? (this.abilities[option]?.name ?? null)
        : this.state.codec.decode(option, type, this.names);
    this.add({ type: "choice", fighter, kind, subject, pick });
  }

  /** Cards that go the same way, one after another, are one event. */
  cards(
    how: CardsEvent["how"],
    seat: number,
    row: number,
    count: number,
    ...lists: [from: HeldList, to: HeldList | null]
  ): void {
    const { rulebook, state, events } = this;
    if (row === NOBODY || this.room < 0) {
      return;
    }
    const [from, to] = [this.placeOf(lists[0], seat), lists[1] && this.placeOf(lists[1], seat)];
    const name = String(state.codec.sheetOf(rulebook.fields[lists[0][1]].type).rowNames[row]);
    // Rolled faces are seen or not with the pile that they go to.
    const ends = lists.slice(how === "roll" && lists[1] ? 1 : 0).filter((it) => it !== null);
    const isHidden = this.viewers.some((side) =>
      ends.every((list) => isHiddenFrom([side], state.plan, ...list)),
    );
    const fighter = this.cast.indexOf(seat);
    const event = {
      type: "cards",
      fighter,
      how,
      count,
      cards: isHidden ? null : [{ name, count }],
      from,
      to,
    } as const;
    const last = events.at(-1);
    if (last?.type === "cards" && routeOf(last) === routeOf(event)) {
      const cards = last.cards && withCopies(last.cards, name, count);
      events[events.length - 1] = { ...event, count: last.count + count, cards };
    } else {
      this.add(event);
    }
  }

  entered(seat: number, by: number): void {
    const { cast, events } = this;
    cast.noteArrivals([seat]);
    const [fighter, state] = [cast.indexOf(seat), cast.stateOf(seat)];
    const { side, wave } = this.seats[seat];
    const last = events.at(-1);
    if (by !== NOBODY) {
      this.add({ type: "summon", fighter: cast.indexOf(by), summoned: fighter, state });
    } else if (last?.type === "wave" && last.side === side && last.wave === wave + 1) {
      const [fighters, states] = [
        [...last.fighters, fighter],
        [...last.states, state],
      ];
      events[events.length - 1] = { ...last, fighters, states };
    } else {
      this.add({ type: "wave", side, wave: wave + 1, fighters: [fighter], states: [state] });
    }
  }

  change(seat: number, field: number, from: number, to: number): void {
    const { rulebook, state } = this;
    const { plan } = state;
    const presence = state.presence(seat);
    // What a newcomer starts with is told as it enters, and an empty seat has nothing to tell.
    if (presence === Presence.absent || presence === Presence.entering) {
      return;
    }
    const fighter = this.cast.indexOf(seat);
    const row = rowCountedIn(rulebook, state, seat, field);
    if (Object.values(plan.fightFields).includes(field)) {
      this.fightFieldChange(field, to);
    } else if (field === plan.presenceField && to === Presence.absent) {
      this.cast.noteGone(seat);
      this.add({ type: "gone", fighter });
    } else if (from !== to && field === plan.standingField) {
      this.add({ type: to ? "back" : "out", fighter });
    } else if (from !== to && (row || field < rulebook.fields.length)) {
      const stat = row?.stat ?? field;
      const shown = (value: number): Value =>
        showField(rulebook, state, [seat, stat], this.names, this.viewers, { field, to: value });
      this.add({
        type: "change",
        fighter,
        stat: rulebook.fields[stat].name,
        from: shown(from),
        to: shown(to),
        ...(plan.sharedFields.includes(field) && { shared: true }),
        ...(row &&
          !isHiddenFrom(this.viewers, plan, seat, stat) && { row: { name: row.name, from, to } }),
      });
    }
  }

  say(seat: number, line: number, values: number[]): void {
    const fighter = this.cast.indexOf(seat);
    const { codec, plan } = this.state;
    const parts = plan.lines[line].map((part) => {
      if (typeof part === "string") {
        return part;
      }
      const [value, ...counts] = values.splice(0, 1 + (part.list?.countFields.length ?? 0));
      return part.list
        ? showList(codec, part.type, part.list, value, counts)
        : inWords(codec.decode(value, part.type, this.names));
    });
    this.add({ type: "say", fighter, text: parts.join("") });
  }

  dice(
    by: Rollers,
    result: number,
    count: number,
    sides: number,
    keep: number,
    explodes: boolean,
    faces?: readonly number[],
  ): void {
    const die = !faces ? sides : String(faces) === "-1,0,1" ? "F" : `{${faces}}`;
    const kept = keep === LIMITS.dice ? "" : `k${keep > 0 ? "h" : "l"}${Math.abs(keep)}`;
    this.roll(by, `${count === 1 ? "" : count}d${die}${explodes ? "!" : ""}${kept}`, result);
  }

  stat(by: Rollers, result: number, dice: number): void {
    const { text, terms } = this.state.codec.dice[dice];
    if (terms.length > 0) {
      this.roll(by, text, result);
    }
  }

  between(by: Rollers, result: number, low: number, high: number): void {
    this.roll(by, `between(${low}, ${high})`, result);
  }

  chance(by: Rollers, result: number, probability: number): void {
    this.roll(by, `chance(${inWords(probability * 100)}%)`, result === 1);
  }

  pool(by: Rollers, _rolled: Pool, count: number, sides: number): void {
    this.roll(by, `pool(${count}, ${sides})`, null);
  }

  reroll(by: Rollers, _changed: Pool, low: number, high: number): void {
    this.roll(by, `again for each ${facesInWords(low, high)}`, null);
  }

  explode(by: Rollers, { sides }: Pool, low: number): void {
    this.roll(by, `one more for each ${facesInWords(low, Math.max(low, sides))}`, null);
  }

  private hides(hiddenFrom: Sides): boolean {
    return hiddenFrom.some((side) => this.viewers.includes(side));
  }

  private placeOf(list: HeldList, actor: number): CardPlace {
    const [seat, field] = list;
    const shared = this.seats[seat].side === this.seats[actor].side ? "own" : "other";
    return {
      fighter: this.cast.indexOf(seat),
      stat: this.rulebook.fields[field].name,
      ...(this.state.plan.sharedFields.includes(field) && { shared }),
      holds: showField(this.rulebook, this.state, list, this.names, this.viewers),
    };
  }

  private fightFieldChange(field: number, to: number): void {
    const { rulebook, state } = this;
    const { ending: endingField, next } = state.plan.fightFields;
    const ending = field === endingField && endingIn(rulebook.endings, to);
    if (ending) {
      this.add({ type: "ending", name: ending.name, winner: winnerOf(ending.outcome) });
    } else if (field === next && rulebook.gauge) {
      const wholeRounds = to === NOBODY ? state.round : state.round - 1;
      const time =
        wholeRounds * rulebook.gauge.round +
        state.fightField("elapsed") -
        state.fightField("timeCut");
      this.add({ type: "time", time, next: to === NOBODY ? null : this.cast.indexOf(to) });
    }
  }

  private roll(by: Rollers, dice: string, result: number | boolean | null): void {
    const [fighter, owner] = by.map((seat) => this.cast.indexOf(seat));
    const whose = owner === fighter ? {} : { owner: owner === NOBODY ? null : owner };
    this.add({ type: "roll", fighter, ...whose, dice, faces: this.roller.takeFaces(), result });
  }
}

function routeOf({ fighter, how, from, to }: CardsEvent): string {
  return `${fighter} ${how} ${from.fighter} ${from.stat} ${to?.fighter} ${to?.stat}`;
}

function withCopies(cards: Cards, name: string, count: number): Cards {
  return cards.some((card) => card.name === name)
    ? cards.map((card) => (card.name === name ? { name, count: card.count + count } : card))
    : [...cards, { name, count }];
}

function facesInWords(low: number, high: number): string {
  return low === high ? inWords(low) : `${inWords(low)} to ${inWords(high)}`;
}

function inWords(value: Value): string {
  const isFraction = typeof value === "number" && !Number.isInteger(value);
  return String(isFraction ? Number(value.toPrecision(6)) : value);
}
