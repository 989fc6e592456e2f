// A tournament's tables of scores: overall, by role and by class.

import type { MeasureMean } from "../../analysis/assess/measures.js";
import type { RoleStanding, Standing } from "../../analysis/tournament/standings.js";
import type { Tournament } from "../../analysis/tournament/tournament.js";
import { grouped } from "../../core/text.js";
import { type Block, blocks, type Cell, type Column, prose, table } from "../parts/blocks.js";
import { percent, SLIGHT, share, showError } from "../parts/figures.js";
import { showMean, showMeanError } from "../parts/means.js";
import type { ReportRules } from "../parts/rules.js";
import { roleName } from "../parts/sides.js";
import { showCount } from "./insights.js";

export type Standings = Pick<Tournament, "standings">;

type MeansOf = (standing: Standing) => readonly MeasureMean[] | undefined;

/** With more classes than this, each one's scores against the others are left to the JSON. */
const MOST_CLASS_COLUMNS = 8;

const ENTRANT: Column<Standing> = { heading: "Entrant", text: true, cell: ({ name }) => name };

/** `final` is null for a provisional answer, which counts only the fights of its sample. */
export function standingsOf(
  { standings }: Standings,
  final: Tournament | null,
  before?: Standings,
  measure: Column<Standing> | null = null,
): Block | null {
  const earlier = new Map(before?.standings.map(({ name, score }) => [name, score]));
  const picks = new Map(
    (final?.compared === "entrants" ? (final.equilibrium ?? []) : []).map((pick) => [
      pick.name,
      pick.share > 0 ? share(pick.share) : showShortfall(pick.shortfall),
    ]),
  );
  return table(
    "Standings",
    standings,
    [
      { heading: "#", cell: (_, place) => grouped(place + 1) },
      { ...ENTRANT, cell: (it) => ({ text: it.name, note: it.class ?? "" }) },
      measure !== null && measure,
      {
        heading: "Score",
        cell: (it) => ({
          ...showScore(it),
          bar: measure === null ? it.score : undefined,
          shift: it.score - (earlier.get(it.name) ?? it.score),
        }),
      },
      final !== null && { heading: "Wins", cell: ({ wins }) => showCount(wins) },
      final !== null && { heading: "Losses", cell: ({ losses }) => showCount(losses) },
      (final?.draws ?? 0) >= 0.05 && { heading: "Draws", cell: ({ draws }) => showCount(draws) },
      picks.size > 0 && { heading: "Picked", cell: ({ name }) => picks.get(name) ?? "" },
    ],
    { isRanking: true },
  );
}

/** By how many points an entrant that is never picked falls short. */
function showShortfall(shortfall: number): string {
  return shortfall < SLIGHT ? "as good" : `${(shortfall * 100).toFixed(1)} short`;
}

function showScore({ score, uncertainty }: Pick<Standing, "score" | "uncertainty">): Cell {
  return { text: percent(score), note: showError(uncertainty), tone: "strong" };
}

export function meanColumn(
  { measures }: ReportRules,
  measure: number,
  of: MeansOf,
): Column<Standing> {
  const { name, type } = measures[measure];
  return {
    heading: name,
    cell: (it) => {
      const found = of(it)?.[measure] ?? { mean: null, uncertainty: 0 };
      return { text: showMean(found.mean, type), note: showMeanError(found, type) };
    },
  };
}

/** A table for each of the rulebook's `sides`, or else one for its measures, or none. The standings have the one that is `shown`. */
export function roleBlocks(
  { standings }: Standings,
  rules: ReportRules,
  shown: number | null,
): Block[] {
  const { sides, measures } = rules;
  const means = (of: MeansOf): Column<Standing>[] =>
    measures.map((_, measure) => meanColumn(rules, measure, of));
  const tableOf = (title: string, columns: readonly Column<Standing>[]): Block | null =>
    table(title, standings, [{ ...ENTRANT, heading: title }, ...columns], { isRanking: true });
  if (!sides) {
    return blocks(
      measures.length > Number(shown !== null) && [
        tableOf(
          "Listed first",
          means((it) => it.measures),
        ),
        prose(
          "aside",
          "A measure is the average over the matches in which the entrant is listed first.",
        ),
      ],
    );
  }
  return blocks(
    sides.map((role, side) => {
      const inRole = (it: Standing): RoleStanding => [...(it.roles ?? [])][side];
      return tableOf(`As ${role}`, [
        { heading: "Score", cell: (it) => showScore(inRole(it)) },
        ...means((it) => inRole(it).measures),
      ]);
    }),
    measures.length > 0 &&
      prose(
        "aside",
        "A measure is the average over the entrant's matches in that role.",
        `It is always read as ${roleName(sides[0])} sees it, with ${roleName(sides[1])} as the foe.`,
      ),
  );
}

export function classesOf({ classes }: Tournament): Block | null {
  const rivals = classes.length <= MOST_CLASS_COLUMNS ? classes : [];
  return table("Classes", classes, [
    { heading: "Class", text: true, cell: ({ name }) => name },
    ...rivals.map(({ name }, rival) => ({
      heading: `v ${name}`,
      cell: ({ against }: (typeof classes)[number]) =>
        against[rival] === null ? "-" : percent(against[rival]),
    })),
    { heading: "Score", cell: showScore },
  ]);
}
