import { quote } from "../../../core/text.js";
import type { Formula } from "../../program.js";
import { statReadBy } from "../check/scope/possible-words.js";
import { literalOf } from "../check/scope/types.js";
import type { Linting } from "./lint.js";

/** `pool(5, d10)` would roll a d10 to find how many sides its dice have. */
export function lintRolledSides(linting: Linting): void {
  const followed = new Set();
  for (const part of linting.parts) {
    if ((part.kind === "dice" || part.kind === "pool") && literalOf(part.sides) === null) {
      const message = explainRoll(linting, part, followed);
      if (message) {
        linting.report(part.sides.at, message);
      }
    }
  }
}

function explainRoll(
  { book, origins }: Linting,
  { kind, count, sides }: Formula & { kind: "dice" | "pool" },
  followed: Set<unknown>,
): string | null {
  const isSum = sides.kind === "operation" && (sides.operator === "+" || sides.operator === "-");
  for (const origin of isSum ? sides.operands : origins.of(sides, followed)) {
    const stat = statReadBy(book, origin);
    if (stat?.type === "dice") {
      return `This rolls ${quote(stat.name)} to find how many sides the dice have. For dice of that size, keep the number of sides in an integer stat: 10, not d10. If the roll is meant, put \`floor(...)\` around it.`;
    }
    // Several dice that were stored earlier, as in `might = 3d6`, are no die's size.
    if (origin.kind === "dice" && (isSum || origin === sides || literalOf(origin.count) === 1)) {
      const [many, faces] = [literalOf(count) ?? "n", literalOf(origin.sides) ?? "sides"];
      const meant = kind === "pool" ? `pool(${many}, ${faces})` : `(${many})d(${faces})`;
      const given = origin.at.line === sides.at.line ? "" : `, on line ${origin.at.line},`;
      return `This rolls a die${given} to find how many sides the dice have. For dice of that size, give only the number, as in \`${meant.replace(/\((\d+)\)/g, "$1")}\`. If the roll is meant, write it as \`between(1, ${faces})\`.`;
    }
  }
  return null;
}
