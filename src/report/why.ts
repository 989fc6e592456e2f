import type { MatchOdds } from "../analysis/odds/odds.js";
import type { AbilityWorth, Breakpoint, StatWorth, Why } from "../analysis/why/why.js";
import { grouped, listed } from "../core/text.js";
import { percent, share, signedPoints } from "./figures.js";
import { tellOdds } from "./odds.js";

/** A change in the odds that is not worth a row. */
const NEGLIGIBLE = 0.00005;

/** The verdict, the least that would flip it, and the ability that matters most. */
export function tellWhy(why: Why): string {
  return [tellOdds(why.odds), tellBreakpoint(why), tellAbility(why)].filter(Boolean).join(" ");
}

/** Those that were found, the smallest change for its size first. */
export function breakpointsFound({ breakpoints }: Why): Breakpoint[] {
  const size = ({ from, to }: Breakpoint): number =>
    Math.abs((to ?? 0) - from) / (Math.abs(from) || 1);
  return breakpoints.filter(({ to }) => to !== null).sort((a, b) => size(a) - size(b));
}

/** "+3", "-0.25". */
export function showChange({ from, to }: Breakpoint): string {
  const change = Number(((to ?? from) - from).toFixed(9));
  return `${change > 0 ? "+" : ""}${grouped(change)}`;
}

/** Null where every stat has one. */
export function tellUnflipped({ breakpoints }: Why): string | null {
  const ranges = breakpoints
    .filter(({ to }) => to === null)
    .map(
      ({ fighter, stat, searched }) =>
        `${fighter}'s ${stat} (${searched.map(grouped).join(" to ")})`,
    );
  return ranges.length > 0 ? `No value flips it for ${listed(ranges, "or")}.` : null;
}

/** Those whose loss makes any difference, the one that its side misses most first. */
export function abilitiesThatMatter({ abilities, odds }: Why): AbilityWorth[] {
  const loss = ({ gain, margin, side }: AbilityWorth): number =>
    odds.dice ? -gain : ((odds.margin ?? 0) - (margin ?? 0)) * (side === 1 ? 1 : -1) - gain;
  return abilities
    .filter((ability) => Math.abs(loss(ability)) > NEGLIGIBLE)
    .sort((a, b) => loss(b) - loss(a));
}

export function tellIdleAbilities(why: Why): string | null {
  const matter = abilitiesThatMatter(why);
  const idle = why.abilities
    .filter((ability) => !matter.includes(ability))
    .map(({ fighter, ability }) => `${fighter}'s ${ability}`);
  return idle.length > 0 ? `Nothing changes without ${listed(idle, "or")}.` : null;
}

/** How the match goes without an ability. */
export function showWithout({ dice, sides }: MatchOdds, worth: AbilityWorth): string {
  const { firstWins, secondWins, margin, side, gain } = worth;
  if (dice || ![0, 1].includes(firstWins)) {
    const own = side === 1 ? firstWins : secondWins;
    const who = sides[side - 1].includes(",") ? "its side" : sides[side - 1];
    return `${who} wins ${percent(own)} (${signedPoints(gain)})`;
  }
  return firstWins + secondWins > 0
    ? `${sides[firstWins > 0 ? 0 : 1]} wins with ${share(Math.abs(margin ?? 0))} left`
    : "nobody wins";
}

export function statsThatMatter({ stats }: Why): StatWorth[] {
  return stats.filter(({ gain }) => Math.abs(gain) > NEGLIGIBLE).sort((a, b) => b.gain - a.gain);
}

/** 0 for the first side, 1 for the second, and null where neither is ahead. */
function leaderOf({ first, second }: MatchOdds): number | null {
  return Math.abs(first - second) < 2e-9 ? null : Number(second > first);
}

function tellBreakpoint(why: Why): string {
  const { odds } = why;
  const leader = leaderOf(odds);
  const found = breakpointsFound(why);
  const best = found.find(({ side }) => side - 1 !== leader) ?? found[0];
  if (!best) {
    return "No change to one stat flips it.";
  }
  const change = showChange(best);
  const amount = `${change.slice(1)} ${change[0] === "+" ? "more" : "less"} ${best.stat}`;
  const ahead = odds.dice ? "be the favourite" : "win";
  if (leader === null) {
    return `Someone would ${ahead} if ${best.fighter} had ${amount}.`;
  }
  const loser = odds.sides[1 - leader];
  return loser === best.fighter
    ? `${loser} would ${ahead} with ${amount}.`
    : `${loser} would ${ahead} if ${best.fighter} had ${amount}.`;
}

function tellAbility(why: Why): string {
  const { odds } = why;
  const leader = leaderOf(odds);
  const matter = abilitiesThatMatter(why);
  const worth = matter.find(({ flips }) => flips) ?? (odds.dice ? matter[0] : undefined);
  if (!worth) {
    return "";
  }
  const side = odds.sides[worth.side - 1];
  const without = `Without ${side === worth.fighter ? "" : `${worth.fighter}'s `}${worth.ability}`;
  return !odds.dice && worth.side - 1 === leader
    ? `${without}, ${side} loses.`
    : `${without}, ${showWithout(odds, worth)}.`;
}
