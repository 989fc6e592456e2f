import { WhoWinsError } from "../../core/error.js";
import { listed, printable, quote, shortList } from "../../core/text.js";
import type { Simulator } from "../../engine/play/simulator.js";

/** The refusal of best play for a match that the solver gave up on. `reason` is the solver's. */
export function outOfReach({ lineup, names, cap }: Simulator, reason: string): WhoWinsError {
  const { plan, rulebook } = lineup;
  const sides = [names.slice(0, plan.firstCount), names.slice(plan.firstCount)];
  const changing = [...new Set(plan.changing.flat())].flatMap((field) =>
    field < rulebook.fields.length ? quote(rulebook.fields[field].name) : [],
  );
  const ways = [
    ...(changing.length > 0 ? [`fewer possible values of ${shortList(changing)}`] : []),
    ...(plan.fighterCount > 2 ? ["fewer fighters"] : []),
    ...(cap < Infinity ? ["a lower cap on rounds, or none"] : []),
    "fewer dice or options in a turn",
  ];
  const match = printable(sides.map((side) => shortList(side, "and")).join(" against "));
  return new WhoWinsError(
    "limit",
    `Best play is out of reach for ${match}, because ${reason}. The match would be smaller with ${listed(ways, "or")}. Play by habit or at random works at any size.`,
  );
}
