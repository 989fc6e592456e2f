import { WhoWinsError } from "../core/error.js";
import { fold } from "../core/names.js";
import type { Play } from "../core/play.js";
import { listed, quote } from "../core/text.js";
import { EMBEDDED } from "./builtins.generated.js";

/** A question that shows a game off, and how to ask it. */
export interface Showcase {
  readonly question: string;
  readonly command: "odds" | "why" | "build" | "price";
  readonly sides?: readonly [first: string, second: string];
  /** The side that a build is to beat. */
  readonly against?: string;
  readonly vary?: string;
  readonly play?: readonly [first: Exclude<Play, "me">, second: Exclude<Play, "me">];
  /** Of practice, for learned play. */
  readonly budget?: number;
}

/** A game of the gallery, with the texts of its files. */
export interface Builtin {
  readonly name: string;
  /** The heading under which the gallery lists it. */
  readonly kind: string;
  readonly about: string;
  readonly showcase: Showcase;
  readonly rulebook: string;
  readonly roster: string;
  /** Each by the name of its file, in the rulebook's order. */
  readonly sheets: readonly { readonly name: string; readonly text: string }[];
  readonly goals: string;
}

export const BUILTINS: readonly Builtin[] = EMBEDDED;

export const BUILTINS_BY_KIND = [...new Set(BUILTINS.map(({ kind }) => kind))].map((kind) => ({
  kind,
  builtins: BUILTINS.filter((builtin) => builtin.kind === kind),
}));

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
