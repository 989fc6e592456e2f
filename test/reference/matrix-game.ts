// A matrix game by brute force. Some best mix of rows does equally well against as many columns as
// it uses rows, so try every such square, and keep the mix whose worst column is best.
import { sum } from "./operators.js";

function subsets(count: number) {
  const indexes = [...Array(count).keys()];
  return indexes.reduce((sets, at) => sets.flatMap((set) => [set, [...set, at]]), [[]]).slice(1);
}

function cofactor(square, row: number, column: number) {
  const rest = square.toSpliced(row, 1).map((cells) => cells.toSpliced(column, 1));
  return (-1) ** (row + column) * determinant(rest);
}

function determinant(square) {
  return square.length === 0 ? 1 : sum(square[0].map((cell, at) => cell * cofactor(square, 0, at)));
}

/** By Cramer's rule. Null where no mix makes the columns equal. */
function equalisingMix(square) {
  // Adding one number to every cell changes no mix, and this keeps small differences from rounding away.
  const shifted = square.map((cells) => cells.map((cell) => cell - square[0][0]));
  const weights = shifted.map((cells, row) =>
    sum(cells.map((_, at) => cofactor(shifted, row, at))),
  );
  const mix = weights.map((weight) => weight / sum(weights));
  return mix.every((share) => share >= 0) ? mix : null;
}

/** What the side that picks the row can make sure of. */
export function matrixValue(matrix: number[][]) {
  let value = -Infinity;
  const columnSets = subsets(matrix[0].length);
  for (const set of subsets(matrix.length)) {
    const rows = set.map((row) => matrix[row]);
    for (const columns of columnSets.filter(({ length }) => length === rows.length)) {
      const mix = equalisingMix(rows.map((cells) => columns.map((column) => cells[column])));
      const against = (_, column) => sum(rows.map((cells, row) => mix[row] * cells[column]));
      value = mix ? Math.max(value, Math.min(...matrix[0].map(against))) : value;
    }
  }
  return value;
}
