import { type PlayOptions, playNotices, playsOf } from "../../core/play.js";
import { Random } from "../../core/random.js";
import type { Game } from "../../rules/model.js";
import { Z95 } from "../assess/intervals.js";
import { type Allowance, chooseMethod, type MethodOptions, methodUnder } from "../assess/method.js";
import { amongThemselves } from "../build/judge.js";
import { findBuild, Space } from "../build/space/space.js";
import { budgetOf } from "../runner/budget.js";
import type { ProvisionalOptions } from "../runner/provisional.js";
import { Runner, type RunOptions } from "../runner/runner.js";
import { Market, type Played } from "./market.js";
import { PriceList } from "./price-list.js";
import { type Bout, errorsIn, pricesFor, sum, worthsIn } from "./worths.js";

export interface PriceOptions
  extends MethodOptions,
    PlayOptions,
    RunOptions,
    ProvisionalOptions<Prices> {
  /** Play this many times as many matches as usual. */
  readonly budget?: number;
}

/**
 * Why a price is not to be trusted. It is `unseen` if too few builds differed in it, and `vague` if its
 * error is large. No price is fair for what is `worthless`, `priceless` (worth more than can be asked),
 * or `lopsided` (worth much more or less in bulk than in a mix).
 */
export type PriceDoubt = "unseen" | "vague" | "worthless" | "priceless" | "lopsided";

export interface FairPrice {
  /** Of the fighter or row. */
  readonly name: string;
  /** As `--set` takes it. */
  readonly target: string;
  readonly from: number;
  readonly to: number;
  /** On the scale of the prices, with its 95% error. */
  readonly worth: number;
  readonly uncertainty: number;
  /** At the new prices: the score of builds that take all that they can of it, against random ones that spend no more. */
  readonly inBulk: number | null;
  readonly doubt: PriceDoubt | null;
}

export interface Prices {
  readonly format: 1;
  readonly name: string;
  readonly edits: readonly {
    readonly target: string;
    readonly from: number;
    readonly to: number;
  }[];
  /** The mean distance from an even score between random builds that spend what they can. Null until it is measured. */
  readonly lead: number | null;
  readonly leadBefore: number;
  /** Covers the 95% error of each. */
  readonly leadUncertainty: number;
  /** Everything whose price was weighed, edited or not. */
  readonly prices: readonly FairPrice[];
  /** How many pairs of builds the worths rest on. */
  readonly pairs: number;
  readonly seed: string;
  readonly notices: readonly string[];
}

/** Many pairs that are known roughly show more than a few that are known well. */
const ROUGH_MATCHES: Allowance = { share: 1 / 16, samples: 200, lengths: false };
/** The share of the usual practice under `learned`, which hundreds of matches each need. A larger budget buys more of them. */
const PRACTICE = 1 / 8;
const ROUNDS = 3;
/** How many pairs play at each set of prices. `work` cuts that down for matches that are dear. */
const PAIRS = { least: 160, most: 800, perWare: 10, fewestPerWare: 3, work: 1e9 };
const FEWEST_SEEN = 8;
const VAGUE = 0.2;
const LOPSIDED = 0.3;

/**
 * Prices at which builds that spend the same come out most even, with their mean unchanged. Random
 * builds play each other, each price is set to what its ware was worth, and they play again.
 */
