import { WhoWinsError } from "../core/error.js";
import type { Play, Plays } from "../core/play.js";
import { counted, grouped } from "../core/text.js";
import { LIMITS } from "../rules/limits.js";
import type { Fighter, Member, Rulebook, Side } from "../rules/model.js";

export interface Match {
  readonly first: Side;
  readonly second: Side;
  /** Left out, both sides play by habit. */
  readonly plays?: Plays;
}

/** All that compiled code knows about a fighter. Stats are inputs. */
export interface Seat {
  readonly side: 1 | 2;
  readonly class: number;
  readonly without: string | undefined;
  /** Open choices are left in the plan, for the solver, a learned policy or a person to make. */
  readonly play: "habit" | "random" | "open";
  /** Which of its side's waves it enters with, counted from 0. */
  readonly wave: number;
  /** After a side's other seats, each slot has one for each fighter that the side may summon. */
  readonly summon: { readonly slot: number; readonly name: string } | null;
}

export function swapSides({ first, second, plays }: Match): Match {
  return { first: second, second: first, plays: plays && [plays[1], plays[0]] };
}

/** The same match with names that tell a side from its mirror image. */
export function withDistinctSides({ first, second, plays }: Match): Match {
  const names = distinctNames([first.name, second.name]);
  return { first: { ...first, name: names[0] }, second: { ...second, name: names[1] }, plays };
}

export function membersOf({ first, second }: Match): Member[] {
  return [...first.members, ...second.members];
}

/** A side's seats, each with the index of the member whose stats it has. */
export function seatsOf(
  { summonSlots }: Rulebook,
  members: readonly (Fighter & Partial<Member>)[],
  side: 1 | 2,
  play: Play,
): { seat: Seat; member: number }[] {
  const seatsIn = (slot: number | null): { seat: Seat; member: number }[] =>
    members.flatMap(({ class: ofClass, without, wave = 0, summonedAs: name }, member) => {
      const summon = name !== undefined && slot !== null ? { slot, name } : null;
      const picks = play === "habit" || play === "random" ? play : "open";
      return (name === undefined) === (slot === null)
        ? { seat: { side, class: ofClass, without, play: picks, wave, summon }, member }
        : [];
    });
  return [null, ...Array(summonSlots).keys()].flatMap(seatsIn);
}

export function checkSize({ summonSlots }: Rulebook, seats: readonly Seat[]): void {
  const listed = seats.filter(({ summon }) => !summon).length;
  const fighters = listed + 2 * summonSlots;
  if (fighters > LIMITS.fighters) {
    const slots =
      summonSlots > 0 ? `, counting each side's ${counted(summonSlots, "slot")} for summons` : "";
    throw new WhoWinsError(
      "limit",
      `A fight can have up to ${LIMITS.fighters} fighters, and this one has ${fighters}${slots}.`,
    );
  }
  if (seats.length - listed > LIMITS.summonSeats) {
    throw new WhoWinsError(
      "limit",
      `The two sides' slots, times the different fighters that each may summon, can come to ${grouped(LIMITS.summonSeats)}, and here they come to ${grouped(seats.length - listed)}. Lower \`summons\`, or summon fewer kinds.`,
    );
  }
}

/** Whether the seat is empty as the fight begins. */
export function isLate({ wave, summon }: Seat): boolean {
  return wave > 0 || summon !== null;
}

/** A seat's position in its side's listing, from 1. */
export function listingOf(seats: readonly Seat[], seat: number): number {
  const { side, summon } = seats[seat];
  const before = seats.slice(0, seat).filter((other) => other.side === side && !other.summon);
  return 1 + before.length + (summon?.slot ?? 0);
}

/** A key that is equal for seats whose scripts are written out alike. */
export function roleOf(seat: Seat): string {
  return JSON.stringify([seat.side, seat.class, seat.without, seat.play]);
}

export function seatKey(seat: Seat): string {
  return isLate(seat) ? JSON.stringify(seat) : roleOf(seat);
}

/** A name of its own for each fighter, and none of `others`: namesakes become "Goblin 1" and "Goblin 2". */
export function distinctNames(names: readonly string[], others: readonly string[] = []): string[] {
  const taken = new Set([...names, ...others]);
  return names.map((name) => {
    if (names.indexOf(name) === names.lastIndexOf(name) && !others.includes(name)) {
      return name;
    }
    let copy = 1;
    while (taken.has(`${name} ${copy}`)) {
      copy++;
    }
    taken.add(`${name} ${copy}`);
    return `${name} ${copy}`;
  });
}

/** Every class's abilities in one list, by whose indexes the engine says which ones fired. */
export function abilitiesOf(rulebook: Rulebook): { class: number; name: string }[] {
  return rulebook.classes.flatMap(({ abilities }, index) =>
    abilities.map(({ name }) => ({ class: index, name })),
  );
}
