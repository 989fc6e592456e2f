import { counted, quote } from "../../../core/text.js";
import type { Simulator } from "../../play/simulator.js";
import { rowCountedIn } from "../../runtime/field-text.js";
import type { Graph } from "./graph.js";

const MOST_TURNS_SHOWN = 8;
const SCRIPT_NAMES: Readonly<Record<string, string>> = {
  events: "events",
  gauge: "the gauge",
  order: "the order of play",
};

/** How a fight gets to a state, as the end of a sentence that starts "It happened". */
export function pathToFault(
  graph: Graph,
  at: number,
  { names, lineup, state: fight }: Simulator,
): string {
  const { targets, firstEdge, lastEdge } = graph.chain;
  // A state is numbered after the one from which it was found.
  const parents = new Int32Array(graph.size);
  for (let state = graph.size - 1; state >= 0; state--) {
    for (const target of targets.subarray(firstEdge[state], lastEdge[state])) {
      parents[target] = state < target ? state : parents[target];
    }
  }
  const path = [at];
  while (path[path.length - 1] > 0) {
    path.push(parents[path[path.length - 1]]);
  }

  const actorIn = (state: number): string | undefined => {
    const { turn } = graph.momentOf(state);
    return turn ? (SCRIPT_NAMES[turn.script.kind] ?? names[turn.fighter]) : undefined;
  };
  const assignment = (fighter: number, field: number, value: number): string => {
    const { rulebook, codec } = lineup;
    const row = rowCountedIn(rulebook, fight, fighter, field);
    return row
      ? `${rulebook.fields[row.stat].name}[${quote(row.name)}] = ${value}`
      : `${rulebook.fields[field].name} = ${codec.decodeField(value, field, names)}`;
  };
  const changesBetween = (from: number, to: number): string[] =>
    lineup.plan.changing.flatMap((fields, fighter) =>
      fields.flatMap((field, index) => {
        const [before, after] = [from, to].map((state) => graph.fieldAt(state, fighter, index));
        const isNamed =
          field < lineup.rulebook.fields.length ||
          rowCountedIn(lineup.rulebook, fight, fighter, field);
        return before === after || !isNamed
          ? []
          : [`${names[fighter]}.${assignment(fighter, field, after)}`];
      }),
    );

  const turns = path
    .slice(1)
    .flatMap((state, index) => (actorIn(state) === undefined ? [] : [[state, path[index]]]));
  const shown = turns
    .slice(0, MOST_TURNS_SHOWN)
    .reverse()
    .map(
      ([from, to]) => `\n  ${actorIn(from)}: ${changesBetween(from, to).join(", ") || "no change"}`,
    );
  const actor = actorIn(at);
  const moment = actor === undefined ? "as initiative was rolled" : `as ${actor} acted`;
  const after =
    turns.length > 0 ? `, after ${counted(turns.length, "turn")} that ended like this:` : ".";
  return `on a rare roll ${moment}${after}${shown.join("")}`;
}
