import type { Work } from "../../../engine/work.js";
import { abilitiesOffered, type Positions } from "../choice/positions.js";
import { preferencesOf } from "../choice/preferences.js";
import type { Quantity } from "../choice/quantities.js";
import { fitRule, pickBy, type Rule } from "../choice/rule-fit.js";
import { type RuleWords, ruleWords } from "../choice/rule-words.js";
import { reachOf } from "../choice/sharing.js";
import type { MetPositions } from "./met-positions.js";

/** What a side gains, so that more is better, with its error at 95%. */
export interface SampledGain {
  readonly gain: number;
  readonly uncertainty: number;
}

/** How many rules without a condition are raced. */
const MOST_PLAIN = 6;
/** How many fights each rule has in the heat, and in a final against its leader. */
const FIGHTS = { heat: 1_500, final: 10_000 };

/**
 * Rules that look good by the estimated worths, the plainest first. Those with conditions are fitted
 * to the worths, and again to learned play's picks, which are often the surer guide.
 */
export function* likelyRules(
  positions: MetPositions,
  others: readonly Positions[],
  quantities: readonly Quantity[],
  usesHabit: boolean,
): Work<RuleWords[]> {
  const { site, firstOffer, worths, shares, span } = positions;
  const offeredElsewhere = others.flatMap(abilitiesOffered);
  const families = preferencesOf(positions, { neverBest: [], alwaysBest: [], offeredElsewhere });
  const byWorth = positions.gains.flatMap((_, position) => {
    const own = positions.offersAt(position, worths);
    return own.map((worth) => (Math.max(...own) - worth) / span);
  });
  const byPick = shares.map((share) => 1 - share);
  const [habit, learned] = [positions.visitsUnder("habit"), positions.visitsUnder("learned")];
  const visits = habit.map((count, position) => (count + learned[position]) / 2);
  const picksOf = (rule: Rule): number[] => positions.listOf((position) => pickBy(rule, position));
  const lossOf = (picks: readonly number[]): number =>
    picks.reduce((sum, pick, position) => sum + byWorth[firstOffer[position] + pick], 0);

  const seen = new Set(
    site.habit === null && site.kind !== "ability"
      ? []
      : [String(positions.listOf((at) => positions.menuAt(at).habit))],
  );
  const isNew = (picks: readonly number[]): boolean => seen.size < seen.add(String(picks)).size;
  const plain = families.flat().map((met): Rule => ({ conditions: [], met, unmet: met }));
  // A preference that never tells two options apart is only another name for the last, which takes the first.
  const ranked = [...plain.slice(-1), ...plain.slice(0, -1)]
    .map((rule) => ({ rule, picks: picksOf(rule) }))
    .filter(({ picks }) => isNew(picks))
    .map(({ rule, picks }) => ({ rule, loss: lossOf(picks) }))
    .sort((a, b) => a.loss - b.loss)
    .slice(0, MOST_PLAIN);
  const rules = plain.filter((rule) => ranked.some((it) => it.rule === rule));
  for (const losses of families.length > 0 ? [byWorth, byPick] : []) {
    const rule = yield* fitRule(positions, quantities, families, losses, visits);
    rules.push(...(isNew(picksOf(rule)) ? [rule] : []));
  }
  const reach = reachOf(positions, usesHabit);
  return rules.map((rule) => ruleWords(site, rule, reach));
}

/** The first entrant that the leader does not beat beyond the error. Undefined if there are none. */
export async function winnerOf<Entrant>(
  entrants: readonly Entrant[],
  play: (entrant: Entrant, fights: number) => Promise<SampledGain>,
): Promise<Entrant | undefined> {
  const heat: SampledGain[] = [];
  for (const entrant of entrants) {
    heat.push(await play(entrant, FIGHTS.heat));
  }
  const leader = heat.reduce((top, { gain }, at) => (gain > heat[top].gain ? at : top), 0);
  let bar: SampledGain | undefined;
  for (const [at, entrant] of entrants.slice(0, leader).entries()) {
    if (!beats(heat[leader], heat[at])) {
      bar ??= await play(entrants[leader], FIGHTS.final);
      if (!beats(bar, await play(entrant, FIGHTS.final))) {
        return entrant;
      }
    }
  }
  return entrants[leader];
}

export function beats(one: SampledGain, other: SampledGain): boolean {
  return one.gain - other.gain > Math.sqrt(one.uncertainty ** 2 + other.uncertainty ** 2);
}
