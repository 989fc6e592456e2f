import type { Course } from "../../../engine/solve/best/best-play.js";
import { signOf } from "../../../engine/solve/minimax/subgame.js";
import type { Work } from "../../../engine/work.js";
import { preferencesOf, type RuleLimits } from "../choice/preferences.js";
import type { Quantity } from "../choice/quantities.js";
import { fitRule, pickBy, type Rule } from "../choice/rule-fit.js";
import { habitWords, type RuleWords, randomWords, ruleWords } from "../choice/rule-words.js";
import type { Reach } from "../choice/sharing.js";
import { AT_RANDOM, type SolvedPositions } from "./solved-positions.js";

export interface TriedRule {
  readonly words: RuleWords;
  /** By state, in the form that `byHabit` takes. */
  readonly picks: Int32Array;
  readonly course: Course;
}

/** What is known of a choice before a rule is sought for it. */
export interface RuleSearch extends RuleLimits {
  readonly quantities: readonly Quantity[];
  readonly reach: Reach;
  /** By offer, 1 where a rule may not pick it. */
  readonly barred: Uint8Array;
  /** Whether the other side picks in secret too, and makes the most of knowing a rule. */
  readonly isExploited: boolean;
  readonly ideal: Course;
  readonly habit: Course;
  follow(picks: Int32Array): Work<Course>;
}

/** Each try goes through the whole graph, so a larger one has fewer. */
const TRIES = { least: 2, most: 40, states: 2_000_000 };
const FITS_A_START = 3;
/** Of options of equal worth, only best play's is sure to get somewhere. */
const TIE_BREAK = 1e-7;

/** The best rule that was found, by its true score, or the habit unless that rule does better. */
export function* ruleOfThumbFor(positions: SolvedPositions, search: RuleSearch): Work<TriedRule> {
  const { site } = positions;
  let best = keptHabit(positions, search.habit);
  if (!isBetter(positions, search.ideal, search.habit)) {
    return best;
  }
  if (search.isExploited && site.habit !== null && !search.barred.includes(1)) {
    const picks = positions.picksBy(() => 0).map((pick) => pick * AT_RANDOM);
    const course = yield* search.follow(picks);
    best = isBetter(positions, course, best.course)
      ? { words: randomWords(site), picks, course }
      : best;
  }
  const fitted = yield* bestFitted(positions, search);
  return fitted && isBetter(positions, fitted.course, best.course) ? fitted : best;
}

export function keptHabit(positions: SolvedPositions, course: Course): TriedRule {
  return { words: habitWords(positions), picks: new Int32Array(positions.best.graph.size), course };
}

export function isBetter({ player, best }: SolvedPositions, one: Course, other: Course): boolean {
  return signOf(player) * (one.result - other.result) > best.tolerance;
}

/**
 * Rules are fitted to where best play and the habit lead, then to where each rule itself leads, and at
 * last the best has its numbers moved a step at a time. Null if each comes to make a barred pick.
 */
function* bestFitted(positions: SolvedPositions, search: RuleSearch): Work<TriedRule | null> {
  const { site, best, states, firstOffer } = positions;
  const { quantities, reach, barred } = search;
  const [ideal, habit] = [search.ideal, search.habit].map((it) => positions.visitsIn(it));
  const losses = lossesOf(positions, barred);
  const families = preferencesOf(positions, search);
  const mostTries = Math.min(TRIES.most, Math.max(TRIES.least, TRIES.states / best.graph.size));
  const texts = new Set<string>();
  const found: { best: (TriedRule & { rule: Rule }) | null } = { best: null };
  function* attempt(rule: Rule): Work<Float64Array> {
    const words = ruleWords(site, rule, reach);
    const picks = positions.picksBy((position) => pickBy(rule, position));
    const course = yield* search.follow(picks);
    const isBarred = states.some(
      (state, position) =>
        course.visits[state] > 0 && barred[firstOffer[position] + picks[state] - 1],
    );
    texts.add(words.text);
    if (!isBarred && (!found.best || isBetter(positions, course, found.best.course))) {
      found.best = { rule, words, picks, course };
    }
    return positions.visitsIn(course);
  }
  const isDue = (rule: Rule): boolean =>
    texts.size < mostTries && !texts.has(ruleWords(site, rule, reach).text);
  const fit = (visits: Float64Array): Work<Rule> =>
    fitRule(positions, quantities, families, losses, visits);

  if (families.length === 0) {
    return null;
  }
  const between = halfway(ideal, habit);
  const first = yield* attempt(yield* fit(between));
  for (let visits of [halfway(between, first), ideal, habit]) {
    for (let fits = 0; fits < FITS_A_START && texts.size < mostTries; fits++) {
      const rule = yield* fit(visits);
      if (!isDue(rule)) {
        break;
      }
      visits = halfway(visits, yield* attempt(rule));
    }
  }
  const nextNeighbour = (): Rule | undefined =>
    found.best ? neighboursOf(found.best.rule).find(isDue) : undefined;
  for (let next = nextNeighbour(); next; next = nextNeighbour()) {
    yield* attempt(next);
  }
  return found.best;
}

/** By offer. A barred one counts as a whole fight lost. */
function lossesOf(positions: SolvedPositions, barred: Uint8Array): Float64Array {
  const { best, gains, firstOffer, floors, shares } = positions;
  const losses = Float64Array.from(barred);
  gains.forEach((gain, position) => {
    for (let offer = firstOffer[position]; offer < firstOffer[position + 1]; offer++) {
      losses[offer] +=
        Math.max(0, gain - floors[offer]) / best.span + TIE_BREAK * (1 - shares[offer]);
    }
  });
  return losses;
}

function halfway(a: Float64Array, b: Float64Array): Float64Array {
  return a.map((count, position) => (count + b[position]) / 2);
}

/** The rule with one of its numbers moved to the next value that its quantity takes. */
function neighboursOf(rule: Rule): Rule[] {
  return rule.conditions.flatMap((condition, index) => {
    const { type, values: all } = condition.quantity;
    const values = type === "number" ? [...new Set(all)].sort((a, b) => a - b) : [];
    const rank = values.indexOf(condition.value);
    return [rank - 1, rank + 1]
      .filter((next) => next >= 1 && next < values.length)
      .map((next) => {
        const moved = { ...condition, value: values[next], below: values[next - 1] };
        return { ...rule, conditions: rule.conditions.with(index, moved) };
      });
  });
}
