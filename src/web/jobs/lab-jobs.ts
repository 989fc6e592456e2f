import { type Advice, advise } from "../../analysis/advise/advise.js";
import { fight } from "../../analysis/fight/fight.js";
import { type Check, check } from "../../analysis/goals/check.js";
import { type Odds, type OddsOptions, odds } from "../../analysis/odds/odds.js";
import { type Variation, vary } from "../../analysis/odds/vary.js";
import type { ProvisionalOptions } from "../../analysis/runner/provisional.js";
import type { ProvisionalTournament } from "../../analysis/tournament/provisional.js";
import { type Tournament, tournament } from "../../analysis/tournament/tournament.js";
import { type Proposal, type Tuning, tune } from "../../analysis/tune/tune.js";
import { type ProvisionalWhy, type Why, why } from "../../analysis/why/why.js";
import type { Play, Plays } from "../../core/play.js";
import type { Fight } from "../../engine/play/replay.js";
import { tellUnverified } from "../../report/goals/tuning.js";
import { tellProvisional } from "../../report/parts/provisional.js";
import { type ReportRules, reportRulesOf } from "../../report/parts/rules.js";
import type { LabFolder } from "../../rules/folder/folder.js";
import { gameOf, goalsOf, sidesIn } from "../../rules/folder/folder.js";
import type { Game } from "../../rules/model.js";
import { applyPatch } from "../game-files/apply-patch.js";
import { axesFor } from "./axes.js";
import type { Reporter } from "./reporter.js";

export interface PlayInput {
  readonly folder: LabFolder;
  readonly play: Plays;
  readonly budget: number;
}

export interface SeededInput extends PlayInput {
  readonly seed: string;
}

export interface MatchInput extends SeededInput {
  readonly sides: readonly string[];
}

/** A result, with what its sentences need to know of the rules. */
export type WithRules<Result> = Result & { readonly rules: ReportRules };

export const LAB_JOBS = {
  fight({ folder, sides, ...asked }: MatchInput, reporter: Reporter<never>): Fight {
    const game = gameOf(folder);
    return fight(game, ...sidesIn(game, sides), { ...asked, ...reporter });
  },

  async odds(input: MatchInput, reporter: Reporter<WithRules<Odds>>): Promise<WithRules<Odds>> {
    const game = gameOf(input.folder);
    const options = optionsFor<Odds>(game, input, reporter);
    return withRules(game, await odds(game, ...sidesIn(game, input.sides), options));
  },

  async why(
    input: MatchInput & { only: string },
    reporter: Reporter<WithRules<ProvisionalWhy>>,
  ): Promise<WithRules<Why | ProvisionalWhy>> {
    const game = gameOf(input.folder);
    const options = optionsFor<ProvisionalWhy>(game, input, reporter);
    const only = input.only.trim() || undefined;
    return withRules(game, await why(game, ...sidesIn(game, input.sides), { ...options, only }));
  },

  async advise(
    { folder, sides, against, ...asked }: Omit<MatchInput, "play"> & { against: Play },
    reporter: Reporter<never>,
  ): Promise<WithRules<Advice>> {
    const game = gameOf(folder);
    // The page's "best" stands for whichever good play is in reach.
    const options = {
      ...asked,
      ...reporter,
      against: against === "best" ? undefined : against,
      policy: true,
    };
    return withRules(game, await advise(game, ...sidesIn(game, sides), options));
  },

  axes(input: Pick<MatchInput, "folder" | "sides">): string[] {
    return axesFor(gameOf(input.folder), input.sides);
  },

  /** With nothing named, it varies the first thing that it can. */
  async vary(
    input: MatchInput & { vary: readonly string[] },
    reporter: Reporter<WithRules<Variation>>,
  ): Promise<WithRules<Variation>> {
    const game = gameOf(input.folder);
    const [first, second] = input.vary.map((text) => text.trim());
    const over = [first || axesFor(game, input.sides)[0], second].filter(Boolean);
    const options = optionsFor<Variation>(game, input, reporter);
    return withRules(game, await vary(game, ...sidesIn(game, input.sides), over, options));
  },

  async tournament(
    input: SeededInput,
    reporter: Reporter<WithRules<ProvisionalTournament>>,
  ): Promise<WithRules<Tournament | ProvisionalTournament>> {
    const game = gameOf(input.folder);
    const options = optionsFor<ProvisionalTournament>(game, input, reporter);
    return withRules(game, await tournament(game, options));
  },

  async check(
    { folder, ...asked }: PlayInput,
    reporter: Reporter<WithRules<Check>>,
  ): Promise<WithRules<Check>> {
    const game = gameOf(folder);
    return withRules(
      game,
      await check(game, goalsOf(folder), optionsFor<Check>(game, asked, reporter)),
    );
  },

  tune(
    { folder, ...asked }: PlayInput,
    { onDraft, ...watchers }: Reporter<Proposal>,
  ): Promise<Tuning | Proposal> {
    const onPatch = (patch: Proposal): void => onDraft(patch, tellUnverified(patch));
    return tune(gameOf(folder), goalsOf(folder), { ...asked, ...watchers, onPatch });
  },

  applyPatch,
};

function optionsFor<Draft extends Parameters<typeof tellProvisional>[0]>(
  game: Game,
  { seed, play, budget }: Omit<PlayInput, "folder"> & { seed?: string },
  { onDraft, ...watchers }: Reporter<WithRules<Draft>>,
): OddsOptions & ProvisionalOptions<Draft> {
  return {
    seed,
    play,
    budget,
    ...watchers,
    onProvisional: (draft) => onDraft(withRules(game, draft), tellProvisional(draft)),
  };
}

export function withRules<Result>(game: Game, result: Result): WithRules<Result> {
  return { ...result, rules: reportRulesOf(game) };
}
