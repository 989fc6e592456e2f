import { quote } from "../../core/text.js";
import type { Formula } from "../program.js";
import type { Scope } from "./scope.js";
import { literalOf } from "./types.js";

// Notices for scripts that load and run, but probably not as their writer means.

/** A notice is not worth a long search. */
const MOST_TRACED = 32;

/** `pool(5, d10)` rolls a d10 to find how many sides its dice have. `spell` writes the roll anew. */
export function noticeRolledSides(
  scope: Scope,
  { count, sides }: { readonly count: Formula; readonly sides: Formula },
  spell: (count: number | string, sides: number) => string,
): void {
  if (literalOf(sides) !== null) {
    return;
  }
  const { book, origins } = scope.checker;
  const many = literalOf(count) ?? "n";
  const explain = (origin: Formula): string | null => {
    if (origin.kind === "dice") {
      const faces = literalOf(origin.sides);
      const roll = faces === null ? "a die" : `a d${faces}`;
      const given = origin.at.line === sides.at.line ? "" : `, on line ${origin.at.line},`;
      return `This rolls ${roll}${given} to find how many sides the dice have. For dice of that size, give only the number, as in \`${spell(many, faces ?? 10)}\`.`;
    }
    const stat = origin.kind === "field" ? book.stats[origin.field] : undefined;
    return stat?.type === "dice"
      ? `This rolls ${quote(stat.name)} to find how many sides the dice have. For dice of that size, keep the number of sides in an integer stat: 10, not d10.`
      : null;
  };
  scope.checker.afterAll(() => {
    const terms = sides.kind === "operation" ? sides.operands.filter(isRoll) : [];
    let left = MOST_TRACED;
    for (const origin of terms.length > 0 ? terms : origins.of(sides)) {
      const message = explain(origin);
      if (message) {
        book.source.notice(sides.at, message);
      }
      if (message || --left === 0) {
        return;
      }
    }
  });
}

function isRoll({ kind }: Formula): boolean {
  return kind === "dice";
}
