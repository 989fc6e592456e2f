import type Fraction from "fraction.js";
import { checkSeed } from "../../core/arguments.js";
import { newSeed, Random } from "../../core/random.js";
import { CLASSES, type ClassName } from "./classes.js";
import { type BattleSimFighter, type CheckedFighter, checkFighter } from "./fighter.js";
import { checkScoreOptions, type FighterScore, type ScoreOptions, score } from "./score.js";

/** The stretch goals are off unless asked for. */
export interface BattleSimOptions extends ScoreOptions {
  /** In a tie a Warrior beats a Mage, a Mage a Rogue, and a Rogue a Warrior. */
  readonly advantage?: boolean;
  readonly rank?: boolean;
  /** The winner lands a critical hit one time in four. */
  readonly crit?: boolean;
  readonly seed?: string | null;
}

export type Rank = "Legendary" | "Elite" | "Seasoned" | "Rookie";

export interface BattleSimResult {
  readonly format: 1;
  readonly fighters: readonly [FighterScore, FighterScore];
  readonly winner: 1 | 2 | null;
  /** Null in a draw, or where ranks are off. */
  readonly rank: Rank | null;
  readonly criticalHit: boolean;
  /** Null where no dice were rolled. */
  readonly seed: string | null;
}

const RANKS: readonly (readonly [Rank, number])[] = [
  ["Legendary", 180],
  ["Elite", 150],
  ["Seasoned", 100],
];
const CRITICAL_ONE_IN = 4;

/** Scores two fighters. The higher unrounded total wins. */
export function scoreBattle(
  first: BattleSimFighter,
  second: BattleSimFighter,
  options: BattleSimOptions = {},
): BattleSimResult {
  checkScoreOptions(options);
  checkSeed(options.seed);
  return decide(checkFighter(first), checkFighter(second), options);
}

export function decide(
  first: CheckedFighter,
  second: CheckedFighter,
  options: BattleSimOptions,
): BattleSimResult {
  const [one, two] = [score(first, options), score(second, options)];
  const tieBreak = options.advantage ? advantage(first.class, second.class) : 0;
  const lead = one.total.compare(two.total) || tieBreak;
  const winner = lead === 0 ? null : lead > 0 ? 1 : 2;
  const seed = winner && options.crit ? (options.seed ?? newSeed()) : null;
  return {
    format: 1,
    fighters: [one.report, two.report],
    winner,
    rank: winner && options.rank ? rankOf((winner === 1 ? one : two).total) : null,
    criticalHit: seed !== null && new Random(seed).below(CRITICAL_ONE_IN) === 0,
    seed,
  };
}

/** Exactly one result line, and then what the stretch goals add. */
export function resultLines({ winner, rank, criticalHit }: BattleSimResult): string[] {
  return [
    winner ? `Fighter ${winner} wins!` : "It's a draw!",
    ...(rank ? [`Rank: ${rank}`] : []),
    ...(criticalHit ? ["Critical hit!"] : []),
  ];
}

function advantage(first: ClassName, second: ClassName): number {
  return Number(CLASSES[first].beats === second) - Number(CLASSES[second].beats === first);
}

function rankOf(total: Fraction): Rank {
  return RANKS.find(([, least]) => total.gte(least))?.[0] ?? "Rookie";
}
