// How a side does under each way of playing, from random picks up to good play.

import type { Advice } from "../../analysis/advise/advise.js";
import type { SideAdvice, SideScore } from "../../analysis/advise/choice/advice.js";
import { tellSubject } from "../fight/by-hand.js";
import { type Block, blocks, prose } from "../parts/blocks.js";
import { percent } from "../parts/figures.js";
import { withVerb } from "../parts/sides.js";
import { type Cell, figures, table, words } from "../parts/table.js";
import { type Units, unitsOf } from "../parts/units.js";

/** Exact figures that differ by less than this share of themselves, or of 1, are the same. */
export const SAME = 2e-6;

/** One side's advice, with the words in which its figures are told. */
export class Ladder {
  readonly side: SideAdvice;
  readonly units: Units;
  readonly aim: string | null;
  readonly hasAim: boolean;
  readonly isExact: boolean;
  /** "best" or "learned". */
  readonly play: string;

  constructor(side: SideAdvice, { play, aim }: Advice) {
    this.side = side;
    this.aim = aim;
    this.hasAim = aim !== null;
    this.units = unitsOf(aim);
    this.isExact = play === "best";
    this.play = play;
  }

  /** "wins" only where that is all there is to a score. */
  get verb(): string {
    const { best, habit, rules, againstHabit, choices } = this.side;
    const easier = Object.values(againstHabit ?? {});
    const all = [best, habit, rules, ...easier, ...choices.map(({ rule }) => rule)];
    const isAllWins = all.every(({ score, wins }) => percent(score) === percent(wins));
    return this.hasAim ? "averages" : isAllWins ? "wins" : "scores";
  }

  /** What a figure follows: "Hero wins", or "`deaths` averages". */
  get subject(): string {
    return this.hasAim ? `\`${this.units.name}\` averages` : withVerb(this.side.name, this.verb);
  }

  /** Whether the side needs no rule of thumb. */
  get isHabitBest(): boolean {
    const { best, habit, rules } = this.side;
    return !this.beats(best, habit) && !this.beats(rules, habit);
  }

  /** How much better the one is for this side. */
  gain(one: SideScore, other: SideScore): number {
    const sign = this.hasAim && this.side.side === 2 ? -1 : 1;
    return sign * (this.valueOf(one) - this.valueOf(other));
  }

  beats(one: SideScore, other: SideScore): boolean {
    const noise = Math.hypot(one.uncertainty, other.uncertainty);
    return this.gain(one, other) > Math.max(noise, SAME * Math.max(1, Math.abs(this.valueOf(one))));
  }

  /** With its error in brackets, if it was sampled. */
  tell(score: SideScore): string {
    const value = this.valueOf(score);
    return Number.isNaN(value) ? "nothing" : this.units.tell(value, score.uncertainty);
  }

  /** The rungs, and where there are several choices, what each is worth alone. */
  blocks(): Block[] {
    const { name, random, habit, rules, best, choices } = this.side;
    const hasRules = choices.some(({ rule }) => !rule.keepsHabit);
    const rungs = Object.entries({
      "At random": random,
      "By habit": habit,
      ...(hasRules && { [`By rule${choices.length > 1 ? "s" : ""} of thumb`]: rules }),
      [`With ${this.play} play`]: best,
    });
    const { heading } = this.units;
    const ranked = choices.toSorted((a, b) => this.gain(b.alone, a.alone));
    const leads = ranked.length > 1 && this.beats(ranked[0].alone, ranked[1].alone);
    return blocks(
      table(`How ${withVerb(name, "does")} under each play`, rungs, [
        words("", ([label]) => label),
        figures(heading, ([, score]) => this.cellOf(score)),
      ]),
      choices.length > 1 && [
        prose(
          "text",
          leads &&
            this.beats(ranked[0].alone, habit) &&
            `The choice that matters most is "${tellSubject(ranked[0])}", on line ${ranked[0].line}.`,
          "Below, each in turn is played well, and the others are left to the habit.",
        ),
        table(`What each choice of ${name} is worth alone`, ranked, [
          words("Choice alone", (it) => `${tellSubject(it)} (line ${it.line})`),
          figures("Gains", ({ alone }) => this.showGain(alone)),
          figures(heading, ({ alone }) => this.cellOf(alone)),
        ]),
      ],
    );
  }

  private showGain(score: SideScore): string {
    if (this.beats(score, this.side.habit)) {
      return this.units.gap(this.gain(score, this.side.habit));
    }
    return this.isExact ? "nothing" : "nothing clear";
  }

  private valueOf({ score, aim }: SideScore): number {
    return this.hasAim ? (aim ?? NaN) : score;
  }

  private cellOf(score: SideScore): Cell {
    const value = this.valueOf(score);
    return {
      ...(Number.isNaN(value)
        ? { text: "no fight ends" }
        : this.units.cell(value, score.uncertainty)),
      ...(!this.hasAim && { bar: value, tone: this.side.side }),
    };
  }
}
