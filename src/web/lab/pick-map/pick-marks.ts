import { shadeOf } from "../../charts/heat-map.js";

/** How an option looks on the map of best picks. */
export interface PickMark {
  /** What the legend calls it. */
  readonly name: string;
  /** What its squares say. */
  readonly text: string;
  readonly colour: string;
}

// Okabe and Ito's colours, which every common kind of colour blindness keeps apart, with the darker
// ones lightened to bear dark text. Then come the same, paler.
const COLOURS = [
  ...["#56b4e9", "#e69f00", "#4fc4a4", "#f0e442", "#dc9fc2", "#f08a55", "#8f9ff5"],
  ...["#c9e8fa", "#fadf9f", "#bdf0df", "#b3a92f", "#f7dcec", "#ffd0b8", "#dcd6ff"],
];
const LETTERS = 3;

export const NO_DIFFERENCE: PickMark = {
  name: "any: all are worth the same",
  text: "any",
  colour: "#bbb",
};

/** A square says the start of its option's name, or where two start alike, its number in the legend. */
export function marksOf(names: readonly string[]): PickMark[] {
  const areNumbers = names.every((name) => Number.isFinite(Number(name)));
  const starts = names.map((name) => (areNumbers ? name : name.slice(0, LETTERS)));
  const areDistinct = new Set([...starts, NO_DIFFERENCE.text]).size > names.length;
  const isScale = areNumbers && names.length > COLOURS.length / 2;
  return names.map((name, at) => ({
    name: areDistinct ? name : `${at + 1}: ${name}`,
    text: areDistinct ? starts[at] : String(at + 1),
    colour: isScale ? shadeOf(at / (names.length - 1)) : COLOURS[at % COLOURS.length],
  }));
}
