import { resolveGoals } from "../../analysis/goals/resolve.js";
import { tunablesOf } from "../../analysis/goals/tunables.js";
import { parseMatch } from "../../analysis/match.js";
import { unitsOf } from "../../analysis/why/units.js";
import type { Problem } from "../../core/error.js";
import { createGame } from "../../rules/game.js";
import type { Game } from "../../rules/model.js";
import { attempt } from "../tasks/attempt.js";
import type { LabFile } from "../work/work.js";
import { type GameFiles, goalsOf, rosterOf, rulebookOf, sidesIn } from "./game.js";

/** What the lab shows around its answers. */
export interface Inspection {
  readonly name: string | null;
  readonly about: string | null;
  readonly problems: Readonly<Record<LabFile, readonly Problem[]>>;
  readonly notices: readonly string[];
  readonly rulebookNotices: readonly Problem[];
  readonly fighters: readonly string[];
}

const MOST_SUGGESTED = 500;

export function inspect(files: GameFiles & { readonly goals: string }): Inspection {
  const rules = attempt(() => rulebookOf(files.rulebook));
  const roster = rules.value && attempt(() => rosterOf(files));
  const goals = attempt(() => {
    const read = goalsOf(files.goals);
    const game = rules.value && roster?.value && createGame(rules.value, roster.value);
    return game && [resolveGoals(game, read), tunablesOf(game, read)];
  });
  return {
    name: rules.value?.name ?? null,
    about: rules.value?.about ?? null,
    problems: {
      rulebook: rules.problems ?? [],
      roster: roster?.problems ?? [],
      goals: goals.problems ?? [],
    },
    notices: roster?.value?.notices ?? [],
    rulebookNotices: rules.value?.notices ?? [],
    fighters: roster?.value?.fighters.slice(0, MOST_SUGGESTED).map(({ name }) => name) ?? [],
  };
}

/** Things that a match could be varied over, each with a range around its value. */
export function axesFor(game: Game, sides: readonly string[]): string[] {
  const { rulebook, constants } = game;
  const stats = unitsOf(parseMatch(game, ...sidesIn(game, sides))).flatMap(({ member, copies }) => [
    ...rulebook.stats.flatMap(({ name, min, max }, stat) => {
      const value = member.stats[stat];
      const free = typeof value === "number" && !member.fixed.includes(stat);
      return free ? `${member.name}.${name}=${around(value, min, max)}` : [];
    }),
    ...(copies > 1 ? [`${member.name}=1..${copies + 2}`] : []),
  ]);
  const named = rulebook.constants.map(
    ({ name }, at) => `${name}=${around(constants[at], Math.min(0, constants[at]), Infinity)}`,
  );
  return [...new Set([...stats, ...named])];
}

function around(value: number, min: number, max: number): string {
  if (!Number.isInteger(value)) {
    return `${Math.max(min, Math.min(0, 2 * value))}..${Math.min(max, Math.max(0, 2 * value))}`;
  }
  const step = Math.ceil(Math.abs(value) / 20) || 1;
  const reach = Math.max(4, Math.floor(Math.abs(value) / 2 / step)) * step;
  return `${Math.max(min, value - reach)}..${Math.min(max, value + 2 * reach)}${step > 1 ? `:${step}` : ""}`;
}
