import { didYouMean } from "../../../../core/names.js";
import { listed, quote } from "../../../../core/text.js";
import { type Formula, isRow, sheetNameOf } from "../../../program.js";
import type { FormulaSyntax, Name } from "../../syntax/syntax.js";
import { asRow } from "../scope/row-values.js";
import type { Scope } from "../scope/scope.js";
import { typeOfStat } from "../scope/types.js";

export function sheetIndexOf(scope: Scope, row: Formula): number {
  return scope.checker.book.sheets.findIndex(({ name }) => name === sheetNameOf(row.type));
}

/** What stands before a column's name, as a row. A word is one if a single sheet has that column. */
export function rowBefore(scope: Scope, owner: Formula, column: Name): Formula | null {
  if (owner.type !== "word") {
    return isRow(owner.type) ? owner : null;
  }
  const [sheet, other] = scope.checker.book.sheets.filter(({ stats }) =>
    stats.some(({ name }) => name === column.name),
  );
  if (other) {
    scope.refuse(
      column,
      `This is a word, which could name a row of ${quote(sheet.name)} or of ${quote(other.name)}, since both have the column ${quote(column.name)}. Use a row from a stat here, or rename one column.`,
    );
  }
  return sheet ? asRow(scope.checker, owner, `row of ${sheet.name}`) : null;
}

export function checkCell(scope: Scope, row: Formula, column: Name): Formula {
  const sheet = sheetIndexOf(scope, row);
  const { stats } = scope.checker.book.sheets[sheet];
  const stat = stats.findIndex(({ name }) => name === column.name);
  if (stat < 0) {
    scope.refuse(column, explainUnknownColumn(scope, sheet, column.name));
  }
  if (stats[stat].type === "dice") {
    scope.note("rolls", column);
  }
  const type = typeOfStat(stats[stat]);
  return { kind: "cell", type, at: scope.position(column), sheet, stat, row };
}

export function checkRowCount(scope: Scope, list: Formula, key: FormulaSyntax): Formula {
  if (list.kind !== "field") {
    throw new TypeError("Only a stat or a pile can be a list of rows.");
  }
  const row = scope.typed(key, `row of ${sheetNameOf(list.type)}`);
  return { kind: "rowCount", type: "number", at: list.at, list, row };
}

function explainUnknownColumn(scope: Scope, sheet: number, column: string): string {
  const { name, stats } = scope.checker.book.sheets[sheet];
  if (column === "name") {
    return 'A row stands for its own name. Leave out `.name`, as in `weapon == "Club"` or `say "{weapon}"`.';
  }
  const names = stats.map((stat) => stat.name);
  const aliased = stats.find(({ aliases }) => aliases.includes(column));
  const hint =
    (aliased && ` An alias is only for the sheet's headings: in scripts, write ${aliased.name}.`) ||
    (/^(count|amount|quantity)$/.test(column) &&
      " A count belongs to the fighter's list, as in `pack[w]`.") ||
    didYouMean(column, names) ||
    ` Declare it under the sheet's \`stats\`${names.length > 0 ? `, beside ${listed(names, "and")}` : ""}.`;
  return `The sheet ${quote(name)} has no column called ${quote(column)}.${hint}`;
}
