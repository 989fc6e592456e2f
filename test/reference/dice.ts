// `luck` settles each die and chance: `below(count)` is a whole number, and `chance(p)` yes or no.
import { sum } from "./operators.js";

const MOST_EXPLOSIONS = 20;

export function anyOf(luck, items) {
  return items[luck.below(items.length)];
}

function die(luck, sides: number) {
  return 1 + luck.below(sides);
}

/** A face, and the faces that it earns by being `low` or more. */
function withExplosions(luck, face: number, sides: number, low: number) {
  const faces = [face];
  while (faces.at(-1) >= low && faces.length <= MOST_EXPLOSIONS) {
    faces.push(die(luck, sides));
  }
  return faces;
}

function poolOf(faces: number[], sides: number) {
  return { faces: faces.sort((a, b) => b - a), sides };
}

/** Its faces are highest first. */
export function rollPool(luck, count: number, sides: number, explodes = false) {
  const roll = () =>
    sum(withExplosions(luck, die(luck, sides), sides, explodes ? sides : Infinity));
  return poolOf(Array.from({ length: count }, roll), sides);
}

export function reroll(luck, { faces, sides }, low: number, high: number) {
  const again = faces.map((face) => (face >= low && face <= high ? die(luck, sides) : face));
  return poolOf(again, sides);
}

export function explode(luck, { faces, sides }, low: number) {
  const more = faces.flatMap((face) => withExplosions(luck, face, sides, low));
  return poolOf(more, sides);
}

export function total(luck, { count, sides, keep, explodes, faces: numbers }) {
  const faces = rollPool(luck, count, sides, explodes).faces.map((it) => numbers?.[it - 1] ?? it);
  return sum((keep?.which === "lowest" ? faces.reverse() : faces).slice(0, keep?.count));
}

/** A cell's value, which is rolled if it is dice. */
export function read(luck, value) {
  return value.terms
    ? value.bonus + sum(value.terms.map((term) => term.sign * total(luck, term)))
    : value;
}

/** Calls `roll` with every sequence of faces, and gives the mean. */
export function average(roll, faces: number[] = []) {
  let [used, sides] = [0, 0];
  const result = roll({
    below: (count) => {
      sides ||= used === faces.length ? count : 0;
      return faces[used++] ?? 0;
    },
  });
  const means = Array.from({ length: sides }, (_, face) => average(roll, [...faces, face]));
  return sides === 0 ? result : sum(means) / sides;
}
