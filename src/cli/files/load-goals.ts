import { existsSync } from "node:fs";
import { printable } from "../../core/text.js";
import { findBuiltin, USUAL_FILES } from "../../rules/builtin-files.js";
import type { Goals } from "../../rules/goals/goals.js";
import { parseGoals } from "../../rules/goals/parse.js";
import { LIMITS } from "../../rules/limits.js";
import type { GameFlags } from "../lab-options.js";
import { notice } from "../output.js";
import { type InputFile, type LoadedGame, loadGame } from "./load-game.js";
import { besideFile, readInput } from "./read.js";

/**
 * Reads the goals and the game that they are for. Unless a file is given, they are those beside the
 * rules, or a built-in's sample where its own roster is in use, or null.
 */
export async function loadGoals(
  given: string | undefined,
  options: GameFlags,
): Promise<LoadedGame & { readonly goals: Goals | null; readonly goalsFile?: InputFile }> {
  const { rules } = options;
  const usual = besideFile(rules ?? ".", USUAL_FILES.goals);
  const path = given ?? (existsSync(usual) && !findBuiltin(rules ?? "") ? usual : null);
  if (path !== null) {
    const bytes = await readInput(path, "goals", LIMITS.rulebookBytes);
    const goals = parseGoals(bytes, { file: path });
    const loaded = await loadGame(options, { by: path, rules: goals.rules, roster: goals.roster });
    notice(printable(`Goals: ${path}.`));
    return {
      ...loaded,
      goals,
      goalsFile: { name: path, path, builtin: null, bytes },
    };
  }
  const loaded = await loadGame(options);
  const { builtin } = loaded.roster;
  if (!builtin) {
    return { ...loaded, goals: null };
  }
  notice("Goals: its sample.");
  const name = `${builtin.name}/${USUAL_FILES.goals}`;
  const bytes = new TextEncoder().encode(builtin.goals);
  const goals = parseGoals(bytes, { file: name });
  return { ...loaded, goals, goalsFile: { name, path: null, builtin, bytes } };
}
