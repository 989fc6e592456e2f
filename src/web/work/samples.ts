import { builtinFiles } from "../../rules/builtin-files.js";
import type { Grid } from "../../rules/roster/grid.js";
import { readCsv } from "../../table/csv.js";
import { cellText } from "../../table/table.js";
import type { Work } from "./work.js";

type LabFiles = Pick<Work["lab"], "rulebook" | "roster" | "goals">;

/** A built-in game's files, as the lab holds them. */
export function starter(name: string): LabFiles {
  const { rulebook, roster, goals } = builtinFiles(name);
  return { rulebook, roster: plainGrid(roster), goals };
}

function plainGrid(csv: string): Grid {
  const { rows: table } = readCsv(csv, { file: "roster", fit: () => 0 });
  const [header, ...rows] = table.filter((row) => row.length > 1).map((row) => row.map(cellText));
  return { header, rows, separator: "," };
}

/** What each view shows until someone changes it. */
export const SAMPLES: Work = {
  "battle-sim": {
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
    seed: "1",
  },
  arena: {
    fighters: [
      { name: "Bolt", class: "Robot", stats: ["260", "30", "16", "20"] },
      { name: "Sage", class: "Cleric", stats: ["240", "18", "16", "33"] },
    ],
    simplified: false,
  },
  dodgeball: { players: "12", count: "3", full: false, catch: "50%", hit: "30%", seed: "1" },
  lab: {
    ...starter("d20"),
    file: "roster",
    question: "odds",
    sides: ["Knight", "Ogre"],
    vary: ["", ""],
    seed: "1",
  },
};
