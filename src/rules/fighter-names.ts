import { WhoWinsError } from "../core/error.js";
import { didYouMean, fold } from "../core/names.js";
import { listed, printable, quote } from "../core/text.js";
import { trimmed } from "../table/table.js";
import type { Fighter } from "./model.js";
import { choices } from "./roster/cell.js";

interface NameIndex {
  readonly exact: ReadonlyMap<string, number>;
  /** Built at the first name that is not exact. Rows may differ only in case, so it has lists. */
  folded?: ReadonlyMap<string, readonly number[]>;
}

const indexes: WeakMap<readonly Fighter[], NameIndex> = new WeakMap();

/** A name as the game keeps it: on one line, with composed accents and no control characters. */
export function cleanName(text: string): string {
  return printable(trimmed(text).replace(/\s+/g, " ")).normalize("NFC");
}

/** The row with exactly this name, or else the one that differs only in case or spacing. */
export function findFighter(fighters: readonly Fighter[], text: string): number | undefined {
  const index = indexOf(fighters);
  const name = cleanName(text);
  const exact = index.exact.get(name);
  if (exact !== undefined) {
    return exact;
  }
  index.folded ??= foldedRows(fighters);
  const rows = index.folded.get(fold(name)) ?? [];
  if (rows.length > 1) {
    const names = rows.slice(0, 3).map((row) => quote(fighters[row].name));
    throw new WhoWinsError(
      "input",
      `${quote(name)} could be ${listed(names, "or")}. Write it exactly.`,
    );
  }
  return rows[0];
}

export function unknownFighter(fighters: readonly Fighter[], text: string): WhoWinsError {
  const names = fighters.map(({ name }) => name);
  const hint = didYouMean(text, names) || ` The roster has ${choices(names, "and")}.`;
  return new WhoWinsError("input", `No fighter is called ${quote(text.trim())}.${hint}`);
}

/** An edit renames nobody, so the edited roster need not be indexed again. */
export function shareNames(original: readonly Fighter[], edited: readonly Fighter[]): void {
  indexes.set(edited, indexOf(original));
}

function indexOf(fighters: readonly Fighter[]): NameIndex {
  let index = indexes.get(fighters);
  if (!index) {
    index = { exact: new Map(fighters.map(({ name }, row) => [name, row])) };
    indexes.set(fighters, index);
  }
  return index;
}

function foldedRows(fighters: readonly Fighter[]): Map<string, number[]> {
  const folded = new Map<string, number[]>();
  fighters.forEach(({ name }, row) => {
    const key = fold(name);
    const rows = folded.get(key) ?? [];
    rows.push(row);
    folded.set(key, rows);
  });
  return folded;
}
