import type { MeasureMean } from "../analysis/odds/measures.js";
import type { RoleStanding, Standing } from "../analysis/tournament/standings.js";
import type { Tournament } from "../analysis/tournament/tournament.js";
import { percent, plusOrMinus } from "./figures.js";
import { showMeanWithError } from "./measures.js";
import type { ReportRules } from "./rules.js";

/** A table with a row for each entrant, beside the standings. */
export interface EntrantTable {
  readonly title: string;
  readonly columns: readonly EntrantColumn[];
}

interface EntrantColumn {
  readonly heading: string;
  readonly cell: (standing: Standing) => string;
}

type Cell = string | number | null;

const RESULTS = ["wins", "losses", "draws", "score", "uncertainty"] as const;

/** A table for each of the rulebook's `sides`, or else one for its measures, or none. */
export function entrantTablesOf({ sides, measures }: ReportRules): EntrantTable[] {
  const measureColumns = (meansIn: (it: Standing) => readonly MeasureMean[]): EntrantColumn[] =>
    measures.map(({ name, type }, measure) => ({
      heading: name,
      cell: (it) => showMeanWithError(meansIn(it)[measure], type),
    }));
  if (!sides) {
    const columns = measureColumns((it) => it.measures ?? []);
    return columns.length > 0 ? [{ title: "Listed first", columns }] : [];
  }
  return sides.map((role, side) => {
    const inRole = (it: Standing): RoleStanding => [...(it.roles ?? [])][side];
    const score = (it: Standing): string => {
      const { score, uncertainty } = inRole(it);
      return percent(score) + (uncertainty > 0 ? ` ${plusOrMinus(uncertainty)}` : "");
    };
    return {
      title: `As ${role}`,
      columns: [{ heading: "Score", cell: score }, ...measureColumns((it) => inRole(it).measures)],
    };
  });
}

/** What the tables' measures are. Null where there are none. */
export function tellTableMeasures({ sides, measures }: ReportRules): string | null {
  if (measures.length === 0) {
    return null;
  }
  return sides
    ? `A measure is the mean over the entrant's matches in that role. It is always read from the ${sides[0]}'s side, so the ${sides[1]} is its foe.`
    : "A measure is the mean over the matches in which the entrant is listed first.";
}

/** A header and a row for each entrant, for a spreadsheet. */
export function standingRows({ standings }: Tournament): Cell[][] {
  return [
    cellsOf(standings[0]).map(([heading]) => heading),
    ...standings.map((standing) => cellsOf(standing).map(([, cell]) => cell)),
  ];
}

function cellsOf(standing: Standing): [heading: string, cell: Cell][] {
  const figures = (
    of: Standing | RoleStanding,
    prefix: string,
    means = of.measures ?? [],
  ): [string, Cell][] => [
    ...RESULTS.map((key): [string, Cell] => [prefix + key, of[key]]),
    ...means.flatMap(({ name, mean, uncertainty }): [string, Cell][] => [
      [`${prefix}${name} mean`, mean],
      [`${prefix}${name} uncertainty`, uncertainty],
    ]),
  ];
  const { roles } = standing;
  return [
    ["name", standing.name],
    ["class", standing.class],
    ...figures(standing, "", roles ? [] : standing.measures),
    ...(roles ?? []).flatMap((it) => figures(it, `${it.role} `)),
  ];
}
