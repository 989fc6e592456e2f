import type { EndingOdds } from "../analysis/odds/endings.js";
import type { LengthBar } from "../analysis/odds/lengths.js";
import type { MatchOdds, Odds } from "../analysis/odds/odds.js";
import { leadIn, likelierIn } from "../core/lead.js";
import { hasBestPlay } from "../core/play.js";
import { counted, grouped, listed, quote } from "../core/text.js";
import type { OutcomeName } from "../engine/outcome.js";
import { mean, percent, plusOrMinus, points, share } from "./figures.js";
import { tellPlayAndScore } from "./play.js";
import { beingFirst, type ReportRules } from "./rules.js";

export interface OutcomeRow {
  readonly outcome: OutcomeName;
  readonly label: string;
  readonly chance: number;
}

/** Under this, a difference or a rare outcome is not worth a word. */
const NEGLIGIBLE = 1e-9;
const NOTABLE = 0.05;

/** The answer in one sentence. */
export function tellOdds(odds: MatchOdds): string {
  if (!odds.dice) {
    return tellOnlyFight(odds);
  }
  const { first, second, sides } = odds;
  const sampled = odds.method === "sampled" && counted(odds.samples ?? 0, "sampled fight");
  const likelier = sides[first > second ? 0 : 1];
  if (first + second < NEGLIGIBLE) {
    return sampled ? `Nobody wins in ${sampled}.` : "Nobody wins.";
  }
  const undecided =
    leadIn(odds) === "nobody" ? ` In ${percent(1 - first - second)} of fights, nobody wins.` : "";
  if (likelierIn(odds) === "unclear") {
    const chances = `${sides[0]} wins ${percent(first)} of the time, and ${sides[1]} ${percent(second)}`;
    return `It is too close to call: ${chances} (${plusOrMinus(odds.uncertainty)}).${undecided}`;
  }
  if (percent(first) === percent(second)) {
    return `It is even: each side wins ${percent(first)} of the time.${undecided}`;
  }
  return sampled && Math.max(first, second) === 1
    ? `${likelier} wins all of ${sampled}.`
    : `${likelier} wins ${percent(Math.max(first, second))} of the time.${undecided}`;
}

/** Without dice there is one fight, and how close it is says more than "100%". */
function tellOnlyFight(odds: MatchOdds): string {
  const rounds = counted(odds.meanRounds ?? 0, "round");
  const [ending] = endingsMet(odds);
  const how = ending ? ` by ${quote(ending.name)}` : "";
  if (odds.first + odds.second > 0) {
    const side = odds.first > 0 ? 1 : 2;
    return `${odds.sides[side - 1]} wins in ${rounds}${how} with ${share(healthLeft(odds, side))} left.`;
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

function outcomeLabels(odds: MatchOdds): Record<OutcomeName, string> {
  const [first, second] = odds.sides;
  return {
    first: `${first} wins`,
    second: `${second} wins`,
    draw: endingsMet(odds).length > 0 ? "Draw" : "Both are out",
    cap: "Draw at the cap",
    endless: "Never ends",
    unresolved: "Stopped unfinished",
  };
}

/** The two wins, and each other outcome that can happen. */
export function outcomeRows(odds: MatchOdds): OutcomeRow[] {
  return Object.entries(outcomeLabels(odds))
    .map(([name, label]) => {
      const outcome = name as OutcomeName;
      return { outcome, label, chance: odds[outcome] };
    })
    .filter(({ chance }, index) => index < 2 || chance > NEGLIGIBLE);
}

function endingsMet({ endings }: MatchOdds): EndingOdds[] {
  return endings.filter(({ chance }) => chance > 0).sort((a, b) => b.chance - a.chance);
}

/** Null where `endFight` ends no fight, or ends the only one, of which `tellOdds` has told. */
export function tellEndings(odds: MatchOdds): string | null {
  const parts = endingsMet(odds).map(({ name, chance, uncertainty }, index) => {
    const error = uncertainty ? ` ${plusOrMinus(uncertainty)}` : "";
    return `${percent(chance)}${error} ${index === 0 ? "of the fights end " : ""}by ${quote(name)}`;
  });
  return odds.dice && parts.length > 0 ? `${listed(parts, "and")}.` : null;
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

/** How the sides play, and what their order is worth or which role each has. Null if none is known. */
export function tellSides(
  odds: MatchOdds,
  swapped: MatchOdds | null,
  rules: ReportRules,
): string | null {
  const order = rules.sides
    ? `${odds.sides[0]} is the ${rules.sides[0]}, and ${odds.sides[1]} the ${rules.sides[1]}.`
    : swapped && tellSwapped(odds, swapped, beingFirst(rules));
  return [tellPlayAndScore(odds), order].filter(Boolean).join(" ") || null;
}

function tellSwapped(odds: MatchOdds, swapped: MatchOdds, what: string): string {
  const { sides } = odds;
  if (!odds.dice && !swapped.dice) {
    return `With the sides swapped, ${afterComma(tellOnlyFight(swapped), sides)}`;
  }
  const gain = odds.first - swapped.second;
  const noise = Math.max(0.0005, Math.hypot(odds.uncertainty, swapped.uncertainty));
  const worth =
    Math.abs(gain) < noise
      ? `makes no ${odds.method === "sampled" ? "clear " : ""}difference`
      : `${gain > 0 ? "is worth" : "costs"} ${points(gain)}`;
  return `With the sides swapped, ${sides[0]} wins ${percent(swapped.second)}: ${what} ${worth}.`;
}

/** A sentence keeps its capital only where that is a name's. */
function afterComma(sentence: string, names: readonly string[]): string {
  return names.some((name) => sentence.startsWith(`${name} wins in`))
    ? sentence
    : sentence[0].toLowerCase() + sentence.slice(1);
}

/** Null where no fight ends, or all last alike for want of dice or of a second round. */
export function tellLengths(odds: Odds, { rounds }: ReportRules): string | null {
  const { meanRounds, lengths, endless, unresolved, dice } = odds;
  if (meanRounds === null || !dice || rounds === 1) {
    return null;
  }
  const which = endless + unresolved > NEGLIGIBLE ? "A fight that ends" : "A fight";
  const average = `${which} lasts ${mean(meanRounds)} ${mean(meanRounds) === "1" ? "round" : "rounds"} on average.`;
  return lengths
    ? `${average} Half are over by round ${grouped(lengths.median)}, and nine in ten by round ${grouped(lengths.p90)}.`
    : `${average} That is too long for a histogram to be worked out.`;
}

export function barLabel({ from, to }: LengthBar): string {
  if (to === null) {
    return `${grouped(from)}+`;
  }
  return from === to ? grouped(from) : `${grouped(from)}–${grouped(to)}`;
}

/** What the figures alone might hide. */
export function warningsOf(
  { dice, cap, endless, unresolved }: Odds,
  { rounds }: ReportRules,
): string[] {
  const warnings = [
    cap >= NOTABLE &&
      rounds !== 1 &&
      `The cap on rounds decides ${percent(cap)} of the fights. Raise or remove it to see how they would end.`,
    endless >= NOTABLE &&
      `${percent(endless)} of the fights are proved never to end: they reach a point from which nobody can win.`,
    unresolved > NEGLIGIBLE &&
      `${percent(unresolved)} of the fights were stopped after a million rounds or a billion steps.`,
  ];
  return dice ? warnings.filter((warning) => warning !== false) : [];
}
