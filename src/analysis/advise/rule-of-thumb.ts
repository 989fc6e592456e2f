import type { Course } from "../../engine/solve/best/best-play.js";
import type { Work } from "../../engine/work.js";
import type { Positions } from "./positions.js";
import { preferencesOf } from "./preferences.js";
import type { Quantity } from "./quantities.js";
import { fitRule, pickBy, type Rule } from "./rule-fit.js";
import { type RuleWords, ruleWords } from "./rule-words.js";

export interface TriedRule {
  readonly rule: Rule;
  readonly words: RuleWords;
  /** As `byHabit` takes them. */
  readonly picks: Int32Array;
  readonly course: Course;
}

/** Each try goes through the whole graph, so a larger one has fewer. */
const TRIES = { least: 2, most: 40, states: 2_000_000 };
const FITS_A_START = 3;

/**
 * The best of some likely rules, by their true scores. They are fitted to where the `starts` lead,
 * then to where each rule itself leads, and at last the best has its numbers moved a step at a time.
 */
export function* ruleOfThumbFor(
  positions: Positions,
  quantities: readonly Quantity[],
  starts: readonly [Course, Course],
  follow: (picks: Int32Array) => Work<Course>,
): Work<TriedRule> {
  const { player, site, match } = positions;
  const families = preferencesOf(positions);
  const mostTries = Math.min(
    TRIES.most,
    Math.max(TRIES.least, TRIES.states / match.best.graph.size),
  );
  const texts = new Set<string>();
  const leadOf = ({ course: { wins } }: TriedRule): number => wins[player] - wins[1 - player];
  const isBetter = (a: TriedRule, b: TriedRule): boolean =>
    leadOf(a) > leadOf(b) + 2 * match.best.tolerance;
  function* attempt(rule: Rule): Work<TriedRule> {
    const words = ruleWords(site, rule);
    const picks = positions.picksBy((position) => pickBy(rule, position));
    texts.add(words.text);
    return { rule, words, picks, course: yield* follow(picks) };
  }
  const isDue = (rule: Rule): boolean =>
    texts.size < mostTries && !texts.has(ruleWords(site, rule).text);
  const fit = (visits: Float64Array): Work<Rule> =>
    fitRule(positions, quantities, families, visits);

  const between = halfway(starts[0].visits, starts[1].visits);
  let best = yield* attempt(yield* fit(between));
  for (let visits of [halfway(between, best.course.visits), ...starts.map((it) => it.visits)]) {
    for (let fits = 0; fits < FITS_A_START && texts.size < mostTries; fits++) {
      const rule = yield* fit(visits);
      if (!isDue(rule)) {
        break;
      }
      const tried = yield* attempt(rule);
      best = isBetter(tried, best) ? tried : best;
      visits = halfway(visits, tried.course.visits);
    }
  }
  for (let next = neighboursOf(best.rule).find(isDue); next; ) {
    const tried = yield* attempt(next);
    best = isBetter(tried, best) ? tried : best;
    next = neighboursOf(best.rule).find(isDue);
  }
  return best;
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
