import { gameOf, type LabFolder } from "../../rules/folder/folder.js";
import type { Game } from "../../rules/model.js";

/** A first goals file: every fighter scores about half, and each one's health may change. */
export function starterGoals(folder: LabFolder): string {
  return `format: 1
goals:
  - every: fighter
    score: 40%..60%

# What may be edited, and within what range.
change:
${healthChange(gameOf(folder))}
`;
}

/** From half the roster's least to half as much again as its most. */
function healthChange(game: Game): string {
  const { rulebook } = game;
  const stat = rulebook.stats.at(rulebook.health);
  if (!stat) {
    return '  # "*.stat": 1..10';
  }
  const values = game.fighters
    .map(({ stats }) => Number(stats[rulebook.health]))
    .sort((a, b) => a - b);
  const low = Math.max(stat.min, Math.ceil(values[0] / 2));
  const high = Math.min(stat.max, Math.ceil(values[values.length - 1] * 1.5));
  return `  "*.${stat.name}": ${low}..${high}`;
}
