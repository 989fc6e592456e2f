import { CLASSIC_GAMES } from "../classic-games.js";
import {
  BUDGET_OPTION,
  ENCODING_OPTION,
  FILE_OPTIONS,
  GAME_OPTIONS,
  JSON_OPTION,
  type OptionEntry,
  PLAY_OPTION,
  QUESTION_OPTIONS,
  SEED_OPTION,
} from "../lab-options.js";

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
  /** What the menu asks first, for a command that changes something. Enter alone says no. */
  readonly confirm?: string;
  /** Imported only when it runs. Each `run` declares the type of its own options. */
  readonly load: () => Promise<{
    run: (operands: readonly string[], options: never) => Promise<void>;
  }>;
}

const FULL_OPTION: OptionEntry = {
  flags: "--full",
  help: "show every turn of a long fight",
};

const WRITE_OPTION = { flags: "--write", conflicts: ["set", "rounds"] };
const NO_ECHO_OPTION: OptionEntry = { flags: "--no-echo", help: "do not repeat piped answers" };

const SIDES =
  'A side is a name from the roster, or a list in quotes: "Knight, Priest", "Goblin x4", ' +
  '"Knight(hp=40, armor=18)", or in waves, "Goblin x4 then Ogre".';

const BUILDS =
  'It is about one of the rulebook\'s "builds", whose name can be left out if it is the only one.';

const GOALS = "The goals are in goals.yaml unless a file is given, and each built-in has a sample.";

