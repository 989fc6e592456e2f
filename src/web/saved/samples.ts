import {
  type Builtin,
  builtinFiles,
  type Showcase,
  USUAL_FILES,
} from "../../rules/builtin-files.js";
import type { LabFolder } from "../../rules/folder/folder.js";
import type { LabPlace, NamedGame, View } from "./content.js";

const BLANK_RULES = `format: 1

# The roster's columns, after \`name\`.
stats:
  hp: { min: 1 }
  damage: { type: dice }

# A fighter is out when this stat reaches 0.
health: hp

# What a fighter does on its turn.
turn: |
  foe.hp -= damage
`;

export const BLANK_GAME: NamedGame<"lab"> = {
  view: "lab",
  name: "New game",
  content: folderOf({
    rulebook: BLANK_RULES,
    roster: "name,hp,damage\nHero,20,1d6\nRival,16,1d8\n",
    sheets: [],
    goals: "",
  }),
};

export function galleryGame(name: string): NamedGame<"lab"> {
  const builtin = builtinFiles(name);
  return { view: "lab", name, content: folderOf(builtin) };
}

const QUESTIONS = { odds: "odds", why: "why", build: "builds", price: "prices" } as const;

/** Where the lab asks a built-in's question. */
export function showcasePlace({
  command,
  against,
  sides = ["", against ?? ""],
  vary,
  play = ["habit", "habit"],
  budget = 1,
}: Showcase): Partial<LabPlace> {
  return {
    question: vary ? "vary" : QUESTIONS[command],
    sides: [...sides],
    vary: [vary ?? "", ""],
    play: [...play],
    budget,
    build: { name: "", against: against ? [against] : [], role: "", cheapest: "" },
  };
}

export function folderOf(
  texts: Pick<Builtin, "rulebook" | "roster" | "sheets" | "goals">,
): LabFolder {
  const { rulebook, roster, sheets, goals } = texts;
  return {
    files: [
      { name: USUAL_FILES.rulebook, content: rulebook },
      { name: USUAL_FILES.roster, content: roster },
      ...sheets.map(({ name, text }) => ({ name, content: text })),
      { name: USUAL_FILES.goals, content: goals },
    ],
  };
}

/** The game that each view starts with. */
export const SAMPLES: { readonly [Name in View]: NamedGame<Name> } = {
  "battle-sim": {
    view: "battle-sim",
    name: "My battle",
    content: {
      fighters: [
        {
          class: "Warrior",
          stats: ["80", "60", "55"],
          level: "34",
          maxLevel: "50",
          gearMultiplier: "0.9",
        },
        {
          class: "Mage",
          stats: ["70", "85", "60"],
          level: "28",
          maxLevel: "50",
          gearMultiplier: "0.95",
        },
      ],
      advantage: false,
      rank: false,
      rogue: false,
      crit: false,
      seed: "",
    },
  },
  arena: {
    view: "arena",
    name: "My duel",
    content: {
      fighters: [
        { name: "Bolt", class: "Robot", stats: ["260", "30", "16", "20"] },
        { name: "Sage", class: "Cleric", stats: ["240", "18", "16", "33"] },
      ],
      simplified: false,
      rounds: "100",
    },
  },
  dodgeball: {
    view: "dodgeball",
    name: "My circle",
    content: { players: "12", count: "3", full: false, catch: "50%", hit: "30%", seed: "1" },
  },
  lab: { ...galleryGame("d20"), place: { sides: ["Knight", "Ogre"] } },
};
