import type { Course } from "../../engine/solve/best/best-play.js";
import type { Work } from "../../engine/work.js";
import { AT_RANDOM, abilitiesOffered, type Positions } from "./positions.js";
import { preferencesOf, type RuleLimits } from "./preferences.js";
import type { Quantity } from "./quantities.js";
import { fitRule, pickBy, type Rule } from "./rule-fit.js";
import { habitWords, type RuleWords, randomWords, ruleWords } from "./rule-words.js";
import type { Reach } from "./sharing.js";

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

/** The best rule that was found, by its true score, or the habit unless that rule does better. */
export function* ruleOfThumbFor(positions: Positions, search: RuleSearch): Work<TriedRule> {
  const { site, states } = positions;
  let best = keptHabit(positions, search.habit);
  if (!isBetter(positions, search.ideal, search.habit)) {
    return best;
  }
  if (search.isExploited && site.habit !== null && !search.barred.includes(1)) {
    const picks = new Int32Array(best.picks.length);
    for (const state of states) {
      picks[state] = AT_RANDOM;
    }
    const course = yield* search.follow(picks);
    best = isBetter(positions, course, best.course)
      ? { words: randomWords(site), picks, course }
      : best;
  }
  const fitted = yield* bestFitted(positions, search);
  return fitted && isBetter(positions, fitted.course, best.course) ? fitted : best;
}

export function keptHabit(positions: Positions, course: Course): TriedRule {
  const words = habitWords(positions.site, abilitiesOffered(positions)[0] ?? null);
  return { words, picks: new Int32Array(positions.solved.best.graph.size), course };
}

export function isBetter({ player, solved }: Positions, one: Course, other: Course): boolean {
  const leadOf = ({ wins }: Course): number => wins[player] - wins[1 - player];
  return leadOf(one) > leadOf(other) + 2 * solved.best.tolerance;
}

/**
 * Rules are fitted to where best play and the habit lead, then to where each rule itself leads, and at
 * last the best has its numbers moved a step at a time. Null if each comes to make a barred pick.
 */
function* bestFitted(positions: Positions, search: RuleSearch): Work<TriedRule | null> {
  const { site, solved, states, firstOffer } = positions;
  const { quantities, reach, barred, ideal, habit } = search;
  const families = preferencesOf(positions, search);
  const mostTries = Math.min(
    TRIES.most,
    Math.max(TRIES.least, TRIES.states / solved.best.graph.size),
  );
  const texts = new Set<string>();
  const found: { best: (TriedRule & { rule: Rule }) | null } = { best: null };
  function* attempt(rule: Rule): Work<Course> {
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
    return course;
  }
  const isDue = (rule: Rule): boolean =>
    texts.size < mostTries && !texts.has(ruleWords(site, rule, reach).text);
  const fit = (visits: Float64Array): Work<Rule> =>
    fitRule(positions, quantities, families, barred, visits);

  if (families.length === 0) {
    return null;
  }
  const between = halfway(ideal.visits, habit.visits);
  const first = yield* attempt(yield* fit(between));
  for (let visits of [halfway(between, first.visits), ideal.visits, habit.visits]) {
    for (let fits = 0; fits < FITS_A_START && texts.size < mostTries; fits++) {
      const rule = yield* fit(visits);
      if (!isDue(rule)) {
        break;
      }
      visits = halfway(visits, (yield* attempt(rule)).visits);
    }
  }
  const nextNeighbour = (): Rule | undefined =>
    found.best ? neighboursOf(found.best.rule).find(isDue) : undefined;
  for (let next = nextNeighbour(); next; next = nextNeighbour()) {
    yield* attempt(next);
  }
  return found.best;
}

function halfway(a: Float64Array, b: Float64Array): Float64Array {
  return a.map((count, state) => (count + b[state]) / 2);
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
