// What the solver knows of a pool's dice. Given that knowledge, the dice are independent, and those
// of one band are alike. Every change here keeps that true.

/** The faces from `low` to `high`, each as likely as `weight`. */
interface Run {
  readonly low: number;
  readonly high: number;
  readonly weight: number;
}

/** The faces that a die may show, highest first. The largest weight is 1. */
export type Faces = readonly Run[];

export interface Band {
  readonly faces: Faces;
  readonly count: number;
  /** Set once a player has seen the dice and made a choice. */
  readonly seen?: boolean;
}

export function evenFaces(low: number, high: number): Faces {
  return low <= high ? [{ low, high, weight: 1 }] : [];
}

export function highestOf({ faces }: Band): number {
  return faces[0].high;
}

export function lowestOf({ faces }: Band): number {
  return faces[faces.length - 1].low;
}

/** The total weight of the faces from `from` to `to`. */
export function weightOf(faces: Faces, from: number = 1, to: number = Infinity): number {
  return clipped(faces, from, to).reduce((sum, run) => sum + run.weight * lengthOf(run), 0);
}

/** The same die, once it is known to show from `from` to `to`. */
export function facesWithin(faces: Faces, from: number, to: number): Faces {
  return tidied(clipped(faces, from, to));
}

/**
 * The die after it is rolled again if it shows from `from` to `to`:
 * P'(f) = P(f) [f is outside] + P(inside) / sides.
 */
export function rerolled(faces: Faces, from: number, to: number, sides: number): Faces {
  const kept = [...clipped(faces, to + 1, sides), ...clipped(faces, 1, from - 1)];
  const fresh = weightOf(faces, from, to) / sides;
  const starts = new Set([1, sides + 1, ...kept.flatMap(({ low, high }) => [low, high + 1])]);
  const edges = [...starts].sort((a, b) => b - a);
  return tidied(
    edges.slice(1).map((low, index) => ({
      low,
      high: edges[index] - 1,
      weight: weightOf(kept, low, low) + fresh,
    })),
  );
}

function lengthOf({ low, high }: Run): number {
  return high - low + 1;
}

function clipped(faces: Faces, from: number, to: number): Run[] {
  return faces
    .map(({ low, high, weight }) => ({
      low: Math.max(low, from),
      high: Math.min(high, to),
      weight,
    }))
    .filter((run) => lengthOf(run) > 0);
}

/** The one way to write these chances, so that dice which are alike can be seen to be. */
function tidied(runs: readonly Run[]): Faces {
  const largest = Math.max(...runs.map(({ weight }) => weight));
  const faces: Run[] = [];
  for (const run of runs.filter(({ weight }) => weight > 0)) {
    const weight = run.weight / largest;
    const last = faces.at(-1);
    if (last?.weight === weight && last.low === run.high + 1) {
      faces[faces.length - 1] = { ...last, low: run.low };
    } else {
      faces.push({ ...run, weight });
    }
  }
  return faces;
}
