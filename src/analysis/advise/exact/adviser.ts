import type { Play } from "../../../core/play.js";
import type { BestPlay, Course } from "../../../engine/solve/best/best-play.js";
import type { Player, Weights } from "../../../engine/solve/minimax/choice-chain.js";
import { OverBudget } from "../../../engine/solve/support/budget.js";
import type { Work } from "../../../engine/work.js";
import { asChance } from "../../fight/own-result.js";
import {
  type ChoiceAdvice,
  describeChoice,
  POSITIONS_SHOWN,
  type SideAdvice,
  type SideScore,
} from "../choice/advice.js";
import { type AdvisedPosition, policyOf, positionAt } from "../choice/policy.js";
import { abilitiesOffered } from "../choice/positions.js";
import { quantitiesOf } from "../choice/quantities.js";
import { reachOf } from "../choice/sharing.js";
import { barredOffers, optionVerdictsOf } from "./option-verdicts.js";
import { isBetter, keptHabit, ruleOfThumbFor, type TriedRule } from "./rule-of-thumb.js";
import { AT_RANDOM, byHabit, type SolvedMatch, SolvedPositions } from "./solved-positions.js";

const SMALLEST_MIX = 1e-6;

/** Advises one side of a solved match. */
export class Adviser {
  private readonly solved: SolvedMatch;
  private readonly best: BestPlay;
  private readonly player: Player;
  private readonly against: Play;
  private readonly wantsPolicy: boolean;
  private readonly isOpposed: boolean = false;

  constructor(solved: SolvedMatch, player: Player, against: Play, wantsPolicy: boolean) {
    this.solved = solved;
    this.best = solved.best;
    this.player = player;
    this.against = against;
    this.wantsPolicy = wantsPolicy;
    for (let state = 0; state < this.best.graph.size && !this.isOpposed; state++) {
      this.isOpposed = (this.best.choiceAt(state)?.table.counts[1 - player] ?? 1) > 1;
    }
  }

  /** Null if the side meets no choice. */
  *advise(name: string): Work<SideAdvice | null> {
    const { best, player } = this;
    const all = yield* SolvedPositions.of(this.solved, player);
    if (all.length === 0) {
      return null;
    }
    const ideal = yield* best.courseUnder(best);
    const habit = yield* this.courseOf(byHabit(best));
    const advised: { choice: Omit<ChoiceAdvice, "rule">; rule: TriedRule }[] = [];
    for (const positions of all) {
      const others = all.filter((it) => it !== positions);
      advised.push(yield* this.adviseOn(positions, ideal, habit, others));
    }
    const { rules, course } = yield* this.together(
      all,
      advised.map(({ rule }) => rule),
      habit,
    );
    const choices = advised.map(({ choice }, index) => ({
      ...choice,
      rule: { ...rules[index].words, ...this.scoreIn(rules[index].course) },
    }));
    return {
      side: player === 0 ? 1 : 2,
      name,
      best: this.scoreIn(ideal),
      habit: this.scoreIn(habit),
      random: this.scoreIn(yield* this.follow(new Int32Array(best.graph.size).fill(AT_RANDOM))),
      rules: this.scoreIn(course),
      againstHabit: this.isOpposed ? yield* this.againstHabit() : null,
      choices,
    };
  }

  private *againstHabit(): Work<SideAdvice["againstHabit"]> {
    const { best, player } = this;
    return {
      best: this.scoreIn(yield* best.courseAgainst(byHabit(best), player === 0 ? 1 : 0)),
      habit: this.scoreIn(yield* best.courseUnder(byHabit(best))),
    };
  }

  /** Rules that each help can do harm together. Then only the best of them is kept. */
  private *together(
    all: readonly SolvedPositions[],
    rules: readonly TriedRule[],
    habit: Course,
  ): Work<{ rules: readonly TriedRule[]; course: Course }> {
    const strongest = rules.reduce((a, b) => (isBetter(all[0], b.course, a.course) ? b : a));
    if (rules.filter(({ words }) => !words.keepsHabit).length < 2) {
      return { rules, course: strongest.course };
    }
    // Each state belongs to one choice, and the others' rules hold 0 for it.
    const picks = strongest.picks.map((_, state) =>
      rules.reduce((sum, it) => sum + it.picks[state], 0),
    );
    const course = yield* this.follow(picks);
    if (isBetter(all[0], course, habit)) {
      return { rules, course };
    }
    const kept = rules.map((rule, index) =>
      rule === strongest ? rule : keptHabit(all[index], habit),
    );
    return { rules: kept, course: strongest.course };
  }

