// Exact odds in the plainest way: move the probability along the graph until next to none is left.
import { TooLarge } from "./graph.js";
import { sum } from "./operators.js";

const MOST_SWEEPS = 3_000;

function nodesThatCanEnd(nodes) {
  const canEnd = new Set(nodes.filter(({ end }) => end));
  for (let before = -1; canEnd.size > before; ) {
    before = canEnd.size;
    for (const node of nodes.toReversed()) {
      if ([...(node.next?.keys() ?? [])].some((after) => canEnd.has(after))) {
        canEnd.add(node);
      }
    }
  }
  return canEnd;
}

/** Gives each way in which the fight can end, with its chance and its mean number of rounds. */
export function endsOf(nodes) {
  const canEnd = nodesThatCanEnd(nodes);
  const going = nodes.filter((node) => node.next && canEnd.has(node));
  // `rounds` is the rounds played so far, times the chance.
  const held = new Map(nodes.map((node, at) => [node, { chance: at === 0 ? 1 : 0, rounds: 0 }]));
  for (let sweep = 0; sum(going.map((node) => held.get(node).chance)) > 1e-14; sweep++) {
    if (sweep === MOST_SWEEPS) {
      throw new TooLarge();
    }
    for (const node of going) {
      const { chance, rounds } = held.get(node);
      held.set(node, { chance: 0, rounds: 0 });
      for (const [after, share] of node.next) {
        held.get(after).chance += share * chance;
        held.get(after).rounds += share * (rounds + (node.beginsRound ? chance : 0));
      }
    }
  }
  return [...held]
    .filter(([{ end }, { chance }]) => end && chance > 0)
    .map(([{ end }, { chance, rounds }]) => ({ ...end, chance, rounds: rounds / chance }));
}