export async function price(
  game: Game,
  name?: string,
  options: PriceOptions = {},
): Promise<Prices> {
  const chosen = chooseMethod(options, ROUGH_MATCHES);
  const [budget, plays] = [budgetOf(options), playsOf(options)];
  const kind = chosen.kind === "exact" ? "exact" : "sampled";
  const method = {
    ...methodUnder(plays, chosen),
    kind,
    ignoresRounds: true,
    budget: PRACTICE * Math.min(1, budget),
  } as const;
  const rules = findBuild(game, name);
  const list = new PriceList(new Space(game, rules));
  const random = new Random(`prices ${method.seed}`);
  const trading = { rules, method, random, meeting: amongThemselves(plays) };
  const runner = Runner.start(options);
  const stage = (at: number, from: number, to: number): Runner =>
    runner.part((at + from) / (ROUNDS + 1), (at + to) / (ROUNDS + 1));

  let market = await Market.open(stage(0, 0, 0), game, trading);
  const { length } = list.wares;
  const usual = Math.min(PAIRS.most, Math.max(PAIRS.least, PAIRS.perWare * length));
  const affordable = Math.max(
    PAIRS.fewestPerWare * length,
    PAIRS.work / market.judge.costAt("final", 1),
  );
  const count = Math.max(2 * FEWEST_SEEN, Math.round(budget * Math.min(usual, affordable)));
  const before = await market.play(stage(0, 0, 0.5), count, false);
  const old = list.wares.map((ware) => ware.price);
  const bouts = before.map((played) => boutOf(list, played));
  let [prices, even] = [old, before];
  let estimate = estimateOf(list, bouts, prices);

  const answer = (
    errors: readonly number[] | null,
    bulk: ReadonlyMap<string, number | null>,
  ): Prices => {
    const wares = list.wares.flatMap(({ name, target }, at): FairPrice[] => {
      const [worth, uncertainty] = [estimate.worths[at], errors?.[at] ?? 0];
      const ware = { name, target, from: old[at], to: prices[at], worth, uncertainty };
      const inBulk = bulk.get(name) ?? null;
      const doubt = estimate.seen.includes(at) ? doubtOf({ ...ware, inBulk }, list) : "unseen";
      // A sheet may have rows that no build can take.
      return doubt === "unseen" && !bulk.has(name)
        ? []
        : [{ ...ware, inBulk: doubt === "unseen" ? null : inBulk, doubt }];
    });
    const [was, is] = [leadIn(before), leadIn(even)];
    return {
      format: 1,
      name: rules.name,
      edits: wares
        .filter((it) => it.to !== it.from)
        .map(({ target, from, to }) => ({ target, from, to })),
      lead: errors && is.mean,
      leadBefore: was.mean,
      leadUncertainty: Math.max(was.error, is.error),
      prices: wares,
      pairs: bouts.length,
      seed: method.seed,
      notices: playNotices(plays, market.judge.metChoice),
    };
  };

  const first = market;
  for (let round = 0; round < ROUNDS; round++) {
    const uneven = await market.play(stage(round, 0.5, 1), count, true);
    bouts.push(...[...(round > 0 ? even : []), ...uneven].map((played) => boutOf(list, played)));
    estimate = estimateOf(list, bouts, prices);
    prices = estimate.prices;
    options.onProvisional?.(answer(null, new Map()));
    market = await Market.open(stage(round + 1, 0, 0), list.gameAt(prices), trading);
    even = await market.play(stage(round + 1, 0, 0.5), count, false);
  }
  const errors = estimate.errors();
  const isOff = (at: number): boolean =>
    Math.abs(estimate.worths[at] - old[at]) > 1.5 * errors[at] + list.step / 2;
  if (!estimate.seen.some(isOff) || leadIn(even).mean >= leadIn(before).mean) {
    [prices, even, market] = [old, before, first];
  }
  const names = list.wares.map((ware) => ware.name);
  return answer(errors, await market.hoardersOf(stage(ROUNDS, 0.5, 1), names));
}

function boutOf(list: PriceList, { sides, score }: Played): Bout {
  const [first, second] = sides.map((side) => list.paidBy(side));
  const inputs = first.map((times, at) => [at, times - second[at]] as const);
  return { inputs: inputs.filter(([, more]) => more !== 0), score };
}

/** Only the wares in which enough bouts differ are `seen`, and the others keep their prices. */
function estimateOf(
  list: PriceList,
  bouts: readonly Bout[],
  prices: readonly number[],
): { seen: number[]; worths: number[]; prices: number[]; errors: () => number[] } {
  const differing = bouts.flatMap(({ inputs }) => inputs.map(([at]) => at));
  const seen = [...prices.keys()].filter(
    (ware) => differing.filter((at) => at === ware).length >= FEWEST_SEEN,
  );
  const inputOf = new Map([...seen, prices.length].map((ware, input) => [ware, input]));
  const amongSeen = bouts.map(({ inputs, score }) => ({
    score,
    // What is paid for the unseen counts with whatever else is paid.
    inputs: inputs.map(([at, more]): [number, number] =>
      inputOf.has(at) ? [inputOf.get(at) as number, more] : [seen.length, more * prices[at]],
    ),
  }));
  const ofSeen = seen.map((ware) => prices[ware]);
  const spread = (values: number[], otherwise: readonly number[]): number[] =>
    otherwise.map((value, ware) => values[seen.indexOf(ware)] ?? value);
  const worths = worthsIn(amongSeen, ofSeen);
  return {
    seen,
    worths: spread(worths, prices),
    prices: spread(pricesFor(worths, sum(ofSeen), list.step, list.bounds), prices),
    errors: () => spread(errorsIn(amongSeen, ofSeen), prices),
  };
}

function doubtOf(
  { worth, uncertainty, inBulk }: Pick<FairPrice, "worth" | "uncertainty" | "inBulk">,
  { bounds: [low, high], step }: PriceList,
): PriceDoubt | null {
  if (worth + uncertainty < low) {
    return "worthless";
  }
  if (worth - uncertainty > high) {
    return "priceless";
  }
  if (inBulk !== null && Math.abs(inBulk - 0.5) > LOPSIDED) {
    return "lopsided";
  }
  return uncertainty > Math.max(VAGUE * worth, step / 2) ? "vague" : null;
}

function leadIn(played: readonly Played[]): { mean: number; error: number } {
  const leads = played.map(({ score }) => Math.abs(score - 0.5));
  const mean = sum(leads) / leads.length;
  const scatter = sum(leads.map((lead) => (lead - mean) ** 2));
  return { mean, error: (Z95 * Math.sqrt(scatter)) / leads.length };
}