  private follow(picks: Int32Array): Work<Course> {
    return this.courseOf(byHabit(this.best, { player: this.player, picks }));
  }

  private *adviseOn(
    positions: SolvedPositions,
    ideal: Course,
    habit: Course,
    others: readonly SolvedPositions[],
  ): Work<{ choice: Omit<ChoiceAdvice, "rule">; rule: TriedRule }> {
    const { site, states, costs, shares } = positions;
    const quantities = quantitiesOf(positions);
    const verdicts = yield* optionVerdictsOf(positions, (option) =>
      this.losesIfAlways(positions, option, ideal),
    );
    const rule = yield* ruleOfThumbFor(positions, {
      ...verdicts,
      offeredElsewhere: others.flatMap(abilitiesOffered),
      quantities,
      reach: reachOf(positions, this.against === "habit"),
      barred: barredOffers(positions, verdicts),
      isExploited: site.kind === "secret" && this.isOpposed,
      ideal,
      habit,
      follow: (picks) => this.follow(picks),
    });
    const highest = ({ visits }: Course, weigh: (position: number) => number): AdvisedPosition[] =>
      highestOf(positions.count, (position) => visits[states[position]] * weigh(position)).map(
        (position) => positionAt(positions, quantities, position, visits[states[position]]),
      );
    const isMixed = (position: number): boolean =>
      site.kind === "secret" &&
      Math.max(...positions.offersAt(position, shares)) < 1 - SMALLEST_MIX;
    const choice = {
      ...describeChoice(positions, quantities),
      alone: this.scoreIn(others.length > 0 ? yield* this.bestOnlyAt(positions) : ideal),
      ...verdicts,
      losses: highest(habit, (position) => costs[position]),
      mixes: highest(ideal, (position) => Number(isMixed(position))),
      policy: this.wantsPolicy ? policyOf(positions, quantities, positions.visitsIn(ideal)) : null,
    };
    return { choice, rule };
  }

  private *losesIfAlways(positions: SolvedPositions, option: number, ideal: Course): Work<boolean> {
    const { best } = this;
    const picks = positions.picksBy((at) => positions.menuAt(at).options.indexOf(option));
    const course = yield* this.courseOf({
      weightOf: (state, table, player, index) =>
        player === this.player && picks[state] > 0
          ? Number(index === picks[state] - 1)
          : best.weightOf(state, table, player, index),
    });
    return isBetter(positions, ideal, this.known(course));
  }

  private bestOnlyAt(positions: SolvedPositions): Work<Course> {
    const { best, player } = this;
    const isOpen = positions.picksBy(() => 0);
    return best.courseAgainst(byHabit(best), player, (state) => isOpen[state] > 0);
  }

  /** With the side's picks made by the weights, and the other side's best reply to them. */
  private *courseOf(weights: Weights): Work<Course> {
    const { best, player } = this;
    return yield* this.isOpposed ? best.courseAgainst(weights, player) : best.courseUnder(weights);
  }

  private known(course: Course): Course {
    if (!(course.doubt <= this.best.tolerance)) {
      throw new OverBudget("some ways of picking lead to more states than can be worked out");
    }
    return course;
  }

  private scoreIn(course: Course): SideScore {
    const { wins, result } = this.known(course);
    const aim = this.solved.game.rulebook.aim && result;
    const [own, other] = [wins[this.player], wins[1 - this.player]];
    return { score: asChance((1 + own - other) / 2), wins: asChance(own), aim, uncertainty: 0 };
  }
}

/** The few positions of the highest weight above 0, highest first. */
function highestOf(count: number, weigh: (position: number) => number): number[] {
  let highest: { position: number; weight: number }[] = [];
  for (let position = 0; position < count; position++) {
    const weight = weigh(position);
    if (weight > (highest[POSITIONS_SHOWN - 1]?.weight ?? 0)) {
      highest = [...highest, { position, weight }]
        .sort((a, b) => b.weight - a.weight)
        .slice(0, POSITIONS_SHOWN);
    }
  }
  return highest.map(({ position }) => position);
}
