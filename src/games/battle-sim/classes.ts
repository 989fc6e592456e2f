export type ClassName = "Warrior" | "Mage" | "Rogue";

interface BattleSimClass {
  /** In the order in which they are asked for. */
  readonly stats: readonly string[];
  /** Out of 100. It is a whole number of eighths, which a double holds exactly. */
  readonly combat: (stats: readonly number[]) => number;
  /** Whom it beats in a tie, when class advantage is on. */
  readonly beats: ClassName;
}

/** In the order of the prompt. The Rogue is a stretch goal. */
export const CLASSES: Readonly<Record<ClassName, BattleSimClass>> = {
  Warrior: {
    stats: ["strength", "armor", "stamina"],
    combat: ([strength, armor, stamina]) => (2 * strength + armor + stamina) / 4,
    beats: "Mage",
  },
  Mage: {
    stats: ["intellect", "mana", "focus"],
    combat: ([intellect, mana, focus]) => (intellect + 2 * mana + focus) / 4,
    beats: "Rogue",
  },
  // As strong as the others on average, but any two good stats will do.
  Rogue: {
    stats: ["agility", "stealth", "luck"],
    combat: (stats) => {
      const [lowest, middle, highest] = stats.toSorted((a, b) => a - b);
      return (highest + 6 * middle + lowest) / 8;
    },
    beats: "Warrior",
  },
};
