import type { JSX } from "preact";

type Shape = readonly [paint: "kit" | "skin" | "steel" | "gold" | "white" | "line", path: string];

const SHOULDERS: Shape = ["kit", "M9 68c0-13 10-19 23-19s23 6 23 19z"];
const FACE: Shape = ["skin", "M18 35a14 14 0 1 0 28 0 14 14 0 1 0-28 0"];
const SMILE: Shape = ["line", "M28 42q4 3 8 0"];

/** From back to front. */
const LOOKS: ReadonlyMap<string | null, readonly Shape[]> = new Map([
  [
    "Warrior",
    [
      FACE,
      ["kit", "M29 17c-2-9 6-14 17-10-5 2-7 6-8 11z"],
      ["steel", "M16 33c0-11 7-18 16-18s16 7 16 18v11l-6 4V30h-8v8h-4v-8h-8v18l-6-4z"],
      ["line", "M29 43h6"],
    ],
  ],
  [
    "Mage",
    [
      FACE,
      ["white", "M19 40c5 3 9 0 13 0s8 3 13 0c0 9-6 15-13 20-7-5-13-11-13-20z"],
      ["kit", "M21 25 31 5l11 2-5 4 6 14z"],
      ["gold", "M12 28q20-10 40 0-20 4-40 0z"],
    ],
  ],
  [
    "Rogue",
    [
      ["kit", "M32 8c12 6 19 16 19 28 0 9-8 16-19 16s-19-7-19-16c0-12 7-22 19-28z"],
      ["skin", "M19 40c0-8 5-14 13-17 8 3 13 9 13 17z"],
      ["steel", "M19 40h26c-2 7-7 11-13 14-6-3-11-7-13-14z"],
    ],
  ],
  [
    "Robot",
    [
      ["line", "M32 21v-8"],
      ["gold", "M28 10a4 4 0 1 0 8 0 4 4 0 1 0-8 0"],
      ["kit", "M11 30h42v10H11z"],
      ["steel", "M22 21h20q6 0 6 6v17q0 6-6 6H22q-6 0-6-6V27q0-6 6-6z"],
      ["white", "M24 41h16v5H24zm5 0v5m6-5v5"],
    ],
  ],
  [
    "Archer",
    [
      FACE,
      ["gold", "M39 22c1-9 6-15 15-16 0 8-4 14-11 18z"],
      ["kit", "M11 30c9-4 12-16 22-16 8 0 13 7 15 15z"],
      SMILE,
    ],
  ],
  [
    "Cleric",
    [
      FACE,
      ["white", "M20 27c-2-9 4-17 12-23 8 6 14 14 12 23z"],
      ["gold", "M28 17a4 4 0 1 0 8 0 4 4 0 1 0-8 0M19 25h26v4H19z"],
      SMILE,
    ],
  ],
]);

const ANYONE: readonly Shape[] = [FACE, ["kit", "M19 29q13-5 26 0l-2-5q-11-5-22 0z"], SMILE];
const EYES = "M26 34v2m12-2v2";
const CROSSES = "M24 33l4 4m0-4-4 4m12-4 4 4m0-4-4 4";

/** A fighter's face, dressed in its side's colour. */
export function Portrait({ look, out }: { look: string | null; out?: boolean }): JSX.Element {
  return (
    <svg class={out ? "portrait out" : "portrait"} viewBox="0 0 64 64" aria-hidden="true">
      {[SHOULDERS, ...(LOOKS.get(look) ?? ANYONE)].map(([paint, path]) => (
        <path key={path} class={paint} d={path} />
      ))}
      <path class={out ? "line" : "eyes"} d={out ? CROSSES : EYES} />
    </svg>
  );
}
