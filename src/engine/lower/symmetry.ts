import type { Rulebook } from "../../rules/model.js";
import { everyPart, type Part, scriptsOf, selectionOf } from "../../rules/parts.js";
import { BUILT_IN_EVENTS, type BuiltInEvent } from "../../rules/program.js";
import { isLate, type Seat } from "../lineup.js";

/**
 * Whether anything but the order of turns may tell which side is listed first. It is asked of the
 * rules, since in a plan `side` is already a plain number.
 */
export function mayTellSides(
  { classes, measures, aim }: Rulebook,
  seats: readonly Seat[],
): boolean {
  const listeners = (event: BuiltInEvent): number =>
    seats.filter((seat) => classes[seat.class].events[BUILT_IN_EVENTS.indexOf(event)][0]).length;
  const seated = [...new Set(seats.map((seat) => classes[seat.class]))];
  return (
    measures.length > 0 ||
    aim !== null ||
    seats.some(isLate) ||
    // Events that are due at once run in listed order.
    listeners("falls") > 0 ||
    (["start", "roundStart", "roundEnd"] as const).some((event) => listeners(event) > 1) ||
    everyPart(seated.flatMap(scriptsOf), true).some(tellsSides)
  );
}

/** `everyone` has the first side first, which only counting it cannot show. */
function tellsSides(part: Part): boolean {
  const onlyCounts = part.kind === "count" || part.kind === "any";
  return part.kind === "side" || (selectionOf(part)?.list === "everyone" && !onlyCounts);
}
