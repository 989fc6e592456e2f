import type { Work } from "../../engine/work.js";
import type { PatchEvaluator } from "./patch-evaluator.js";
import type { Patch } from "./subproblem.js";

interface Direction {
  readonly tunable: number;
  readonly way: number;
  stride: number;
  /** The fall in `smoothGap` for each unit of cost, when last tried. Infinite until it is tried. */
  gainPerCost: number;
}

/** The first strides cross a range in about this many. */
const STRIDES = 16;

/**
 * Walks from a patch toward the goals, each time by the move that helps most for its cost. A move's
 * gain is measured again only when it is the highest. That takes few evaluations, which matters with dice.
 */
export function* descend(
  evaluator: PatchEvaluator,
  from: Patch,
  effort: number,
  fine: boolean,
): Work<void> {
  const { tunables, patch } = evaluator;
  let current = yield* evaluator.evaluateAt(from);
  for (let moved = true; moved && current.gap > 0; ) {
    moved = false;
    const directions: Direction[] = tunables.flatMap(({ settings }, tunable) =>
      [1, -1].map((way) => ({
        tunable,
        way,
        stride: fine ? 1 : Math.ceil(settings / STRIDES),
        gainPerCost: Infinity,
      })),
    );
    while (current.gap > 0 && directions.length > 0 && evaluator.effort < effort) {
      const [direction] = directions;
      const tunable = tunables[direction.tunable];
      const setting = tunable.clamp(patch[direction.tunable] + direction.way * direction.stride);
      const price =
        Math.abs(tunable.costAt(setting) - tunable.costAt(patch[direction.tunable])) ||
        tunable.costAt(setting);
      direction.gainPerCost = 0;
      if (setting !== patch[direction.tunable]) {
        yield* evaluator.attempt([[direction.tunable, setting]], (score) => {
          direction.gainPerCost = (current.smoothGap - score.smoothGap) / price;
          const keeps =
            direction.gainPerCost > 0 && direction.gainPerCost >= (directions[1]?.gainPerCost ?? 0);
          current = keeps ? score : current;
          moved ||= keeps;
          return keeps;
        });
      }
      if (!(direction.gainPerCost > 0)) {
        direction.stride >>= 1;
        direction.gainPerCost = 0;
      }
      directions.splice(0, Number(direction.stride === 0));
      directions.sort((a, b) =>
        a.gainPerCost === b.gainPerCost ? 0 : b.gainPerCost - a.gainPerCost,
      );
    }
  }
}

/** Takes back as much of each edit of the best patch as the goals allow. */
export function* shrink(evaluator: PatchEvaluator, effort: number): Work<void> {
  const { tunables, patch } = evaluator;
  for (let cost = Infinity; evaluator.best.gap === 0 && evaluator.best.cost < cost; ) {
    cost = evaluator.best.cost;
    yield* evaluator.evaluateAt(evaluator.best.patch);
    const costliestFirst = [...tunables.keys()].sort(
      (a, b) => tunables[b].costAt(patch[b]) - tunables[a].costAt(patch[a]),
    );
    for (const tunable of costliestFirst) {
      const { unedited } = tunables[tunable];
      for (
        let stride = Math.abs(patch[tunable] - unedited);
        stride > 0 && evaluator.effort < effort;
      ) {
        const setting = patch[tunable] + Math.sign(unedited - patch[tunable]) * stride;
        const { gap } = yield* evaluator.attempt([[tunable, setting]], (score) => score.gap === 0);
        stride = Math.min(gap === 0 ? stride : stride >> 1, Math.abs(patch[tunable] - unedited));
      }
    }
  }
}
