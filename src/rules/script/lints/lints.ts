import { lintCounts, lintPiles } from "./counts.js";
import { lintEarlyReads } from "./early-reads.js";
import { lintIdleReturns, lintStaleInitiative, lintUncalledEvents } from "./event-timing.js";
import type { Linting } from "./lint.js";
import { lintOpenPicks } from "./open-picks.js";
import { lintRolledSides } from "./rolled-sides.js";
import { lintStandingLists } from "./standing-lists.js";

export const LINTS: readonly ((linting: Linting) => void)[] = [
  lintUncalledEvents,
  lintIdleReturns,
  lintStaleInitiative,
  lintEarlyReads,
  lintRolledSides,
  lintStandingLists,
  lintCounts,
  lintPiles,
  lintOpenPicks,
];
