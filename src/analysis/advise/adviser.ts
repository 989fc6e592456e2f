import type { ChoiceKind } from "../../core/events.js";
import type { Play } from "../../core/play.js";
import type { BestPlay, Course } from "../../engine/solve/best/best-play.js";
import type { Player, Weights } from "../../engine/solve/minimax/choice-chain.js";
import { OverBudget } from "../../engine/solve/support/budget.js";
import type { Work } from "../../engine/work.js";
import { barredOffers, type OptionVerdicts, optionVerdictsOf } from "./option-verdicts.js";
import {
  type AdvisedPosition,
  asChance,
  type PolicyTable,
  policyOf,
  positionAt,
} from "./policy.js";
import { abilitiesOffered, byHabit, Positions, type SolvedMatch } from "./positions.js";
import { quantitiesOf } from "./quantities.js";
import { isBetter, keptHabit, ruleOfThumbFor, type TriedRule } from "./rule-of-thumb.js";
import type { RuleWords } from "./rule-words.js";
import { reachOf } from "./sharing.js";

/** How a side does. Its score is 1 for a win, and a half for a fight that nobody wins. */
export interface SideScore {
  readonly score: number;
  readonly wins: number;
}

/** Its score is with this rule alone pasted in, and the side playing by habit. It is never under the habit's. */
export interface RuleOfThumb extends RuleWords, SideScore {}

export interface ChoiceAdvice extends OptionVerdicts {
  readonly kind: ChoiceKind;
  /** The question or the list, and the habit, as the rules write them. */
  readonly subject: string;
  readonly habit: string | null;
  readonly line: number;
  readonly positions: number;
  readonly rule: RuleOfThumb;
  /** Names in a calling script that differ between the positions, and that a habit here cannot read. */
  readonly unreadable: readonly string[];
  /** Where the habit loses most, by its visits times its cost. The visits are the habit's. */
  readonly losses: readonly AdvisedPosition[];
  /** The likeliest positions at which best play mixes its picks. The visits are best play's. */
  readonly mixes: readonly AdvisedPosition[];
  /** Null unless it was asked for. */
  readonly policy: PolicyTable | null;
}

export interface SideAdvice {
  readonly side: 1 | 2;
  readonly name: string;
  readonly best: SideScore;
  readonly habit: SideScore;
  /** With all its rules of thumb pasted in. */
  readonly rules: SideScore;
  /** Where the advice is against best play, and the other side has choices: if it kept to its habit. */
  readonly againstHabit: { readonly best: SideScore; readonly habit: SideScore } | null;
  readonly choices: readonly ChoiceAdvice[];
}

const POSITIONS_SHOWN = 5;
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
    const all = yield* Positions.of(this.solved, player);
    if (all.length === 0) {
      return null;
    }
    const ideal = yield* best.courseUnder(best);
    const habit = yield* this.courseOf(byHabit(best));
    const advised: { choice: Omit<ChoiceAdvice, "rule">; rule: TriedRule }[] = [];
    for (const positions of all) {
      const elsewhere = all.filter((it) => it !== positions).flatMap(abilitiesOffered);
      advised.push(yield* this.adviseOn(positions, ideal, habit, elsewhere));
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
    all: readonly Positions[],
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
    positions: Positions,
    ideal: Course,
    habit: Course,
    offeredElsewhere: readonly string[],
  ): Work<{ choice: Omit<ChoiceAdvice, "rule">; rule: TriedRule }> {
    const { site, states, costs, shares, firstOffer } = positions;
    const quantities = quantitiesOf(positions);
    const verdicts = yield* optionVerdictsOf(positions, (option) =>
      this.losesIfAlways(positions, option, ideal),
    );
    const rule = yield* ruleOfThumbFor(positions, {
      ...verdicts,
      offeredElsewhere,
      quantities,
      reach: reachOf(positions, this.against),
      barred: barredOffers(positions, verdicts),
      isExploited: site.kind === "secret" && this.isOpposed,
      ideal,
      habit,
      follow: (picks) => this.follow(picks),
    });
    const highest = ({ visits }: Course, weigh: (position: number) => number): AdvisedPosition[] =>
      highestOf(positions.count, (position) => visits[states[position]] * weigh(position)).map(
        (position) => positionAt(positions, quantities, position, visits),
      );
    const isMixed = (position: number): boolean =>
      site.kind === "secret" &&
      shares
        .slice(firstOffer[position], firstOffer[position + 1])
        .every((it) => it < 1 - SMALLEST_MIX);
    const choice = {
      kind: site.kind,
      subject: site.subject,
      habit: site.habit,
      line: site.at.line,
      positions: positions.count,
      unreadable: quantities.flatMap(({ name, isCallers }) => (isCallers ? name : [])),
      ...verdicts,
      losses: highest(habit, (position) => costs[position]),
      mixes: highest(ideal, (position) => Number(isMixed(position))),
      policy: this.wantsPolicy ? policyOf(positions, quantities, ideal.visits) : null,
    };
    return { choice, rule };
  }

  private *losesIfAlways(positions: Positions, option: number, ideal: Course): Work<boolean> {
    const { best } = this;
    const picks = positions.picksBy((at) => positions.menuAt(at).options.indexOf(option));
    const course = yield* this.courseOf({
      weightOf: (state, table, player, index) =>
        player === this.player && picks[state] > 0
          ? Number(index === picks[state] - 1)
          : best.weightOf(state, table, player, index),
    });
    return this.scoreIn(course).score < this.scoreIn(ideal).score - 2 * best.tolerance;
  }

  /** With the side's picks made by the weights, and the other side's best reply to them. */
  private *courseOf(weights: Weights): Work<Course> {
    const { best, player } = this;
    return yield* this.isOpposed ? best.courseAgainst(weights, player) : best.courseUnder(weights);
  }

  private scoreIn({ wins, doubt }: Course): SideScore {
    if (!(doubt <= this.best.tolerance)) {
      throw new OverBudget("some ways of picking lead to more states than can be worked out");
    }
    const [own, other] = [wins[this.player], wins[1 - this.player]];
    return { score: asChance((1 + own - other) / 2), wins: asChance(own) };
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