/** Every command, in the order of the help and the menu. This file must stay cheap to load. */
export const COMMANDS: readonly CommandEntry[] = [
  {
    name: "battle-sim",
    group: "Games",
    summary: CLASSIC_GAMES["battle-sim"],
    about:
      "Asks for each fighter's class, three stats (1 to 100), level, max level and gear " +
      "multiplier (0.5 to 1.0). The higher total of combat score and gear score wins.",
    options: [
      { flags: "--advantage", help: "in a tie, Warrior beats Mage beats Rogue beats Warrior" },
      { flags: "--rank", help: "rank the winner: Rookie, Seasoned, Elite or Legendary" },
      { flags: "--rogue", help: "offer a third class, the Rogue" },
      { flags: "--crit", help: "give the winner a 1-in-4 chance of a critical hit" },
      { flags: "--stretch", help: "all four of the above" },
      {
        flags: "--arithmetic <kind>",
        help: "exact fractions (the default), or doubles as in Java",
        choices: ["exact", "java"],
      },
      SEED_OPTION,
      NO_ECHO_OPTION,
      JSON_OPTION,
    ],
    examples: [
      "whowins battle-sim",
      "echo 1 80 60 55 34 50 0.9 2 70 85 60 28 50 0.95 | whowins battle-sim --stretch",
    ],
    menu: [],
    load: () => import("../commands/battle-sim.js"),
  },
  {
    name: "arena",
    operands: "[fighters...]",
    group: "Games",
    summary: CLASSIC_GAMES.arena,
    about:
      "A fighter is a name, a class (Robot, Archer or Cleric, or its first letter), maximum HP, " +
      "strength, speed and magic, all in one pair of quotes. The first of the two starts. " +
      "Without them, it asks.",
    options: [
      { flags: "--simplified", help: "play without abilities and regeneration" },
      { flags: "--rounds <n|none>", help: "the round after which it is a draw (default: 100)" },
      FULL_OPTION,
      JSON_OPTION,
    ],
    examples: ['whowins arena "Xephos A 200 13 21 10" "Tron R 180 20 8 12"'],
    menu: [],
    load: () => import("../commands/arena.js"),
  },
  {
    name: "dodgeball",
    operands: "[players] [count]",
    group: "Games",
    summary: CLASSIC_GAMES.dodgeball,
    about:
      "The thrower (*) counts that many players to the right, and throws. In the simple game " +
      "every throw is caught, which puts the thrower out. For the full game, give two of the " +
      "three chances, as 0.25, 25% or 1/4. Without the two numbers, it asks.",
    options: [
      { flags: "--winner", help: "print only the winner", conflicts: ["order", "odds"] },
      { flags: "--order", help: "print the players as they go out", conflicts: ["odds"] },
      { flags: "--odds", help: "print each player's exact chance of winning" },
      { flags: "--catch <chance>", help: "of a catch: the thrower is out" },
      { flags: "--hit <chance>", help: "of a hit: the target is out" },
      { flags: "--miss <chance>", help: "of a miss: nobody is out" },
      SEED_OPTION,
      NO_ECHO_OPTION,
      JSON_OPTION,
    ],
    examples: [
      "whowins dodgeball 3 5",
      "whowins dodgeball 1000000000000000 1000 --winner",
      "whowins dodgeball 6 9 --catch 30% --hit 30% --odds",
    ],
    menu: [],
    load: () => import("../commands/dodgeball.js"),
  },
  {
    name: "fight",
    operands: "<side> <side>",
    group: "Lab",
    summary: "One fight under any rules, blow by blow.",
    about: SIDES,
    options: [
      {
        flags: "--play <how[,how]>",
        help: "how choices are made, by both sides or by each: habit (the default), random, best, learned, or me to make them yourself",
      },
      { flags: "--picks <list>", help: "with me, the picks to make before asking: y,n,y" },
      BUDGET_OPTION,
      ...GAME_OPTIONS,
      SEED_OPTION,
      FULL_OPTION,
      JSON_OPTION,
    ],
    examples: [
      "whowins fight Bolt Sage",
      'whowins fight "Knight, Priest" "Goblin x4" --rules d20 --seed tuesday',
      "whowins fight Bolt Sage --play me,best",
    ],
    menu: ["Knight, Priest", "Goblin x3", "--rules", "d20"],
    load: () => import("../commands/lab/fight.js"),
  },
  {
    name: "odds",
    operands: "<side> <side>",
    group: "Lab",
    summary: "How likely each side is to win, how long it takes, and at what cost.",
    about: `The odds are exact unless the fight is too large, and then sampled. ${SIDES}`,
    options: [
      {
        flags: "--vary <name=range>",
        help: "a table over a stat (Knight.hp=10..60), a constant (power=0..100:5) or a count (Goblin=1..6); twice for a grid",
        repeatable: true,
      },
      { flags: "--plot <measure>", help: "have --vary show a measure's mean, or else wins" },
      { flags: "--csv", help: "print the table of --vary as CSV", conflicts: ["json"] },
      PLAY_OPTION,
      ...QUESTION_OPTIONS,
    ],
    examples: [
      "whowins odds Knight Ogre --rules d20",
      'whowins odds "Knight, Priest" "Goblin x4" --rules d20 --vary Goblin=1..6',
    ],
    menu: ["Knight", "Barbarian", "--rules", "d20"],
    load: () => import("../commands/lab/odds.js"),
  },
  {
    name: "why",
    operands: "<side> <side>",
    group: "Lab",
    summary: "What decides it, and the smallest change that flips it.",
    about: SIDES,
    options: [
      {
        flags: "--only <targets>",
        help: 'try only these, as in "*.hp, Ogre.*" or "Hero.deck.*"; repeatable',
        repeatable: true,
      },
      { flags: "--full", help: "leave no finding out" },
      PLAY_OPTION,
      ...QUESTION_OPTIONS,
    ],
    examples: ["whowins why Bolt Sage", "whowins why Knight Ogre --rules d20"],
    menu: ["Bolt", "Sage", "--rules", "arena"],
    load: () => import("../commands/lab/why.js"),
  },
  {
    name: "advise",
    operands: "<side> <side>",
    group: "Lab",
    summary: "What good play is worth, and a rule of thumb for each choice.",
    about: SIDES,
    options: [
      {
        flags: "--against <how>",
        help: "how the other side plays (default: as well as the advised one)",
        choices: ["best", "learned", "habit", "random"],
      },
      {
        flags: "--play <how>",
        help: "the play to advise by: best or learned (default: best where it is in reach)",
      },
      { flags: "--csv", help: "print every position and each option's worth", conflicts: ["json"] },
      ...QUESTION_OPTIONS,
    ],
    examples: ["whowins advise Bolt Sage", "whowins advise Bolt Sage --against habit"],
    menu: ["Bolt", "Sage", "--rules", "arena"],
    load: () => import("../commands/lab/advise.js"),
  },
  {
    name: "tournament",
    operands: "[side...]",
    group: "Lab",
    summary: "Everyone against everyone: who is too strong, who is useless.",
    about: `Each pair plays in both orders. Without sides, the whole roster enters. ${SIDES}`,
    options: [
      { flags: "--by <measure>", help: "rank by this measure, each entrant as the first side" },
      { flags: "--csv", help: "print the standings as CSV", conflicts: ["json", "matrix"] },
      {
        flags: "--matrix",
        help: "print every pairing's score, or its measure, as CSV",
        conflicts: ["json"],
      },
      { flags: "--full", help: "leave no row out of a long table" },
      PLAY_OPTION,
      ...QUESTION_OPTIONS,
    ],
    examples: [
      "whowins tournament",
      'whowins tournament "Knight, Priest" "Goblin x4" "Wolf x3" --rules d20',
    ],
    menu: ["--rules", "arena"],
    load: () => import("../commands/lab/tournament.js"),
  },
  {
    name: "check",
    operands: "[goals]",
    group: "Lab",
    summary: "Whether the files are valid and the game meets its goals.",
    about: `${GOALS} The exit status is 0 if all are met, 1 if not, and 2 for a mistake in a file.`,
    options: [PLAY_OPTION, ...QUESTION_OPTIONS],
    examples: ["whowins check", "whowins check balance/goals.yaml --json"],
    menu: ["--rules", "arena"],
    load: () => import("../commands/lab/check.js"),
  },
  {
    name: "tune",
    operands: "[goals]",
    group: "Lab",
    summary: "The smallest edit that meets the goals.",
    about: `${GOALS} It edits only what they list under "change", and no file without --write.`,
    options: [
      { ...WRITE_OPTION, help: "make the edits in the game's files" },
      PLAY_OPTION,
      ...QUESTION_OPTIONS,
    ],
    examples: ["whowins tune", "whowins tune --write"],
    menu: ["--rules", "arena"],
    load: () => import("../commands/lab/tune.js"),
  },
  {
    name: "build",
    operands: "[build]",
    group: "Lab",
    summary: "The strongest side that a player can put together.",
    about: `${BUILDS} Without --against, builds play each other, to find what players would settle on.`,
    options: [
      { flags: "--against <side>", help: "a side to beat; repeatable", repeatable: true },
      { flags: "--as <role>", help: "which of the rulebook's sides it is (default: the first)" },
      { flags: "--cheapest <score>", help: "instead, the cheapest that score this much: 90%" },
      PLAY_OPTION,
      ...QUESTION_OPTIONS,
    ],
    examples: [
      "whowins build Levy --rules armies",
      'whowins build Levy --against "Border Keep" --cheapest 90% --rules armies',
    ],
    menu: ["Levy", "--against", "Border Keep", "--rules", "armies"],
    load: () => import("../commands/lab/build.js"),
  },
  {
    name: "price",
    operands: "[build]",
    group: "Lab",
    summary: "Prices at which builds that spend the same come out even.",
    about: `${BUILDS} The prices keep their mean, and no file is changed without --write.`,
    options: [
      { ...WRITE_OPTION, help: "put the new prices in the roster or the sheet" },
      { flags: "--full", help: "show every price of a long list" },
      PLAY_OPTION,
      ...QUESTION_OPTIONS,
    ],
    examples: ["whowins price Levy --rules armies"],
    menu: ["Levy", "--rules", "armies"],
    load: () => import("../commands/lab/price.js"),
  },
  {
    name: "init",
    operands: "[rulebook]",
    group: "Lab",
    summary: "Start your own game from a built-in one, or a spreadsheet.",
    about:
      "Writes a built-in game's rulebook, roster, sheets and goals into the current folder, as a " +
      "working start. The default is arena, and --list shows them all. With --from, it writes a " +
      "rulebook for your own spreadsheet instead. It overwrites nothing.",
    options: [
      {
        flags: "--list",
        help: "show the built-in games, and write nothing",
        conflicts: ["from", "sheet", "encoding", "health", "cards", "headings"],
      },
      {
        flags: "--from <file>",
        help: "a spreadsheet of fighters or cards, which is left as it is",
      },
      { flags: "--sheet <name>", help: "which of that workbook's sheets holds them" },
      ENCODING_OPTION,
      { flags: "--health <heading>", help: "the column of health, where none is recognised" },
      {
        flags: "--cards",
        help: "the rows are cards, to be played from a deck",
        conflicts: ["health"],
      },
      { flags: "--headings <list>", help: "for a file that has no header: Name,HP,Attack" },
    ],
    examples: ["whowins init --list", "whowins init d20", "whowins init --from monsters.xlsx"],
    menu: [],
    confirm: "Write the Arena's rules, roster and goals into this folder",
    load: () => import("../commands/init.js"),
  },
  {
    name: "web",
    group: "Lab",
    summary: "All of it, in a browser.",
    about:
      "The page is one file that works offline. It opens with your game in its lab if the options " +
      "name one or this folder has one. --out writes a copy to send, with only what the game reads.",
    options: [
      { flags: "--out <file>", help: "write the page there instead of opening it" },
      ...FILE_OPTIONS,
      { flags: "--goals <file>", help: "the goals (default: goals.yaml, if there is one)" },
    ],
    examples: ["whowins web", "whowins web --rules d20 --out report.html"],
    menu: [],
    load: () => import("../commands/web.js"),
  },
];
