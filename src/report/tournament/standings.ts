// A tournament's tables of scores: overall, by role and by class.

import type { MeasureMean } from "../../analysis/assess/measures.js";
import type { RoleStanding, Standing } from "../../analysis/tournament/standings.js";
import type { Tournament } from "../../analysis/tournament/tournament.js";
import { grouped } from "../../core/text.js";
import { type Block, blocks, prose } from "../parts/blocks.js";
import { percent, SLIGHT, share, showError } from "../parts/figures.js";
import { meanCell } from "../parts/means.js";
import type { ReportRules } from "../parts/rules.js";
import { withVerb } from "../parts/sides.js";
import { type Cell, type Column, figures, table, words } from "../parts/table.js";

export type Standings = Pick<Tournament, "standings">;

type MeansOf = (standing: Standing) => readonly MeasureMean[] | undefined;

/** With more classes than this, each one's scores against the others are left to the JSON. */
const MOST_CLASS_COLUMNS = 8;

/** `final` is null for a provisional answer, which counts only the fights of its sample. */
export function standingsOf(
  { standings }: Standings,
  final: Tournament | null,
  before?: Standings,
  measure: Column<Standing> | false = false,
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
      figures("#", (_, place) => grouped(place + 1)),
      words("Entrant", (it) => ({ text: it.name, note: it.class ?? "" })),
      measure,
      figures("Score", (it) => ({
        ...showScore(it),
        bar: measure ? undefined : it.score,
        shift: it.score - (earlier.get(it.name) ?? it.score),
      })),
      final !== null && recordOf(final),
      picks.size > 0 && figures("Picked", ({ name }) => picks.get(name) ?? ""),
    ],
    { isRanking: true },
  );
}

/** With dice, wins and losses are not counts, and the score and the share of draws say it all. */
function recordOf({ dice, draws, fights }: Tournament): Column<Standing> | false {
  if (!dice) {
    return figures(draws > 0 ? "Won–lost–drawn" : "Won–lost", (it) =>
      [it.wins, it.losses, ...(draws > 0 ? [it.draws] : [])].map(grouped).join("–"),
    );
  }
  const cell = (it: Standing): string => share(it.draws / (it.wins + it.losses + it.draws));
  return draws / fights >= 0.005 && figures("Draws", cell);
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
  return figures(name, (it) => meanCell(of(it)?.[measure] ?? { mean: null, uncertainty: 0 }, type));
}

/** A table for each of the rulebook's `sides`, or else one for its measures, or none. The standings have the one that is `shown`. */
export function roleBlocks(
  { standings }: Standings,
  rules: ReportRules,
  shown: number | null,
): Block[] {
  const { sides, measures } = rules;
  const tableOf = (title: string, of: MeansOf, score: Column<Standing> | false): Block | null => {
    const means = measures.map((_, measure) => meanColumn(rules, measure, of));
    const entrant = words<Standing>(title, ({ name }) => name);
    return table(title, standings, [entrant, score, ...means], { isRanking: true });
  };
  const average = "A measure is the average over the entrant's matches";
  if (!sides) {
    const all =
      measures.length > Number(shown !== null) &&
      tableOf("Listed first", (it) => it.measures, false);
    return blocks(all && [all, prose("aside", `${average} as the first side.`)]);
  }
  const view = `It is always read as ${withVerb(`the ${sides[0]}`, "sees")} it, with the ${sides[1]} as the foe.`;
  return blocks(
    sides.map((role, side) => {
      const inRole = (it: Standing): RoleStanding => [...(it.roles ?? [])][side];
      const score = figures<Standing>("Score", (it) => showScore(inRole(it)));
      return tableOf(`As the ${role}`, (it) => inRole(it).measures, score);
    }),
    measures.length > 0 && prose("aside", `${average} in that role.`, view),
  );
}

export function classesOf({ classes }: Tournament): Block | null {
  const rivals = classes.length <= MOST_CLASS_COLUMNS ? classes : [];
  return table("Classes", classes, [
    words("Class", ({ name }) => name),
    ...rivals.map(({ name }, rival) =>
      figures(`vs ${name}`, ({ against }: (typeof classes)[number]) =>
        against[rival] === null ? "-" : percent(against[rival]),
      ),
    ),
    figures("Score", showScore),
  ]);
}
