import { tellProvisional } from "../../report/provisional.js";
import { colours } from "../output.js";
import { prose } from "../table.js";

/** The same view, under the line that marks it as provisional. */
export function markedProvisional<Answer extends Parameters<typeof tellProvisional>[0]>(
  linesOf: (answer: Answer) => Iterable<string>,
): (answer: Answer) => string[] {
  return (answer) => [...prose(tellProvisional(answer), colours.yellow), ...linesOf(answer)];
}
