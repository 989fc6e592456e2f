import type { OptionEntry } from "./command-list.js";

/** What `LAB_OPTIONS` give a command, for `loadGame`. */
export interface LabOptions {
  readonly rules?: string;
  readonly roster?: string;
  readonly sheet?: string;
  readonly set?: readonly string[];
  readonly rounds?: string;
}

export const LAB_OPTIONS: readonly OptionEntry[] = [
  {
    flags: "--rules <name|file>",
    help: "a rulebook file, or a built-in: arena, d20, conquest, gamebook or elements (default: whowins.yaml, else arena)",
  },
  {
    flags: "--roster <file>",
    help: "the fighters, as CSV, TSV or xlsx; - is standard input (default: the rulebook's)",
  },
  { flags: "--sheet <name>", help: "which sheet of an xlsx roster to read" },
  {
    flags: "--set <name=value>",
    help: "change a constant (power=25) or a stat (Ogre.hp=60); repeatable",
    repeatable: true,
  },
  { flags: "--rounds <n|none>", help: "replace the rulebook's cap on rounds" },
];
