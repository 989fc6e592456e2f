import type { MatchOdds } from "../../analysis/odds/odds.js";
import type { AbilityWorth, ProvisionalWhy, StatWorth, Why } from "../../analysis/why/why.js";
import { EXACT_ERROR, leadIn } from "../../core/lead.js";
import { counted, listed } from "../../core/text.js";
import { tellMeasure } from "../odds/measures.js";
import { aboutSides, tellMethod, tellOdds, tellPracticeLuck } from "../odds/outcome.js";
import { type Block, blocks, paragraph, prose, section } from "../parts/blocks.js";
import { percent, SLIGHT, share, showError, signedPoints } from "../parts/figures.js";
import { leadsWithMeasure, type ReportRules } from "../parts/rules.js";
import { opening, owned, ownedStat, possessive, withShortNames, withVerb } from "../parts/sides.js";
import { figures, leadOf, table, words } from "../parts/table.js";
import { flipBlocks, leaderOf, tellFlip } from "./flips.js";
import { measureChangeBlocks, movesMeasure, tellLargestChange } from "./measure-changes.js";

const MOST_NAMED = 4;
/** A change in the odds that is no change. */
const NEGLIGIBLE = 0.00005;

export function whyReport(written: Why | ProvisionalWhy, rules: ReportRules): Block[] {
  const why = { ...written, odds: withShortNames(written.odds, rules) };
  const luck = tellPracticeLuck(why.odds.play);
  const isFinal = "format" in written;
  const measures = measureChangeBlocks(why, rules);
  const wins = [
    section("What would flip it", flipBlocks(why)),
    section("What the abilities are worth", abilityBlocks(why)),
    section("What one more point is worth", statBlocks(why)),
  ];
  return blocks(
    prose("headline", isFinal ? tellWhy(written, rules) : tellOdds(why.odds)),
    aboutSides(written.odds, why.swapped, rules),
    leadsWithMeasure(rules) ? [measures, wins] : [wins, measures],
    isFinal &&
      prose("aside", tellMethod(why.odds), luck && `Each change was practised again. ${luck}`),
  );
}

/** The verdict, the least that would flip it, and the ability that matters most. */
export function tellWhy(written: Why, rules: ReportRules): string {
  const why = { ...written, odds: withShortNames(written.odds, rules) };
  const leads = leadsWithMeasure(rules);
  const measure = leads ? [tellMeasure(why.odds, 0, rules), tellLargestChange(why, rules)] : [];
  // Where one round mostly has no winner, what would flip the rare win is no headline.
  const isUndecided = leads && leadIn(why.odds) === "nobody";
  const verdict = isUndecided ? [] : [tellOdds(why.odds), tellFlip(why), tellAbility(why)];
  return paragraph(...measure, ...verdict);
}

function abilityBlocks(why: ProvisionalWhy): Block[] {
  const matter = abilitiesThatMatter(why);
  const idle = why.abilities
    .filter((it) => !matter.includes(it) && !movesMeasure(it))
    .map(({ fighter, ability }) => owned(fighter, ability));
  const nothing =
    why.odds.uncertainty > EXACT_ERROR ? "The samples show no change" : "Nothing changes";
  const which =
    idle.length > MOST_NAMED
      ? `any one of ${counted(idle.length, "ability", "abilities")}, such as ${idle[0]}`
      : listed(idle, "or");
  return blocks(
    table(
      "Abilities",
      matter,
      [
        words("Without", (it) => ({ text: opening(owned(it.fighter, it.ability)), tone: it.side })),
        words("Then", (it) => opening(showWithout(why.odds, it))),
      ],
      { lead: leadOf(matter.length) },
    ),
    idle.length > 0 && prose("aside", `${nothing} without ${which}.`),
  );
}

/** Those whose loss makes any difference, the one that its side misses most first. */
function abilitiesThatMatter({ abilities, odds }: ProvisionalWhy): AbilityWorth[] {
  const loss = ({ gain, margin, side }: AbilityWorth): number =>
    odds.dice ? -gain : ((odds.margin ?? 0) - (margin ?? 0)) * (side === 1 ? 1 : -1) - gain;
  return abilities
    .filter((ability) => Math.abs(loss(ability)) > NEGLIGIBLE)
    .sort((a, b) => loss(b) - loss(a));
}

/** How the match goes without an ability. */
function showWithout(odds: MatchOdds, worth: AbilityWorth): string {
  const { dice, sides } = odds;
  const { firstWins, secondWins, margin, side, gain, uncertainty } = worth;
  if (dice || uncertainty > 0) {
    const change = `${signedPoints(gain)} ${showError(worth.gainUncertainty)}`.trim();
    return `${withVerb(sides[side - 1], "wins")} ${percent(side === 1 ? firstWins : secondWins)} (${change})`;
  }
  return firstWins + secondWins > 0
    ? `${withVerb(sides[firstWins > 0 ? 0 : 1], "wins")} with ${share(Math.abs(margin ?? 0))} left`
    : "nobody wins";
}

/** Null unless an ability decides the match, or is worth a point or more beyond doubt. */
function tellAbility(why: ProvisionalWhy): string | null {
  const { odds } = why;
  const matter = abilitiesThatMatter(why);
  const clearest = matter.find((it) => Math.abs(it.gain) > Math.max(0.01, it.gainUncertainty));
  const worth = matter.find(({ flips }) => flips) ?? (odds.dice ? clearest : undefined);
  if (!worth) {
    return null;
  }
  const side = odds.sides[worth.side - 1];
  const without = `Without ${side === worth.fighter ? worth.ability : owned(worth.fighter, worth.ability)}`;
  return !odds.dice && worth.uncertainty === 0 && worth.side - 1 === leaderOf(odds)
    ? `${without}, ${withVerb(side, "loses")}.`
    : `${without}, ${showWithout(odds, worth)}.`;
}

/** The clear gains and losses, the largest first, and then those that are slight or in doubt. */
function statBlocks({ stats, odds }: ProvisionalWhy): Block[] {
  const isClear = (it: StatWorth): boolean =>
    Math.abs(it.gain) >= Math.max(SLIGHT, it.gainUncertainty);
  const ranked = stats
    .filter(({ gain }) => odds.dice && Math.abs(gain) > NEGLIGIBLE)
    .sort((a, b) => Number(isClear(b)) - Number(isClear(a)) || Math.abs(b.gain) - Math.abs(a.gain));
  const largest = Math.max(...ranked.map(({ gain }) => Math.abs(gain)));
  const lead = leadOf(ranked.filter(isClear).length);
  return blocks(
    ranked.length > 0 && lead === 0 && prose("text", "No one point makes a clear difference."),
    table(
      "One more point",
      ranked,
      [
        words("Stat", (it) => ({ text: showStat(it), tone: it.side })),
        figures("Gains its side", (it) => ({
          text: signedPoints(it.gain),
          note: showError(it.gainUncertainty),
          tone: it.side,
          bar: Math.abs(it.gain) / largest,
        })),
      ],
      { lead },
    ),
    ranked.some(({ shared }) => shared) &&
      prose("aside", `Where both sides have it, the gain is ${possessive(odds.sides[0])}.`),
  );
}

/** "Knight's hp", or "Club's hit (+0.01, both sides)". */
function showStat(worth: StatWorth): string {
  const { step, shared } = worth;
  const notes = [...(step === 1 ? [] : [`+${step}`]), ...(shared ? ["both sides"] : [])];
  return `${opening(ownedStat(worth))}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`;
}
