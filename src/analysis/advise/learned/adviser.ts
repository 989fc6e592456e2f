import type { Play, Plays } from "../../../core/play.js";
import { type Learnt, nameOfSite } from "../../../engine/learn/network/policy.js";
import { appraise } from "../../../engine/learn/worths.js";
import type { Match } from "../../../engine/lineup.js";
import { FighterTable } from "../../../engine/play/fighter-table.js";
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
import { abilitiesOffered } from "../choice/positions.js";
import { quantitiesOf } from "../choice/quantities.js";
import { habitWords, type RuleWords } from "../choice/rule-words.js";
import { lossesOf } from "./losses.js";
import { MetPositions } from "./met-positions.js";
import { beats, likelyRules, type SampledGain, winnerOf } from "./rule-race.js";

/** A match in which the advised side has practised, and the other too if it plays `learned`. */
export interface PractisedMatch {
  readonly game: Game;
  readonly match: Match & { readonly plays: Plays };
  readonly method: Method;
  readonly finding: Finding;
  readonly learnt: Learnt;
}

/** A rule of thumb, with how the side does once it is pasted in. */
interface ScoredRule extends Paste {
  readonly score: SideScore;
}

/**
 * Advises one side of a practised match. Every score is sampled from a match of its own, and a rule's
 * from the rulebook with that rule pasted in. A side that learns practises again against each.
 */
export class LearnedAdviser {
  private readonly practised: PractisedMatch;
  private readonly learnt: Learnt;
  private readonly player: Player;
  /** How the other side plays. One that has nothing to learn keeps to its habit. */
  private readonly against: Play;

  constructor(practised: PractisedMatch, player: Player) {
    const { learnt } = practised;
    const against = practised.match.plays[1 - player];
    this.practised = practised;
    this.learnt = learnt;
    this.player = player;
    this.against = against === "learned" && !learnt.practised[1 - player] ? "habit" : against;
  }

  async advise(runner: Runner, name: string, wantsPolicy: boolean): Promise<SideAdvice> {
    const { player, learnt } = this;
    const { game, match, method, finding } = this.practised;
    const { simulator } = FighterTable.forMatch(game, match, method.seed);
    const appraisal = await runner
      .part(0, 0.25)
      .run(appraise(simulator, learnt.policy, player, method.budget));
    const all = await runner
      .part(0.25, 0.28)
      .run(MetPositions.of({ game, match, simulator }, appraisal));
    const byHabit = await this.play(runner.part(0.28, 0.32), game, "habit");
    const [best, habit] = [finding, byHabit].map((it) => this.scoreIn(it));
    const random = this.scoreIn(await this.play(runner.part(0.32, 0.35), game, "random"));
    const usesHabit = match.plays[1 - player] === "habit" || this.against === "learned";
    const span = 2 * appraisal.unit;
    const choices: Omit<ChoiceAdvice, "rule">[] = [];
    const found: ScoredRule[] = [];
    for (const [index, positions] of all.entries()) {
      const part = runner.part(0.35, 0.95).part(index / all.length, (index + 1) / all.length);
      const { site } = positions;
      const others = all.filter((it) => it !== positions);
      const quantities = quantitiesOf(positions);
      const only = { side: player, sites: [nameOfSite(site)] };
      const alone =
        others.length > 0 ? await this.play(part.part(0, 0.5), game, "learned", { only }) : finding;
      const likely = await part
        .part(0.5, 0.6)
        .run(likelyRules(positions, others, quantities, usesHabit, span));
      const rule = await this.bestOf(
        part.part(0.6, 1),
        likely.map((words) => ({ site, words })),
        byHabit,
      );
      found.push(
        rule && this.beats(rule.score, habit)
          ? rule
          : { site, words: keptHabit(positions), score: habit },
      );
      // Both are floors for what the choice is worth, and a brief practice may miss what a rule finds.
      const scoreAlone =
        rule && this.beats(rule.score, this.scoreIn(alone)) ? rule.score : this.scoreIn(alone);
      choices.push({
        ...describeChoice(positions, quantities),
        alone: scoreAlone,
        matters: true,
        neverBest: [],
        alwaysBest: [],
        losses: this.beats(scoreAlone, habit) ? lossesOf(positions, quantities, span) : [],
        mixes: [],
        policy: wantsPolicy
          ? policyOf(positions, quantities, positions.visitsUnder("learned"))
          : null,
      });
    }
    const { kept, score } = await this.together(runner.part(0.95, 1), found, habit);
    return {
      side: player === 0 ? 1 : 2,
      name,
      best,
      habit,
      random,
      rules: score,
      againstHabit: null,
      choices: choices.map((choice, at) => ({
        ...choice,
        rule: kept.includes(found[at])
          ? { ...found[at].words, ...found[at].score }
          : { ...keptHabit(all[at]), ...habit },
      })),
    };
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
    habit: SideScore,
  ): Promise<{ kept: readonly ScoredRule[]; score: SideScore }> {
    const helping = rules
      .filter(({ words }) => !words.keepsHabit)
      .sort((a, b) => this.gainIn(b.score).gain - this.gainIn(a.score).gain);
    const pasted = helping.length > 1 && withPastes(this.practised.game, helping);
    const score = pasted && this.scoreIn(await this.play(runner, pasted, "habit"));
    return score && !this.beats(helping[0].score, score)
      ? { kept: helping, score }
      : { kept: helping.slice(0, 1), score: helping[0]?.score ?? habit };
  }

  private async play(
    runner: Runner,
    game: Game,
    own: Play,
    changes: Partial<Method> = {},
  ): Promise<Finding> {
    const { match, method } = this.practised;
    const plays: Plays = this.player === 0 ? [own, this.against] : [this.against, own];
    const again = { ...methodFrom(this.learnt, method), ...changes };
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

function keptHabit(positions: MetPositions): RuleWords {
  return habitWords(positions.site, abilitiesOffered(positions)[0] ?? null);
}
