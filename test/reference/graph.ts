// Every way that a match can go, found by playing each step with every sequence of rolls and picks.
// A node is an `end`, or has `next` as chances by node, or is a choice for best play: a matrix of
// nodes, `picks`, in which the first side picks the row and the second side the column.

import { anyOf } from "./dice.js";
import { advance } from "./fight.js";
import { endOf } from "./figures.js";
import { highest } from "./operators.js";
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
    fallenRoll: true,
    below: (count) => (count > 1 ? ask({ chances: Array(count).fill(1 / count) }, 0) : 0),
    chance: (yes) => yes === 1 || (yes > 0 && ask({ chances: [1 - yes, yes] }, 0) === 1),
    anyHighest: (items, score) => anyOf(referee.luck, highest(items, score)),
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

  const nodeAfter = (referee) => {
    const { fight } = referee;
    fight.round = Math.min(fight.round, match.game.rounds ?? lastDistinctRound);
    const key = JSON.stringify(fight);
    if (!known.has(key)) {
      const beginsRound = fight.step === "startRound" && fight.queue.length === 0;
      known.set(key, added(fight.outcome ? { end: endOf(referee) } : { beginsRound }));
      unexplored.push([known.get(key), fight]);
    }
    return known.get(key);
  };

  const follow = (fight, answers, chance: number, next) => {
    if (--playsLeft < 0) {
      throw new TooLarge();
    }
    const { open, referee } = playStep(match, fight, answers);
    if (open?.chances) {
      for (const [answer, share] of open.chances.entries()) {
        follow(fight, [...answers, answer], chance * share, next);
      }
      return next;
    }
    const node = open ? choiceNode(fight, answers, open.choices) : nodeAfter(referee);
    return next.set(node, (next.get(node) ?? 0) + chance);
  };

  const choiceNode = (fight, answers, choices) => {
    const node = added({});
    node.picks = picksOf(choices, 1).map((row) =>
      picksOf(choices, 2).map((column) => {
        const after = added({});
        after.next = follow(
          fight,
          [...answers, Object.values({ ...row, ...column })],
          1,
          new Map(),
        );
        return after;
      }),
    );
    return node;
  };

  nodeAfter(new Referee(match, newFight(match), null));
  for (const [node, fight] of unexplored) {
    node.next = node.end ? undefined : follow(fight, [], 1, new Map());
  }
  return nodes;
}
