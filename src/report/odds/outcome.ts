import type { EndingOdds } from "../../analysis/odds/endings.js";
import type { MatchOdds } from "../../analysis/odds/odds.js";
import { leadIn, likelierIn } from "../../core/lead.js";
import { hasBestPlay, hasLearnedPlay, type Plays } from "../../core/play.js";
import { counted, quote } from "../../core/text.js";
import { type Block, prose, type Said } from "../parts/blocks.js";
import {
  capitalised,
  percent,
  percentInWords,
  plusOrMinus,
  points,
  SLIGHT,
  share,
} from "../parts/figures.js";
import type { ReportRules } from "../parts/rules.js";
import { introduce, its, shortNames, tellPlay, withShortNames, withVerb } from "../parts/sides.js";

/** A rarer outcome is not worth a word. */
export const NEGLIGIBLE = 1e-9;

/** Who wins, and how often. */
export function tellOdds(odds: MatchOdds): string {
  if (!odds.dice) {
    return tellOnlyFight(odds);
  }
  const { first, second, sides } = odds;
  const sampled = odds.method === "sampled" && counted(odds.samples ?? 0, "sampled fight");
  const [likelier, chance] = first > second ? [sides[0], first] : [sides[1], second];
  // A fight that was stopped early might yet have been won.
  const isUnfinished = odds.unresolved > NEGLIGIBLE;
  const nobody = isUnfinished ? "nobody has won when the fight is stopped" : "nobody wins";
  if (first + second < NEGLIGIBLE) {
    return `Nobody ${isUnfinished ? "has won" : "wins"}${sampled ? ` in ${sampled}` : ""}${isUnfinished ? ", but they are not all finished" : ""}.`;
  }
  if (first + second < SLIGHT && !isUnfinished) {
    return `It is rare for either side to win: that happens ${percentInWords(first + second)} of the time.`;
  }
  const rest = percentInWords(1 - first - second);
  const undecided = leadIn(odds) === "nobody" ? ` In ${rest} of fights, ${nobody}.` : "";
  if (likelierIn(odds) === "unclear") {
    const chances = `${withVerb(sides[0], "wins")} ${percent(first)} of the time, and ${sides[1]} ${percent(second)}`;
    return `It is too close to call: ${chances} (${plusOrMinus(odds.uncertainty)}).${undecided}`;
  }
  if (percent(first) === percent(second)) {
    return `It is even: each side wins ${percent(first)} of the time.${undecided}`;
  }
  return sampled && chance === 1
    ? `${withVerb(likelier, "wins")} all of ${sampled}.`
    : `${withVerb(likelier, "wins")} ${percentInWords(chance)} of the time.${undecided}`;
}

/** What to say beside one fight that rolled dice. */
export function tellOverAllFights(odds: MatchOdds, rules: ReportRules): string {
  return `That is one fight. Over all of them, ${afterComma(withShortNames(odds, rules))}`;
}

/** The odds as the end of a sentence, which keeps its capital only where that is a name's. */
function afterComma(odds: MatchOdds): string {
  const told = tellOdds(odds);
  return odds.sides.some((name) => told.startsWith(withVerb(name, "wins")))
    ? told
    : told[0].toLowerCase() + told.slice(1);
}

/** Without dice there is one fight, and how close it is says more than "100%". */
function tellOnlyFight(odds: MatchOdds): string {
  const rounds = counted(odds.meanRounds ?? 0, "round");
  const [ending] = endingsMet(odds);
  const how = ending ? ` by ${quote(ending.name)}` : "";
  if (odds.first + odds.second > 0) {
    const side = odds.first > 0 ? 1 : 2;
    const winner = odds.sides[side - 1];
    return `${withVerb(winner, "wins")} in ${rounds}${how} with ${share(healthLeft(odds, side))} of ${its(winner)} health left.`;
  }
  if (odds.draw > 0) {
    return `It is a draw: ${ending ? `the fight ends${how}` : "both sides are out"} after ${rounds}.`;
  }
  if (odds.cap > 0) {
    const why = odds.waves.flat().includes(0)
      ? "a wave is still to come"
      : "both sides still stand";
    return `It is a draw: ${why} at the cap of ${rounds}.`;
  }
  return odds.endless > 0
    ? "Nobody wins: the fight repeats itself for ever."
    : "Nobody has won when the fight is stopped, and it has not repeated itself.";
}

