// Results as a header and rows, for a spreadsheet. Their figures are whole, and not rounded.
import type { Advice } from "../analysis/advise/advise.js";
import type { Variation, VaryPoint } from "../analysis/odds/vary.js";
import type { RoleStanding, Standing } from "../analysis/tournament/standings.js";
import type { Tournament } from "../analysis/tournament/tournament.js";
import { showValue } from "./parts/values.js";

export type CsvRow = readonly Field[];
type Field = string | number | null;

const RESULTS = ["wins", "losses", "draws", "score", "uncertainty"] as const;

/** A row for each point. */
export function variationRows({ axes, points }: Variation): CsvRow[] {
  const keys = [
    ...["first", "second", "draw", "cap", "endless", "unresolved"],
    ...["uncertainty", "meanRounds", "margin", "method"],
  ] as Exclude<keyof VaryPoint, "values" | "measures" | "aim" | "endings">[];
  return [
    [
      ...axes.map(({ target }) => target),
      ...keys,
      ...points[0].measures.flatMap(({ name }) => [`${name} mean`, `${name} uncertainty`]),
      ...(points[0].aim ? ["aim mean", "aim uncertainty"] : []),
      ...points[0].endings.map(({ name }) => `ends by ${name}`),
    ],
    ...points.map((point) => [
      ...point.values.map((value) => (typeof value === "boolean" ? showValue(value) : value)),
      ...keys.map((key) => point[key]),
      ...point.measures.flatMap(({ mean, uncertainty }) => [mean, uncertainty]),
      ...(point.aim ? [point.aim.mean, point.aim.uncertainty] : []),
      ...point.endings.map(({ chance }) => chance),
    ]),
  ];
}

/** A row for each entrant. */
export function standingRows({ standings }: Tournament): CsvRow[] {
  return [
    fieldsOf(standings[0]).map(([heading]) => heading),
    ...standings.map((standing) => fieldsOf(standing).map(([, field]) => field)),
  ];
}

function fieldsOf(standing: Standing): [heading: string, field: Field][] {
  const figures = (
    of: Standing | RoleStanding,
    prefix: string,
    means = of.measures ?? [],
  ): [string, Field][] => [
    ...RESULTS.map((key): [string, Field] => [prefix + key, of[key]]),
    ...means.flatMap(({ name, mean, uncertainty }): [string, Field][] => [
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

/** The whole policy, with a row for each option of each position. */
export function* policyRows({ advice }: Advice): Generator<CsvRow> {
  const policies = advice.flatMap(({ choices }) => choices.flatMap(({ policy }) => policy ?? []));
  const names = [...new Set(policies.flatMap(({ values }) => values.map(({ name }) => name)))];
  yield ["side", "choice", "line", "position", ...names, "visits", "option", "worth", "best"];
  for (const { name: side, choices } of advice) {
    for (const { subject, line, policy } of choices) {
      const columns = names.map((name) => policy?.values.find((it) => it.name === name)?.at);
      for (const [position, visits] of policy?.visits.entries() ?? []) {
        const values = columns.map((column) => {
          const value = column?.[position] ?? null;
          return typeof value === "boolean" ? (value ? "yes" : "no") : value;
        });
        for (const { name, worth, best } of policy?.options ?? []) {
          if (worth[position] !== null) {
            const figures = [visits, name, worth[position], best[position]];
            yield [side, subject, line, position + 1, ...values, ...figures];
          }
        }
      }
    }
  }
}
