import type { MatchOdds } from "../analysis/odds/odds.js";
import type {
  AbilityWorth,
  Breakpoint,
  ProvisionalWhy,
  StatWorth,
  Why,
} from "../analysis/why/why.js";
import { EXACT_ERROR, leadIn, likelierIn } from "../core/lead.js";
import { grouped, listed } from "../core/text.js";
import { percent, plusOrMinus, share, signedPoints } from "./figures.js";
import { measureChanges, tellFirstMeasure } from "./measure-changes.js";
import { tellOdds } from "./odds.js";
import { leadsWithMeasure, type ReportRules } from "./rules.js";

/** A change in the odds that is not worth a row. */
const NEGLIGIBLE = 0.00005;
const MOST_CELLS_NAMED = 6;

/** The verdict, the least that would flip it, and the ability that matters most. */
export function tellWhy(why: Why, rules: ReportRules): string {
  const measure = leadsWithMeasure(rules) && tellFirstMeasure(why, rules.measures[0]);
  // Where one round mostly has no winner, what would flip the rare win is no headline.
  const isUndecided = measure && leadIn(why.odds) === "nobody";
  const turns = isUndecided ? [] : [tellBreakpoint(why), tellAbility(why)];
  return [measure, tellOdds(why.odds), ...turns].filter(Boolean).join(" ");
}

/** Those that were found, the smallest change for its size first. */
export function breakpointsFound({ breakpoints }: ProvisionalWhy): Breakpoint[] {
  const size = ({ from, to }: Breakpoint): number =>
    Math.abs((to ?? 0) - from) / (Math.abs(from) || 1);
  return breakpoints.filter(({ to }) => to !== null).sort((a, b) => size(a) - size(b));
}

/** Whether the match is left to chance, as it is or at any breakpoint, so that chances need showing. */
export function hasChances(why: ProvisionalWhy): boolean {
  return why.odds.dice || breakpointsFound(why).some(({ uncertainty }) => uncertainty !== 0);
}

/** The first side's chance at a breakpoint, with its error if it was sampled: "47.1% ±1.0". */
export function showFirstWins({ firstWins, uncertainty }: Breakpoint): string {
  return percent(firstWins ?? 0) + showError(uncertainty ?? 0);
}

/** "+3", "-0.25". */
export function showChange({ from, to }: Breakpoint): string {
  const change = Number(((to ?? from) - from).toFixed(9));
  return `${change > 0 ? "+" : ""}${grouped(change)}`;
}

/** The stats for which no flip was found, and the values that the samples left open. Null if none. */
export function tellUnflipped({ breakpoints, odds }: ProvisionalWhy): string | null {
  const unclear = breakpoints.filter(({ tooClose }) => tooClose !== null);
  const unflipped = breakpoints.filter(({ to, tooClose }) => to === null && tooClose === null);
  const cells = unflipped.filter(({ sheet }) => sheet !== undefined).length;
  const ranges = unflipped
    .filter(({ sheet }) => sheet === undefined || cells <= MOST_CELLS_NAMED)
    .map(
      ({ fighter, stat, searched }) =>
        `${fighter}'s ${stat} (${searched.map(grouped).join(" to ")})`,
    )
    .concat(cells > MOST_CELLS_NAMED ? `${grouped(cells)} of the sheets' cells` : []);
  const values = unclear.map(
    (each) => `${each.fighter}'s ${each.stat} ${grouped(each.tooClose ?? 0)}`,
  );
  // With dice the search bisects, and so does not try every value.
  const none = odds.dice ? "No flip was found for" : "No value flips it for";
  const sentences = [
    ...(values.length > 0
      ? [`It is too close to call at ${listed(values, "or")}: more samples may show a flip there.`]
      : []),
    ...(ranges.length > 0 ? [`${none} ${listed(ranges, "or")}.`] : []),
  ];
  return sentences.join(" ") || null;
}

/** Those whose loss makes any difference, the one that its side misses most first. */
export function abilitiesThatMatter({ abilities, odds }: ProvisionalWhy): AbilityWorth[] {
  const loss = ({ gain, margin, side }: AbilityWorth): number =>
    odds.dice ? -gain : ((odds.margin ?? 0) - (margin ?? 0)) * (side === 1 ? 1 : -1) - gain;
  return abilities
    .filter((ability) => Math.abs(loss(ability)) > NEGLIGIBLE)
    .sort((a, b) => loss(b) - loss(a));
}

