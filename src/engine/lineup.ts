import { WhoWinsError } from "../core/error.js";
import { LIMITS } from "../rules/limits.js";
import type { Fighter, Member, Rulebook, Side, StatValue } from "../rules/model.js";

/** How a side makes its choices. With `me`, a person makes them. */
export type Play = "habit" | "random" | "best" | "me";

export type Plays = readonly [first: Play, second: Play];

export const BY_HABIT: Plays = ["habit", "habit"];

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
  /** Open choices are left in the plan, for the solver or a person to make. */
  readonly play: "habit" | "random" | "open";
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

export function seatsOf(
  members: readonly (Fighter | Member)[],
  firstCount: number,
  plays: Plays,
): Seat[] {
  if (members.length > LIMITS.fighters) {
    throw new WhoWinsError(
      "limit",
      `A fight can have up to ${LIMITS.fighters} fighters, and this one has ${members.length}.`,
    );
  }
  if (members.some((member) => "wave" in member || "summonedAs" in member)) {
    throw new WhoWinsError("input", "Summons and waves cannot be played yet.");
  }
  const [first, second] = plays.map((play) => (play === "best" || play === "me" ? "open" : play));
  return members.map((member, index) => ({
    side: index < firstCount ? 1 : 2,
    class: member.class,
    without: "without" in member ? member.without : undefined,
    play: index < firstCount ? first : second,
  }));
}

/** By stat: the most rows that any of these fighters lists in it. Compiled code makes room for so many. */
export function longestListsOf({ stats }: Rulebook, fighters: readonly Fighter[]): number[] {
  const lengthOf = (value: StatValue): number =>
    typeof value === "object" && "rows" in value ? value.rows.length : 0;
  return stats.map(({ type }, stat) =>
    type === "rows"
      ? fighters.reduce((most, it) => Math.max(most, lengthOf(it.stats[stat])), 0)
      : 0,
  );
}

/** A seat's position in its side's listing, from 1. */
export function listingOf(seats: readonly Seat[], seat: number): number {
  return 1 + seat - seats.findIndex(({ side }) => side === seats[seat].side);
}

export function seatKey(seat: Seat): string {
  return JSON.stringify([seat.side, seat.class, seat.without, seat.play]);
}

/** A name of its own for each fighter: namesakes become "Goblin 1" and "Goblin 2". */
export function distinctNames(names: readonly string[]): string[] {
  const taken = new Set(names);
  return names.map((name) => {
    if (names.indexOf(name) === names.lastIndexOf(name)) {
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
