import { quote } from "../../../../core/text.js";
import { type Aliased, findNamed } from "../../../name-index.js";
import { type Formula, isRow, isRowList } from "../../../program.js";
import { abandon } from "../../../yaml/source.js";
import type { FormulaSyntax, Name, SyntaxOf } from "../../syntax/syntax.js";
import { possibleWords } from "../scope/possible-words.js";
import type { Scope } from "../scope/scope.js";
import { known, typeName } from "../scope/types.js";
import { checkCell, checkRowCount, sheetIndexOf } from "./cells.js";
import { checkLookup } from "./lookup.js";
import { isBuiltInName, readOf, splitStart } from "./values.js";

/** A table's entry, the count of a row in a list, or the stat or column that a word names. */
export function checkBrackets(scope: Scope, node: SyntaxOf<"index">): Formula {
  const { of, keys } = node;
  if (of.kind === "name" && !scope.locals.has(of.name) && !isBuiltInName(of.name)) {
    const meaning = scope.meaningOf(of.name);
    if (meaning === null || meaning === "a table") {
      return checkLookup(scope, node, of);
    }
  }
  const key = keys[keys.length - 1];
  const { owner, start } = splitStart(keys.length > 1 ? { ...node, keys: keys.slice(0, -1) } : of);
  const before = known(scope.formula(owner));
  if (before.type === "fighter") {
    const { stats, classes } = scope.checker.book;
    const own = classes.flatMap(({ vars, derived }) => [...vars.values(), ...derived.values()]);
    const names = [...stats, ...own];
    return checkByWord(scope, key, names, "stat", (name) => readOf(scope, before, name, start));
  }
  if (isRow(before.type) && !start) {
    const { name, stats } = scope.checker.book.sheets[sheetIndexOf(scope, before)];
    const what = `column of ${quote(name)}`;
    return checkByWord(scope, key, stats, what, (column) => checkCell(scope, before, column));
  }
  if (isRowList(before.type) && !start) {
    return checkRowCount(scope, before, key);
  }
  const advice = before.type === "words" ? " Only rows have counts. Ask with `has` instead." : "";
  return scope.refuse(
    node,
    `Only a table, a list of rows, a fighter or a row can come before [ ], and this is ${typeName(before.type)}.${advice}`,
  );
}

function checkByWord(
  scope: Scope,
  key: FormulaSyntax,
  candidates: readonly Aliased[],
  what: string,
  read: (name: Name) => Formula,
): Formula {
  const { checker } = scope;
  const { at } = key;
  const word = known(scope.typed(key, "word"));
  checker.afterAll(() => {
    for (const possible of possibleWords(checker, word, at).keys()) {
      checker.inferred.addWord(at, possible);
    }
  });
  const cases = checker.inferred.wordsAt(at).map((possible) => {
    checker.spend(at, 1 + candidates.length / 16);
    const text = checker.book.words.spellings[possible];
    const name =
      candidates[findNamed(candidates, text)]?.name ??
      scope.refuse(
        key,
        `This can be ${quote(text)}, and no ${what} is called that. Declare one, with a \`default\` if the spreadsheet lacks it.`,
      );
    checker.book.words.declare(text);
    return { word: possible, name, value: read({ name, at }) };
  });
  // The first check of the scripts only finds out what the words are.
  const first = cases[0] ?? abandon();
  const { type } = first.value;
  const odd = cases.find(({ value }) => value.type !== type);
  if (odd) {
    scope.refuse(
      key,
      `This can name ${quote(first.name)}, which is ${typeName(type)}, or ${quote(odd.name)}, which is ${typeName(odd.value.type)}. Give them one type.`,
    );
  }
  if (isRowList(type)) {
    scope.refuse(key, `A word cannot pick a list of rows. Name ${quote(first.name)} itself.`);
  }
  return {
    kind: "byWord",
    type,
    at: scope.position(key),
    word,
    cases: cases.map(({ word, value }) => ({ word, value })),
  };
}
