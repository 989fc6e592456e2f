import { fight } from "../../analysis/fight/fight.js";
import { type Check, check } from "../../analysis/goals/check.js";
import { type Odds, odds } from "../../analysis/odds/odds.js";
import { type Variation, vary } from "../../analysis/odds/vary.js";
import { type Tournament, tournament } from "../../analysis/tournament/tournament.js";
import { type Proposal, type Tuning, tune } from "../../analysis/tune/tune.js";
import { type Why, why } from "../../analysis/why/why.js";
import type { Fight } from "../../engine/play/replay.js";
import type { TurnRules } from "../../report/figures.js";
import type { Game } from "../../rules/model.js";
import { sortEdits, spliceRulebook } from "../../rules/patch.js";
import { type Grid, readGrid, writeGrid } from "../../rules/roster/grid.js";
import { spliceRoster } from "../../rules/roster/splice.js";
import type { Reporter } from "../tasks/jobs.js";
import { type GameFiles, gameOf, goalsOf, rulebookOf, sidesIn } from "./game.js";
import { axesFor } from "./inspect.js";

interface Seeded extends GameFiles {
  readonly seed: string;
}

export interface MatchInput extends Seeded {
  readonly sides: readonly string[];
}

interface GoalsInput extends GameFiles {
  readonly goals: string;
}

/** A result, with what its sentences need to know of the rules. */
export type Ordered<Result> = Result & { readonly order: TurnRules };

/** The patch, and all that is known of it unless the search was stopped. */
export interface Tuned {
  readonly patch: Proposal;
  readonly tuning: Tuning | null;
}

export const LAB_JOBS = {
  fight(input: MatchInput): Fight {
    const game = gameOf(input);
    return fight(game, ...sidesIn(game, input.sides), input);
  },

  async odds(input: MatchInput, { onProgress }: Reporter): Promise<Ordered<Odds>> {
    const game = gameOf(input);
    return ordered(
      game,
      await odds(game, ...sidesIn(game, input.sides), { seed: input.seed, onProgress }),
    );
  },

  async why(input: MatchInput, { onProgress }: Reporter): Promise<Ordered<Why>> {
    const game = gameOf(input);
    return ordered(
      game,
      await why(game, ...sidesIn(game, input.sides), { seed: input.seed, onProgress }),
    );
  },

  axes(input: Omit<MatchInput, "seed">): string[] {
    return axesFor(gameOf(input), input.sides);
  },

  /** With nothing named, it varies the first thing that it can. */
  vary(
    input: MatchInput & { vary: readonly string[] },
    { onProgress }: Reporter,
  ): Promise<Variation> {
    const game = gameOf(input);
    const [first, second] = input.vary.map((text) => text.trim());
    const over = [first || axesFor(game, input.sides)[0], second].filter(Boolean);
    return vary(game, ...sidesIn(game, input.sides), over, { seed: input.seed, onProgress });
  },

  async tournament(input: Seeded, { onProgress }: Reporter): Promise<Ordered<Tournament>> {
    const game = gameOf(input);
    return ordered(game, await tournament(game, { seed: input.seed, onProgress }));
  },

  check(input: GoalsInput, { onProgress }: Reporter): Promise<Check> {
    return check(gameOf(input), goalsOf(input.goals), { onProgress });
  },

  async tune(input: GoalsInput, { onProgress, onDraft }: Reporter): Promise<Tuned> {
    const onPatch = (patch: Proposal): void => onDraft({ patch, tuning: null });
    const tuning = await tune(gameOf(input), goalsOf(input.goals), { onProgress, onPatch });
    return { patch: tuning, tuning };
  },

  applyPatch(input: GameFiles & { readonly patch: Proposal }): GameFiles {
    const game = gameOf(input);
    const { constants, stats } = sortEdits(game, input.patch.edits);
    return {
      rulebook: spliceRulebook(game.rulebook, constants),
      roster: readGrid(spliceRoster(writeGrid(input.roster), game.rulebook, stats), game.rulebook),
    };
  },

  readRoster(input: { rulebook: string; source: string | Uint8Array; file: string }): Grid {
    return readGrid(input.source, rulebookOf(input.rulebook), input);
  },
};

function ordered<Result>(
  { rulebook: { initiative, exchange } }: Game,
  result: Result,
): Ordered<Result> {
  return { ...result, order: { initiative, exchange } };
}
