import { resolveGoals } from "../../analysis/goals/resolve.js";
import { tunablesOf } from "../../analysis/goals/tunables.js";
import { type Attempt, attempt } from "../../core/attempt.js";
import type { Problem } from "../../core/error.js";
import { USUAL_FILES } from "../../rules/builtin-files.js";
import {
  contentIn,
  goalsOf,
  type LabFolder,
  rosterOf,
  rulesOf,
  tableFileIn,
} from "../../rules/folder/folder.js";
import { ROSTER, tablesOf } from "../../rules/folder/tables.js";
import { createGame } from "../../rules/game/game.js";
import type { Game, Roster, Rulebook } from "../../rules/model.js";
import { readNamedRows } from "../../rules/roster/read.js";

/** What is wrong in one file or table, and what the reader has to say of it. */
export interface FileReport {
  readonly problems: readonly Problem[];
  readonly notices: readonly Problem[];
  /** For a table: whether no row of it can be used. */
  readonly isRefused?: boolean;
}

/** For the hints at the fields of the two sides. */
export interface SideSamples {
  readonly fighters: readonly string[];
  /** "Knight(hp=30)". */
  readonly variant: string;
  readonly roles: Rulebook["sides"];
}

/** What the lab shows around its answers. */
export interface Inspection {
  /** By the ids of the tabs of files. A table has none while the rules cannot be read. */
  readonly reports: Readonly<Record<string, FileReport | undefined>>;
  readonly samples: SideSamples | null;
  readonly hasBadRows: boolean;
}

const MOST_SUGGESTED = 500;
const MOST_BAD_ROWS = 100;

export function inspect(folder: LabFolder): Inspection {
  const rules = attempt(() => rulesOf(folder));
  const sheets = (rules.value ? tablesOf(folder, rules.value).slice(1) : []).map(
    ({ id, file, spec }): [string, FileReport] => [
      id,
      contentIn(folder, file) === undefined
        ? { problems: [{ message: `The rules need ${file}.` }], notices: [], isRefused: true }
        : reportOn(attempt(() => readNamedRows(tableFileIn(folder, file), spec))),
    ],
  );
  const roster = rules.value && attempt(() => rosterOf(folder));
  // A sheet that is missing, or lacks a row that a script names, is told at its place in the rules.
  const inRules =
    roster?.problems?.filter((it) => it.position?.file === USUAL_FILES.rulebook) ?? [];
  const isBlocked = inRules.length > 0 || sheets.some(([, { isRefused }]) => isRefused);
  const game = rules.value && roster?.value && createGame(rules.value, roster.value);
  const goals = attempt(() => {
    const read = goalsOf(folder);
    return game && [resolveGoals(game, read), tunablesOf(game, read)];
  });
  const { badRows = [], doubts = [] } = roster?.value?.leftOut ?? {};
  return {
    reports: {
      rulebook: {
        problems: rules.problems ?? inRules,
        notices: (game ?? rules.value)?.notices ?? [],
      },
      goals: { problems: goals.problems ?? [], notices: [] },
      [ROSTER]: roster && !isBlocked ? reportOn(roster) : undefined,
      ...Object.fromEntries(sheets),
    },
    samples: game ? samplesOf(game) : null,
    hasBadRows: badRows.length + doubts.length > 0 || folder.skipBadRows === true,
  };
}

function reportOn({ value, problems }: Attempt<Pick<Roster, "leftOut" | "notices">>): FileReport {
  const badRows = value?.leftOut.badRows.slice(0, MOST_BAD_ROWS) ?? [];
  // The rows of one repeated name share a problem.
  const distinct = new Map(badRows.flatMap((row) => row.problems).map((it) => [it.message, it]));
  return {
    problems: problems ?? [...distinct.values()],
    notices: value?.notices.map((message) => ({ message })) ?? [],
    isRefused: problems !== undefined,
  };
}

function samplesOf({ fighters, rulebook }: Game): SideSamples {
  const [{ name, stats }] = fighters;
  const stat = Math.max(
    0,
    stats.findIndex((value) => typeof value === "number"),
  );
  return {
    fighters: fighters.slice(0, MOST_SUGGESTED).map((fighter) => fighter.name),
    variant: `${name}(${rulebook.stats[stat].name}=${Math.floor(Number(stats[stat])) + 2})`,
    roles: rulebook.sides,
  };
}
