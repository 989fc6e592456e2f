export interface OptionEntry {
  /** As commander writes them: `--json`, `--seed <text>`, `--no-echo`. */
  readonly flags: string;
  readonly help: string;
  readonly choices?: readonly string[];
  /** Its values arrive as a list. */
  readonly repeatable?: boolean;
  /** The camel-case names of options that cannot go with it. */
  readonly conflicts?: readonly string[];
}

export interface CommandEntry {
  readonly name: string;
  /** As commander writes them: `<side> <side>`, `[goals]`, `[side...]`. */
  readonly operands?: string;
  readonly group: "Games" | "Lab";
  readonly summary: string;
  /** A paragraph for the command's own help. */
  readonly about?: string;
  readonly options: readonly OptionEntry[];
  readonly examples: readonly string[];
  /** The menu's entry: the arguments, after the name, that show the command off with no files. */
  readonly menu?: readonly string[];
  /** Imported only when it runs. Each `run` declares the type of its own options. */
  readonly load: () => Promise<{
    run: (operands: readonly string[], options: never) => Promise<void>;
  }>;
}

export const JSON_OPTION: OptionEntry = { flags: "--json", help: "print the result as JSON" };
export const SEED_OPTION: OptionEntry = {
  flags: "--seed <text>",
  help: "repeat a run that rolled dice",
};
export const FULL_OPTION: OptionEntry = {
  flags: "--full",
  help: "show every turn of a long fight",
};

/** Every command, in the order of the help and the menu. This file must stay cheap to load. */
export const COMMANDS: readonly CommandEntry[] = [
  // The lab's commands follow the games.
];
