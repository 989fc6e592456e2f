// Every way that a match can go, found by playing each step with every sequence of rolls and picks.
// A node is an `end`, or has `next` as chances by node, or is a choice for best play: a matrix of
// nodes, `picks`, in which the first side picks the row and the second side the column. A choice's
// `path` is one sequence of rolls and picks that leads to it from the start.

import { advance } from "./fight.js";
import { endOf } from "./figures.js";
import { copyOf, newFight, Referee } from "./referee.js";

export class TooLarge extends Error {}

/** Plays one step with these answers, and gives the first question that they leave open, if any. */
function playStep(match, before, answers) {
  let [used, open] = [0, null];
  const ask = (question, anyAnswer) => {
    open ??= used === answers.length ? question : null;
    return answers[used++] ?? anyAnswer;
  };
  const referee = new Referee(match, copyOf(before), {
    below: (count) => (count > 1 ? ask({ chances: Array(count).fill(1 / count) }, 0) : 0),
    chance: (yes) => yes === 1 || (yes > 0 && ask({ chances: [1 - yes, yes] }, 0) === 1),
    best: (choices) => [...ask({ choices }, [0, 0])],
  });
  advance(referee);
  return { open, referee };
}

/** The picks that a side can make, one for each of its choices. */
function picksOf(choices, side: number) {
  const widen = (picks, choice, at) =>
    choice.side === side
      ? picks.flatMap((pick) => choice.options.map((_, option) => ({ ...pick, [at]: option })))
      : picks;
  return choices.reduce(widen, [{}]);
}

/**
 * Gives the nodes, the start first. Without a cap, scripts may tell rounds apart only up to
 * `lastDistinctRound`.
 */
export function graphOf(match, { plays, lastDistinctRound }) {
  const [nodes, known, unexplored] = [[], new Map(), []];
  const added = (node) => nodes[nodes.push(node) - 1];
  let playsLeft = plays;

  const nodeAfter = (referee, path) => {
    const { fight } = referee;
    fight.round = Math.min(fight.round, match.game.rounds ?? lastDistinctRound);
    const key = JSON.stringify(fight);
    if (!known.has(key)) {
      const beginsRound = fight.step === "startRound" && fight.queue.length === 0;
      known.set(key, added(fight.outcome ? { end: endOf(referee) } : { beginsRound }));
      unexplored.push([known.get(key), { fight, path }]);
    }
    return known.get(key);
  };

  const follow = (from, answers, chance: number, next) => {
    if (--playsLeft < 0) {
      throw new TooLarge();
    }
    const { open, referee } = playStep(match, from.fight, answers);
    if (open?.chances) {
      for (const [answer, share] of open.chances.entries()) {
        follow(from, [...answers, answer], chance * share, next);
      }
      return next;
    }
    const node = open
      ? choiceNode(from, answers, open.choices)
      : nodeAfter(referee, [...from.path, ...answers]);
    return next.set(node, (next.get(node) ?? 0) + chance);
  };

  const choiceNode = (from, answers, choices) => {
    const node = added({ choices, path: [...from.path, ...answers] });
    node.picks = picksOf(choices, 1).map((row) =>
      picksOf(choices, 2).map((column) => {
        const after = added({});
        after.next = follow(from, [...answers, Object.values({ ...row, ...column })], 1, new Map());
        return after;
      }),
    );
    return node;
  };

  nodeAfter(new Referee(match, newFight(match), null), []);
  for (const [node, from] of unexplored) {
    node.next = node.end ? undefined : follow(from, [], 1, new Map());
  }
  return nodes;
}

/** Gives each choice its sides' `mixes`, and the `next` that they come to. `mixesAt` is by picker. */
export function fixPlay(nodes, mixesAt) {
  for (const node of nodes.filter(({ picks }) => picks)) {
    const byPicker = mixesAt(node.path);
    const shareOf = (pick) =>
      Object.entries(pick).reduce((share, [at, option]) => share * byPicker[at][option], 1);
    const [rows, columns] = [1, 2].map((side) => picksOf(node.choices, side).map(shareOf));
    const chances = node.picks.flatMap((cells, row) =>
      cells.map((after, column) => [after, rows[row] * columns[column]]),
    );
    node.mixes = [rows, columns];
    node.next = new Map(chances.filter(([, chance]) => chance > 0));
  }
}
