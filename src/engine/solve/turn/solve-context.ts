import type { FightState } from "../../runtime/fight-state.js";
import type { Distributions } from "../dice/distributions.js";
import type { Pools } from "../dice/pools.js";
import type { Layout } from "../prepare/layout.js";
import type { Budget } from "../support/budget.js";
import type { EventCount } from "./event-count.js";
import type { Queues } from "./queues.js";
import type { Worlds } from "./worlds.js";

/** What all the runs of one match's scripts share. */
export interface SolveContext {
  readonly state: FightState;
  readonly layout: Layout;
  readonly budget: Budget;
  readonly distributions: Distributions;
  readonly pools: Pools;
  readonly queues: Queues;
  readonly eventCount: EventCount;
  readonly worlds: Worlds;
  /** A way that a turn can go is not followed if its chance is under this. */
  readonly faintest: number;
}
