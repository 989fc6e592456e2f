import type { Play, Plays } from "../../../core/play.js";
import { nameOfSite, withSide } from "../../../engine/learn/network/policy.js";
import type { Player } from "../../../engine/solve/minimax/choice-chain.js";
import { signOf } from "../../../engine/solve/minimax/subgame.js";
import type { Game } from "../../../rules/model.js";
import { assess } from "../../assess/assess.js";
import { estimateOf } from "../../assess/estimate.js";
import { type Finding, isSampled } from "../../assess/examine.js";
import { methodFrom } from "../../assess/learned.js";
import { aimMeanOf } from "../../assess/measures.js";
import type { Method } from "../../assess/method.js";
import type { Runner } from "../../runner/runner.js";
import {
  type ChoiceAdvice,
  describeChoice,
  type SideAdvice,
  type SideScore,
} from "../choice/advice.js";
import { type Paste, withPastes } from "../choice/paste.js";
import { policyOf } from "../choice/policy.js";
import { quantitiesOf } from "../choice/quantities.js";
import { habitWords } from "../choice/rule-words.js";
import { lossesOf } from "./losses.js";
import { MetPositions, type PractisedMatch } from "./met-positions.js";
import { beats, likelyRules, type SampledGain, winnerOf } from "./rule-race.js";

/** A rule of thumb, with how the side does once it is pasted in. */
interface ScoredRule extends Paste {
  readonly score: SideScore;
}

/** A choice alone starts from what was learnt of it, and gets this share of an edit's practice, and of the fights. */
const ALONE = 1 / 2;

/**
 * Advises one side of a practised match. Every score is sampled from a match of its own, and a rule's
 * from the rulebook with that rule pasted in. A side that learns practises again against each.
 */
export class LearnedAdviser {
  private readonly practised: PractisedMatch;
  private readonly player: Player;
  /** How the other side plays. One that has nothing to learn keeps to its habit. */
  private readonly against: Play;

  constructor(practised: PractisedMatch, player: Player) {
    const against = practised.match.plays[1 - player];
    const hasLearnt = practised.finding.learnt?.practised[1 - player];
    this.practised = practised;
    this.player = player;
    this.against = against === "learned" && !hasLearnt ? "habit" : against;
  }

  async advise(runner: Runner, name: string, wantsPolicy: boolean): Promise<SideAdvice> {
    const { player } = this;
    const { game, finding } = this.practised;
    const all = await runner.part(0, 0.3).run(MetPositions.of(this.practised, player));
    const byHabit = await this.play(runner.part(0.3, 0.35), game, "habit");
    const random = this.scoreIn(await this.play(runner.part(0.35, 0.4), game, "random"));
    const habit = this.scoreIn(byHabit);
    const advised: { choice: Omit<ChoiceAdvice, "rule">; rule: ScoredRule | null }[] = [];
    for (const [index, positions] of all.entries()) {
      const part = runner.part(0.4, 0.95).part(index / all.length, (index + 1) / all.length);
      const others = all.filter((it) => it !== positions);
      advised.push(await this.adviseOn(part, positions, others, byHabit, wantsPolicy));
    }
    const found = advised.flatMap(({ rule }) => rule ?? []);
    const { kept, score = habit } = await this.together(runner.part(0.95, 1), found);
    return {
      side: player === 0 ? 1 : 2,
      name,
      best: this.scoreIn(finding),
      habit,
      random,
      rules: score,
      againstHabit: null,
      choices: advised.map(({ choice, rule }, at) => ({
        ...choice,
        rule:
          rule && kept.includes(rule)
            ? { ...rule.words, ...rule.score }
            : { ...habitWords(all[at]), ...habit },
      })),
    };
  }

  /** The rule is null unless it beats the habit. */
  private async adviseOn(
    runner: Runner,
    positions: MetPositions,
    others: readonly MetPositions[],
    byHabit: Finding,
    wantsPolicy: boolean,
  ): Promise<{ choice: Omit<ChoiceAdvice, "rule">; rule: ScoredRule | null }> {
    const { site } = positions;
    const { match, finding } = this.practised;
    const habit = this.scoreIn(byHabit);
    const quantities = quantitiesOf(positions);
    const learnt =
      others.length > 0
        ? await this.playAlone(runner.part(0, 0.6), positions)
        : this.scoreIn(finding);
    const usesHabit = match.plays[1 - this.player] === "habit" || this.against === "learned";
    const likely = await runner
      .part(0.6, 0.7)
      .run(likelyRules(positions, others, quantities, usesHabit));
    const pastes = likely.map((words) => ({ site, words }));
    const rule = await this.bestOf(runner.part(0.7, 1), pastes, byHabit);
    // Both are floors for what the choice is worth, and a brief practice may miss what a rule finds.
    const alone = rule && this.beats(rule.score, learnt) ? rule.score : learnt;
    const choice = {
      ...describeChoice(positions, quantities),
      alone,
      matters: true,
      neverBest: [],
      alwaysBest: [],
      losses: this.beats(alone, habit) ? lossesOf(positions, quantities) : [],
      mixes: [],
      policy: wantsPolicy
        ? policyOf(positions, quantities, positions.visitsUnder("learned"))
        : null,
    };
    return { choice, rule: rule && this.beats(rule.score, habit) ? rule : null };
  }