function healthLeft({ fighters }: MatchOdds, side: 1 | 2): number {
  const own = fighters.filter((fighter) => fighter.side === side);
  const left = own.reduce((sum, { health }) => sum + (health ?? 0), 0);
  const start = own.reduce((sum, { startHealth }) => sum + Math.max(0, startHealth), 0);
  return start > 0 ? left / start : Math.sign(left);
}

/** The likeliest first. */
export function endingsMet({ endings }: MatchOdds): EndingOdds[] {
  return endings.filter(({ chance }) => chance > 0).sort((a, b) => b.chance - a.chance);
}

export function tellPracticeLuck(plays: Plays): Said {
  return hasLearnedPlay(plays) && "Practice has some luck of its own, which no ± covers.";
}

export function tellMethod(odds: MatchOdds): string {
  if (!odds.dice) {
    return hasBestPlay(odds.play) && odds.states !== null
      ? `Exact, from ${counted(odds.states, "state")}. No dice are rolled, so this play has only one fight.`
      : "No dice are rolled, so this is the only fight.";
  }
  if (odds.method === "exact") {
    return `Exact, from ${counted(odds.states ?? 0, "state")}.`;
  }
  const played = `${counted(odds.samples ?? 0, "fight")}, ${plusOrMinus(odds.uncertainty)} points at 95% confidence`;
  return odds.reason ? `Sampled (${played}), because ${odds.reason}.` : `Sampled (${played}).`;
}

/** Who the sides are, how they play, and what their order is worth. It takes the sides as written. */
export function aboutSides(
  written: MatchOdds,
  swapped: MatchOdds | null,
  rules: ReportRules,
): Block | null {
  const sides = shortNames(written.sides, rules);
  const { play, score, first } = written;
  const plays = tellPlay(play, sides);
  return prose(
    "text",
    ...introduce(written.sides, rules),
    plays,
    plays &&
      percent(score) !== percent(first) &&
      `${withVerb(sides[0], "scores")} ${percent(score)}, with a half for each fight that nobody wins.`,
    swapped &&
      tellSwapped({ ...written, sides }, { ...swapped, sides: [sides[1], sides[0]] }, rules),
  );
}

function tellSwapped(odds: MatchOdds, swapped: MatchOdds, rules: ReportRules): string {
  if (!odds.dice && !swapped.dice) {
    return `With the sides swapped, ${afterComma(swapped)}`;
  }
  const gain = odds.first - swapped.second;
  const worth = tellOrderWorth(gain, Math.hypot(odds.uncertainty, swapped.uncertainty), rules);
  // Between twins, the swapped match is the same match.
  const isTwins = swapped.first === odds.first && swapped.second === odds.second;
  return isTwins || worth.endsWith("difference")
    ? `${capitalised(worth)}.`
    : `With the sides swapped, ${withVerb(odds.sides[0], "wins")} ${percentInWords(swapped.second)}: ${worth}.`;
}

/** "moving first is worth 5.6 points". With initiative, a gauge or an exchange, the first side need not move first. */
export function tellOrderWorth(gain: number, error: number, rules: ReportRules): string {
  const { initiative, gauge, exchange, sides } = rules;
  const first = initiative || gauge || exchange ? "being listed first" : "moving first";
  const what = sides ? `being the ${sides[0]}` : first;
  return Math.abs(gain) < Math.max(SLIGHT, error)
    ? `${what} makes no ${error > SLIGHT ? "clear " : ""}difference`
    : `${what} ${gain > 0 ? "is worth" : "costs"} ${points(gain)}`;
}
