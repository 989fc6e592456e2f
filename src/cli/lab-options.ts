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

/** What `GAME_OPTIONS` give a command, for `loadGame`. */
export interface GameFlags {
  readonly rules?: string;
  readonly roster?: string;
  readonly sheet?: string;
  readonly encoding?: string;
  readonly skipBadRows?: boolean;
  readonly set?: readonly string[];
  readonly rounds?: string;
  readonly aim?: string;
  readonly measure?: readonly string[];
}

export const ENCODING_OPTION: OptionEntry = {
  flags: "--encoding <name>",
  help: "of text tables that are not UTF-8, such as windows-1252 for Excel's plain CSV",
};

export const FILE_OPTIONS: readonly OptionEntry[] = [
  {
    flags: "--rules <name|file>",
    help: 'a rulebook file, or a built-in from "whowins init --list" (default: whowins.yaml, else arena)',
  },
  {
    flags: "--roster <file>",
    help: "the fighters, as CSV, TSV, Markdown, xlsx or ods; - is standard input (default: the rulebook's)",
  },
  { flags: "--sheet <name>", help: "which of a workbook's sheets holds the roster" },
  ENCODING_OPTION,
  { flags: "--skip-bad-rows", help: "play the whole roster without its bad and repeated rows" },
];

export const GAME_OPTIONS: readonly OptionEntry[] = [
  ...FILE_OPTIONS,
  {
    flags: "--set <name=value>",
    help: "change a constant (power=25), a stat (Ogre.hp=60), a count (Hero.deck.Jab=4) or a sheet's cell (weapons.Club.might=3); repeatable",
    repeatable: true,
  },
  { flags: "--rounds <n|none>", help: "replace the rulebook's cap on rounds" },
  {
    flags: "--aim <formula>",
    help: 'what the first side plays for under best and learned, and the second against: "score + hp / 100"',
  },
  {
    flags: "--measure <name=formula>",
    help: 'also report this, read as each fight ends: "dealt=foe.start.hp - foe.hp"; repeatable',
    repeatable: true,
  },
];

/** How an answer is printed. */
export interface AnswerFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly full?: boolean;
}

/** What `QUESTION_OPTIONS` give a command. */
export interface QuestionFlags extends GameFlags, AnswerFlags {
  readonly play?: string;
  readonly method?: "auto" | "exact" | "sampled";
  readonly samples?: string;
  readonly precision?: string;
  readonly seed?: string;
  readonly threads?: string;
  readonly budget?: string;
}

export const BUDGET_OPTION: OptionEntry = {
  flags: "--budget <times>",
  help: "practise learned play, or search, this many times as long as usual",
};

export const PLAY_OPTION: OptionEntry = {
  flags: "--play <how[,how]>",
  help: "how choices are made, by both sides or by each: habit (the default), random, best or learned",
};

export const SEED_OPTION: OptionEntry = {
  flags: "--seed <text>",
  help: "repeat a run that rolled dice",
};

export const JSON_OPTION: OptionEntry = { flags: "--json", help: "print the result as JSON" };

/** Of every question that plays many fights. Each has a `--play` too. */
export const QUESTION_OPTIONS: readonly OptionEntry[] = [
  ...GAME_OPTIONS,
  BUDGET_OPTION,
  {
    flags: "--method <how>",
    help: "how odds are found; auto is exact where the budget allows",
    choices: ["auto", "exact", "sampled"],
  },
  {
    flags: "--samples <n>",
    help: "how many fights to play where a match is sampled",
    conflicts: ["precision"],
  },
  { flags: "--precision <share>", help: "instead, sample until each chance is this close: 0.1%" },
  { flags: "--threads <n>", help: "how many threads to use (default: as many as save time)" },
  SEED_OPTION,
  JSON_OPTION,
];
