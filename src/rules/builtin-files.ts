import { WhoWinsError } from "../core/error.js";
import { fold } from "../core/names.js";
import { listed, quote } from "../core/text.js";
import { EMBEDDED } from "./builtins.generated.js";

/** The texts of a built-in game's files. */
export interface Builtin {
  readonly name: string;
  readonly rulebook: string;
  readonly roster: string;
  readonly goals: string;
}

export const BUILTINS: readonly Builtin[] = EMBEDDED;

/** The names that a game's files have unless their owner says otherwise. */
export const USUAL_FILES = {
  rulebook: "whowins.yaml",
  roster: "roster.csv",
  goals: "goals.yaml",
} as const;

export const DEFAULT_BUILTIN = "arena";

export function findBuiltin(name: string): Builtin | undefined {
  return BUILTINS.find((builtin) => fold(builtin.name) === fold(name));
}

export function builtinFiles(name: string): Builtin {
  const builtin = findBuiltin(String(name));
  if (!builtin) {
    const names = listed(
      BUILTINS.map((each) => each.name),
      "or",
    );
    throw new WhoWinsError(
      "input",
      `No built-in rulebook is called ${quote(String(name))}. Choose ${names}.`,
    );
  }
  return builtin;
}
