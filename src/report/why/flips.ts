// The part of `why` that says which one change would make the other side the favourite.

import type { MatchOdds } from "../../analysis/odds/odds.js";
import type { Breakpoint, ProvisionalWhy } from "../../analysis/why/why.js";
import { likelierIn } from "../../core/lead.js";
import { counted, grouped, listed } from "../../core/text.js";
import { type Block, blocks, folded, paragraph, prose } from "../parts/blocks.js";
import { isPlural, opening, ownedStat, withVerb } from "../parts/sides.js";
import { type Column, figures, leadOf, table, words } from "../parts/table.js";
import { unitsOf } from "../parts/units.js";

type Flip = Breakpoint & { readonly to: number };

const MOST_NAMED = 3;
/** Shown even where every flip is drastic. */
const FEWEST_SHOWN = 2;

/** The flips that are shown at first are those that a designer might make. */
export function flipBlocks(why: ProvisionalWhy): Block[] {
  const { odds, breakpoints } = why;
  const flips = flipsIn(why);
  const hasChances = odds.dice || flips.some(({ uncertainty }) => uncertainty !== 0);
  const modest = flips.filter((flip) => !isDrastic(flip)).length;
  const sensible = flips.filter((flip) => !changesSign(flip)).length;
  const lead = leadOf(Math.max(modest, Math.min(FEWEST_SHOWN, sensible)));
  const stat = words<Breakpoint>("Stat", (it) => ({ text: opening(ownedStat(it)), tone: it.side }));
  const wins = opening(withVerb(odds.sides[0], "wins"));
  const columns: (Column<Flip> | false)[] = [
    stat,
    figures("Change", ({ from, to }) => `${grouped(from)} → ${grouped(to)}`),
    hasChances && figures(wins, (it) => unitsOf(null).cell(it.firstWins ?? 0, it.uncertainty ?? 0)),
    words("To see it", (it) => ({ text: ownedStat(it), link: it })),
  ];
  const unflipped = breakpoints.filter(({ to }) => to === null);
  const searched = table("The stats with no flip", unflipped, [
    stat,
    figures("Searched", (it) => it.searched.map(grouped).join(" to ")),
    unflipped.some(({ tooClose }) => tooClose !== null) &&
      figures("Too close at", ({ tooClose }) => (tooClose === null ? "" : grouped(tooClose))),
  ]);
  return blocks(
    table("Breakpoints", flips, columns, { lead }),
    prose("aside", tellUnflipped(why)),
    folded("Where no flip was found", searched),
  );
}

/** The least change that flips the match, to the underdog's own stats if that is modest. */
export function tellFlip(why: ProvisionalWhy): string {
  const { odds } = why;
  const flips = flipsIn(why);
  const best = flips.find((it) => it.side - 1 !== leaderOf(odds) && !isDrastic(it)) ?? flips[0];
  if (!best) {
    return why.breakpoints.length > 0 ? "No change to one stat was found that flips it." : "";
  }
  const { fighter, stat, from, sheet, firstWins, secondWins, uncertainty } = best;
  const gainer = odds.sides[Number((secondWins ?? 0) > (firstWins ?? 0))];
  const ahead = `${gainer} would ${odds.dice || uncertainty !== 0 ? "be the favourite" : "win"}`;
  const change = Number((best.to - from).toFixed(9));
  const [size, to] = [grouped(Math.abs(change)), grouped(best.to)];
  if (stat.includes(".")) {
    return `${ahead} with ${to} ${ownedStat(best)} instead of ${grouped(from)}.`;
  }
  const isOwn = gainer === fighter && sheet === undefined;
  return isOwn && !(size === "1" && isPlural(stat))
    ? `${ahead} with ${size} ${change > 0 ? "more" : isPlural(stat) ? "fewer" : "less"} ${stat}.`
    : `${ahead} with ${isOwn ? `its ${stat}` : ownedStat(best)} at ${to} instead of ${grouped(from)}.`;
}

/** The values that the samples left open, and the stats for which no flip was found. */
function tellUnflipped({ breakpoints }: ProvisionalWhy): string {
  const unclear = breakpoints
    .filter(({ to, tooClose }) => to === null && tooClose !== null)
    .map((it) => `${ownedStat(it)} at ${grouped(it.tooClose ?? 0)}`);
  const others = `some value of ${grouped(unclear.length - 1)} other stats`;
  const named = unclear.length > MOST_NAMED ? [unclear[0], others] : unclear;
  const unflipped = breakpoints.filter(({ to, tooClose }) => to === null && tooClose === null);
  const isAll = unflipped.length === breakpoints.length;
  const stats =
    unflipped.length > MOST_NAMED
      ? `${isAll ? "any of the" : "the other"} ${counted(unflipped.length, "stat")}`
      : listed(unflipped.map(ownedStat), "or");
  const isProved = unflipped.every(({ everyValue }) => everyValue);
  const none = isProved ? "No value in range flips it for" : "No flip was found for";
  return paragraph(
    unclear.length > 0 &&
      `It is too close to call with ${listed(named, "or")}: more samples may show a flip there.`,
    unflipped.length > 0 && `${none} ${stats}.`,
  );
}

/** 0 for the first side, 1 for the second, and null where neither is clearly ahead. */
export function leaderOf(odds: MatchOdds): number | null {
  const likelier = likelierIn(odds);
  return likelier === "first" ? 0 : likelier === "second" ? 1 : null;
}

/** Those that were found, the smallest change for its size first, and a change of sign last. */
function flipsIn({ breakpoints }: ProvisionalWhy): Flip[] {
  return breakpoints
    .filter((it): it is Flip => it.to !== null)
    .sort((a, b) => Number(changesSign(a)) - Number(changesSign(b)) || sizeOf(a) - sizeOf(b));
}

function sizeOf({ from, to }: Flip): number {
  return Math.abs(to - from) / (Math.abs(from) || 1);
}

/** A resistance of -1.5 may flip a match, but it is no longer a resistance. */
function changesSign({ from, to }: Flip): boolean {
  return from < 0 ? to > 0 : to < 0;
}

/** More than doubling a stat makes another fighter, and not a balanced one. */
function isDrastic(flip: Flip): boolean {
  return changesSign(flip) || sizeOf(flip) > 1;
}
