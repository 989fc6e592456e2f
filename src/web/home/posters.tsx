import type { JSX } from "preact";
import { CircleDiagram } from "../dodgeball/circle-diagram.js";
import { Portrait } from "../parts/portrait.js";
import type { View } from "../saved/content.js";

const GRID = 5;

function faces(looks: readonly string[]): JSX.Element[] {
  return looks.map((look, index) => (
    <span key={look} class={`side-${(index % 2) + 1}`}>
      <Portrait look={look} />
    </span>
  ));
}

/** A picture for each view. */
export const POSTERS: Readonly<Record<View, JSX.Element | JSX.Element[]>> = {
  "battle-sim": faces(["Warrior", "Mage"]),
  arena: faces(["Robot", "Archer", "Cleric"]),
  dodgeball: (
    <div aria-hidden="true">
      <CircleDiagram players={16} count={1} throws={[]} speed={1} />
    </div>
  ),
  lab: (
    <svg class="tiles" viewBox={`0 0 ${2 * GRID} ${GRID}`} aria-hidden="true">
      {Array.from({ length: 2 * GRID * GRID }, (_, tile) => {
        const [x, y] = [Math.floor(tile / GRID), tile % GRID];
        const lead = Math.sin(x * 2.1 + y * 4.3) / 2 + (GRID - x - y + 1.5) / 8;
        return (
          <rect
            key={tile}
            class={lead > 0 ? "side-1" : "side-2"}
            x={x + 0.06}
            y={y + 0.06}
            width={0.88}
            height={0.88}
            rx={0.14}
            opacity={0.15 + Math.abs(lead)}
          />
        );
      })}
    </svg>
  ),
};
