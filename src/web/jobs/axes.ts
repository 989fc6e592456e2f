import { parseMatch } from "../../analysis/match.js";
import { unitsOf } from "../../analysis/why/units.js";
import { sidesIn } from "../../rules/folder/folder.js";
import { cellName, cellValue, rowsHeldBy } from "../../rules/game/sheet-cells.js";
import type { Game } from "../../rules/model.js";

/** Things that a match could be varied over, each with a range around its value. */
export function axesFor(game: Game, sides: readonly string[]): string[] {
  const { rulebook, constants } = game;
  const units = unitsOf(parseMatch(game, ...sidesIn(game, sides)));
  const stats = units.flatMap(({ member, copies }) => [
    ...rulebook.stats.flatMap(({ name, min, max }, stat) => {
      const value = member.stats[stat];
      const free = typeof value === "number" && !member.fixed.includes(stat);
      return free ? `${member.name}.${name}=${around(value, min, max)}` : [];
    }),
    ...rulebook.stats.flatMap(({ name }, stat) => {
      const value = member.stats[stat];
      const free = typeof value === "object" && "rows" in value && !member.fixed.includes(stat);
      return free && value.rows.some(({ count }) => count > 1)
        ? value.rows.map(
            (it) => `${member.name}.${name}.${it.name}=${around(it.count, 0, Infinity)}`,
          )
        : [];
    }),
    ...(copies > 1 ? [`${member.name}=1..${copies + 2}`] : []),
  ]);
  const named = rulebook.constants.map(
    ({ name }, at) => `${name}=${around(constants[at], Math.min(0, constants[at]), Infinity)}`,
  );
  const cells = rulebook.sheets.flatMap(({ stats: columns }, sheet) =>
    units
      .flatMap(({ member }) => rowsHeldBy(rulebook, member, sheet))
      .flatMap((row) =>
        columns.flatMap(({ min, max }, stat) => {
          const cell = { sheet, row, stat };
          const value = cellValue(game, cell);
          return typeof value === "number"
            ? `${cellName(rulebook, cell)}=${around(value, min, max)}`
            : [];
        }),
      ),
  );
  return [...new Set([...stats, ...cells, ...named])];
}

function around(value: number, min: number, max: number): string {
  if (!Number.isInteger(value)) {
    return `${Math.max(min, Math.min(0, 2 * value))}..${Math.min(max, Math.max(0, 2 * value))}`;
  }
  const step = Math.ceil(Math.abs(value) / 20) || 1;
  const reach = Math.max(4, Math.floor(Math.abs(value) / 2 / step)) * step;
  return `${Math.max(min, value - reach)}..${Math.min(max, value + 2 * reach)}${step > 1 ? `:${step}` : ""}`;
}
