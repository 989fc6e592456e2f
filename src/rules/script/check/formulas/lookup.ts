import { didYouMean } from "../../../../core/names.js";
import { counted, quote } from "../../../../core/text.js";
import { type Formula, isRow, type Table } from "../../../program.js";
import { parseNumber } from "../../../yaml/values.js";
import type { Name, SyntaxOf } from "../../syntax/syntax.js";
import type { DeclaredTable } from "../scope/declarations.js";
import { hintForSheet } from "../scope/row-values.js";
import type { Scope } from "../scope/scope.js";
import { known, literalOf, typeName } from "../scope/types.js";

export function checkLookup(scope: Scope, node: SyntaxOf<"index">, of: Name): Formula {
  const { book, tables } = scope.checker;
  const { name } = of;
  const declared = book.tables.get(name);
  if (!declared) {
    const linked = book.stats.filter(({ sheet }) => sheet).map((stat) => stat.name);
    const hint =
      hintForSheet(book, name) ||
      didYouMean(name, [...book.tables.keys(), ...linked]) ||
      " Declare it under `tables`.";
    return scope.refuse(of, `There is no table called ${quote(name)}.${hint}`);
  }
  if (node.keys.length !== declared.depth) {
    scope.refuse(
      of,
      `The table ${quote(name)} takes ${counted(declared.depth, "key")}, as in \`${name}${"[key]".repeat(declared.depth)}\`, but is given ${node.keys.length}.`,
    );
  }
  const keys = node.keys.map((key) => scope.formula(key)).map(known);
  for (const [level, { type }] of keys.entries()) {
    if (type !== "number" && type !== "word") {
      const advice = isRow(type) ? " Give its sheet a column for the number, or for a word." : "";
      scope.refuse(
        node.keys[level],
        `A table's key is a word or a number, but this is ${typeName(type)}.${advice}`,
      );
    }
  }
  const variant = `${name} ${keys.map(({ type }) => type)}`;
  const table = tables.get(variant) ?? withKeys(scope, declared, keys);
  tables.set(variant, table);
  refuseMissingKeys(scope, node, table, keys);
  return { kind: "lookup", type: "number", at: scope.position(of), name, table, keys };
}

/** Reads the keys of each level as the type of the formula that looks them up. */
function withKeys(scope: Scope, table: DeclaredTable, [key, ...rest]: readonly Formula[]): Table {
  const { source, words } = scope.checker.book;
  const below = (value: DeclaredTable | number): Table | number => {
    scope.checker.spend(table.at, 1);
    if (typeof value !== "number") {
      return withKeys(scope, value, rest);
    }
    // A default number stands for the whole of the table below it.
    return rest.reduce<Table | number>((fallback) => ({ entries: new Map(), fallback }), value);
  };
  const entries = new Map<number, Table | number>();
  for (const {
    key: { text, at },
    value,
  } of table.rows) {
    const index = key.type === "word" ? words.mention(text, at) : parseNumber(text);
    if (index === null) {
      source.refuse(
        at,
        `Line ${key.at.line} looks this up by a number, but the key ${quote(text)} is not one.`,
      );
    } else if (entries.has(index)) {
      source.refuse(at, `${quote(text)} is the same key as one before it. Keep one of the two.`);
    } else {
      entries.set(index, below(value));
    }
  }
  return { entries, fallback: table.fallback === null ? null : below(table.fallback) };
}

/** Refuses a written-out key that has no entry, whatever the other keys turn out to be. */
function refuseMissingKeys(
  scope: Scope,
  node: SyntaxOf<"index">,
  table: Table,
  keys: readonly Formula[],
): void {
  const literals = keys.map(literalOf);
  let reachable: (Table | number)[] = [table];
  for (const [level, key] of literals
    .slice(0, literals.findLastIndex((it) => it !== null) + 1)
    .entries()) {
    reachable = (reachable as Table[])
      .flatMap(({ entries, fallback }) =>
        key === null ? [...entries.values(), fallback] : [entries.get(key) ?? fallback],
      )
      .filter((found) => found !== null);
    scope.checker.spend(node.at, reachable.length);
    if (reachable.length === 0) {
      scope.refuse(
        node.keys[level],
        "The table has no entry for this key. Add one, or a `default`.",
      );
    }
  }
}
