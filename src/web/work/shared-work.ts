import * as v from "valibot";
import { CONTENTS, FORMAT, LabPlace, type NamedGame, readStored, VIEW_NAMES } from "./content.js";
import { Format1, fromFormat1 } from "./format-1.js";

/** What a link or a saved page carries: games, and the view to open. */
export interface SharedWork {
  readonly view: string;
  readonly games: readonly NamedGame[];
}

const Format2 = v.object({
  format: v.literal(FORMAT),
  view: v.string(),
  games: v.array(
    v.union(
      VIEW_NAMES.map((view) =>
        v.object({
          view: v.literal(view),
          name: v.string(),
          content: CONTENTS[view],
          place: v.optional(LabPlace),
        }),
      ),
    ),
  ),
});

export function writeSharedWork(work: SharedWork): string {
  return JSON.stringify({ format: FORMAT, ...work });
}

/** `what` starts the message of a refusal: "This link". */
export function readSharedWork(json: string, what: string): SharedWork {
  const work = readStored(v.variant("format", [Format1, Format2]), json, what);
  return { view: work.view, games: work.format === 1 ? fromFormat1(work) : work.games };
}