  /** With this choice practised by itself, and the others left to the habit. */
  private async playAlone(runner: Runner, { site }: MetPositions): Promise<SideScore> {
    const { player } = this;
    const { game, method, finding } = this.practised;
    const briefly = {
      only: { side: player, sites: [nameOfSite(site)] },
      budget: method.budget * ALONE,
      samples: Math.ceil(method.samples * ALONE),
    };
    const alone = await this.play(runner, game, "learned", briefly);
    const score = this.scoreIn(alone);
    if (this.against !== "learned" || !alone.learnt || !finding.learnt) {
      return score;
    }
    // So brief a practice can leave the other side worse than it was, which is no merit of this choice.
    const policy = withSide(finding.learnt.policy, player, alone.learnt.policy[player]);
    const asBefore = { ...briefly, learnt: { ...alone.learnt, policy } };
    const other = this.scoreIn(await this.play(runner.part(1, 1), game, "learned", asBefore));
    return this.beats(score, other) ? other : score;
  }

  /** The race is run under other luck than the score, and against what the other side learnt of the habit. */
  private async bestOf(
    runner: Runner,
    pastes: readonly Paste[],
    { learnt }: Finding,
  ): Promise<ScoredRule | null> {
    const { game, method } = this.practised;
    const entrants = pastes.flatMap((paste) => {
      const pasted = paste.words.paste !== null && withPastes(game, [paste]);
      return pasted ? { ...paste, pasted } : [];
    });
    const seed = `${method.seed} race`;
    const winner = await winnerOf(entrants, async ({ pasted }, fights) => {
      const samples = Math.min(fights, method.samples);
      const heat = { seed, samples, precision: null, learnt };
      return this.gainIn(this.scoreIn(await this.play(runner.part(0, 0), pasted, "habit", heat)));
    });
    return winner
      ? { ...winner, score: this.scoreIn(await this.play(runner, winner.pasted, "habit")) }
      : null;
  }

  /** Rules that each help can do harm together. Then only the best of them is kept. */
  private async together(
    runner: Runner,
    rules: readonly ScoredRule[],
  ): Promise<{ kept: readonly ScoredRule[]; score?: SideScore }> {
    const [best] = rules.toSorted((a, b) => this.gainIn(b.score).gain - this.gainIn(a.score).gain);
    const pasted = rules.length > 1 && withPastes(this.practised.game, rules);
    const score = pasted && this.scoreIn(await this.play(runner, pasted, "habit"));
    return score && !this.beats(best.score, score)
      ? { kept: rules, score }
      : { kept: [best], score: best?.score };
  }

  private async play(
    runner: Runner,
    game: Game,
    own: Play,
    changes: Partial<Method> = {},
  ): Promise<Finding> {
    const { match, method, finding } = this.practised;
    const plays: Plays = this.player === 0 ? [own, this.against] : [this.against, own];
    const again = { ...methodFrom(finding.learnt, method), ...changes };
    return (await assess(runner, game, [{ ...match, plays }], again))[0];
  }

  private scoreIn(finding: Finding): SideScore {
    const [score, wins] = (["score", "wins"] as const).map((it) =>
      estimateOf(finding, it, this.player === 1),
    );
    const aim = aimMeanOf(this.practised.game.rulebook, finding);
    const uncertainty = isSampled(finding) ? (aim ?? score).uncertainty : 0;
    return { score: score.value, wins: wins.value, aim: aim?.mean ?? null, uncertainty };
  }

  /** A play under which no fight ends has no aim, and is the worst. */
  private gainIn({ score, aim, uncertainty }: SideScore): SampledGain {
    const byAim = aim === null ? -Infinity : signOf(this.player) * aim;
    return { gain: this.practised.game.rulebook.aim ? byAim : score, uncertainty };
  }

  private beats(one: SideScore, other: SideScore): boolean {
    return beats(this.gainIn(one), this.gainIn(other));
  }
}
