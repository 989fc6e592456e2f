import { type Builds, build } from "../../analysis/build/build.js";
import { type Prices, price } from "../../analysis/price/price.js";
import { refusal } from "../../core/arguments.js";
import { STILL_SEARCHING } from "../../report/builds/builds.js";
import { STILL_PRICING } from "../../report/builds/prices.js";
import { gameOf } from "../../rules/folder/folder.js";
import { parseNumber } from "../../rules/yaml/values.js";
import { type SeededInput, type WithRules, withRules } from "./lab-jobs.js";
import type { Reporter } from "./reporter.js";

export interface PriceInput extends SeededInput {
  readonly name: string | undefined;
}

interface BuildInput extends PriceInput {
  readonly against: readonly string[];
  readonly as: string | undefined;
  /** As it was typed. Blank asks for the strongest. */
  readonly cheapest: string;
}

export const BUILD_JOBS = {
  async build(
    { folder, name, cheapest: typed, ...asked }: BuildInput,
    { onDraft, ...watchers }: Reporter<WithRules<Builds>>,
  ): Promise<WithRules<Builds>> {
    const game = gameOf(folder);
    const cheapest = typed.trim() === "" ? undefined : parseNumber(typed);
    if (cheapest === null) {
      throw refusal("What the cheapest must score", "a number, such as 90%", typed);
    }
    const onProvisional = (draft: Builds): void => onDraft(withRules(game, draft), STILL_SEARCHING);
    return withRules(
      game,
      await build(game, name, { ...asked, cheapest, ...watchers, onProvisional }),
    );
  },

  async price(
    { folder, name, ...asked }: PriceInput,
    { onDraft, ...watchers }: Reporter<WithRules<Prices>>,
  ): Promise<WithRules<Prices>> {
    const game = gameOf(folder);
    const onProvisional = (draft: Prices): void => onDraft(withRules(game, draft), STILL_PRICING);
    return withRules(game, await price(game, name, { ...asked, ...watchers, onProvisional }));
  },
};
