import type { View } from "./content.js";

interface ViewHeading {
  readonly title: string;
  readonly pitch: string;
}

/** In the order of the menu. */
export const VIEWS: Readonly<Record<View, ViewHeading>> = {
  "battle-sim": {
    title: "Battle Sim",
    pitch: "Warrior or Mage? Score two fighters on combat and gear. The higher total wins.",
  },
  arena: {
    title: "Arena",
    pitch: "Robots, Archers and Clerics trade blows until one falls. Watch every turn.",
  },
  dodgeball: {
    title: "Dodgeball",
    pitch: "Count round the circle, and throw. The last one left in it wins.",
  },
  lab: {
    title: "Lab",
    pitch: "Your rules and your fighters: exact odds, the reason, and the smallest fix.",
  },
};

export function isView(name: string): name is View {
  return Object.hasOwn(VIEWS, name);
}
