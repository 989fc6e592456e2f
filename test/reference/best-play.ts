// Expectiminimax on a graph that may have loops, where a fight that never ends scores a half.
// Each side's bound starts from the worst, and takes two kinds of step in turn:
//   - Count on what it can reach in a finite number of moves. The worths rise.
//   - Count on what it can hold for ever, which is a half at most. So lift to a half every worth
//     that is less, and let those that cannot be held fall back.
// Neither step claims more than the side can make sure of, so where the bounds meet, that is the score.
import { TooLarge } from "./graph.js";
import { matrixValue } from "./matrix-game.js";
import { sum } from "./operators.js";

const SCORES = { first: 1, second: 0, draw: 0.5, cap: 0.5 };
const MOST_STEPS = 40;
const MOST_SWEEPS = 600;

/** What a choice is worth if that side keeps to its mix, and the other knows the mix. */
function againstMix(matrix, { mixes: [rows, columns] }, side: number) {
  const ofColumn = (_, column) => sum(matrix.map((cells, row) => rows[row] * cells[column]));
  const ofRow = (cells) => sum(cells.map((cell, column) => columns[column] * cell));
  return side === 1 ? Math.min(...matrix[0].map(ofColumn)) : Math.max(...matrix.map(ofRow));
}

function expectiminimax(node, worths, fixedSide) {
  const { end, next, picks } = node;
  if (picks) {
    const matrix = picks.map((row) => row.map((after) => worths.get(after)));
    return fixedSide ? againstMix(matrix, node, fixedSide) : matrixValue(matrix);
  }
  let mean = end ? SCORES[end.outcome] : 0;
  for (const [after, chance] of next ?? []) {
    mean += chance * worths.get(after);
  }
  return mean;
}

/** Says whether the worths came to rest. `pick` takes a node's old worth and its new one. */
function iterate(worths, pick, fixedSide) {
  for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
    let moved = 0;
    for (const [node, old] of worths) {
      worths.set(node, pick(old, expectiminimax(node, worths, fixedSide)));
      moved = Math.max(moved, Math.abs(worths.get(node) - old));
    }
    if (moved < 1e-14) {
      return true;
    }
  }
  return false;
}

/** Ever better bounds on the score, from the side to which `worst` is a loss. */
function* bounds(nodes, worst: number, better, worse, fixedSide) {
  const worths = new Map(nodes.toReversed().map((node) => [node, worst]));
  do {
    iterate(worths, better, fixedSide);
    yield worths.get(nodes[0]);
    for (const [node, worth] of worths) {
      worths.set(node, better(worth, 0.5));
    }
  } while (iterate(worths, worse, fixedSide));
}

/** The first side's score, within `tolerance`. A `fixedSide` keeps to its mixes, and the other replies. */
export function bestScore(nodes, tolerance: number, fixedSide = null) {
  const below = bounds(nodes, 0, Math.max, Math.min, fixedSide);
  const above = bounds(nodes, 1, Math.min, Math.max, fixedSide);
  for (let step = 0; step < MOST_STEPS; step++) {
    const [low, high] = [below.next().value, above.next().value];
    if (high - low < tolerance) {
      return (low + high) / 2;
    }
  }
  throw new TooLarge();
}
