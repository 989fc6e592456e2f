/** The command of each, and what the help, the menu and the gallery say of it. */
export const CLASSIC_GAMES = {
  "battle-sim": "Warrior or Mage: score two fighters.",
  arena: "Robot, Archer, Cleric: watch a duel.",
  dodgeball: "The last one in the circle wins.",
} as const;
