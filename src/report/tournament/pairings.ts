import type { Matrix } from "../../analysis/tournament/tournament.js";
import { quote } from "../../core/text.js";
import type { Measure } from "../../rules/model.js";
import { type Block, charts } from "../parts/blocks.js";
import type { Grid } from "../parts/charts.js";
import { percent, share } from "../parts/figures.js";
import { showMean } from "../parts/means.js";
import type { ReportRules } from "../parts/rules.js";
import type { Standings } from "./standings.js";

/** What a map of the pairings shows. */
type PairingMap = { figure: string } & Pick<Grid, "ends" | "valueAt" | "textAt" | "describe">;

/** A map of the entrants, in the order of their standing. */
export function pairingsOf(
  matrix: Matrix,
  { standings }: Standings,
  rules: ReportRules,
  measure: number | null,
): Block {
  const { sides } = rules;
  const names = standings.map(({ name }) => name);
  const places = names.map((name) => matrix.entrants.indexOf(name));
  const ordered = (grid: Matrix["first"]): Matrix["first"] =>
    places.map((row) => places.map((column) => grid[row][column]));
  const means = matrix.measures?.[measure ?? -1]?.means;
  const { figure, describe, ...shown } = means
    ? meanMap(ordered(means), rules.measures[measure ?? 0])
    : scoreMap(ordered(matrix.first), ordered(matrix.second));
  const grid: Grid = {
    kind: "grid",
    title: `Each pairing's ${figure}`,
    heading: "Every pairing",
    caption: `The ${figure} of each row, ${sides ? `as the ${sides[0]}` : "listed first"}, against each column. Choose one to watch that match.`,
    rows: names,
    columns: names,
    titles: [`the ${sides?.[0] ?? "first side"}`, `the ${sides?.[1] ?? "second side"}`],
    ...shown,
    describe: (row, column) => `${names[row]} vs ${names[column]}: ${describe(row, column)}`,
    sidesAt: (row, column) => [names[row], names[column]],
  };
  return charts([grid], null);
}

function scoreMap(wins: Matrix["first"], losses: Matrix["first"]): PairingMap {
  const valueAt = (row: number, column: number): number | null =>
    wins[row][column] === null ? null : (1 + wins[row][column] - Number(losses[row][column])) / 2;
  return {
    figure: "score",
    ends: ["The column wins", "The row wins"],
    valueAt,
    textAt: (row, column) => share(Number(valueAt(row, column))).slice(0, -1),
    describe: (row, column) =>
      `wins ${percent(Number(wins[row][column]))}, loses ${percent(Number(losses[row][column]))}`,
  };
}

function meanMap(means: Matrix["first"], { name, type }: Measure): PairingMap {
  const known = means.flat().filter((mean) => mean !== null);
  const [low = 0, high = 0] = [known.sort((a, b) => a - b)[0], known.at(-1)];
  const shadeOf = (mean: number): number => (high > low ? (mean - low) / (high - low) : 0.5);
  const textAt = (row: number, column: number): string => showMean(means[row][column], type);
  return {
    figure: `average ${quote(name)}`,
    ends: [showMean(low, type), showMean(high, type)],
    valueAt: (row, column) => (means[row][column] === null ? null : shadeOf(means[row][column])),
    textAt,
    describe: (row, column) => `${name} ${textAt(row, column)}`,
  };
}