export function tellIdleAbilities(why: ProvisionalWhy): string | null {
  const matter = abilitiesThatMatter(why);
  const movesMeasure = (ability: AbilityWorth): boolean =>
    measureChanges({ ...why, stats: [], abilities: [ability] }).length > 0;
  const idle = why.abilities
    .filter((ability) => !matter.includes(ability) && !movesMeasure(ability))
    .map(({ fighter, ability }) => `${fighter}'s ${ability}`);
  const nothing =
    why.odds.uncertainty > EXACT_ERROR ? "The samples show no change" : "Nothing changes";
  return idle.length > 0 ? `${nothing} without ${listed(idle, "or")}.` : null;
}

/** How the match goes without an ability. */
export function showWithout(odds: MatchOdds, worth: AbilityWorth): string {
  const { dice, sides } = odds;
  const { firstWins, secondWins, margin, side, gain, uncertainty } = worth;
  if (dice || uncertainty > 0) {
    const own = side === 1 ? firstWins : secondWins;
    const who = sides[side - 1].includes(",") ? "its side" : sides[side - 1];
    return `${who} wins ${percent(own)} (${signedPoints(gain)}${showError(errorOfGain(odds, worth))})`;
  }
  return firstWins + secondWins > 0
    ? `${sides[firstWins > 0 ? 0 : 1]} wins with ${share(Math.abs(margin ?? 0))} left`
    : "nobody wins";
}

export function statsThatMatter({ stats, odds }: ProvisionalWhy): StatWorth[] {
  return stats
    .filter(({ gain }) => odds.dice && Math.abs(gain) > NEGLIGIBLE)
    .sort((a, b) => b.gain - a.gain);
}

/** What a gain comes of: "Knight's hp", or "Club's hit (+0.01, both sides)". */
export function showWorth({ fighter, stat, step, shared }: StatWorth): string {
  const notes = [...(step === 1 ? [] : [`+${step}`]), ...(shared ? ["both sides"] : [])];
  return `${fighter}'s ${stat}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`;
}

/** Null unless a gain comes of a row that is no one side's. */
export function tellSharedRows(why: ProvisionalWhy): string | null {
  return statsThatMatter(why).some(({ shared }) => shared)
    ? `Where a row is for both sides, the gain is that of ${why.odds.sides[0]}.`
    : null;
}

/** A gain is the difference of two chances, and has the errors of both. */
export function errorOfGain(odds: MatchOdds, worth: AbilityWorth | StatWorth): number {
  return Math.hypot(odds.uncertainty, worth.uncertainty);
}

function showError(uncertainty: number): string {
  return uncertainty > EXACT_ERROR ? ` ${plusOrMinus(uncertainty)}` : "";
}

/** 0 for the first side, 1 for the second, and null where neither is clearly ahead. */
function leaderOf(odds: MatchOdds): number | null {
  const likelier = likelierIn(odds);
  return likelier === "first" ? 0 : likelier === "second" ? 1 : null;
}

function tellBreakpoint(why: Why): string {
  const { odds } = why;
  const leader = leaderOf(odds);
  const found = breakpointsFound(why);
  const best = found.find(({ side }) => side - 1 !== leader) ?? found[0];
  if (!best) {
    return "No change to one stat was found that flips it.";
  }
  const change = showChange(best);
  const amount = `${change.slice(1)} ${change[0] === "+" ? "more" : "less"} ${best.stat}`;
  const [first, second] = [best.firstWins ?? 0, best.secondWins ?? 0];
  const gainer = odds.sides[Number(second > first)];
  let ahead = odds.dice || best.uncertainty !== 0 ? "be the favourite" : "win";
  if (leadIn({ first, second, uncertainty: 0 }) === "nobody") {
    ahead = `win more often than ${odds.sides[Number(first > second)]}`;
  }
  return gainer === best.fighter && best.sheet === undefined
    ? `${gainer} would ${ahead} with ${amount}.`
    : `${gainer} would ${ahead} if ${best.fighter} had ${amount}.`;
}

function tellAbility(why: Why): string {
  const { odds } = why;
  const matter = abilitiesThatMatter(why);
  const clearest = matter.find((each) => Math.abs(each.gain) > errorOfGain(odds, each));
  const worth = matter.find(({ flips }) => flips) ?? (odds.dice ? clearest : undefined);
  if (!worth) {
    return "";
  }
  const side = odds.sides[worth.side - 1];
  const without = `Without ${side === worth.fighter ? "" : `${worth.fighter}'s `}${worth.ability}`;
  return !odds.dice && worth.uncertainty === 0 && worth.side - 1 === leaderOf(odds)
    ? `${without}, ${side} loses.`
    : `${without}, ${showWithout(odds, worth)}.`;
}
