import type { Work } from "../../engine/work.js";
import type { Court } from "./patch-evaluator.js";
import type { Patch } from "./subproblem.js";

interface Lead {
  readonly knob: number;
  readonly way: number;
  stride: number;
  /** The strain that it last took off for its cost. Infinite until it is tried. */
  promise: number;
}

/** The first strides cross a range in about this many. */
const STRIDES = 16;

/**
 * Walks from a patch toward the goals, each time by the move that helps most for its cost. A move's
 * worth is measured again only when it leads the rest, so few are judged: this is the search for dice.
 */
export function* descend(court: Court, from: Patch, effort: number, fine: boolean): Work<void> {
  const { knobs, patch } = court;
  let here = yield* court.judgeAt(from);
  for (let moved = true; moved && here.gap > 0; ) {
    moved = false;
    const leads: Lead[] = knobs.flatMap(({ settings }, knob) =>
      [1, -1].map((way) => ({
        knob,
        way,
        stride: fine ? 1 : Math.ceil(settings / STRIDES),
        promise: Infinity,
      })),
    );
    while (here.gap > 0 && leads.length > 0 && court.effort < effort) {
      const [lead] = leads;
      const knob = knobs[lead.knob];
      const setting = knob.clamp(patch[lead.knob] + lead.way * lead.stride);
      const price =
        Math.abs(knob.costAt(setting) - knob.costAt(patch[lead.knob])) || knob.costAt(setting);
      lead.promise = 0;
      if (setting !== patch[lead.knob]) {
        yield* court.attempt([[lead.knob, setting]], (ruling) => {
          lead.promise = (here.strain - ruling.strain) / price;
          const keeps = lead.promise > 0 && lead.promise >= (leads[1]?.promise ?? 0);
          here = keeps ? ruling : here;
          moved ||= keeps;
          return keeps;
        });
      }
      if (!(lead.promise > 0)) {
        lead.stride >>= 1;
        lead.promise = 0;
      }
      leads.splice(0, Number(lead.stride === 0));
      leads.sort((a, b) => (a.promise === b.promise ? 0 : b.promise - a.promise));
    }
  }
}

/** Takes back as much of each edit of the best patch as the goals allow. */
export function* shrink(court: Court, effort: number): Work<void> {
  const { knobs, patch } = court;
  for (let cost = Infinity; court.best.gap === 0 && court.best.cost < cost; ) {
    cost = court.best.cost;
    yield* court.judgeAt(court.best.patch);
    const dearestFirst = [...knobs.keys()].sort(
      (a, b) => knobs[b].costAt(patch[b]) - knobs[a].costAt(patch[a]),
    );
    for (const knob of dearestFirst) {
      const { home } = knobs[knob];
      for (let stride = Math.abs(patch[knob] - home); stride > 0 && court.effort < effort; ) {
        const setting = patch[knob] + Math.sign(home - patch[knob]) * stride;
        const { gap } = yield* court.attempt([[knob, setting]], (ruling) => ruling.gap === 0);
        stride = Math.min(gap === 0 ? stride : stride >> 1, Math.abs(patch[knob] - home));
      }
    }
  }
}
