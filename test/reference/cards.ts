// Piles, one card at a time. A list is `{ rows }`, each a `row` with its `count`, in the list's order.
import { NOBODY } from "../../src/rules/program.js";
import { anyOf } from "./dice.js";

/** A list in a fight: whose it is, and its field. */
type Place = { owner: number; field: number };

export function cardsIn({ rows }): number[] {
  return rows.flatMap(({ row, count }) => Array(count).fill(row));
}

/** A pile has every row of its sheet. A stat has those of its cell first, and then the others. */
export function withEveryRow({ rows }, sheet, isPile: boolean) {
  const all = [...new Set([...(isPile ? [] : rows.map(({ row }) => row)), ...sheet.rows.keys()])];
  return {
    rows: all.map((row) => ({ row, count: rows.find((it) => it.row === row)?.count ?? 0 })),
  };
}

export function cardsAt(referee, { owner, field }: Place) {
  return cardsIn(referee.keeperOf(owner, field).now[field]);
}

export function add(referee, place: Place | null, card: number, copies: number) {
  if (place && card !== NOBODY) {
    referee.update(place.owner, place.field, ({ rows }) => ({
      rows: rows.map(({ row, count }) => ({ row, count: count + (row === card ? copies : 0) })),
    }));
  }
}

export function move(referee, card: number, from: Place, to: Place | null) {
  add(referee, from, card, -1);
  add(referee, to, card, 1);
}

export function moveAll(referee, from: Place, to: Place | null) {
  for (const card of cardsAt(referee, from)) {
    move(referee, card, from, to);
  }
}

function refillIfEmpty(referee, place: Place) {
  const list = referee.game.rulebook.cardLists.find(({ field }) => field === place.field);
  if (typeof list?.refill === "number" && cardsAt(referee, place).length === 0) {
    const source = { ...place, field: list.refill };
    refillIfEmpty(referee, source);
    if (cardsAt(referee, source).length > 0) {
      referee.met.add("refill");
    }
    moveAll(referee, source, place);
  }
}

/** Any one copy, which stays where it is. */
export function anyCard(referee, place: Place) {
  refillIfEmpty(referee, place);
  return anyOf(referee.luck, cardsAt(referee, place)) ?? NOBODY;
}
